import { clamp } from "../../src/base/numbers.ts";
import type { Grid } from "../../src/grid/grid.ts";
import { type Rect, square, whole } from "../../src/grid/rect.ts";
import { resampled } from "../../src/grid/resample.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";

function resample(from: number, to: number, at: (x: number, y: number) => number, rect = whole(square(to))): number[] {
  const source = ({ x, y, width, height }: Rect): Grid<"f32"> => ({
    x,
    y,
    ...gridOf(width, height, (i, j) => at(clamp(x + i, 0, from - 1), clamp(y + j, 0, from - 1))),
  });
  return Array.from(resampled(source, square(from), square(to), rect).data);
}

Deno.test("enlarging passes through the samples, and follows a curve between them", () => {
  const row = resample(6, 11, (x) => 4 * x * x).slice(0, 11);
  assert.deepEqual([row[0], ...row.slice(2, 9), row[10]], [0, 4, 9, 16, 25, 36, 49, 64, 100]);
});

Deno.test("shrinking averages detail that is too fine, instead of aliasing it", () => {
  const middle = resample(65, 9, (x) => 100 * (x % 2), { x: 2, y: 2, width: 5, height: 5 });
  assert.deepEqual(middle.map(Math.round), Array(25).fill(50));
});

Deno.test("a rectangle comes out as it does in the whole", () => {
  const at = (x: number, y: number): number => x * y * 37 % 101;
  assert.deepEqual(resample(13, 20, at, { x: 7, y: 5, width: 9, height: 1 }), resample(13, 20, at).slice(107, 116));
});
