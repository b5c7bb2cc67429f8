import type { SettingValues, Surface } from "../../../mod.ts";
import { GROUND, IS_TREE, SPECIES } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { assertNear, surfaceOf, tally } from "../../terrain/support.ts";
import { floraOf } from "./census.ts";

const SIDE = 192;
/** With 10 of dirt, the surface is 110 above the water. */
const PLAIN = { rock: 600 };
const MILD = { climate: "temperate", waterHeight: 500, tundraHeight: 2000, snowHeight: 2500 } as const;

const plain = (settings: SettingValues) => surfaceOf(SIDE, PLAIN, { ...MILD, ...settings });

/** The percentage of the tiles that have a type, in the columns from `west` up to `east`. */
function percentOf({ types }: Surface, type: number, west = 0, east = SIDE): number {
  const tiles = types.filter((_, i) => i % SIDE >= west && i % SIDE < east);
  return 100 * tiles.filter((each) => each === type).length / tiles.length;
}

Deno.test("less warmth turns grass to tundra, and then to snow", async () => {
  assert.ok(percentOf(await plain({}), GROUND.grass) > 80);
  assert.ok(percentOf(await plain({ warmth: -13 }), GROUND.tundra) > 60);
  assert.ok(percentOf(await plain({ warmth: -20 }), GROUND.snow) > 80);
});

Deno.test("less wetness turns grass to steppe, and where it is warm to sand", async () => {
  assert.ok(percentOf(await plain({ wetness: -45, warmth: -6 }), GROUND.steppe) > 70);
  assert.ok(percentOf(await plain({ wetness: -50, warmth: 10 }), GROUND.sand) > 70);
});

Deno.test("the desert lies behind a range, on the side that windFrom gives", async () => {
  const range = { rock: (x: number) => 600 + Math.max(0, 1900 - 80 * Math.abs(x - SIDE / 2)) };
  const sandOnEachSide = async (windFrom: "west" | "east") => {
    const surface = await surfaceOf(SIDE, range, { ...MILD, climate: "arid", windFrom });
    return { west: percentOf(surface, GROUND.sand, 0, 64), east: percentOf(surface, GROUND.sand, 128, SIDE) };
  };
  const westerly = await sandOnEachSide("west"), easterly = await sandOnEachSide("east");
  assert.ok(westerly.east > westerly.west + 40, JSON.stringify(westerly));
  assert.ok(easterly.west > easterly.east + 40, JSON.stringify(easterly));
});

Deno.test("dunes are heaps of sand on unchanged rock, across the wind and steeper in its lee", async () => {
  const desert = { ...MILD, climate: "arid", wetness: -50 } as const;
  const { heights, rockHeights } = await surfaceOf(SIDE, { ...PLAIN, dirt: 40 }, desert);
  assert.deepEqual(new Set(rockHeights), new Set([100]));
  assert.ok(heights.every((height) => height >= 140 && height <= 185));
  assert.ok(heights.some((height) => height > 165));

  const rises = (step: number) => Array.from(heights.subarray(step), (height, i) => height - heights[i]);
  const travel = (steps: number[]) => steps.reduce((sum, rise) => sum + Math.abs(rise), 0);
  const eastward = rises(1);
  assert.ok(travel(eastward) > 1.5 * travel(rises(SIDE)));
  assert.ok(eastward.filter((rise) => rise > 0).length > 1.5 * eastward.filter((rise) => rise < 0).length);
});

Deno.test("woods are stands, of species that suit the cold or the heat", async () => {
  const woods = { forestCover: 60, forestSize: 60 };
  const cold = await plain({ ...woods, climate: "cold", warmth: -5 });
  const hot = await plain({ ...woods, climate: "tropical" });
  const speciesIn = ({ types }: Surface) => new Set(types.filter((type) => IS_TREE[type]));
  assert.deepEqual(speciesIn(cold), new Set([SPECIES.pine, SPECIES.fir, SPECIES.birch]));
  assert.ok(speciesIn(hot).size > 5 && !speciesIn(hot).has(SPECIES.fir));
  for (const surface of [cold, hot]) assert.ok(floraOf(surface).alike > 75);
});

Deno.test("grass has all four heights, and is taller where it is wet", async () => {
  const growth = async (wetness: number) => {
    const { types, data } = await plain({ wetness });
    return [...data.filter((_, i) => types[i] === GROUND.grass).map((byte) => byte >> 6)];
  };
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  assert.deepEqual([...tally(await growth(0)).keys()].sort(), [0, 1, 2, 3]);
  assert.ok(mean(await growth(20)) > mean(await growth(-20)) + 0.8);
});

Deno.test("paint overrules a climate: clay stays clay, grass gets no wood, and trees grow in a desert", async () => {
  const paint = (x: number) => x < 64 ? 0x999999 : x < 128 ? 0x66ff66 : 0x009900;
  for (const wetness of [0, -50]) {
    const settings = { ...MILD, warmth: 10, wetness, forestCover: 80, biomePlantDensity: 40 };
    const surface = await surfaceOf(SIDE, { ...PLAIN, paint }, settings);
    const trees = surface.types.filter((type, i) => IS_TREE[type] && i % SIDE >= 128).length;
    assert.ok(percentOf(surface, GROUND.clay, 2, 64) > 97);
    assert.ok(percentOf(surface, GROUND.grass, 64, 128) > 95);
    assertNear(100 * trees / (64 * SIDE), 40, 5, "the percentage of painted trees that grew");
  }
});

Deno.test("a script's row takes the tiles that fit it, before the standard rows", async () => {
  const ramp = { rock: (x: number) => 600 + x };
  const surface = await surfaceOf(SIDE, ramp, {
    ...MILD,
    biomePlantDensity: 40,
    extraBiomes: [
      { name: "blight", where: { height: { min: 120, max: 139 } }, ground: "mycelium" },
      { name: "heath", where: { height: { max: 209 } }, ground: "tundra", plants: { lavender: 25 } },
    ],
  });
  assert.equal(percentOf(surface, GROUND.mycelium, 10, 30), 100);
  assertNear(percentOf(surface, GROUND.mycelium), 100 * 20 / SIDE, 1e-9);
  assertNear(percentOf(surface, SPECIES.lavender, 30, 100), 25, 2);
  assert.equal(percentOf(surface, GROUND.tundra, 100), 0);
});

Deno.test("a row's patches cover about its percentage", async () => {
  const surface = await plain({
    extraBiomes: [{ name: "blight", patches: { percent: 30, size: 12 }, ground: "mycelium" }],
  });
  assertNear(percentOf(surface, GROUND.mycelium), 30, 5);
});
