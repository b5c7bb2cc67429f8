import { buildPermutationTable, createNoise2D } from "npm:simplex-noise@4.0.3";
import { javaRandom } from "../../src/noise/java_random.ts";
import {
  COARSE_WAVES,
  coarsened,
  octavesOf,
  ONE,
  sampleOctaves,
  sampleWave,
  wave,
  waveFrom,
} from "../../src/noise/waves.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { assertNear } from "../terrain/support.ts";

/** Without the gradients in the upper bits. */
const tableOf = (seed: bigint) => Array.from(wave(seed, 1).table, (entry) => entry & 255);

Deno.test("a wave's table holds 0 to 254 once each, then a second 180", () => {
  const table = tableOf(42n);
  assert.deepEqual(table.slice(0, 255).sort((a, b) => a - b), [...Array(255).keys()]);
  assert.deepEqual(table.slice(255), [180]);
});

Deno.test("a wave's table is shuffled by swapping each entry with nextInt(255)", () => {
  const table = tableOf(-5n);
  const nextInt = javaRandom(-5n);
  const swaps = Array.from({ length: 255 }, (_, i) => [i, nextInt(255)]);
  for (const [i, j] of swaps.reverse()) [table[i], table[j]] = [table[j], table[i]];
  assert.deepEqual(table, [...Array(255).keys(), 180]);
});

Deno.test("our noise agrees with simplex-noise on the same table, anywhere on the largest map", async () => {
  const place = fc.integer({ min: -5, max: 32768 });
  // From the sixteenth octave at a resolution of 1 to the first at the greatest.
  const wavelengths = fc.oneof(fc.constantFrom(2 ** -14, 0.25, 1, 2e6), fc.nat(9999).map((n) => 0.3 + n / 7));
  await fc.assert(
    fc.property(fc.integer(), wavelengths, place, place, (seed, wavelength, x, y) => {
      const random = () => {
        const nextInt = javaRandom(BigInt(seed));
        return () => nextInt(999983) / 999983;
      };
      const table = [...buildPermutationTable(random()).subarray(0, 256)];
      const theirs = createNoise2D(random());
      sampleWave(waveFrom(table, wavelength), { x, y, width: 19, height: 7 }).data.forEach((ours, i) => {
        assertNear(ours / ONE, theirs((x + i % 19) / wavelength, (y + Math.floor(i / 19)) / wavelength), 0.001);
      });
    }),
    { seed: 3, numRuns: 200 },
  );
});

Deno.test("a tile's noise does not depend on the rectangle that it is sampled in", () => {
  const ripple = wave(9n, 13.7);
  const { data } = sampleWave(ripple, { x: 0, y: 0, width: 40, height: 9 });
  assert.deepEqual([...sampleWave(ripple, { x: 21, y: 8, width: 19, height: 1 }).data], [...data.subarray(-19)]);
});

Deno.test("long octaves on the lattice stay near the true noise, and do not depend on the rectangle", () => {
  const waves = octavesOf(4n, 100, 5), coarse = coarsened(waves, COARSE_WAVES.smooth);
  assert.deepEqual(coarse.map(({ isCoarse }) => isCoarse), [true, true, true, false, false]);
  const rect = { x: -37, y: -6, width: 201, height: 90 };
  const [exact, near] = [waves, coarse].map((octaves) => sampleOctaves(octaves, rect).data);
  assert.notDeepEqual(near, exact);
  near.forEach((noise, i) => assertNear(noise / ONE, exact[i] / ONE, 0.07));
  assert.deepEqual(sampleOctaves(coarse, { x: 147, y: 83, width: 17, height: 1 }).data, near.slice(-17));
});
