import { javaRandom } from "../../src/noise/java_random.ts";
import { assert } from "../deps.ts";

// The expected numbers were printed by java.util.Random itself.
function draws(seed: bigint, bound: number, count: number) {
  const nextInt = javaRandom(seed);
  return Array.from({ length: count }, () => nextInt(bound));
}

Deno.test("javaRandom() gives Java's numbers for small, negative and extreme seeds", () => {
  assert.deepEqual(draws(42n, 255, 6), [230, 198, 153, 29, 60, 145]);
  assert.deepEqual(draws(-7000000000123n, 255, 6), [19, 86, 228, 122, 110, 92]);
  assert.deepEqual(draws(-(2n ** 63n), 255, 6), [120, 28, 139, 2, 200, 203]);
  assert.deepEqual(draws(2n ** 63n - 1n, 255, 6), [158, 110, 174, 59, 119, 183]);
});

Deno.test("javaRandom() rejects the draws that Java rejects", () => {
  // At this bound, half of them.
  assert.deepEqual(draws(1n, 2 ** 30 + 1, 5), [215764588, 880641847, 874970313, 446064254, 77814904]);
});
