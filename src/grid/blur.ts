import { allocate } from "./arena.ts";
import type { Grid } from "./grid.ts";

/** One pass of the 3 × 3 binomial blur, in place. The grid's edges count as repeating. */
export function blur({ data, width, height }: Grid<"f32">, scratch: Float32Array = allocate("f32", data.length)): void {
  for (let row = 0; row < data.length; row += width) {
    for (let i = row, last = row + width - 1; i <= last; i++) {
      scratch[i] = data[i > row ? i - 1 : i] + 2 * data[i] + data[i < last ? i + 1 : i];
    }
  }
  for (let y = 0; y < height; y++) {
    const up = y > 0 ? width : 0, down = y < height - 1 ? width : 0;
    for (let i = y * width, end = i + width; i < end; i++) {
      data[i] = (scratch[i - up] + 2 * scratch[i] + scratch[i + down]) / 16;
    }
  }
}

/** A copy, blurred so many times. Its standard deviation is the root of half that, in cells. */
export function blurred(grid: Grid<"f32">, passes: number): Grid<"f32"> {
  const result = { ...grid, data: grid.data.slice() };
  const scratch = new Float32Array(grid.data.length);
  for (let pass = 0; pass < passes; pass++) blur(result, scratch);
  return result;
}
