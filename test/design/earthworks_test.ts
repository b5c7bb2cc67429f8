import type { Mark, SettingValues, ShapeFunction } from "../../mod.ts";
import { assert } from "../deps.ts";
import { pieces } from "../shape/landforms.ts";
import { makeShape } from "../terrain/local.ts";
import { designed, designOf, OCEAN, ring } from "./support.ts";

const SIDE = 256;
const MIDDLE = [0.5, 0.5] as const;
const ISLAND: Mark[] = [
  OCEAN,
  { kind: "land", points: [MIDDLE], width: 0.7 },
  { kind: "mountains", points: [[0.5, 0.4]], width: 0.3 },
];
// Made once, since the layout is most of the work of a small map.
const { data } = await makeShape({ style: "continents", heightSeed: 1, mapSize: SIDE, design: designOf(...ISLAND) });
const island: ShapeFunction = (heights, { x, y, width }) =>
  heights.forEach((_, i) => heights[i] = data[(y + Math.floor(i / width)) * SIDE + x + i % width]);
const DISC = { points: [MIDDLE], width: 0.2, softness: 0.05 };
/** Without the rim, whose soil thins with the slope beyond it. */
const within = ring(SIDE, MIDDLE, 0, 0.093);
const inside = ring(SIDE, MIDDLE, 0, 0.1), edge = ring(SIDE, MIDDLE, 0.12, 0.13), beyond = ring(SIDE, MIDDLE, 0.151, 1);

const worldWith = (marks: Mark[], more: SettingValues = {}) =>
  designed(designOf(...marks), { shape: island, waterErosion: 0, climate: "none", rivers: false, ...more });
const before = await worldWith([]);

Deno.test("raise and lower move the rock and the surface by just so much, fade out, and touch nothing beyond", async () => {
  // Deep soil sinks the rock afterwards, but not under the sea.
  const shallow = { generator: 3 }, before = await worldWith([], shallow);
  for (const [kind, by] of [["raise", 150], ["lower", -150]] as const) {
    const { heights, rockHeights } = await worldWith([{ kind, by: 150, ...DISC }], shallow);
    assert.ok(inside.every((i) => heights[i] - before.heights[i] === by));
    assert.ok(within.every((i) => rockHeights[i] - before.rockHeights[i] === by));
    assert.ok(edge.every((i) => Math.abs(heights[i] - before.heights[i] - by / 2) < 35));
    assert.ok(beyond.every((i) => heights[i] === before.heights[i]));
  }
});

Deno.test("flatten levels to its height, or to the mean that earlier marks have left, with dirt to dig", async () => {
  const mean = inside.reduce((sum, i) => sum + before.heights[i], 0) / inside.length;
  const given = await worldWith([{ kind: "flatten", height: 77, ...DISC }]);
  assert.ok(inside.every((i) => given.heights[i] === 77) && within.every((i) => given.rockHeights[i] <= 37));
  const { heights } = await worldWith([{ kind: "raise", by: 100, ...DISC }, { kind: "flatten", ...DISC }]);
  assert.equal(new Set(inside.map((i) => heights[i])).size, 1);
  assert.ok(Math.abs(heights[inside[0]] - mean - 100) < 3, `${heights[inside[0]]} for a mean of ${mean}`);
});

Deno.test("smooth takes out most of the roughness", async () => {
  const roughness = (heights: Int16Array) =>
    inside.reduce((sum, i) => sum + Math.abs(heights[i - 2] + heights[i + 2] - 2 * heights[i]), 0);
  const { heights } = await worldWith([{ kind: "smooth", ...DISC }]);
  assert.ok(roughness(heights) < 0.5 * roughness(before.heights));
  assert.ok(beyond.every((i) => heights[i] === before.heights[i]));
});

Deno.test("a river mark runs on from its last point to the open sea, through earlier marks but not later ones", async () => {
  const river: Mark = { kind: "river", points: [[0.5, 0.55], [0.5, 0.72]], width: 0.02 };
  const wall: Mark = { kind: "raise", by: 200, points: [[0.1, 0.66], [0.9, 0.66]], width: 0.02 };
  const reachesSea = async (marks: Mark[], rivers: boolean) => {
    const { heights } = await worldWith(marks, { rivers });
    const [sea] = pieces(SIDE, (i) => heights[i] < 0);
    return ring(SIDE, [0.5, 0.56], 0, 0.03).some((i) => sea.includes(i));
  };
  assert.deepEqual(
    [await reachesSea([river], false), await reachesSea([wall, river], true), await reachesSea([river, wall], true)],
    [true, true, false],
  );
});
