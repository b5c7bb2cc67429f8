import { erodeDirt, erodeRock, render, type RenderResult, type SettingValues } from "../../mod.ts";
import { exists } from "../../src/base/files.ts";
import { Run } from "../../src/compute/run.ts";
import { square } from "../../src/grid/rect.ts";
import { CHOICES } from "../../src/pipeline/choice.ts";
import { fullPlace } from "../../src/pipeline/perform.ts";
import { setupFor } from "../../src/pipeline/setup.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { grid, gridOf, QUICK, tempFolder } from "../support.ts";
import { quickHashes, rendered } from "../worlds.ts";
import { meddle } from "./meddling.ts";

const warningsOf = ({ messages }: RenderResult) =>
  messages.filter(({ kind }) => kind === "warning").map(({ text }) => text);

function assertFellBack(result: RenderResult, cause: RegExp, backends: string[]): void {
  const warnings = warningsOf(result);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /^The GPU failed \(.+\)\. The CPU is finishing the same world\.$/s);
  assert.match(warnings[0], cause);
  const backendOf = (step: string): string => result.stages.find(({ name }) => name === step)!.backend;
  assert.deepEqual(["shape", "rock erosion", "dirt erosion"].map(backendOf), backends);
}

gpuTest("a device that is lost in mid-step costs a warning, and not a byte", async () => {
  using _ = meddle({ loseAfter: 9 });
  // With many threads, so many chunks are under way at once that none may have ended before the loss.
  const { result, hashes } = await rendered(QUICK, { backend: "gpu", chunkSize: 64, threads: 1 });
  assertFellBack(result, /./, ["gpu+cpu", "cpu", "cpu"]);
  assert.deepEqual(hashes, await quickHashes());
});

gpuTest("a device that cannot give a buffer costs a warning, and not a byte", async () => {
  using _ = meddle({ starveAfter: 1 });
  const { result, hashes } = await rendered(QUICK, { backend: "gpu" });
  assertFellBack(result, /buffer/i, ["gpu", "cpu", "cpu"]);
  assert.deepEqual(hashes, await quickHashes());
});

const MISCOMPILED: Record<string, [from: string, to: string, backends: string[]]> = {
  "noise": ["(sum >> 10) * 70", "(sum >> 10) * 70 + 2", ["cpu", "cpu", "cpu"]],
  "rock": ["* params.rate) >> 8)) >> 8", "* params.rate) >> 8)) >> 9", ["gpu", "cpu", "cpu"]],
  "dirt erosion": ["DROP_PER_UNIT - 1)", "DROP_PER_UNIT - 256)", ["gpu", "gpu", "cpu"]],
};

for (const [stage, [from, to, backends]] of Object.entries(MISCOMPILED)) {
  gpuTest(`a ${stage} shader that gives slightly wrong values is caught, and the world is still right`, async () => {
    using _ = meddle({ miscompile: [from, to] });
    const { result, hashes } = await rendered(QUICK, { backend: "gpu" });
    assertFellBack(result, new RegExp(`its ${stage} near .* is not what the CPU gives`), backends);
    assert.deepEqual(hashes, await quickHashes());
  });
}

gpuTest("timers on the calling thread keep firing while the device's thread waits", async () => {
  using watch = meddle();
  const readBacksAtTicks = new Set<number>();
  const timer = setInterval(() => readBacksAtTicks.add(watch.tally("readBacks")), 1);
  await rendered(QUICK, { backend: "gpu" }).finally(() => clearInterval(timer));
  // A count that is seen was seen between one read-back and the next.
  assert.deepEqual([...readBacksAtTicks], [0, 1, 2, 3]);
});

gpuTest("four threads of one device share the waits equally, and give the same world", async () => {
  using watch = meddle({ budget: { devices: 4, lanes: 8 } });
  const { result, hashes } = await rendered(QUICK, { backend: "gpu", chunkSize: 128 });
  const waits = watch.byThread("readBacks");
  assert.deepEqual(waits, Array(4).fill(watch.tally("readBacks") / 4));
  assert.deepEqual([warningsOf(result), hashes], [[], await quickHashes()]);
});

gpuTest("dirt too deep for 16 bits comes back whole", async () => {
  const rock = gridOf(40, 9, (x) => x);
  const dirt = gridOf(40, 9, (x, y) => 60000 + 997 * ((x + y) % 7));
  const onGpu = await erodeDirt(rock, dirt, { snowHeight: 65535 }, {
    backend: "gpu",
    onMessage: ({ text }) => assert.fail(text),
  });
  assert.deepEqual(onGpu, await erodeDirt(rock, dirt, { snowHeight: 65535 }, { backend: "cpu" }));
  assert.ok(onGpu.data.some((depth) => depth > 65535));
});

gpuTest("after a run that died holding the device, the next says so and uses the CPU, once", async () => {
  using temp = tempFolder();
  const mark = temp.file(".terrane", "gpu-in-use");
  const options = { out: temp.path, backend: "gpu", pictures: [] } as const;
  const marked = new Map<string, boolean>();
  await render(QUICK, { ...options, onProgress: ({ stage }) => marked.set(stage, exists(mark)) });
  assert.deepEqual([marked.get("shape"), marked.get("saving")], [true, false]);

  Deno.writeTextFileSync(mark, "");
  const after = await render(QUICK, options);
  assert.match(warningsOf(after).join(), /died while it was using the GPU/);
  assert.deepEqual([after.backend, (await render(QUICK, options)).backend], ["cpu", "gpu"]);
});

Deno.test("with no adapter, backend gpu fails clearly", async () => {
  using _ = meddle({ adapter: "none" });
  await assert.rejects(erodeRock(grid`1`, {}, { backend: "gpu" }), { name: "InputError", message: /found no adapter/ });
});

gpuTest("backend auto takes a GPU only if it is hardware, and the work repays opening it", async () => {
  const adapterFor = async (seconds: number, adapter?: "none" | "hardware") => {
    using _ = meddle({ adapter });
    using run = await Run.open({ threads: 4, memory: 2048 }, { size: square(64), shaders: { tiles: 4096, seconds } });
    return run.adapter;
  };
  assert.equal(await adapterFor(60, "hardware"), "Pretend 9000");
  assert.equal(await adapterFor(1, "hardware"), undefined);
  assert.equal(await adapterFor(60, "none"), undefined);
  assert.doesNotMatch(await adapterFor(60) ?? "", /software/);
});

Deno.test("beside 16 cores, auto wants a GPU where an H200 was clearly faster, and not for the continents", async () => {
  const wantsGpu = async (given: SettingValues) => {
    const { settings } = resolveSettings({ heightSeed: 1, ...given });
    const setup = setupFor(CHOICES.render, { settings, have: {}, place: fullPlace(square(settings.mapSize)) });
    using watch = meddle({ adapter: "none" });
    using _ = await Run.open({ threads: 16, memory: 65536 }, setup);
    return watch.byThread("readBacks").length > 0;
  };
  const wanted = [];
  for (const mapSize of [2048, 8192, 32768]) wanted.push(await wantsGpu({ mapSize }));
  assert.deepEqual(wanted, [false, true, true]);
  assert.equal(await wantsGpu({ style: "riverlands", mapSize: 4096 }), false);
});
