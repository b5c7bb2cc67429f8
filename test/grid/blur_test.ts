import { blurred } from "../../src/grid/blur.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";

Deno.test("a blur is the binomial mean with the edges repeated, in a grid of one band or of several", () => {
  for (const [width, height] of [[1, 1], [1, 5], [2, 3], [7, 1], [333, 500]]) {
    const at = (x: number, y: number) => {
      const [column, row] = [Math.min(Math.max(x, 0), width - 1), Math.min(Math.max(y, 0), height - 1)];
      return 16 * ((column * column + 31 * row * row + column * row) % 97);
    };
    const across = (x: number, y: number) => at(x - 1, y) + 2 * at(x, y) + at(x + 1, y);
    const expected = gridOf(width, height, (x, y) => (across(x, y - 1) + 2 * across(x, y) + across(x, y + 1)) / 16);
    const { data } = blurred({ x: 0, y: 0, ...gridOf(width, height, at) }, 1);
    assert.equal(data.findIndex((value, i) => value !== expected.data[i]), -1, `${width} × ${height}`);
  }
});
