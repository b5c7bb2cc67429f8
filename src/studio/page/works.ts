// A world's tunnels, canals, mines and river crossings, over its map.
import { counted } from "../../base/text.ts";
import { KINDS } from "../../design/kinds.ts";
import { nameOf, sitesOf, type Work, WORK_NAMES } from "../../design/works.ts";
import { computed, effect, L } from "./deps.ts";
import { div, el, facts, icon } from "./dom.ts";
import { map } from "./map.ts";
import { shownMap } from "./status.ts";
import { pinsShown } from "./viewing.ts";

const WORK_ICONS: Record<Work["kind"], string> = {
  tunnel: KINDS.tunnel.icon,
  canal: "M3.5 10V8a4.5 4.5 0 0 1 9 0v2M2 13q1.5-2 3 0t3 0 3 0 3 0",
  mine: KINDS.mine.icon,
  ford: "M2 4q1.5-2 3 0t3 0 3 0 3 0M2 12q1.5-2 3 0t3 0 3 0 3 0M3 8h1.5M7.25 8h1.5M11.5 8H13",
  bridge: "M1.5 5h13M2.5 12.5V5M13.5 12.5V5M2.5 12.5q5.5-9 11 0",
};

export const shownWorks = computed(() => pinsShown.value && shownMap.value?.works || []);

function shapesOf(work: Work): L.FeatureGroup {
  const { kind, lanes, length, points } = work;
  const line = points.map(({ x, y }) => L.latLng(y, x));
  const pin = (): L.DivIcon =>
    L.divIcon({ className: "work-pin", html: div("row", icon(WORK_ICONS[kind])), iconSize: [17, 17] });
  const figures = facts([
    ["Kind", nameOf(work) !== WORK_NAMES[kind] && WORK_NAMES[kind]],
    [kind === "bridge" ? "Span" : "Length", counted(length, "tile")],
    ["Lanes", String(lanes)],
  ]);
  return L.featureGroup([
    ...["work casing", "work course"].map((className) => L.polyline(line, { className })),
    ...sitesOf(work).map(({ x, y }) => L.marker([y, x], { icon: pin(), keyboard: false, zIndexOffset: -100 })),
  ]).bindTooltip(el("div", {}, el("b", {}, nameOf(work)), figures), { className: "card", sticky: true, opacity: 1 });
}

export function mountWorks(): void {
  const shapes = L.layerGroup().addTo(map);
  effect(() => {
    shapes.clearLayers();
    for (const work of shownWorks.value) shapes.addLayer(shapesOf(work));
  });
}
