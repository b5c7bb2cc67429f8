import { placeOre, tileName } from "../../mod.ts";
import { assert } from "../deps.ts";
import { assertOdds, assertUniform, tally } from "../terrain/support.ts";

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
