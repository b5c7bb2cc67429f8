import { resolveSettings } from "../../src/settings/resolve.ts";
import { ORES } from "../../src/caves/ore.ts";
import { CAVE } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { pieces } from "../shape/landforms.ts";
import { assertNear, tally } from "../terrain/support.ts";
import { placeOre } from "../terrain/local.ts";

const SIDE = 1024;
const MAP = { mapSize: SIDE, biomeSeed: 3 };
const NAMES = Object.keys(ORES) as (keyof typeof ORES)[];

Deno.test("veins keep each ore's percentage, and have the mean size that was asked for", async () => {
  const { settings } = resolveSettings(MAP);
  for (const oreVeinSize of [1, 12, 60, 200]) {
    const { caveTypes } = await placeOre({ ...MAP, oreVeinSize });
    for (const name of NAMES.filter((name) => settings[name] >= 0.1)) {
      const type = ORES[name];
      const veins = pieces(SIDE, (i) => caveTypes[i] === type);
      const tiles = veins.reduce((sum, { length }) => sum + length, 0);
      const what = `${name} in veins of ${oreVeinSize}`;
      assertNear(100 * tiles / SIDE ** 2, settings[name], 0.01 * settings[name], what);
      assertNear(tiles / veins.length, oreVeinSize, 0.25 * oreVeinSize, what);
    }
  }
});

Deno.test("an ore's veins crowd into districts", async () => {
  const { caveTypes } = await placeOre({ ...MAP, oreVeinSize: 4 });
  const starts = pieces(SIDE, (i) => caveTypes[i] === CAVE.iron).map(([i]) => i);
  const perSquare = tally(starts.map((i) => (i >> 16 << 4) + (i % SIDE >> 6)));
  const mean = starts.length / 256;
  // Veins scattered evenly would have a variance equal to their mean.
  const variance = [...perSquare.values()].reduce((sum, count) => sum + count * count, 0) / 256 - mean * mean;
  assert.ok(variance > 4 * mean, `${variance} against ${mean}`);
});

Deno.test("veins of ores that add up to 100 leave next to no wall", async () => {
  const none = Object.fromEntries(NAMES.map((name) => [name, 0]));
  const counts = tally(
    (await placeOre({ ...MAP, mapSize: 512, ...none, oreGold: 30, oreTin: 70, oreVeinSize: 200 })).caveTypes,
  );
  assertNear(counts.get(CAVE.gold)! / 512 ** 2, 0.3, 0.003);
  assertNear(counts.get(CAVE.tin)! / 512 ** 2, 0.7, 0.003);
});
