import { type ShapeFunction, tileName } from "../../mod.ts";
import { assert } from "../deps.ts";
import { QUICK } from "../support.ts";
import { assertOdds, assertUniform, tally } from "../terrain/support.ts";
import { assertSameArrays } from "../worlds.ts";
import { generate, placeOre } from "../terrain/local.ts";

const MAP = { mapSize: 1024, biomeSeed: 3 };
const TILES = 1024 ** 2;

const ORES = {
  oreIron: "iron",
  oreGold: "gold",
  oreSilver: "silver",
  oreZinc: "zinc",
  oreCopper: "copper",
  oreLead: "lead",
  oreTin: "tin",
  oreAddy: "adamantine",
  oreGlimmer: "glimmersteel",
  oreMarble: "marble",
  oreSlate: "slate",
  oreSandstone: "sandstone",
  oreRocksalt: "rock salt",
};

const countsByName = (types: Uint8Array) => new Map([...tally(types)].map(([type, n]) => [tileName(type), n]));

Deno.test("each ore setting is a percentage of the cave tiles, and the rest is wall", async (t) => {
  const percentages = Object.fromEntries(Object.keys(ORES).map((setting, i) => [setting, i + 1]));
  const { caveTypes, miningActions } = await placeOre({ ...MAP, ...percentages });
  const counts = countsByName(caveTypes);
  Object.values(ORES).forEach((name, i) => assertOdds(counts.get(name), TILES, (i + 1) / 100, name));
  assertOdds(counts.get("wall"), TILES, 0.09, "wall");
  assert.equal(counts.size, 14);

  await t.step("a wall takes 40 to 59 mining actions, and a vein 90 to 15089", () => {
    const isWall = (i: number) => tileName(caveTypes[i]) === "wall";
    assertUniform(miningActions.filter((_, i) => isWall(i)), 40, 59);
    const veins = miningActions.filter((_, i) => !isWall(i));
    assertUniform(veins.map((actions) => Math.floor((actions - 90) / 1000)), 0, 14);
    assert.ok(veins.includes(90) && veins.includes(15089));
  });
});

Deno.test("ores that add up to 100 leave no wall, and an ore at 0 never appears", async () => {
  const none = Object.fromEntries(Object.keys(ORES).map((setting) => [setting, 0]));
  const { caveTypes } = await placeOre({ ...MAP, ...none, oreGold: 33.3, oreTin: 33.3, oreSlate: 33.4 });
  assert.deepEqual([...countsByName(caveTypes).keys()].sort(), ["gold", "slate", "tin"]);
});

/** Rises out of deep sea toward the east, so that the blocks of veins differ in their room. */
const ramp: ShapeFunction = (heights, { x, width }) => heights.forEach((_, i) => heights[i] = x + i % width);

Deno.test("with oreMineable, ore is only in rock that can be mined, and its percentages are of that rock", async () => {
  for (const oreVeinSize of [0, 12]) {
    const settings = { ...QUICK, mapSize: 512, shape: ramp, oreMineable: true, oreVeinSize, oreIron: 5, oreTin: 2 };
    const { rockHeights, caveTypes } = await generate(settings);
    const deep = caveTypes.filter((_, i) => rockHeights[i] < -25);
    const open = caveTypes.filter((_, i) => rockHeights[i] > -25);
    assert.ok(Math.min(deep.length, open.length) > caveTypes.length / 10);
    assert.deepEqual([...countsByName(deep).keys()], ["wall"]);
    assertOdds(countsByName(open).get("iron"), open.length, 0.05, `iron in veins of ${oreVeinSize}`);
    assertOdds(countsByName(open).get("tin"), open.length, 0.02, `tin in veins of ${oreVeinSize}`);
  }
});

Deno.test("with oreMineable, a map that is all deep sea has no ore", async () => {
  for (const oreVeinSize of [0, 12]) {
    const { caveTypes } = await placeOre({ ...QUICK, shape: () => {}, oreMineable: true, oreVeinSize });
    assert.deepEqual([...countsByName(caveTypes).keys()], ["wall"]);
  }
});

Deno.test("freshWalls gives plain wall 65535 mining actions, and leaves the veins as they are", async () => {
  const plain = await placeOre(QUICK);
  const miningActions = plain.miningActions.map((own, i) => tileName(plain.caveTypes[i]) === "wall" ? 65535 : own);
  assertSameArrays(await placeOre({ ...QUICK, freshWalls: true }), { ...plain, miningActions });
});
