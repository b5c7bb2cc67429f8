import { clamp } from "../base/numbers.ts";
import { blank, type Grid } from "../grid/grid.ts";

/** A shape is what heightmap.png holds: 0 is the bottom of the range and this is mapHeight. */
export const SHAPE_TOP = 65535;

/** Rock is kept in steps of 1/256 of a height unit, as a whole number. Dirt is in whole units. */
export const ROCK_UNIT = 256;

/** The rock beyond the map's edge: too high for anything to move to it, and too steep to erode. */
export const WALL = 1 << 27;

/** No height may be farther from 0, which leaves a 32-bit float room for sums of them. */
export const LARGEST_HEIGHT = 1e30;

/** Heights from 0 to `top`, rounded into the range of a shape. Any beyond it stop there. */
export function toShape(heights: Grid<"f32">, top: number): Grid<"u16"> {
  const shape = blank("u16", heights);
  const factor = SHAPE_TOP / top;
  for (let i = 0; i < shape.data.length; i++) shape.data[i] = clamp(heights.data[i] * factor + 0.5, 0, SHAPE_TOP);
  return shape;
}
