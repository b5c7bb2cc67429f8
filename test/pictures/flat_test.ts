import type { Heightmap } from "../../mod.ts";
import { whole } from "../../src/grid/rect.ts";
import { biomesPicture, cavePicture, topographyPicture } from "../../src/pictures/flat.ts";
import { PALETTE } from "../../src/cover/paint/palette.ts";
import { tileWord } from "../../src/wurm/mesh.ts";
import { CAVE, GROUND, SPECIES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { grid } from "../support.ts";
import { at, layerOf } from "../terrain/support.ts";
import { blueness, drawn } from "./drawing.ts";

const rowOf = (words: number[]) => layerOf("i32", words.length, 1, (x) => words[x]);

/** The topography with # for black. */
function contours(heights: Heightmap, interval: number, rect = whole(heights)) {
  const top = layerOf("i32", heights.width, heights.height, (x, y) => tileWord(GROUND.grass, 0, at(heights, x, y)));
  return drawn(topographyPicture, { top, interval }, rect).map((row) => row.map((c) => c === 0 ? "#" : ".").join(""));
}

Deno.test("topography.png has a black line at each multiple of the interval, the shore and the sea bed included", () => {
  const slope = grid`-300 -251 -250 -1 0 100 249 250 499 500 600`;
  assert.deepEqual(contours(slope, 250), [".#.#..#.#.."]);
  assert.deepEqual(contours(slope, 500), ["...#....#.."]);
});

Deno.test("a contour closes around a peak, and continues across the edge of a drawn part", () => {
  const peak = grid`
    9   9   9   9 9
    9 300 300 300 9
    9 300 300 300 9
    9   9   9   9 9`;
  assert.deepEqual(contours(peak, 250), ["####.", "#..#.", "####.", "....."]);
  assert.deepEqual(contours(peak, 250, { x: 2, y: 1, width: 2, height: 2 }), [".#", "##"]);
});

Deno.test("topography.png colours a tile by its type, not its height, and tints it under water", () => {
  const colour = (type: number, height: number) => {
    const top = rowOf([tileWord(type, 0, height)]);
    return drawn(topographyPicture, { top, interval: 250 }, whole(top))[0][0];
  };
  assert.equal(colour(GROUND.sand, 0), colour(GROUND.sand, 900));
  assert.notEqual(colour(GROUND.sand, 0), colour(GROUND.grass, 0));
  assert.ok(blueness(colour(GROUND.sand, 0)) < 0 && blueness(colour(GROUND.sand, -1)) > 0);
});

function biomeColours(words: number[]) {
  const top = rowOf(words);
  return drawn(biomesPicture, { top }, whole(top))[0];
}

Deno.test("biomes.png has a colour of its own for each ground, species and flower, and none is a paint colour", () => {
  const painted = PALETTE.map(({ type }) => type).filter((type) => type !== GROUND.tree && type !== GROUND.bush);
  const types = [...painted, GROUND.rock, GROUND.reed, GROUND.kelp, ...Object.values(SPECIES)];
  const flowers = [1, 2, 3, 4, 5, 6, 7].map((flower) => tileWord(GROUND.grass, 0x40 | flower, 0));
  const colours = new Set(biomeColours([...types.map((type) => tileWord(type, 0x40, 0)), ...flowers]));
  assert.equal(colours.size, 17 + 25 + 7);
  assert.deepEqual(PALETTE.filter(({ colour }) => colours.has(colour)), []);
});

Deno.test("a tree's age and height do not change its colour in biomes.png", () => {
  const [young, old] = biomeColours([tileWord(SPECIES.oak, 0x02, 5), tileWord(SPECIES.oak, 0xf2, 3000)]);
  assert.equal(young, old);
});

Deno.test("cave.png has a colour for each ore, which is bluer where the rock is under water", () => {
  const types = Object.values(CAVE);
  const cave = rowOf(types.map((type) => tileWord(type, 0, -100)));
  const [dry, wet] = [0, -1].map((height) => {
    const rock = rowOf(types.map(() => tileWord(GROUND.rock, 0, height)));
    return drawn(cavePicture, { cave, rock }, whole(cave))[0];
  });
  assert.equal(new Set([...dry, ...wet]).size, 2 * types.length);
  // Adamantine is bluer than the tint.
  assert.deepEqual(types.filter((type, i) => type !== CAVE.adamantine && blueness(wet[i]) <= blueness(dry[i])), []);
});
