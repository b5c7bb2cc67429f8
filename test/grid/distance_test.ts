import { distanceField } from "../../src/grid/distance.ts";
import { assert } from "../deps.ts";

Deno.test("distances are exact up to their reach, and stop there", () => {
  const size = { width: 23, height: 17 };
  const sources = [5, 6, 100, 101, 102, 310];
  const nearest = (i: number) =>
    Math.min(...sources.map((j) => Math.hypot(i % 23 - j % 23, Math.floor(i / 23) - Math.floor(j / 23))));
  for (const reach of [undefined, 4.5]) {
    const expected = new Float32Array(23 * 17).map((_, i) => Math.min(nearest(i), reach ?? Infinity));
    assert.deepEqual(distanceField(size, (i) => sources.includes(i), reach), expected);
  }
  assert.ok(distanceField(size, () => false, 9).every((way) => way === 9));
});
