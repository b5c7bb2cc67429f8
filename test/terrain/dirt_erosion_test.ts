import { erodeDirt, type Heightmap, type SettingValues } from "../../mod.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { grid, gridOf } from "../support.ts";
import { CPU, lowestOf, sidesOf, sum } from "./support.ts";

const eroded = (rock: Heightmap, dirt: Heightmap, settings: SettingValues = { dirtErosionIterations: 1 }) =>
  erodeDirt(rock, dirt, settings, CPU);

Deno.test("dirt erosion moves a tenth of the drop, rounded up, and at most what the tile has", async () => {
  const rock = grid`0  0 0 9000 0 0 9000 500 0`;
  const dirt = grid`1 41 9    0 6 5    0   3 1`;
  assert.deepEqual(await eroded(rock, dirt), grid`5 37 9 0 5 6 0 0 4`);
});

Deno.test("dirt prefers a lower tile with dirt to a bare one that is lower still", async () => {
  assert.deepEqual(await eroded(grid`0 0 100 80`, grid`1 0 10 10`), grid`1 0 8 12`);
});

Deno.test("dirt crosses up to three bare tiles, each lower than the last", async () => {
  const rock = grid`90 80 70 60 9 9000 90 80 70 60 50 9 9000 90 70 70 9`;
  const dirt = grid`10  0  0  0 1    0 10  0  0  0  0 1    0 10  0  0 1`;
  const after = grid`1  0  0  0 10   0 10  0  0  0  0 1    0 10  0  0 1`;
  assert.deepEqual(await eroded(rock, dirt), after);
});

Deno.test("dirt at or above snowHeight stays", async () => {
  const rock = grid`3890 3880 9000 3889 3880`;
  assert.deepEqual(await eroded(rock, grid`10 10 0 10 10`), grid`10 10 0 9 11`);
});

Deno.test("dirt erosion takes erosionIterations by default, and none of the rock's other settings", async () => {
  const settings = { erosionIterations: 2, erosionMinSlope: 1000, erosionMaxSediment: 0 };
  assert.deepEqual(await eroded(grid`0 0`, grid`101 1`, settings), grid`83 19`);
  assert.deepEqual(await eroded(grid`0 0`, grid`101 1`, { ...settings, dirtErosionIterations: 0 }), grid`101 1`);
});

function plainErosion(rock: Heightmap, dropped: Heightmap, passes: number, snowHeight: number) {
  let dirt = [...dropped.data];
  for (let pass = 0; pass < passes; pass++) {
    const heights = dirt.map((depth, i) => rock.data[i] + depth);
    const next = [...dirt];
    const taker = (from: number, stepsLeft: number): number | undefined => {
      const lower = sidesOf(rock, from).filter((i) => heights[i] < heights[from]);
      const found = lowestOf(lower.filter((i) => dirt[i] > 0), heights), bare = lowestOf(lower, heights);
      return found ?? (bare !== undefined && stepsLeft > 0 ? taker(bare, stepsLeft - 1) : undefined);
    };
    for (let i = 0; i < dirt.length; i++) {
      const to = dirt[i] > 0 && heights[i] < snowHeight ? taker(i, 3) : undefined;
      if (to === undefined) continue;
      const moved = Math.min(dirt[i], Math.ceil((heights[i] - heights[to]) / 10));
      next[i] -= moved;
      next[to] += moved;
    }
    dirt = next;
  }
  return dirt;
}

Deno.test("dirt erosion agrees with a plain implementation in any chunks, and loses nothing", async () => {
  const perTile = (max: number) => fc.array(fc.nat(max), { minLength: 900, maxLength: 900 });
  const cases = fc.record({
    width: fc.integer({ min: 8, max: 30 }),
    height: fc.integer({ min: 8, max: 30 }),
    bumps: perTile(7),
    depths: perTile(99),
    barePercent: fc.constantFrom(10, 60, 85),
    // A tilt makes long walks over bare rock, and small bumps make ties.
    tilt: fc.constantFrom(0, 3, -20, 900),
    bump: fc.constantFrom(1, 1 / 256, 17.5),
    snowHeight: fc.constantFrom(90, 3900, 65535),
    dirtErosionIterations: fc.integer({ min: 1, max: 15 }),
    chunkSize: fc.constantFrom(9, 17, 512),
  });
  await fc.assert(
    fc.asyncProperty(cases, async (c) => {
      const { width, height, snowHeight, dirtErosionIterations, chunkSize } = c;
      const rock = gridOf(width, height, (x, y) => c.tilt * (x - y) + c.bump * c.bumps[30 * y + x]);
      const dirt = gridOf(width, height, (x, y) => Math.max(0, c.depths[30 * y + x] - c.barePercent));
      const { data } = await erodeDirt(rock, dirt, { snowHeight, dirtErosionIterations }, { ...CPU, chunkSize });
      assert.deepEqual([...data], plainErosion(rock, dirt, dirtErosionIterations, snowHeight));
      assert.equal(sum(data), sum(dirt.data));
    }),
    { seed: 2, numRuns: 10, endOnFailure: true },
  );
});
