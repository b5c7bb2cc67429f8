import type { Biome } from "../../../mod.ts";
import { bitOfRow, classifierOf } from "../../../src/cover/climate/classifier.ts";
import { assert } from "../../deps.ts";

const row = (where: Biome["where"]): Biome => ({ name: "row", where, ground: "grass" });
const rowsIn = (set: number) => [...Array(32).keys()].filter((k) => set & bitOfRow(k));

Deno.test("a filter includes both of its bounds", () => {
  const { slope } = classifierOf([row({ slope: { min: 10, max: 20 } }), row({ slope: { min: 20 } })], 1);
  assert.deepEqual([9, 10, 20, 21].map((value) => rowsIn(slope.rowsAt(value))), [[], [0], [0, 1], [1]]);
});

Deno.test("a value beyond a measure's range counts as its end", () => {
  const { moisture } = classifierOf([row({ moisture: { max: 0 } }), row({ moisture: { min: 100 } })], 1);
  assert.deepEqual([-30, 50, 130].map((value) => rowsIn(moisture.rowsAt(value))), [[0], [], [1]]);
});

Deno.test("a row is for dry land with soil, unless it says otherwise", () => {
  const { height, soil } = classifierOf([row({}), row({ height: {}, soil: {} })], 1);
  assert.deepEqual([height.rowsAt(-1), soil.rowsAt(0)].map(rowsIn), [[1], [1]]);
  assert.deepEqual([height.rowsAt(0), soil.rowsAt(1)].map(rowsIn), [[0, 1], [0, 1]]);
});

Deno.test("the leading zeros of a set count to its first row, for all 32", () => {
  const { slope } = classifierOf(Array.from({ length: 32 }, (_, max) => row({ slope: { max } })), 1);
  for (let value = 0; value <= 32; value++) assert.equal(Math.clz32(slope.rowsAt(value)), value);
});
