// What is at a tile: along the foot of the page for the one under the pointer, and on a card for the marked one.
import type { Point, Probe } from "../protocol.ts";
import { call, coalesced } from "./api.ts";
import { computed, L, type ReadonlySignal, signal } from "./deps.ts";
import { el, facts, iconButton, live, part, watch } from "./dom.ts";
import { cellAt } from "./grid.ts";
import { ICONS } from "./icons.ts";
import { map, mapSize, middleOf, tileAt } from "./map.ts";
import { shownMap, world } from "./status.ts";
import { gridShown, hovered, marked, remembered, toggleMarker } from "./viewing.ts";

/** The pixels that the marker needs beside its card. */
const CLEARANCE = 60;

const ROWS: Record<string, (probe: Probe) => string | number | undefined> = {
  "Tile": ({ x, y }) => `${x}, ${y}`,
  "Y from bottom": ({ yFromBottom }) => yFromBottom,
  "Player": ({ metres }) => `${metres.x}, ${metres.y} m`,
  "Height": ({ height }) => height,
  "Above water": ({ aboveWater }) => aboveWater,
  "Ground": ({ ground }) => ground,
  "Dirt": ({ dirt }) => dirt,
  "Slope": ({ slope }) => slope,
  "Ore": ({ ore }) => ore,
};

function probeFacts(probe: Probe | null): HTMLElement {
  return facts(Object.entries(ROWS).map(([term, value]) => [term, String((probe && value(probe)) ?? "–")]));
}

/** Follows a tile, on whichever map is shown. */
function probed(tile: ReadonlySignal<Point | null>): ReadonlySignal<Probe | null> {
  const probe = signal<Probe | null>(null);
  const refresh = coalesced(async () => {
    const info = shownMap.value;
    const at = tile.value;
    probe.value = info && at && Math.max(at.x, at.y) < info.size ? await call("probe", { map: info.id, ...at }) : null;
  });
  watch(tile, refresh);
  watch(shownMap, refresh);
  return probe;
}

export function mountReadout(): void {
  followPointer();
  const underPointer = probed(hovered);
  live(part("div", "readout"), () => [probeFacts(underPointer.value)]);
  forgetMarkerElsewhere();
  showMarker();
}

function followPointer(): void {
  let pointer: MouseEvent | undefined;
  // Over a pin, Leaflet's position for an event is the pin's and not the pointer's.
  const tileOf = (event: MouseEvent): Point | null => tileAt(map.mouseEventToLatLng(event));
  map.on("mousemove", ({ originalEvent }) => hovered.value = tileOf(pointer = originalEvent));
  // Keys move the map under a pointer that is still.
  map.on("move", () => pointer && (hovered.value = tileOf(pointer)));
  map.on("mouseout", () => {
    pointer = undefined;
    hovered.value = null;
  });
  map.on("contextmenu", ({ originalEvent }) => toggleMarker(tileOf(originalEvent)));
}

/** The marker outlasts a new sketch or render, to compare them by, but means nothing on another world or size. */
function forgetMarkerElsewhere(): void {
  const markedOn = remembered("marked on", "");
  watch(computed(() => `${mapSize.value} ${world.value?.title}`), (subject) => {
    if (subject !== markedOn.value) marked.value = null;
    markedOn.value = subject;
  });
}

/** Its card is in a corner, where no edge cuts it off and it hides nothing near the tile. */
function showMarker(): void {
  const card = el("div", { id: "marker", className: "floating" });
  const close = iconButton(ICONS.close, "Remove the marker", () => marked.value = null);
  const icon = L.divIcon({ className: "crosshair", iconSize: [22, 22] });
  const pin = L.marker([0, 0], { icon, keyboard: false, interactive: false, zIndexOffset: 1000 });
  const probe = probed(marked);
  live(card, () => [
    el("b", {}, probe.value && gridShown.value ? `Marker, in ${cellAt(probe.value)}` : "Marker"),
    close,
    probeFacts(probe.value),
  ]);
  const giveWay = (): void => {
    const { x, y } = map.latLngToContainerPoint(pin.getLatLng());
    const isUnderCard = x > map.getSize().x - card.offsetWidth - CLEARANCE && y < card.offsetHeight + CLEARANCE;
    card.classList.toggle("displaced", isUnderCard);
  };
  map.on("moveend", giveWay);
  watch(probe, (probe) => {
    if (probe) {
      pin.setLatLng(middleOf(probe)).addTo(map);
      part("div", "title").after(card);
      giveWay();
    } else {
      pin.remove();
      card.remove();
    }
  });
}
