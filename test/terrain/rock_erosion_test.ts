import { erodeRock, type Heightmap, type SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { grid, gridOf } from "../support.ts";
import { CPU, lowestOf, sidesOf, sum } from "./support.ts";

/** One pass, which moves a quarter of each drop. */
const QUARTER = { erosionIterations: 1, mapHeight: 4096, erosionMaxSediment: 1024 };

const eroded = (rock: Heightmap, settings: SettingValues = {}) => erodeRock(rock, { ...QUARTER, ...settings }, CPU);

Deno.test("rock erosion moves drop × erosionMaxSediment / mapHeight to the lowest side", async () => {
  assert.deepEqual(await eroded(grid`190 200 100`), grid`190 175 125`);
  assert.deepEqual(await eroded(grid`190 200 100`, { mapHeight: 8192 }), grid`190 187.5 112.5`);
});

Deno.test("rock erodes only on drops strictly between the two slopes", async () => {
  const cliffs = grid`30 0 9000 31 0 9000 299 0 9000 300 0`;
  assert.deepEqual(await eroded(cliffs), grid`30 0 9000 23.25 7.75 9000 224.25 74.75 9000 300 0`);
});

Deno.test("among equally low sides, rock goes north, then west, then east", async () => {
  const before = grid`
    9000   0 9000 9000 9000 9000 9000 9000 9000
       0 100    0    0  100    0 9000  100    0
    9000   0 9000 9000    0 9000 9000    0 9000`;
  const after = grid`
    9000  25 9000 9000 9000 9000 9000 9000 9000
       0  75    0   25   75    0 9000   75   25
    9000   0 9000 9000    0 9000 9000    0 9000`;
  assert.deepEqual(await eroded(before), after);
});

Deno.test("all rock decides from the heights before the pass", async () => {
  assert.deepEqual(await eroded(grid`200 100 0`), grid`175 100 25`);
});

/** The rule, tile by tile. Rock is kept to 1/256, and the share that moves to 1/65536. */
function plainErosion(rock: Heightmap, passes: number, minSlope: number, maxSlope: number, share: number) {
  const rate = Math.round(share * 65536) / 65536;
  let heights = [...rock.data];
  for (let pass = 0; pass < passes; pass++) {
    const next = [...heights];
    for (let i = 0; i < heights.length; i++) {
      const low = lowestOf(sidesOf(rock, i), heights) ?? i;
      const drop = heights[i] - heights[low];
      if (drop <= minSlope || drop >= maxSlope) continue;
      const moved = Math.floor(drop * rate * 256) / 256;
      next[i] -= moved;
      next[low] += moved;
    }
    heights = next;
  }
  return heights;
}

Deno.test("rock erosion agrees with a plain implementation in any chunks, and loses nothing", async () => {
  const cases = fc.record({
    width: fc.integer({ min: 1, max: 30 }),
    height: fc.integer({ min: 1, max: 30 }),
    bumps: fc.array(fc.integer({ min: -256, max: 256 }), { minLength: 900, maxLength: 900 }),
    relief: fc.constantFrom(5, 200, 20000),
    mapHeight: fc.constantFrom(501, 4096, 32767),
    share: fc.constantFrom(0.5, 0.3, 0.0244),
    erosionMinSlope: fc.constantFrom(0, 0.3, 4),
    erosionMaxSlope: fc.constantFrom(300.1, 32767),
    erosionIterations: fc.integer({ min: 1, max: 20 }),
    chunkSize: fc.constantFrom(9, 17, 512),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ width, height, bumps, relief, share, chunkSize, ...settings }) => {
      const rock = gridOf(width, height, (x, y) => bumps[30 * y + x] * relief / 256);
      const erosionMaxSediment = Math.floor(share * settings.mapHeight);
      const { data } = await erodeRock(rock, { ...settings, erosionMaxSediment }, { ...CPU, chunkSize });
      const { erosionIterations: passes, erosionMinSlope: min, erosionMaxSlope: max, mapHeight } = settings;
      assert.deepEqual([...data], plainErosion(rock, passes, min, max, erosionMaxSediment / mapHeight));
      assert.equal(sum(data), sum(rock.data));
    }),
    { seed: 1, numRuns: 10, endOnFailure: true },
  );
});
