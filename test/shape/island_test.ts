import type { SettingValues } from "../../mod.ts";
import { ONE, sampleWave, wave } from "../../src/noise/waves.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import type { Settings } from "../../src/settings/table.ts";
import { assert } from "../deps.ts";
import { assertNear, at } from "../terrain/support.ts";
import { makeShape } from "../terrain/local.ts";

const N = 1024;

const clamp = (value: number, least: number) => Math.max(least, Math.min(1, value));

/** The island from 0 to 1, in floating point. */
function plainShape(settings: Settings) {
  const noise = (seed: bigint, length: number) => sampleWave(wave(seed, length), { x: 0, y: 0, width: N, height: N });
  const heights = new Float64Array(N * N);
  const fade = Math.floor(N / settings.heightMapBorderWeight);
  for (let k = 0; k < settings.heightMapIterations; k++) {
    const resolution = k < 3 ? settings.mapResolution : settings.landscapeResolution;
    const scale = 2 ** k;
    const { data } = noise(settings.heightSeed + BigInt(k), 2 * resolution / scale);
    const least = settings.moreLand ? -1 : 0;
    for (let i = 0; i < N * N; i++) heights[i] = clamp(heights[i] + data[i] / ONE / scale, least);
  }
  const faded = heights.map((h, i) => {
    const x = i % N;
    const y = Math.floor(i / N);
    const toEdge = Math.min(x, y, N - x, N - y);
    return (settings.moreLand ? (h + 1) / 2 : h) * clamp((toEdge - settings.heightMapMinEdge) / fade, 0);
  });

  const top = faded.reduce((a, b) => Math.max(a, b));
  const c = 1 + settings.heightMapCompression / 100;
  const lift = 1 - 1 / c;
  const ripple = noise(settings.normalizeSeed, settings.landscapeResolution / 4).data;
  return faded.map((h, i) => {
    const v = (h * (1 - ripple[i] / ONE / 8) / (top * c)) ** 3;
    const t = v / 0.05;
    return Math.min(1, v > 0.05 ? v + lift : t * (2 - t) * (0.05 + lift));
  });
}

const ISLANDS: Record<string, SettingValues> = {
  "with moreLand, two resolutions and a ripple seed": {
    heightSeed: -99,
    normalizeSeed: 5,
    heightMapIterations: 5,
    mapResolution: 90,
    landscapeResolution: 300,
    heightMapCompression: 8,
  },
  "with lows cut off, and a fade that never ends": {
    heightSeed: 2n ** 63n - 1n,
    moreLand: false,
    heightMapIterations: 3,
    heightMapMinEdge: 20,
    heightMapBorderWeight: 1.7,
    heightMapCompression: 60,
    mapHeight: 30000,
  },
};

for (const [name, given] of Object.entries(ISLANDS)) {
  Deno.test(`the shape agrees with a plain implementation ${name}`, async (t) => {
    const { settings } = resolveSettings({ ...given, mapSize: N });
    const step = settings.mapHeight / 65535;
    const rock = await makeShape({ ...given, mapSize: N });
    const plain = plainShape(settings);
    const worst = plain.reduce((gap, h, i) => Math.max(gap, Math.abs(rock.data[i] / step - Math.floor(h * 65535))), 0);
    assertNear(worst, 0, 1.1, "the largest gap, of 65535,");

    await t.step("its heights are whole steps of heightmap.png, with their fractions kept", () => {
      const row = rock.data.subarray(N * 512, N * 513);
      for (const height of row) assertNear(height, Math.round(height / step) * step, 1 / 256);
      assert.ok(row.some((height) => height % 1 !== 0));
    });
    await t.step("the outer heightMapMinEdge tiles are 0", () => {
      const edge = settings.heightMapMinEdge;
      for (let i = 0; i < N; i++) {
        assert.equal(at(rock, i, edge) + at(rock, edge, i) + at(rock, i, N - edge) + at(rock, N - edge, i), 0);
      }
    });
  });
}
