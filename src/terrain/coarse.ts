// The ground at the corners of a plan's cells.
import { blank, type Grid } from "../grid/grid.ts";
import { type Layer, subsample } from "../grid/layer.ts";
import { type Size, whole } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";

/** The surface's height above `level`, or the rock's if there is no dirt yet. */
export function heightsOn(
  cells: Size,
  { rock, dirt }: { rock: Layer<"i32">; dirt?: Layer<"i32"> },
  level: number,
): Grid<"f32"> {
  const spread = (count: number, tiles: number): Int32Array =>
    new Int32Array(count).map((_, k) => Math.round(k * (tiles - 1) / (count - 1)));
  const columns = spread(cells.width, rock.width), rows = spread(cells.height, rock.height);
  const rocks = subsample(rock, columns, rows), depths = dirt && subsample(dirt, columns, rows);
  const heights = blank("f32", whole(cells));
  for (let i = 0; i < rocks.length; i++) heights.data[i] = rocks[i] / ROCK_UNIT + (depths ? depths[i] : 0) - level;
  return heights;
}
