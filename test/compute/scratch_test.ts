import { render, type RenderOptions, type RenderResult } from "../../mod.ts";
import { Storage } from "../../src/compute/storage.ts";
import { read, write } from "../../src/grid/layer.ts";
import { assert, join } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { QUICK, QUICK_1024, ROOT, tempFolder } from "../support.ts";
import { flagsOf, hashes, namesIn, rendered } from "../worlds.ts";

/** The drainage's plan and two workers leave room for about three quarters of its layers. */
const LARGE = { ...QUICK_1024, mapSize: 2048, waterErosion: 100 };
const SHORT_OF_MEMORY = { memory: 256, threads: 2, chunkSize: 320 };
const TIGHT: RenderOptions = { ...SHORT_OF_MEMORY, backend: "cpu", pictures: ["heightmap"] };

const scratchIn = (folder: string): string => join(folder, ".terrane", "scratch");

/** Renders, calling `spilled` whenever progress is reported while there are scratch files. */
async function renderSpilling(
  settings: object,
  options: RenderOptions & { out: string },
  spilled?: () => void,
): Promise<RenderResult> {
  let seen = false;
  const result = await render(settings, {
    ...TIGHT,
    ...options,
    onProgress(): void {
      if (namesIn(scratchIn(options.out)).length === 0) return;
      seen = true;
      spilled?.();
    },
  });
  assert.ok(seen, "no layer went to a scratch file");
  return result;
}

Deno.test("a render on scratch files equals one in memory, and removes them", async () => {
  using temp = tempFolder();
  await renderSpilling(LARGE, { out: temp.path });
  assert.ok(!namesIn(temp.file(".terrane")).includes("scratch"));
  const inMemory = await rendered(LARGE, { memory: 4096 });
  assert.doesNotMatch(JSON.stringify(inMemory.result.messages), /scratch/);
  assert.deepEqual(hashes(temp.path), inMemory.hashes);
});

gpuTest("shaders read and write scratch files too", async () => {
  using temp = tempFolder();
  const settings = { ...QUICK, mapSize: 512, waterErosion: 100 };
  const options = { out: temp.path, backend: "gpu" } as const;
  // The least memory that a GPU accepts leaves none for layers.
  const refusal = await render(settings, { ...TIGHT, ...options }).catch((error) => error);
  const memory = Number(/^memory must be at least (\d+)/.exec(refusal.message)![1]);
  const { stages } = await renderSpilling(settings, { ...options, memory });
  for (const step of ["shape", "rock erosion", "water erosion", "dirt erosion"]) {
    assert.equal(stages.find(({ name }) => name === step)?.backend, "gpu", step);
  }
  assert.deepEqual(hashes(temp.path), (await rendered(settings, { backend: "cpu" })).hashes);
});

Deno.test("scratch files are removed after an abort", async () => {
  using temp = tempFolder();
  const stop = new AbortController();
  const rendering = renderSpilling(LARGE, { out: temp.path, signal: stop.signal }, () => stop.abort());
  await assert.rejects(rendering, { name: "AbortError" });
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("scratch files are removed after a failure in a worker", async () => {
  using temp = tempFolder();
  const empty = (): void => {
    for (const name of namesIn(scratchIn(temp.path))) Deno.truncateSync(join(scratchIn(temp.path), name));
  };
  await assert.rejects(renderSpilling(LARGE, { out: temp.path }, empty), /ends early/);
  assert.deepEqual(namesIn(temp.path), []);
});

Deno.test("the next run removes the scratch files of one that was killed", async () => {
  using temp = tempFolder();
  Deno.mkdirSync(scratchIn(temp.path), { recursive: true });
  Deno.writeTextFileSync(join(scratchIn(temp.path), "layer-9"), "left over");
  await render(QUICK, { out: temp.path, pictures: [] });
  assert.ok(!namesIn(temp.file(".terrane")).includes("scratch"));
});

// Windows would fill the gap with gigabytes of zeros.
Deno.test("a layer in a file is addressed beyond 4 GiB", { ignore: Deno.build.os === "windows" }, () => {
  using temp = tempFolder();
  const layer = new Storage(0, temp.path).layer("i32", { width: 32768, height: 32770 });
  // The second of these rows starts at byte 2³², which would wrap round to the first row of the layer.
  const rect = { x: 0, y: 32767, width: 2, height: 3 };
  const data = Int32Array.of(1, -2, 3, -4, 5, -6);
  write(layer, { ...rect, data });
  assert.deepEqual(read(layer, rect).data, data);
  assert.deepEqual(read(layer, { ...rect, y: 0 }).data, new Int32Array(6));
  assert.equal(Deno.statSync(temp.file(namesIn(temp.path)[0])).size, 4 * 32768 * 32770);
});

Deno.test("a disk that is too small is refused before any work, with what is needed and what is free", async () => {
  using temp = tempFolder();
  const smallDisk =
    `export * from "node:fs"; export const statfsSync = () => ({ bsize: 4096, blocks: 1e6, bavail: 2560 });`;
  const scopes = { [new URL("../../src/", import.meta.url).href]: { "node:fs": "./small_disk.js" } };
  Deno.writeTextFileSync(temp.file("small_disk.js"), smallDisk);
  Deno.writeTextFileSync(temp.file("imports.json"), JSON.stringify({ scopes }));

  const flags = flagsOf({ ...LARGE, ...SHORT_OF_MEMORY });
  const args = ["run", "-A", "--no-config", "--import-map=imports.json", join(ROOT, "cli.ts"), "render", ...flags];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: temp.path }).output();
  const printed = new TextDecoder().decode(stderr);
  assert.equal(code, 2, printed);
  assert.match(printed, /needs up to \d+ MiB of disk .* of scratch\), but .* has 10(\.0)? MiB free.* more --memory/);
  assert.doesNotMatch(printed, /% shape/);
  assert.deepEqual(namesIn(temp.file("maps")), []);
});

Deno.test("the folders that were made for scratch files go with them, unless something else is there", () => {
  using temp = tempFolder();
  for (const isUsed of [false, true]) {
    const storage = new Storage(0, temp.file("new", "out", "scratch"));
    storage.layer("u8", { width: 8, height: 8 });
    if (isUsed) Deno.writeTextFileSync(temp.file("new", "result"), "");
    storage.close();
    assert.deepEqual(namesIn(isUsed ? temp.file("new") : temp.path), isUsed ? ["result"] : []);
  }
});
