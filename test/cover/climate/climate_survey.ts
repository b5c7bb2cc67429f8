import { GROUND, IS_TREE } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { coverOf, drySides, floraOf, groundShares, leastDifference } from "./census.ts";
import { generate } from "../../terrain/local.ts";

/** What 2,000 tiles are at 2048. */
const LARGE_PATCH = 500;

Deno.test("the varied climate has large regions of every kind, dry lees, and woods that are stands and will last", async () => {
  for (const heightSeed of [1, 2, 3]) {
    const world = await generate({ style: "continents", mapSize: 1024, heightSeed });
    const cover = coverOf(world, LARGE_PATCH), flora = floraOf(world), dry = drySides(world);
    const figures = `seed ${heightSeed}: ${JSON.stringify({ cover, flora, dry })}`;
    for (const kind of ["desert", "steppe", "tundra", "forest"]) {
      assert.ok(cover[kind].percent >= 3 && cover[kind].inLarge > 50, `${kind} of ${figures}`);
    }
    assert.ok(cover.marsh && cover.cliff, figures);
    assert.ok(Object.values(cover).every(({ percent }) => percent <= 50), figures);
    assert.ok(dry.lee > dry.windward, figures);
    assert.ok(flora.alike >= 75 && flora.fruit < 15 && flora.doomed < 1, figures);
  }
});

Deno.test("even the smallest map of each style has grass, trees, clay, tar and peat, and little snow", async () => {
  for (const style of ["continents", "riverlands", "highlands", "archipelago"] as const) {
    for (const heightSeed of [1, 2]) {
      const world = await generate({ style, mapSize: 256, heightSeed });
      const lacking = (["grass", "clay", "tar", "peat"] as const).filter((name) => !world.types.includes(GROUND[name]));
      assert.deepEqual(lacking, [], `${style} ${heightSeed}`);
      assert.ok(world.types.some((type) => IS_TREE[type]));
      assert.ok((coverOf(world, LARGE_PATCH).snow?.percent ?? 0) < 10);
    }
  }
});

Deno.test("on finished islands and mountains, any two climates differ on 30% of the land, and each has grass", async () => {
  for (const style of ["archipelago", "highlands"] as const) {
    const worlds = [];
    for (const climate of ["temperate", "cold", "tropical"] as const) {
      worlds.push(groundShares(await generate({ style, climate, mapSize: 1024, heightSeed: 2 })));
    }
    const figures = `${style}: ${JSON.stringify(worlds)}`;
    assert.ok(leastDifference(worlds) >= 30, figures);
    assert.ok(worlds.every(({ grass }) => grass > 10), figures);
  }
});
