import { generate, type Mark, type SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { pieces } from "../shape/landforms.ts";
import { agreement, designOf, OCEAN, ring } from "./support.ts";
import { makeShape } from "../terrain/local.ts";

const SIDE = 512;

/** Heights above the shore. */
async function shapeOf(marks: Mark[], more: SettingValues = {}) {
  const settings = { style: "continents", heightSeed: 3, mapSize: SIDE, design: designOf(...marks), ...more } as const;
  return (await makeShape(settings)).data.map((height) => height - 468);
}

const highest = (heights: Float32Array, tiles: number[]) => tiles.reduce((most, i) => Math.max(most, heights[i]), 0);

Deno.test("a new mark changes the shape only near it", async () => {
  const before = await shapeOf([]), after = await shapeOf([{ kind: "sea", points: [[0.3, 0.3]], width: 0.3 }]);
  assert.ok(ring(SIDE, [0.3, 0.3], 0, 0.12).some((i) => before[i] > 0));
  assert.ok(ring(SIDE, [0.3, 0.3], 0, 0.12).every((i) => after[i] < 0));
  assert.ok(ring(SIDE, [0.3, 0.3], 0.3, 2).every((i) => after[i] === before[i]));
});

Deno.test("later layout marks win, and an islet and a narrow strait outlast the coast's noise", async () => {
  const marks: Mark[] = [
    OCEAN,
    { kind: "land", points: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.6], [0.1, 0.6]] },
    { kind: "sea", points: [[0.5, 0], [0.5, 0.7]], width: 0.015 },
    { kind: "land", points: [[0.3, 0.85]], width: 0.015 },
  ];
  const heights = await shapeOf(marks);
  const { land, sea } = agreement(marks, SIDE, heights);
  assert.ok(land > 0.97 && sea > 0.97, `${land} and ${sea}`);
  assert.equal(pieces(SIDE, (i) => heights[i] > 0).filter(({ length }) => length > 1000).length, 2);
  assert.ok(highest(heights, ring(SIDE, [0.3, 0.85], 0, 0.003)) > 0);
});

Deno.test("mountains imply land and rise by their height, and lowland has none", async () => {
  const heights = await shapeOf([
    OCEAN,
    { kind: "mountains", points: [[0.27, 0.27]], width: 0.25 },
    { kind: "mountains", points: [[0.73, 0.27]], width: 0.25, height: 0.4 },
    { kind: "lowland", points: [[0.25, 0.7], [0.75, 0.7]], width: 0.3 },
  ], { mountainHeight: 1000, hillHeight: 0, mapHeight: 3000 });
  const [high, low, plain] = [[0.27, 0.27], [0.73, 0.27], [0.5, 0.7]].map((at) =>
    highest(heights, ring(SIDE, at, 0, 0.1))
  );
  assert.ok(high > 700 && high < 1400 && low > 300 && low < 0.6 * high && plain < 140, `${[high, low, plain]}`);
});

Deno.test("layout marks on a shape that cannot be guided are an error that says what to use", async () => {
  const design = designOf({ kind: "smooth", points: [[0.5, 0.5]], width: 0.1 }, OCEAN);
  await assert.rejects(
    generate({ mapSize: 256, design }),
    /mark 2, of kind sea, .* noise shape: use --style continents/,
  );
  await assert.rejects(generate({ mapSize: 256, layout: "ring" }), /the layout ring guides/);
  await assert.rejects(generate({ style: "continents", mapSize: 256, design, shape() {} }), /a shape function/);
});
