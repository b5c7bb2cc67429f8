// A world's tunnels, canals, mines and river crossings, over its map.
import { counted } from "../../base/text.ts";
import { nameOf, type Work, WORK_NAMES } from "../../design/works.ts";
import { effect, L } from "./deps.ts";
import { el, facts } from "./dom.ts";
import { map } from "./map.ts";
import { shownMap } from "./status.ts";
import { pinsShown } from "./viewing.ts";

function shapesOf(work: Work): L.FeatureGroup {
  const { kind, lanes, length, points } = work;
  const line = points.map(({ x, y }) => L.latLng(y, x));
  const ends = [...new Set([line[0], line.at(-1)!])];
  const figures = facts([
    ["Kind", nameOf(work) !== WORK_NAMES[kind] && WORK_NAMES[kind]],
    [kind === "bridge" ? "Span" : "Length", counted(length, "tile")],
    ["Lanes", String(lanes)],
  ]);
  return L.featureGroup([
    ...["work casing", "work course"].map((className) => L.polyline(line, { className })),
    ...ends.map((end) => L.circleMarker(end, { className: "work end", radius: 4 })),
  ]).bindTooltip(el("div", {}, el("b", {}, nameOf(work)), figures), { className: "card", sticky: true, opacity: 1 });
}

export function mountWorks(): void {
  const shapes = L.layerGroup().addTo(map);
  effect(() => {
    shapes.clearLayers();
    for (const work of pinsShown.value && shownMap.value?.works || []) shapes.addLayer(shapesOf(work));
  });
}
