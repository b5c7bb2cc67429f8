import { tileName } from "../../mod.ts";
import { ONE, sampleWave, wave } from "../../src/noise/waves.ts";
import { GROUND, TILE_TYPES } from "../../src/wurm/tiles.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";
import { assertOdds, assertUniform, letters, surfaceOf, tally } from "../terrain/support.ts";

Deno.test("climate is the biomeResolution wave halved, and environment is a quarter as long and an eighth", async () => {
  const map = { x: 0, y: 0, width: 160, height: 160 };
  const long = sampleWave(wave(7n, 32), map).data, short = sampleWave(wave(7n, 8), map).data;
  const { types } = await surfaceOf(160, { rock: 1000 }, { biomeSeed: 7, biomeResolution: 32, heightSeed: 1 });
  const expected = gridOf(160, 160, (x, y) => {
    const climate = long[160 * y + x] / ONE / 2, environment = short[160 * y + x] / ONE / 8;
    if (Math.min(x, y) < 2 || Math.max(x, y) > 157) return GROUND.grass;
    if (climate < -0.2 && environment < -0.11) return GROUND.peat;
    return climate > 0.2 && environment > 0.11 ? GROUND.tar : GROUND.grass;
  });
  assert.equal(tally(expected.data).size, 3);
  assert.deepEqual(types, Uint8Array.from(expected.data));
});

Deno.test("a tile's slope is the larger difference across its diagonals", async () => {
  // Sand needs a slope under 30, and steppe takes what it leaves. The bump of 29 is too low to count.
  const bumps: Record<string, number> = { "3,3": 30, "6,6": 29 };
  const surface = await surfaceOf(9, { rock: (x, y) => 500 + (bumps[`${x},${y}`] ?? 0) }, { biomeBeaches: 200 });
  const steep = Array.from(surface.types.keys()).filter((i) => surface.types[i] === GROUND.steppe);
  assert.deepEqual(steep.map((i) => [i % 9, Math.floor(i / 9)]), [[2, 2], [3, 2], [2, 3], [3, 3]]);
});

Deno.test("a tile is land only if all four of its corners are at or above the water line", async () => {
  const surface = await surfaceOf(8, { rock: (x, y) => x === 4 && y === 4 ? 489 : 490 }, { biomeClayPits: -100 });
  // Under water, the odd tile of dirt is reed.
  assert.deepEqual(letters(surface).slice(2, 6).map((row) => row.replaceAll("r", "d")), [
    "........",
    "...dd...",
    "...dd...",
    "........",
  ]);
});

Deno.test("reed and kelp are saved at medium growth, and the water has no trees or flowers", async () => {
  const { types, data } = await surfaceOf(32, { rock: 475 }, { biomePlantDensity: 100, biomeFlowerDensity: 100 });
  const saved = new Set(Array.from(types, (type, i) => `${tileName(type)} ${data[i].toString(16)}`));
  assert.deepEqual([...saved].sort(), ["dirt 0", "kelp 60", "reed 50"]);
});

Deno.test("painted woods grow trees and scrub grows bushes, of every age, with flowers only between", async () => {
  const paint = (_: number, y: number) => y < 66 ? 0x009900 : 0x33ff33;
  const { types, data } = await surfaceOf(132, { paint }, { biomePlantDensity: 60, biomeFlowerDensity: 50 });
  const kinds = (part: Uint8Array) => tally(Array.from(part, (type) => TILE_TYPES[type]!.kind));
  assertOdds(kinds(types.subarray(0, 132 * 66)).get("tree"), 128 * 64, 0.57, "trees");
  assertOdds(kinds(types.subarray(132 * 66)).get("bush"), 128 * 64, 0.57, "bushes");
  assert.ok(!types.includes(GROUND.tree) && !types.includes(GROUND.bush));

  const plants = data.filter((_, i) => types[i] !== GROUND.grass);
  assertUniform(plants.map((byte) => byte >> 4), 0, 15);
  assert.ok(plants.every((byte) => (byte & 15) === 2));
  const flowers = data.filter((byte, i) => types[i] === GROUND.grass && byte !== 0x40);
  assertOdds(flowers.length, 128 * 128 - plants.length, 0.5, "flowers");
  assertUniform(flowers, 0x41, 0x47);
});
