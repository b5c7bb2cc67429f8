// The tiles round one place, held in arrays: all that the work on a start sees of the map.
import { distanceField } from "../../grid/distance.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { grow, holds, overlap, type Point, type Rect, square, whole } from "../../grid/rect.ts";
import { heightOf, type Meshes, typeOf } from "../../wurm/mesh.ts";

/** The words of the tiles that are within `reach` of `middle` each way, and on the map. */
export function around(layer: Meshes["top"], { x, y }: Point, reach: number): Grid<"i32"> {
  return read(layer, overlap(grow({ x, y, ...square(1) }, Math.ceil(reach)), whole(layer)));
}

export function pointAt({ x, y, width }: Rect, i: number): Point {
  return { x: x + i % width, y: y + Math.floor(i / width) };
}

/** The indices of the tiles within `radius` of `middle`, or of every `step`th one each way. */
export function disc(window: Rect, middle: Point, radius: number, step = 1): number[] {
  const reach = step * Math.floor(radius / step);
  const tiles: number[] = [];
  for (let dy = -reach; dy <= reach; dy += step) {
    for (let dx = -reach; dx <= reach; dx += step) {
      const x = middle.x + dx, y = middle.y + dy;
      if (dx * dx + dy * dy <= radius * radius && holds(window, { x, y })) tiles.push(indexIn(window, x, y));
    }
  }
  return tiles;
}

/** How far each corner is from one that is under water. */
export function waysToWater(top: Grid<"i32">): Float32Array {
  return distanceField(top, (i) => heightOf(top.data[i]) < 0);
}

/** The dry tiles that are joined to `from` by their sides, nearest first, with the steps to each. */
export function walkFrom(
  top: Grid<"i32">,
  from: Point,
  { farthest = Infinity, steepest = Infinity } = {},
): Map<number, number> {
  const { data, width } = top;
  const steps = new Map([[indexIn(top, from.x, from.y), 0]]);
  for (const [i, taken] of steps) {
    if (taken >= farthest) break;
    const column = i % width;
    for (const next of [i - width, column > 0 ? i - 1 : -1, column < width - 1 ? i + 1 : -1, i + width]) {
      if (next < 0 || next >= data.length || steps.has(next)) continue;
      const height = heightOf(data[next]);
      if (height >= 0 && Math.abs(height - heightOf(data[i])) <= steepest) steps.set(next, taken + 1);
    }
  }
  return steps;
}

/** Of `types`, the one that most of the words have; of equals, the first. */
export function commonest(types: readonly number[], words: Iterable<number>): number {
  const counts = new Int32Array(256);
  for (const word of words) counts[typeOf(word)]++;
  return types.reduce((best, type) => counts[type] > counts[best] ? type : best);
}
