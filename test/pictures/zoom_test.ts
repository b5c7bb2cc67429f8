// What a map that can be zoomed needs of the pictures.
import { withArena } from "../../src/grid/arena.ts";
import { read, thinned } from "../../src/grid/layer.ts";
import { square, whole } from "../../src/grid/rect.ts";
import { biomesPicture, rockHeightPicture } from "../../src/pictures/flat.ts";
import { overheadPicture } from "../../src/pictures/relief.ts";
import { pngOf } from "../../src/png/writer.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { GROUND } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { layerOf } from "../terrain/support.ts";
import { blueness, brightness, coloursOf, drawn } from "./drawing.ts";

const ridges = layerOf("i32", 64, 64, (x, y) => tileWord(1 + (x + y) % 6, 0, 90 * ((x + 2 * y) % 23) - 200));

Deno.test("a thinned layer has every nth tile, with its own edges beyond it", () => {
  const places = layerOf("i32", 8, 8, (x, y) => 10 * y + x);
  const rect = { x: 2, y: -1, width: 3, height: 3 };
  assert.deepEqual([...read(thinned(places, 2), rect, "nearest").data], [4, 6, 6, 4, 6, 6, 24, 26, 26]);
  assert.deepEqual([...read(thinned(thinned(places, 2), 2), whole(square(2))).data], [0, 4, 40, 44]);
});

Deno.test("a part of the overhead picture has the shadows that fall on it from outside, at any spacing", () => {
  for (const spacing of [1, 4]) {
    const job = { top: ridges, highest: 1780, spacing };
    const all = drawn(overheadPicture, job, whole(ridges));
    const part = drawn(overheadPicture, job, { x: 40, y: 30, ...square(16) });
    assert.deepEqual(part, all.slice(30, 46).map((row) => row.slice(40, 56)));
  }
});

Deno.test("the rock's height is grey on land and blue under water, and stops at the ends of its range", () => {
  const heights = [-900, -500, -1, 0, 700, 1000, 1500];
  const rock = layerOf("i32", 7, 1, (x) => tileWord(GROUND.rock, 0, heights[x]));
  const [row] = drawn(rockHeightPicture, { rock, lowest: -500, highest: 1000 }, whole(rock));
  const levels = row.map(brightness);
  assert.deepEqual(row.map((colour) => blueness(colour) > 0), heights.map((height) => height < 0));
  assert.deepEqual(levels.slice(1).map((level, i) => Math.sign(level - levels[i])), [0, 1, 1, 1, 1, 0]);
});

Deno.test("pngOf() encodes just its rectangle, in colour or with a palette", () => {
  const job = { top: ridges, highest: 1780, spacing: 1 };
  const rect = { x: 9, y: 20, width: 30, height: 7 };
  for (const picture of [overheadPicture, biomesPicture]) {
    const { at } = coloursOf(withArena(() => pngOf<typeof job>(picture, job, rect)));
    const rows = drawn(picture, job, rect);
    assert.deepEqual(rows.map((row, y) => row.map((_, x) => at(x, y))), rows);
  }
});
