import { allocate } from "./arena.ts";
import type { Grid } from "./grid.ts";

/** One pass of the 3 × 3 binomial blur, in place. The grid's edges count as repeating. */
export function blur({ data, width, height }: Grid<"f32">, scratch: Float32Array = allocate("f32", data.length)): void {
  for (let row = 0; row < data.length; row += width) blurAcross(data, scratch, row, row + width - 1);
  for (let y = 0; y < height; y++) {
    blurDown(scratch, data, y * width, (y + 1) * width, y > 0 ? width : 0, y < height - 1 ? width : 0);
  }
}

function blurAcross(from: Float32Array, to: Float32Array, first: number, last: number): void {
  let west = from[first], here = west;
  for (let i = first; i < last; i++) {
    const east = from[i + 1];
    to[i] = west + 2 * here + east;
    west = here;
    here = east;
  }
  to[last] = west + 2 * here + here;
}

function blurDown(from: Float32Array, to: Float32Array, start: number, end: number, up: number, down: number): void {
  for (let i = start; i < end; i++) to[i] = (from[i - up] + 2 * from[i] + from[i + down]) / 16;
}

/** A copy, blurred so many times. Its standard deviation is the root of half that, in cells. */
export function blurred(grid: Grid<"f32">, passes: number): Grid<"f32"> {
  const result = { ...grid, data: grid.data.slice() };
  const { data, width, height } = result;
  // Each pass spreads values by one row, and the rows of zeros beyond them stay as they are.
  let first = 0, last = data.length - 1;
  while (first < last && data[first] === 0) first++;
  while (last > first && data[last] === 0) last--;
  const top = Math.max(0, Math.floor(first / width) - passes);
  const bottom = Math.min(height, Math.floor(last / width) + passes + 1);
  const band = { ...result, height: bottom - top, data: data.subarray(top * width, bottom * width) };
  const scratch = new Float32Array(band.data.length);
  for (let pass = 0; pass < passes; pass++) blur(band, scratch);
  return result;
}
