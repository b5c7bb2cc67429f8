import { allocate } from "../grid/arena.ts";

/**
 * Flags with 1 each pixel that a contour passes through: one whose four corners are not all between the same two
 * levels. `bands` are those of the corners, so they are one wider and one taller than the result.
 */
export function contourPixels(bands: Int32Array, width: number, height: number): Uint8Array {
  const stride = width + 1;
  const flags = allocate("u8", width * height, true);
  for (let y = 0; y < height; y++) {
    flagRow(bands.subarray(y * stride), stride, flags.subarray(y * width, (y + 1) * width));
  }
  return flags;
}

/** For each height, the number of the level at or below it. Level n is at n × interval. */
export function bandsOf(heights: ArrayLike<number>, interval: number): Int32Array {
  const bands = allocate("i32", heights.length, true);
  // Floor, not truncation, or the band around 0 would be twice as wide and have no line at the shore.
  for (let i = 0; i < bands.length; i++) bands[i] = Math.floor(heights[i] / interval);
  return bands;
}

function flagRow(bands: Int32Array, stride: number, flags: Uint8Array): void {
  for (let i = 0; i < flags.length; i++) {
    const nw = bands[i];
    flags[i] = +((nw ^ bands[i + 1] | nw ^ bands[i + stride] | nw ^ bands[i + stride + 1]) !== 0);
  }
}
