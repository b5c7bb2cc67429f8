import { allocate } from "../grid/arena.ts";
import { changeInKernel, kernels } from "../grid/kernels.ts";

/**
 * Flags with 1 each pixel that a contour passes through: one whose four corners are not all between the same two
 * levels. `bands` are those of the corners, so they are one wider and one taller than the result.
 */
export function contourPixels(bands: Int32Array, width: number, height: number): Uint8Array {
  const flags = allocate("u8", width * height);
  changeInKernel([flags, bands], ([pixels, corners]) => kernels.drawContours(pixels, corners, width, height, 1));
  return flags;
}

/** For each height, the number of the level at or below it. Level n is at n × interval. */
export function bandsOf(heights: ArrayLike<number>, interval: number): Int32Array {
  const bands = allocate("i32", heights.length, true);
  // Floor, not truncation, or the band around 0 would be twice as wide and have no line at the shore.
  for (let i = 0; i < bands.length; i++) bands[i] = Math.floor(heights[i] / interval);
  return bands;
}
