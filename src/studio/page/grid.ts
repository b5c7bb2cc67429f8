// A grid of so many cells across the map.
import { effect, L } from "./deps.ts";
import { map, mapSize } from "./map.ts";
import { gridCells, gridShown, place } from "./viewing.ts";

/** Lines any closer than this many pixels would hide the map, and wait for the user to zoom in. */
const LEAST_GAP = 4;

export function mountGrid(): void {
  const grid = L.polyline([], { className: "grid", interactive: false }).addTo(map);
  effect(() => void grid.setLatLngs(gridShown.value && place.value ? linesNear(map.getBounds().pad(0.5)) : []));
}

/** Only these, because a fine grid on a large map has tens of thousands. */
function linesNear(bounds: L.LatLngBounds): L.LatLngTuple[][] {
  const size = mapSize.value;
  const cells = gridCells.value;
  const cell = size / cells;
  if (cell * 2 ** map.getZoom() < LEAST_GAP) return [];
  const between = (from: number, to: number): number[] => {
    const first = Math.max(0, Math.ceil(from / cell)), last = Math.min(cells, Math.floor(to / cell));
    return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * cell);
  };
  return [
    ...between(bounds.getWest(), bounds.getEast()).map((x): L.LatLngTuple[] => [[0, x], [size, x]]),
    ...between(bounds.getSouth(), bounds.getNorth()).map((y): L.LatLngTuple[] => [[y, 0], [y, size]]),
  ];
}
