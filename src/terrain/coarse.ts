// The ground at a few of its tiles, for a plan.
import { allocate } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, subsample } from "../grid/layer.ts";
import { type Size, whole } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";

interface Layers {
  rock: Layer<"i32">;
  dirt?: Layer<"i32">;
}

/** Where some columns and rows cross: the surface's height above `level`, or the rock's if there is no dirt yet. */
export function heightsAt(columns: Int32Array, rows: Int32Array, { rock, dirt }: Layers, level: number): Float32Array {
  const rocks = subsample(rock, columns, rows), depths = dirt && subsample(dirt, columns, rows);
  const heights = allocate("f32", rocks.length, true);
  for (let i = 0; i < rocks.length; i++) heights[i] = rocks[i] / ROCK_UNIT + (depths ? depths[i] : 0) - level;
  return heights;
}

/** The same at the corners of a plan's cells. */
export function heightsOn(cells: Size, ground: Layers, level: number): Grid<"f32"> {
  const spread = (count: number, tiles: number): Int32Array =>
    new Int32Array(count).map((_, k) => Math.round(k * (tiles - 1) / (count - 1)));
  const columns = spread(cells.width, ground.rock.width), rows = spread(cells.height, ground.rock.height);
  return { ...whole(cells), data: heightsAt(columns, rows, ground, level) };
}
