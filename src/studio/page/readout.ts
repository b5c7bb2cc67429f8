// What is at a tile: along the foot of the page for the one under the pointer, and on a card for the marked one.
import type { Point, Probe } from "../protocol.ts";
import { call, coalesced } from "./api.ts";
import { L, type ReadonlySignal, signal } from "./deps.ts";
import { el, facts, fill, iconButton, live, part, watch } from "./dom.ts";
import { map, middleOf, tileAt } from "./map.ts";
import { shownMap } from "./status.ts";
import { hovered, marked } from "./viewing.ts";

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

/** Marks a tile, or takes the marker off the one that has it. */
export function toggleMarker(tile: Point | null): void {
  marked.value = tile?.x === marked.value?.x && tile?.y === marked.value?.y ? null : tile;
}

export function mountReadout(): void {
  // Over a pin, the event's own position is the pin's and not the pointer's.
  const tileOf = (event: L.LeafletMouseEvent): Point | null => tileAt(map.mouseEventToLatLng(event.originalEvent));
  map.on("mousemove", (event) => hovered.value = tileOf(event));
  map.on("mouseout", () => hovered.value = null);
  map.on("contextmenu", (event) => toggleMarker(tileOf(event)));

  const underPointer = probed(hovered);
  live(part("div", "readout"), () => [probeFacts(underPointer.value)]);

  const unmark = (): null => marked.value = null;
  const card = el("div", { id: "marker" });
  const icon = L.divIcon({ className: "crosshair", iconSize: [22, 22] });
  const pin = L.marker([0, 0], { icon, keyboard: false, zIndexOffset: 1000 }).on("contextmenu", unmark);
  pin.bindTooltip(card, { permanent: true, interactive: true, opacity: 1, offset: [12, 0], className: "card" });
  watch(probed(marked), (probe) => {
    if (!probe) return pin.remove();
    fill(card, probeFacts(probe), iconButton("close", "Remove the marker", unmark));
    pin.setLatLng(middleOf(probe)).addTo(map);
  });
}
