// Each shader against its CPU kernel. Rock is in steps of 1/256, as the stages hold it.
import { makeShape } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import type { Stage } from "../../src/compute/stage.ts";
import { allEnded } from "../../src/compute/sweep.ts";
import { type Layer, read } from "../../src/grid/layer.ts";
import { type Size, whole } from "../../src/grid/rect.ts";
import { ROCK_UNIT, WALL } from "../../src/heights/units.ts";
import { ONE, wave } from "../../src/noise/waves.ts";
import { noiseStage } from "../../src/shape/island.ts";
import { dirtErosionStage } from "../../src/terrain/dirt_erosion.ts";
import { weatherStage } from "../../src/terrain/rock.ts";
import { gullyStage } from "../../src/terrain/water/gullies.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { gpuTest } from "../gpu.ts";
import { layerOf } from "../terrain/support.ts";

const LARGEST = 53;
/** Workgroups are 16 a side, so each of these leaves some partial. The last holds any map whole. */
const CHUNK_SIZES = [19, 37, 101];

/** Whole numbers from `min` to `max`, with both ends often, and small ones as likely as large. */
const anywhere = (min: number, max: number) =>
  fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, min + 300) }));

const size = { width: fc.integer({ min: 1, max: LARGEST }), height: fc.integer({ min: 1, max: LARGEST }) };

/** A number from 0 to 1 for each tile. A list of prime length does not repeat along rows or columns. */
const scatter = fc.array(fc.nat(1000), { minLength: 251, maxLength: 251 }).map((list) => (x: number, y: number) =>
  list[(y * LARGEST + x) % 251] / 1000
);

/** Heights up to the limits of what a script may pass: level with many ties, tilted, or wildly rough. */
const rockHeights = fc.record({
  base: fc.constantFrom(-65535, -40, 0, 3000, 32767, 65535),
  tilt: fc.constantFrom(0, 0, 3, -40, 1200),
  bumps: fc.constantFrom(2 / ROCK_UNIT, 9, 400, 32767, 131070),
  scatter,
}).map(({ base, tilt, bumps, scatter }) => (x: number, y: number) =>
  Math.round(ROCK_UNIT * Math.max(-65535, Math.min(65535, base + tilt * (x - y) + bumps * (scatter(x, y) - 0.5))))
);

/** `prepare` makes a job for a case, and names the layer that holds the outcome. */
async function assertSameOnBoth<Case extends Size, Job>(
  stage: Stage<Job, unknown>,
  cases: fc.Arbitrary<Case>,
  prepare: (c: Case) => { job: Job; output: Layer<"i32"> },
) {
  const setup = { size: { width: LARGEST, height: LARGEST }, costs: { sweep: 1 }, shaders: { tiles: 1, seconds: 1 } };
  const outcome = async (run: Run<"sweep">, c: Case) => {
    const { job, output } = prepare(c);
    const before = read(output, whole(c)).data.slice();
    await run.step("sweep", (engine) => engine.sweep(stage, job, c));
    const after = read(output, whole(c)).data.slice();
    return { before, after, backend: run.stages.at(-1)!.backend };
  };
  using cpu = await Run.open({ backend: "cpu", threads: 1, chunkSize: 29 }, setup);
  const results = new Set<number>();
  // At once, since each mostly waits for its read-backs.
  await allEnded(...CHUNK_SIZES.map(async (chunkSize) => {
    using gpu = await Run.open({ backend: "gpu", threads: 1, chunkSize }, setup);
    await fc.assert(
      fc.asyncProperty(cases, async (c) => {
        const onGpu = await outcome(gpu, c);
        const onCpu = await outcome(cpu, c);
        assert.deepEqual(gpu.messages, []);
        assert.deepEqual([onGpu.backend, onCpu.backend], ["gpu", "cpu"]);
        assert.deepEqual(onGpu.after, onCpu.after);
        onCpu.after.forEach((value, i) => results.add(value - onCpu.before[i]));
      }),
      { seed: chunkSize, numRuns: 25, endOnFailure: true },
    );
  }));
  assert.ok(results.size > 1000, `the cases hardly exercised the stage: ${results.size} distinct changes`);
}

gpuTest("the noise shader gives the same bytes as its CPU kernel", async () => {
  const cases = fc.record({
    ...size,
    seed: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    count: anywhere(0, 16),
    resolution: anywhere(1, 1e6),
    moreLand: fc.boolean(),
    minEdge: fc.constantFrom(0, 0, 1, 5, 16383),
    fadeWidth: anywhere(1, 32768),
  });
  await assertSameOnBoth(
    noiseStage,
    cases,
    ({ width, height, seed, count, resolution, moreLand, minEdge, fadeWidth }) => {
      const octaves = Array.from({ length: count }, (_, k) => wave(seed + BigInt(k), 2 * resolution / 2 ** k));
      const output = layerOf("i32", width, height, () => -1);
      return { job: { octaves, lift: moreLand ? ONE : 0, minEdge, fadeWidth, output }, output };
    },
  );
});

gpuTest("the rock erosion shader gives the same bytes as its CPU kernel", async () => {
  const steepest = 32767 * ROCK_UNIT;
  const cases = fc.record({
    ...size,
    rock: rockHeights,
    minSlope: fc.oneof(fc.constantFrom(0, 30 * ROCK_UNIT), anywhere(0, steepest)),
    maxSlope: fc.oneof(fc.constantFrom(300 * ROCK_UNIT, steepest), anywhere(0, steepest)),
    // 32768 is an erosionMaxSediment of half of mapHeight.
    rate: fc.oneof(fc.constant(32768), anywhere(0, 32768)),
    passes: fc.integer({ min: 1, max: 7 }),
  });
  await assertSameOnBoth(weatherStage, cases, ({ width, height, rock, ...erosion }) => {
    const from = layerOf("i32", width, height, rock), to = layerOf("i32", width, height, rock);
    return { job: { erosion, passes: erosion.passes, from, to, first: 0 }, output: to };
  });
});

gpuTest("the fracture shader gives the same bytes as its CPU kernel", async () => {
  const cases = fc.record({
    ...size,
    rock: rockHeights,
    key: fc.integer(),
    mapHeight: anywhere(64, 32767),
    peaksPercent: anywhere(0, 100),
    thousandths: anywhere(1, 1e7),
    moreLand: fc.boolean(),
    origin: fc.record({ x: anywhere(-2e9, 2e9), y: anywhere(-2e9, 2e9) }),
  });
  await assertSameOnBoth(weatherStage, cases, ({ width, height, key, mapHeight, peaksPercent, thousandths, ...c }) => {
    const rock = layerOf("i32", width, height, c.rock);
    const ceiling = mapHeight * ROCK_UNIT;
    const [strong, weak] = [5, 0.5].map((strength) => Math.ceil(strength * thousandths / 1000 * ROCK_UNIT));
    const peaks = Math.ceil(ceiling * (1 - peaksPercent / 100));
    const fracture = { key, peaks, strong, weak, floor: c.moreLand ? -WALL : 0, ceiling, origin: { ...c.origin } };
    const to = layerOf("i32", width, height, c.rock);
    return { job: { fracture, from: rock, to, first: 0, passes: 0 }, output: to };
  });
});

gpuTest("the dirt erosion shader gives the same bytes as its CPU kernel", async () => {
  const cases = fc.record({
    ...size,
    rock: rockHeights,
    scatter,
    bareShare: fc.constantFrom(0, 0.3, 0.8),
    deepest: fc.constantFrom(1, 60, 10000, 2 ** 17),
    snowHeight: fc.oneof(fc.constant(65535), anywhere(1, 65535)),
    passes: fc.integer({ min: 1, max: 5 }),
  });
  await assertSameOnBoth(dirtErosionStage, cases, ({ width, height, scatter, bareShare, deepest, passes, ...c }) => {
    const dirt = (x: number, y: number) => Math.ceil(Math.max(0, scatter(x, y) - bareShare) * deepest);
    const [rock, from, to] = [c.rock, dirt, dirt].map((values) => layerOf("i32", width, height, values));
    return { job: { rock, from, to, snowLine: c.snowHeight * ROCK_UNIT, first: 0, passes }, output: to };
  });
});

gpuTest("the gullies shader gives the same bytes as its CPU kernel", async () => {
  const cases = fc.record({
    ...size,
    rock: rockHeights,
    key: fc.integer(),
    waterHeight: fc.oneof(fc.constant(0), anywhere(0, 32767)),
    // A map of 32768 has a lattice of 2⁷.
    widest: fc.integer({ min: 3, max: 7 }),
    depth: fc.oneof(fc.constant(100), anywhere(0, 256)),
  });
  await assertSameOnBoth(gullyStage, cases, ({ width, height, rock, key, waterHeight, widest, depth }) => {
    const octaves = Array.from({ length: widest - 2 }, (_, n) => {
      const bits = widest - n;
      const [least, most] = [7, 36].map((slope) => slope * ROCK_UNIT << (bits - 1));
      return { key: key + bits | 0, bits, water: waterHeight * ROCK_UNIT, depth, least, most };
    });
    const from = layerOf("i32", width, height, rock), to = layerOf("i32", width, height, rock);
    return { job: { from, to, octaves }, output: to };
  });
});

gpuTest("the scale shader gives the same bytes as its CPU kernel", async () => {
  const cases = fc.record({ ...size, scatter, mapHeight: anywhere(64, 32767) });
  await assertSameOnBoth(weatherStage, cases, ({ width, height, scatter, mapHeight }) => {
    const from = layerOf("u16", width, height, (x, y) => Math.round(65535 * scatter(x, y)));
    const to = layerOf("i32", width, height, () => 0);
    // Scaling alone would stay on the CPU. This erosion moves nothing.
    const erosion = { passes: 1, minSlope: 0, maxSlope: 0, rate: 0 };
    return { job: { mapHeight, erosion, from, to, first: 0, passes: 1 }, output: to };
  });
});

gpuTest(
  "the smallest map of any style and shape, where some noises have no octaves, is the same on a GPU",
  async () => {
    const styles = ["continents", "archipelago", "highlands", "riverlands"] as const;
    const cases = [
      ...styles.map((style) => ({ style })),
      { shape: "continents" },
      { shape: "continents", mapSize: 512, scaledLayout: true },
      { heightMapIterations: 1 },
    ] as const;
    for (const settings of cases) {
      const messages: unknown[] = [];
      const on = (backend: "cpu" | "gpu") =>
        makeShape({ mapSize: 256, heightSeed: 1, ...settings }, {
          backend,
          threads: 1,
          onMessage: ({ text }) => /GPU/.test(text) && messages.push(text),
        });
      const [gpu, cpu] = [await on("gpu"), await on("cpu")];
      assert.deepEqual(messages, []);
      assert.ok(gpu.data.every((height, i) => height === cpu.data[i]));
    }
  },
);
