// The exact distance from a tile to a material. The overview says which few cells have to be read.
import { clamp } from "../../base/numbers.ts";
import { withArena } from "../../grid/arena.ts";
import { read } from "../../grid/layer.ts";
import { distance, type Point, type Rect, square } from "../../grid/rect.ts";
import type { Layers } from "./bands.ts";
import { bitOf, type Material, materialsAt } from "./materials.ts";
import { cellOf, type Overview } from "./overview.ts";

/** Tiles in a straight line, or Infinity if the map has none. */
export function distanceTo(material: Material, from: Point, overview: Overview, meshes: Layers): number {
  const { side, across, cells } = overview;
  const bit = bitOf(material);
  let best = Infinity;
  for (let ring = 0; ring < across && (ring - 1) * side < best; ring++) {
    for (const { x, y } of ringAround(cellOf(overview, from), ring)) {
      if (Math.min(x, y) < 0 || Math.max(x, y) >= across || !(cells.materials[y * across + x] & bit)) continue;
      const cell = { x: x * side, y: y * side, ...square(side) };
      if (gap(from, cell) < best) best = Math.min(best, withArena(() => distanceWithin(cell, bit, from, meshes)));
    }
  }
  return best;
}

/** The outline of the square that reaches `ring` from its middle. */
function* ringAround({ x, y }: Point, ring: number): Generator<Point> {
  for (let dy = -ring; dy <= ring; dy++) {
    for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) yield { x: x + dx, y: y + dy };
  }
}

function gap(from: Point, { x, y, width, height }: Rect): number {
  return distance(from, { x: clamp(from.x, x, x + width - 1), y: clamp(from.y, y, y + height - 1) });
}

function distanceWithin(cell: Rect, bit: number, from: Point, meshes: Layers): number {
  const [top, rock, cave] = [meshes.top, meshes.rock, meshes.cave].map((layer) => read(layer, cell).data);
  let best = Infinity;
  for (let i = 0; i < top.length; i++) {
    if (!(materialsAt(top[i], rock[i], cave[i]) & bit)) continue;
    best = Math.min(best, distance(from, { x: cell.x + i % cell.width, y: cell.y + Math.floor(i / cell.width) }));
  }
  return best;
}
