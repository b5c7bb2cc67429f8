import type { Mark, Message, SettingValues } from "../../../mod.ts";
import { read } from "../../../src/grid/layer.ts";
import { square, whole } from "../../../src/grid/rect.ts";
import { fullPlace, performInMemory } from "../../../src/pipeline/perform.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { assert } from "../../deps.ts";
import { designOf, OCEAN } from "../../design/support.ts";
import { generate } from "../local.ts";
import { shareOf, shoresOf, stepsFrom } from "./shores.ts";

const SIDE = 512;

/** Low and round, with a strait of some tiles through it. */
const island = (strait: number): SettingValues["shape"] => (heights, { x, y, width }) =>
  heights.forEach((_, i) => {
    const east = x + i % width - 256, south = y + Math.floor(i / width) - 256;
    const inland = Math.min(200 - Math.hypot(east, south), strait ? Math.abs(east) - strait / 2 : Infinity);
    heights[i] = 474 + (inland < 0 ? Math.max(-400, 12 * inland) : 90 * inland / (inland + 20));
  });

/** In a style with no coasts of its own. */
const ISLANDS: SettingValues = {
  mapSize: SIDE,
  heightSeed: 1,
  erosionIterations: 0,
  erosionFracture: 0,
  refit: "never",
  dirtDropCount: 30,
  shape: island(7),
};
const ALL_OVER = { points: [[0.5, 0.5]], width: 1 } as const;
const made = (marks: Mark[], more: SettingValues = {}, onMessage?: (message: Message) => void) =>
  generate({ ...ISLANDS, design: designOf(...marks), ...more }, { onMessage });
const isOnOpenSea = (i: number) => Math.abs(i % SIDE - 256) > 30;

Deno.test("an island that is all cliffs", async (t) => {
  const world = await made([{ kind: "cliffs", ...ALL_OVER }]);
  const { shore, isCliff, stacks, waysToLand } = shoresOf(world);
  await t.step("has bare faces, and stacks off them", () => {
    assert.ok(shareOf(shore.filter(isOnOpenSea), isCliff) > 0.7);
    assert.ok(stacks.length >= 5, `${stacks.length} stacks`);
  });
  await t.step("has a way up for carts within 150 tiles of anywhere", () => {
    assert.ok(Math.max(...waysToLand()) <= 150, `${Math.max(...waysToLand())} tiles`);
  });
  await t.step("keeps its strait open to small boats", () => assertStraitIsOpen(world.heights));
});

function assertStraitIsOpen(heights: Int16Array) {
  const sailed = stepsFrom(SIDE, [20 * SIDE + 256], (i) => heights[i] <= -5 && !isOnOpenSea(i));
  assert.ok(sailed[490 * SIDE + 256] < Infinity);
}

Deno.test("a beach mark gives low sand inside it, a later mark wins, and other shores stay as they were", async () => {
  const north: Mark = { kind: "beach", points: [[0, 0], [1, 0], [1, 0.4], [0, 0.4]] };
  const [plain, marked] = [await made([]), await made([{ ...north, kind: "cliffs" }, north])];
  const { shore, isBeach, isCliff } = shoresOf(marked);
  const inside = shore.filter((i) => i < 0.35 * SIDE * SIDE && isOnOpenSea(i));
  assert.ok(shareOf(inside, isBeach) > 0.95, `${shareOf(inside, isBeach)} of it is beach`);
  assert.equal(shareOf(shore, isCliff), 0);
  assert.deepEqual(marked.heights.subarray(SIDE * SIDE / 2), plain.heights.subarray(SIDE * SIDE / 2));
  assertStraitIsOpen(marked.heights);
});

Deno.test("a mark with no sea shore in it is named in a warning", async () => {
  const messages: string[] = [];
  await made(
    [{ kind: "cliffs", name: "Dry", points: [[0.3, 0.5]], width: 0.05 }],
    {},
    ({ text }) => messages.push(text),
  );
  assert.match(messages.join("\n"), /No sea shore lies inside the design's mark 1 \("Dry"\)/);
});

Deno.test("cliffShare is about the share of the shore that is cliff", async () => {
  for (const cliffShare of [20, 60]) {
    const { shore, isCliff } = shoresOf(await made([], { cliffShare, shape: island(0) }));
    const share = 100 * shareOf(shore, isCliff);
    assert.ok(Math.abs(share - cliffShare) < 12, `${share} for ${cliffShare}`);
  }
});

Deno.test("the shores do not depend on the size of a chunk, down to the rock's fractions", async () => {
  const resolved = resolveSettings({
    style: "archipelago",
    heightSeed: 2,
    mapSize: SIDE,
    waterErosion: 0,
    rivers: false,
  });
  const groundIn = async (chunkSize: number) => {
    const options = { place: fullPlace(square(SIDE)), local: true, backend: "cpu", chunkSize } as const;
    const { rock, dirt } = await performInMemory({ wants: ["rock", "dirt"] }, resolved, options);
    return [rock, dirt].map((layer) => read(layer, whole(layer)).data);
  };
  assert.deepEqual(await groundIn(75), await groundIn(SIDE));
});

Deno.test("a seed has its cliffs in the same places at any size", async () => {
  const cliffsAt = async (mapSize: number, spacing: number) => {
    const design = designOf(OCEAN, { kind: "land", points: [[0.3, 0.4], [0.7, 0.6]], width: 0.4 });
    const resolved = resolveSettings({ style: "continents", heightSeed: 3, mapSize, design });
    const place = { ...fullPlace(square(256)), spacing };
    const choice = {
      wants: ["coast"],
      allows: ({ name }: { name: string }) => /^(shape|rock|coasts)$/.test(name),
    } as const;
    return (await performInMemory(choice, resolved, { place, local: true, backend: "cpu" })).coast.cliff.data;
  };
  const [small, large] = [await cliffsAt(1024, 4), await cliffsAt(16384, 64)];
  const either = [...small.keys()].filter((cell) => small[cell] > 0.5 || large[cell] > 0.5);
  assert.ok(either.length > 500);
  assert.ok(shareOf(either, (cell) => small[cell] > 0.5 && large[cell] > 0.5) > 0.6);
});
