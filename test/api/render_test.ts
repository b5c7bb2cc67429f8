import { InputError, type Message, type Progress, render, type RenderOptions } from "../../mod.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { QUICK, tempFolder } from "../support.ts";
import { hashes, MESH_FILES, namesIn, quickHashes, rendered } from "../worlds.ts";

const PICTURES = ["heightmap.png", "map.png", "topography.png", "biomes.png", "cave.png"];
/** Enough passes to need several rounds in small chunks, and every optional rule. */
const BUSY = { ...QUICK, erosionIterations: 5, landSlide: true, surfaceSmear: true, climateBands: true };

Deno.test("render() writes a whole world, reports on it, and shows its progress", async () => {
  using temp = tempFolder();
  const out = temp.file("new", "world");
  const progress: Progress[] = [], messages: Message[] = [];
  const result = await render(QUICK, {
    out,
    backend: "cpu",
    onProgress: (now) => progress.push(now),
    onMessage: (message) => messages.push(message),
  });

  const files = [...MESH_FILES, ...PICTURES, "rendered.properties"].sort();
  assert.deepEqual(result.files.toSorted(), files);
  assert.deepEqual(namesIn(out), [".terrane", ...files]);
  assert.deepEqual([result.name, result.seed, result.size, result.backend], ["Quick", "78394829", 256, "cpu"]);
  assert.ok(result.landPercent > 5 && result.landPercent < 95);
  assert.deepEqual(result.messages, messages);
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);

  const fractions = progress.map(({ fraction }) => fraction);
  assert.deepEqual(fractions, fractions.toSorted((a, b) => a - b));
  assert.deepEqual([fractions[0], fractions.at(-1)], [0, 1]);
  assert.deepEqual([...new Set(progress.map(({ stage }) => stage))], result.stages.map(({ name }) => name));
  assert.deepEqual([progress[0].secondsLeft, progress.at(-1)?.secondsLeft], [undefined, 0]);
});

Deno.test("threads and chunk sizes do not change a byte", async () => {
  const one = await rendered(BUSY, { backend: "cpu", threads: 1, chunkSize: 256 });
  const several = await rendered(BUSY, { backend: "cpu", threads: 3, chunkSize: 53 });
  assert.deepEqual([one.result.threads, several.result.threads], [1, 3]);
  assert.deepEqual(several.hashes, one.hashes);
});

gpuTest("every step with a shader runs on the GPU, and gives the CPU's bytes in chunks of any size", async () => {
  const settings = { ...QUICK, erosionIterations: 5 };
  const cpu = await rendered(settings, { backend: "cpu" });
  for (const chunkSize of [undefined, 75]) {
    const { result, hashes } = await rendered(settings, { backend: "gpu", chunkSize });
    const onGpu = result.stages.filter(({ backend }) => backend === "gpu").map(({ name }) => name);
    assert.deepEqual(onGpu, ["shape", "rock erosion", "dirt erosion"]);
    assert.equal(result.backend, "gpu");
    assert.ok(result.adapter);
    assert.deepEqual(hashes, cpu.hashes);
  }
});

Deno.test("a second render into the same folder gives the same bytes, with no backup", async () => {
  using temp = tempFolder();
  for (let n = 0; n < 2; n++) {
    const result = await render(QUICK, { out: temp.path, pictures: ["heightmap"] });
    assert.deepEqual([result.backup, result.heightmap], [undefined, undefined]);
    assert.deepEqual(hashes(temp.path), await quickHashes());
  }
});

Deno.test("rendered.properties makes a world again whose seed came from the clock", async () => {
  using temp = tempFolder();
  const first = await render({ ...QUICK, mapName: "", oreGold: 2.5 }, { out: temp.path, pictures: ["heightmap"] });
  const text = Deno.readTextFileSync(temp.file(first.settingsFile));
  assert.match(text, new RegExp(`^heightSeed=${first.seed}$`, "m"));
  for (const name of ["normalizeSeed", "fractureSeed", "biomeSeed"]) assert.match(text, new RegExp(`^${name}=0$`, "m"));

  const again = await rendered(temp.file(first.settingsFile));
  assert.equal(again.result.name, first.name);
  assert.deepEqual(again.hashes, hashes(temp.path));
});

Deno.test("an AbortSignal stops a render within its stage, and leaves nothing behind", async () => {
  using temp = tempFolder();
  const stop = new AbortController();
  const reason = new Error("enough");
  const after: string[] = [];
  const rendering = render({ ...QUICK, erosionIterations: 10_000 }, {
    out: temp.file("world"),
    backend: "cpu",
    signal: stop.signal,
    onProgress({ stage }): void {
      if (stop.signal.aborted) after.push(stage);
      else if (stage === "rock erosion") setTimeout(() => stop.abort(reason));
    },
  });
  await assert.rejects(rendering, (error) => error === reason);
  assert.ok(after.length <= 1, `it went on through ${after}`);
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("a signal that is already aborted starts no work", async () => {
  using temp = tempFolder();
  const options = { out: temp.file("world"), signal: AbortSignal.abort(), onProgress: () => assert.fail("it started") };
  await assert.rejects(render(QUICK, options), { name: "AbortError" });
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("bad settings and options are InputErrors, and no folder is left", async () => {
  using temp = tempFolder();
  const refused = async (settings: object, options: object, message: RegExp): Promise<void> => {
    const rendering = render(settings, { out: temp.file("world"), ...options as RenderOptions });
    await assert.rejects(rendering, (error) => error instanceof InputError && message.test(error.message));
    assert.deepEqual(namesIn(temp.path), []);
  };
  await refused({ mapSize: 3000, oreIron: -1 }, {}, /^mapSize must be .*\noreIron must be /);
  await refused(QUICK, { threads: 0, backend: "cuda" }, /^backend must be .*\nthreads must be /);
  await refused(QUICK, { memory: 255 }, /^memory must be a whole number from 256/);
  await refused(QUICK, { pictures: ["mop"] }, /^pictures\[0\] must be .* got "mop" \(did you mean map\?\)/);
  await refused({ ...QUICK, heightmap: temp.file("absent.png") }, {}, /absent\.png: no such file/);
});

Deno.test("a large classic map gets a note on mapResolution and the styles, unless its land is broad", async () => {
  using temp = tempFolder();
  const notesOn = async (settings: object) => {
    const stop = new AbortController();
    const notes: string[] = [];
    const work = render({ heightSeed: 1, mapSize: 4096, ...settings }, {
      out: temp.file("world"),
      backend: "cpu",
      threads: 1,
      signal: stop.signal,
      onMessage: ({ text }) => /maze/.test(text) && notes.push(text),
      onProgress: ({ stage }) => stage === "shape" && stop.abort(),
    });
    await assert.rejects(work, { name: "AbortError" });
    return notes.join();
  };
  assert.match(await notesOn({}), /raise mapResolution .* to 1024, or use the style continents, archipelago/);
  for (const settings of [{ mapResolution: 512 }, { mapSize: 2048 }, { shape: () => {} }]) {
    assert.equal(await notesOn(settings), "");
  }
});
