// Making a shape's 16 bits, from heights or from another shape.
import { type Grid, unfilled } from "../grid/grid.ts";
import { fillInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read } from "../grid/layer.ts";
import type { Rect, Size } from "../grid/rect.ts";
import { resampled } from "../grid/resample.ts";
import { SHAPE_TOP } from "../heights/units.ts";

/** Heights from 0 to `top`, rounded into the range of a shape. Any beyond it stop there. */
export function toShape(heights: Grid<"f32">, top: number): Grid<"u16"> {
  const shape = unfilled("u16", heights);
  const { length } = shape.data;
  fillInKernel(
    [shape.data],
    [heights.data],
    ([out, at]) => kernels.roundToShape(out, at, length, SHAPE_TOP / top, SHAPE_TOP),
  );
  return shape;
}

/** One rectangle of a shape, once the whole is stretched to `size`. */
export function resampledShape(shape: Layer<"u16">, size: Size, rect: Rect): Grid<"u16"> {
  const floatsOver = (part: Rect): Grid<"f32"> => {
    const floats = unfilled("f32", part);
    floats.data.set(read(shape, part, "nearest").data);
    return floats;
  };
  return toShape(resampled(floatsOver, shape, size, rect), SHAPE_TOP);
}
