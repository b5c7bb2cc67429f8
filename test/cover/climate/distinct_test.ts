import type { Surface } from "../../../mod.ts";
import { distinctBiomes } from "../../../src/cover/climate/distinct.ts";
import { standardBiomes } from "../../../src/cover/climate/table.ts";
import { MOST_BIOMES } from "../../../src/settings/biome_row.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { GROUND, IS_PLANT } from "../../../src/wurm/tiles.ts";
import { assert } from "../../deps.ts";
import { ground } from "../forests.ts";
import { groundShares, leastDifference } from "./census.ts";

const grow = await ground({ style: "continents", mapSize: 512, heightSeed: 2 });
const [temperate, cold, tropical] = [
  await grow({ climate: "temperate" }),
  await grow({ climate: "cold" }),
  await grow({ climate: "tropical" }),
];
const coldBefore = await grow({ climate: "cold", generator: 3 });

Deno.test("any two of temperate, cold and tropical differ on at least 30% of the land", () => {
  const difference = leastDifference([temperate, cold, tropical].map(groundShares));
  assert.ok(difference >= 30, `${difference}`);
});

Deno.test("temperate land has the most grass, cold the most tundra, and tropical the most woods and savanna", () => {
  const shares = [temperate, cold, tropical].map(groundShares);
  const leader = (name: string) => shares.indexOf(shares.toSorted((a, b) => (b[name] ?? 0) - (a[name] ?? 0))[0]);
  assert.deepEqual(["grass", "tundra", "plants", "steppe"].map(leader), [0, 1, 2, 2]);
  for (const share of shares) {
    assert.ok(
      share.grass > 5 && ["moss", "peat", "tar", "clay"].every((name) => name in share),
      JSON.stringify(share),
    );
  }
});

Deno.test("grounds lie in whole patches: less than half as many tiles of tundra stand alone as with generator 3", () => {
  const alone = ({ types, width }: Surface) => {
    const tundra = [...types.keys().filter((i) => types[i] === GROUND.tundra)];
    const isOther = (i: number) => types[i] !== GROUND.tundra && !IS_PLANT[types[i]];
    return tundra.filter((i) => [i - 1, i + 1, i - width, i + width].every(isOther)).length / tundra.length;
  };
  assert.ok(alone(cold) < alone(coldBefore) / 2, `${alone(cold)} and ${alone(coldBefore)}`);
});

Deno.test("the shore has no rim of bare dirt", () => {
  const rim = ({ types, heights }: Surface) =>
    types.filter((type, i) => type === GROUND.dirt && heights[i] >= 0).length;
  assert.ok(rim(cold) < rim(coldBefore) / 3, `${rim(cold)} and ${rim(coldBefore)}`);
});

Deno.test("the distinct climates' rows fit in one classifier", () => {
  const { settings } = resolveSettings({ style: "continents" });
  assert.ok(distinctBiomes(standardBiomes(settings, 1024), 1000, true).length <= MOST_BIOMES);
});
