import { countFromZero, indicesWithin, isAnyAbove, rangeOf } from "../../src/grid/range.ts";
import { assert } from "../deps.ts";

Deno.test("searches see every value and nothing beyond the last, at any length", () => {
  for (const length of [1, 2, 3, 4, 5, 70001]) {
    // What an earlier call leaves in the kernels' memory.
    rangeOf(new Int32Array(70010).fill(99));
    const wholes = new Int32Array(length).fill(-3).with(-1, 7);
    const lowest = length > 1 ? -3 : 7;
    for (const values of [wholes, Float32Array.from(wholes)]) {
      assert.deepEqual([rangeOf(values), countFromZero(values)], [{ lowest, highest: 7 }, 1]);
    }
    assert.deepEqual([isAnyAbove(wholes, 6), isAnyAbove(wholes, 7)], [true, false]);
    assert.deepEqual([...indicesWithin(wholes, 7, 99)], [length - 1]);
  }
});

Deno.test("a range passes over NaN, and of nothing is empty", () => {
  assert.deepEqual(rangeOf(Float32Array.of(NaN, 2, NaN, -1, NaN)), { lowest: -1, highest: 2 });
  for (const none of [Float32Array.of(NaN), new Int32Array(0)]) {
    assert.deepEqual(rangeOf(none), { lowest: Infinity, highest: -Infinity });
  }
});
