import { terrain } from "../../examples/tile.ts";
import { dropDirt, erodeDirt, erodeRock, fractureRock, heightmaps, noise, reach } from "../../mod.ts";
import type { Heightmap, Rect, RunOptions } from "../../mod.ts";
import { cut, grow, whole } from "../../src/grid/rect.ts";
import { assert } from "../deps.ts";
import { gpuTest } from "../gpu.ts";
import { deno, gridOf } from "../support.ts";

const CPU = { backend: "cpu", threads: 1 } as const;
const SETTINGS = { mapName: "Tiles", erosionIterations: 3, dirtErosionIterations: 2, landSlide: true };
const STEPS = ["erodeRock", "fractureRock", "dropDirt", "erodeDirt"] as const;

/** The rock and dirt of `rect`, made with a margin and cut out of it. */
async function tile(rect: Rect, margin: number, options: RunOptions = CPU): Promise<Heightmap[]> {
  const origin = grow(rect, margin);
  const placed = { ...options, origin };
  const raw = await noise(origin, { wavelength: 300, range: [0, 4096] }, CPU);
  const rock = await fractureRock(await erodeRock(raw, SETTINGS, placed), SETTINGS, placed);
  const dirt = await erodeDirt(rock, await dropDirt(rock, SETTINGS, placed), SETTINGS, placed);
  return [rock, dirt].map((map) => heightmaps.crop(map, { ...rect, x: margin, y: margin }));
}

const ALL = { x: -31, y: -9, width: 64, height: 40 };
const PART = { x: -4, y: 2, width: 37, height: 29 };
const MARGIN = reach(STEPS, SETTINGS);
/** The part, cut from a whole that has more margin than it needs. */
const EXPECTED = (await tile(ALL, MARGIN + 11))
  .map((map) => heightmaps.crop(map, { ...PART, x: PART.x - ALL.x, y: PART.y - ALL.y }));

Deno.test("reach() adds up what each step sees", () => {
  assert.deepEqual(STEPS.map((step) => reach([step], SETTINGS)), [6, 0, 129, 10]);
  assert.equal(reach(STEPS, { ...SETTINGS, landSlide: false }), 17);
  assert.throws(
    () => reach(["erodeWater" as never]),
    /steps\[0\] must be erodeRock, .* since the other steps need the whole map, got "erodeWater"/,
  );
  assert.throws(() => reach("erodeRock" as never), /InputError: steps must be a list/);
});

Deno.test("a tile with the margin that reach() gives equals the whole, and one without does not", async () => {
  assert.deepEqual(await tile(PART, MARGIN), EXPECTED);
  const bare = await tile(PART, 0);
  for (const i of [0, 1]) assert.notDeepEqual(bare[i], EXPECTED[i]);
});

gpuTest("a tile from the GPU equals the whole from the CPU", async () => {
  assert.deepEqual(await tile(PART, MARGIN, { backend: "gpu", threads: 1 }), EXPECTED);
});

Deno.test("a tile refuses what would differ from its neighbours", async () => {
  const rock = gridOf(8, 8, (x, y) => 100 * x * y), placed = { ...CPU, origin: { x: 8, y: 0 } };
  await assert.rejects(fractureRock(rock, { mapName: "A", refit: "always" }, placed), /InputError: refit=always/);
  await assert.rejects(fractureRock(rock, {}, placed), /InputError: tiles need a mapName, heightSeed or fractureSeed/);
  await assert.rejects(erodeRock(rock, {}, { origin: { x: 0.5, y: 0 } }), /InputError: origin\.x must be a whole/);
  await assert.rejects(erodeRock(rock, {}, { origin: [1, 2] as never }), /InputError: origin/);
});

Deno.test("3 × 3 eroded and fractured tiles equal the whole, and so does one from another process", async () => {
  // Among the example's mountains, where erosion has work to do.
  const corner = { x: -70, y: -70 }, side = 48;
  const all = await terrain({ ...corner, width: 3 * side, height: 3 * side });
  const example = JSON.stringify(import.meta.resolve("../../examples/tile.ts"));
  const job = `import { terrain } from ${example}; console.log((await terrain(JSON.parse(Deno.args[0]))).data.join());`;
  const parts = cut(whole(all), { width: side, height: side });
  const rects = parts.map((part) => ({ ...part, x: corner.x + part.x, y: corner.y + part.y }));
  for (const [i, part] of parts.entries()) assert.deepEqual(await terrain(rects[i]), heightmaps.crop(all, part));
  const { stdout } = await deno(["eval", job, JSON.stringify(rects[4])]);
  assert.equal(stdout.trim(), heightmaps.crop(all, parts[4]).data.join());
});

Deno.test("a tile need not be square for a design that its steps do not read", async () => {
  const rock = gridOf(9, 4, (x, y) => 100 * x * y), placed = { ...CPU, origin: { x: 8, y: 0 } };
  assert.deepEqual(
    await erodeRock(rock, { ...SETTINGS, layout: "twin" }, placed),
    await erodeRock(rock, SETTINGS, placed),
  );
});

Deno.test("an origin among the settings, a bare size and a missing await are named", async () => {
  const rect = { x: 0, y: 0, width: 4, height: 4 };
  await assert.rejects(
    erodeRock(gridOf(4, 4, () => 9), { origin: rect } as never),
    /"origin" is not a setting, but an option/,
  );
  await assert.rejects(noise(512 as never), /rect must have a width and a height .* got 512/);
  const pending = noise(rect);
  assert.throws(() => heightmaps.crop(pending as never, rect), /got a promise \(await it first\)/);
  await pending;
});
