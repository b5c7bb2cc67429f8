import { crc32 } from "node:zlib";
import { heightmaps, noise, type NoiseSettings } from "../../mod.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";

const CPU = { backend: "cpu", threads: 1 } as const;
const KINDS: NoiseSettings[] = [
  { seed: 7, wavelength: 40 },
  { seed: 7, wavelength: 33.3, octaves: 9, gain: 0.6, lacunarity: 2.3, ridged: true, range: [100, 900] },
  { seed: "-5", wavelength: 40, warp: 0.5 },
  { seed: 7, wavelength: 2, octaves: 16, lacunarity: 4, ridged: true, warp: 4 },
  { kind: "billow", repeat: 75, wavelength: 75, warp: 0.3 },
  { kind: "cellular", wavelength: 20, ridged: true, warp: 0.3 },
  { kind: "cellular", repeat: 100, octaves: 12, gain: 1 },
];
/** Across both axes, and at the far ends of the plane. */
const CORNERS = [{ x: -45, y: -20 }, { x: -2e9, y: 2e9 - 100 }];

async function assertQuartersMeet(backend: "cpu" | "gpu") {
  const size = { width: 90, height: 61 };
  const quarters = [[0, 0, 37, 30], [37, 0, 53, 30], [0, 30, 1, 31], [1, 30, 89, 31]];
  for (const [i, settings] of KINDS.entries()) {
    const corner = CORNERS[i % 2];
    const all = await noise({ ...corner, ...size }, settings, CPU);
    assert.ok(new Set(all.data).size > 3000);
    for (const [x, y, width, height] of quarters) {
      const part = await noise({ x: corner.x + x, y: corner.y + y, width, height }, settings, { ...CPU, backend });
      assert.deepEqual(part, heightmaps.crop(all, { x, y, width, height }));
    }
  }
}

Deno.test("four rectangles of noise equal the one that holds them", () => assertQuartersMeet("cpu"));
gpuTest("four rectangles of noise from the GPU equal the one from the CPU", () => assertQuartersMeet("gpu"));

Deno.test("noise is the same in chunks of any size, on workers", async () => {
  const rect = { x: -700, y: -500, width: 1100, height: 900 }, settings = { octaves: 16, warp: 0.2 };
  const shared = await noise(rect, settings, { backend: "cpu", threads: 2, chunkSize: 192 });
  const alone = await noise(rect, settings, CPU);
  assert.ok(shared.data.every((height, i) => height === alone.data[i]));
});

Deno.test("noise keeps to its range, and one octave nearly fills it", async () => {
  const rect = { x: -200, y: -200, width: 400, height: 400 };
  for (const kind of [{}, { ridged: true }, { warp: 1 }, { repeat: 400 }, { kind: "cellular" }] as const) {
    for (const [octaves, gain] of [[1, 0.5], [3, 1], [6, 0]]) {
      const { data } = await noise(rect, { wavelength: 8, octaves, gain, range: [10, 110], ...kind }, CPU);
      const [lowest, highest] = [data.sort()[0], data.at(-1)!];
      assert.ok(lowest >= 10 && highest <= 110, `${lowest} to ${highest}`);
      if (octaves === 1) assert.ok(lowest < 12 && highest > 108, `${lowest} to ${highest}`);
    }
  }
});

Deno.test("simplex noise keeps the bytes that scripts have had from it", async () => {
  const checksum = async (settings: NoiseSettings) =>
    crc32(new Uint8Array((await noise({ x: -45, y: -20, width: 90, height: 61 }, settings, CPU)).data.buffer));
  assert.equal(await checksum({ seed: 7, wavelength: 40 }), 3510553941);
  assert.equal(await checksum({ seed: 7, ridged: true, warp: 0.5, range: [100, 900] }), 4065936862);
});

Deno.test("an octave of billow is one of simplex, folded at its middle", async () => {
  const rect = { x: 0, y: 0, width: 40, height: 40 }, settings = { wavelength: 10, octaves: 1 };
  const simplex = await noise(rect, settings, CPU);
  const billow = await noise(rect, { ...settings, kind: "billow", range: [0, 1] }, CPU);
  assert.deepEqual(billow.data, simplex.data.map(Math.abs));
});

Deno.test("every setting changes the noise", async () => {
  const changes: NoiseSettings[] = [
    {},
    { seed: 1 },
    { wavelength: 255 },
    { octaves: 5 },
    { gain: 0.4 },
    { lacunarity: 2.1 },
    { ridged: true },
    { warp: 0.1 },
    { kind: "billow" },
    { kind: "cellular" },
    { repeat: 1000 },
  ];
  const made = await Promise.all(changes.map((change) => noise({ x: 0, y: 0, width: 4, height: 4 }, change, CPU)));
  assert.equal(new Set(made.map(({ data }) => data.join())).size, changes.length);
});

Deno.test("the plane repeats after 209 wavelengths, and not half way", async () => {
  // One turn of the table along a skewed axis. At this wavelength it is within a hundredth of whole samples.
  const unskew = (3 - Math.sqrt(3)) / 6, wavelength = 571.5;
  const turn = { x: 256 * wavelength * (1 - unskew), y: -256 * wavelength * unskew };
  assert.equal(Math.round(Math.hypot(turn.x, turn.y) / wavelength), 209);
  const at = async (turns: number) => {
    const corner = { x: Math.round(turns * turn.x), y: Math.round(turns * turn.y) };
    return (await noise({ ...corner, width: 600, height: 1 }, { wavelength, octaves: 3 }, CPU)).data;
  };
  const [start, half, full] = [await at(0), await at(0.5), await at(1)];
  const apart = (other: Float32Array) => Math.max(...start.map((height, i) => Math.abs(height - other[i])));
  assert.ok(apart(full) < 0.02 && apart(half) > 0.2, `${apart(full)}, ${apart(half)}`);
});

Deno.test("noise names what is wrong with its arguments", async () => {
  const rect = { x: 0, y: 0, width: 4, height: 4 };
  const cases: [unknown, unknown, RegExp][] = [
    [{ width: 4, height: 4 }, {}, /rect.x is missing\nrect.y is missing/],
    [{ ...rect, y: 0.5 }, {}, /rect\.y must be a whole number/],
    [{ ...rect, x: 3e9 }, {}, /rect\.x must be/],
    [{ ...rect, width: 0 }, {}, /rect/],
    [{ ...rect, width: 1e6, height: 1e6 }, {}, /rect/],
    [rect, { octave: 3 }, /octave.*did you mean octaves/],
    [rect, { wavelength: 0.01 }, /wavelength must be/],
    [rect, { range: [1, 1] }, /range must be \[min, max\]/],
    [rect, { seed: 0.5 }, /seed/],
    [rect, { ridged: "no" }, /ridged must be/],
    [rect, { kind: "worley" }, /kind must be simplex, billow or cellular, got "worley"/],
    [rect, { repeat: 2.5 }, /repeat must be a whole number from 2 to 1000000000, got 2.5/],
    [rect, { repeat: 0 }, /repeat must be a whole number/],
    [rect, { repeat: true }, /repeat must be a whole number/],
  ];
  for (const [where, settings, message] of cases) {
    await assert.rejects(noise(where as never, settings as never, CPU), { name: "InputError", message });
  }
});
