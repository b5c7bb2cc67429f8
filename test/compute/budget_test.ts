import { generate, InputError, type Mark } from "../../mod.ts";
import { MIB } from "../../src/base/text.ts";
import { shareMemory } from "../../src/compute/budget.ts";
import { Run } from "../../src/compute/run.ts";
import { Storage } from "../../src/compute/storage.ts";
import { read } from "../../src/grid/layer.ts";
import { square, whole } from "../../src/grid/rect.ts";
import { assert } from "../deps.ts";
import { tempFolder } from "../support.ts";

Deno.test("a budget is shared out whole, with fewer threads when it is small", () => {
  const wanted = { threads: 16, size: square(16384), chunkSide: 512, plan: 0, gpuSide: 2048 };
  const small = shareMemory(1024 * MIB, wanted), large = shareMemory(16384 * MIB, wanted);
  assert.ok(small.threads >= 1 && small.threads < 16);
  assert.equal(large.threads, 16);
  assert.deepEqual([small, large].map(({ overhead, layers }) => Math.round((overhead + layers) / MIB)), [1024, 16384]);
});

Deno.test("a large map opens the GPU on several threads if there is room, each with as many lanes", () => {
  const gpuFor = (side: number, memory: number, threads = 16) =>
    shareMemory(memory * MIB, { threads, size: square(side), chunkSide: 512, plan: 0, gpuSide: 2048 }).gpu!;
  assert.deepEqual([8192, 16384, 32768].map((side) => gpuFor(side, 16384).devices), [1, 2, 4]);
  assert.equal(gpuFor(32768, 16384, 2).devices, 4);
  assert.equal(gpuFor(32768, 1024).devices, 1);
  for (let memory = 1024; memory < 16384; memory += 256) {
    const { lanes, devices } = gpuFor(32768, memory);
    assert.ok(lanes >= 2 && lanes % devices === 0, `${lanes} lanes for ${devices} in ${memory}`);
  }
});

Deno.test("layers are in memory while the budget lasts, and released room is used again", () => {
  using temp = tempFolder();
  const storage = new Storage(16 * MIB, temp.path);
  const size = { width: 2048, height: 2048 };
  const first = storage.layer("i32", size), second = storage.layer("i32", size);
  storage.release(first);
  const third = storage.layer("i32", size);
  assert.deepEqual([first, second, third].map(({ store }) => "pages" in store), [true, false, true]);
});

Deno.test("a layer in a scratch file can be read where it was never written", () => {
  using temp = tempFolder();
  const storage = new Storage(0, temp.path);
  storage.release(storage.layer("u8", square(8)));
  const layer = storage.layer("i32", square(16));
  assert.equal(read(layer, whole(layer)).data.length, 256);
});

Deno.test("a design that the memory cannot hold is refused before any step, by its marks, rivers or road", async () => {
  const zigzag = (length: number) => Array.from({ length }, (_, k) => [k % 2, k / length] as const);
  const designs: Mark[][] = [
    Array(10000).fill({ kind: "biome", biome: "desert", points: zigzag(4) }),
    [{ kind: "river", points: zigzag(2000) }],
    [{ kind: "road", points: zigzag(100) }],
  ];
  for (const marks of designs) {
    const settings = { style: "continents", heightSeed: 1, mapSize: 2048, design: { format: 1, marks } } as const;
    await assert.rejects(
      generate(settings, { memory: 256, backend: "cpu", onProgress: () => assert.fail("it began") }),
      /memory must be at least \d+ for this run and its large design, got 256/,
    );
  }
});

Deno.test("a chunk size that the memory cannot hold is lowered, and a plan's room is set aside three times over", () => {
  const demands = { threads: 2, size: square(4096), chunkSide: 4096, plan: 0 };
  const tight = shareMemory(256 * MIB, demands);
  assert.deepEqual([tight.chunkSide, shareMemory(8192 * MIB, demands).chunkSide], [512, 4096]);
  assert.ok(tight.overhead <= 256 * MIB);
  const usual = { ...demands, chunkSide: 512 };
  assert.equal(
    shareMemory(1024 * MIB, usual).layers - shareMemory(1024 * MIB, { ...usual, plan: 2 * MIB }).layers,
    6 * MIB,
  );
});

Deno.test("a memory that cannot hold the run is refused at once, with the least that would do", async () => {
  const setup = { size: square(1024), plan: 300 * MIB };
  const error = await Run.open({ memory: 256 }, setup).catch((error) => error);
  const [, least] = /^memory must be at least (\d+) for this run, got 256$/.exec(error.message)!;
  await assert.rejects(Run.open({ memory: Number(least) - 1 }, setup), InputError);
  using run = await Run.open({ memory: Number(least) }, setup);
  assert.equal(run.budget.threads, 1);
});
