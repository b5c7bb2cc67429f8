import { noise } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { NOISE_KINDS } from "../../src/noise/fractal.ts";
import { randomTorus } from "../../src/noise/torus.ts";
import { SKEW } from "../../src/noise/waves.ts";
import { assert } from "../deps.ts";

const CPU = { backend: "cpu", threads: 1 } as const;

Deno.test("each kind repeats exactly on both axes, near and far, and not half way", async () => {
  const cases = [
    { repeat: 256 },
    { repeat: 257, wavelength: 33.3, lacunarity: 2.3, ridged: true },
    { repeat: 300, wavelength: 1e6, warp: 4 },
    { repeat: 1000, wavelength: 1, octaves: 1 },
    { repeat: 5000, wavelength: 70, octaves: 16, gain: 1, warp: 0.2 },
  ];
  for (const kind of NOISE_KINDS) {
    for (const settings of cases) {
      const at = (east: number, south: number) => {
        const [x, y] = [east, south].map((periods) => Math.round(periods * settings.repeat) - 5);
        return noise({ x, y, width: 11, height: 11 }, { kind, ...settings }, CPU);
      };
      const first = await at(0, 0);
      for (const [east, south] of [[1, 0], [0, 1], [-399_999, 333_333]]) assert.deepEqual(await at(east, south), first);
      for (const [east, south] of [[0.5, 0], [0, 0.5]]) assert.notDeepEqual(await at(east, south), first);
    }
  }
});

Deno.test("no kind has a step anywhere in a period, or across its edges", async () => {
  // The most that one octave climbs in a wavelength, with a quarter more for one that was shortened to fit.
  const steepest = { simplex: 9, billow: 18, cellular: 2.6 };
  for (const kind of NOISE_KINDS) {
    for (const [seed, wavelength] of [200, 150, 100, 77, 40].entries()) {
      const repeat = 300, width = repeat + 1;
      const settings = { kind, seed, repeat, wavelength, octaves: 1 };
      const { data } = await noise({ x: -1, y: -1, width, height: width }, settings, CPU);
      let step = 0;
      for (let y = 0; y < repeat; y++) {
        for (let i = y * width; i < y * width + repeat; i++) {
          step = Math.max(step, Math.abs(data[i + 1] - data[i]), Math.abs(data[i + width] - data[i]));
        }
      }
      const climb = step * wavelength / steepest[kind];
      assert.ok(climb > 0.4 && climb < 1, `${kind} at ${wavelength}: ${climb}`);
    }
  }
});

Deno.test("a period is nearly square on its lattice, and holds nearly the wavelengths asked for", () => {
  for (const skew of [SKEW, 0]) {
    const unskew = skew / (1 + 2 * skew);
    for (let waves = 1.5, seed = 0; waves < 1024; waves *= 1.07, seed++) {
      const { east, south } = randomTorus(new Random(seed), 1000 / waves, skew, 1000);
      const [[a, b], [c, d]] = [east, south].map(([u, v]) => [u - (u + v) * unskew, v - (u + v) * unskew]);
      const [turning, mirroring] = [Math.hypot(a + d, b - c), Math.hypot(a - d, b + c)];
      const stretch = (turning + mirroring) / (turning - mirroring);
      const longer = waves / Math.sqrt(a * d - b * c);
      assert.ok(stretch < (waves < 8 ? 1.16 : 1.04), `${waves} waves are stretched by ${stretch}`);
      assert.ok(Math.abs(longer - 1) < (waves < 8 ? 0.3 : 0.07), `${waves} waves are ${longer} times as long`);
    }
  }
});

Deno.test("cellular noise is the distance to the nearest site, of which there is one to a square wavelength", async () => {
  const side = 200, wavelength = 40;
  const settings = { kind: "cellular", repeat: side, wavelength, octaves: 1, range: [0, wavelength] } as const;
  const { data } = await noise({ x: 0, y: 0, width: side, height: side }, settings, CPU);
  const at = (x: number, y: number) => data[(y + side) % side * side + (x + side) % side];
  const samples = Array.from(data, (height, i) => ({ x: i % side, y: Math.floor(i / side), height }));
  const sites = samples.filter(({ x, y, height }) =>
    height < 1 && height < Math.min(at(x - 1, y), at(x, y - 1)) && height <= Math.min(at(x + 1, y), at(x, y + 1))
  );
  assert.equal(sites.length, (side / wavelength) ** 2);

  const apart = (a: number, b: number) => Math.min(Math.abs(a - b), side - Math.abs(a - b));
  for (const { x, y, height } of samples.filter((_, i) => i % 37 === 0)) {
    const distances = sites.map((site) => Math.hypot(apart(x, site.x), apart(y, site.y)));
    // A site is known only to the nearest sample.
    assert.ok(Math.abs(height - Math.min(wavelength, ...distances)) < 0.75, `at ${x}, ${y}`);
  }
});
