import { erodeWater, generate, type Heightmap } from "../../../mod.ts";
import { Run } from "../../../src/compute/run.ts";
import { Storage } from "../../../src/compute/storage.ts";
import { fromLayer, toLayer } from "../../../src/heights/heightmap.ts";
import { ROCK_UNIT } from "../../../src/heights/units.ts";
import { resolveSettings } from "../../../src/settings/resolve.ts";
import { erodeWater as erodeLayer } from "../../../src/terrain/water/erosion.ts";
import { assert } from "../../deps.ts";
import { gridOf, QUICK, tempFolder } from "../../support.ts";
import { assertSameArrays, namesIn } from "../../worlds.ts";
import { assertNear, at, CPU, sum } from "../support.ts";
import { coarsened, pondedShare } from "./support.ts";

const SEA = 500;
const SETTINGS = { heightSeed: 7, waterHeight: SEA };

/** An oval island, pocked with hollows except by its shore. */
const island = gridOf(256, 192, (x, y) => {
  const dome = 1 - ((x - 128) / 116) ** 2 - ((y - 96) / 84) ** 2;
  const bumps = Math.sin(x / 7 + Math.sin(y / 19)) * Math.sin(y / 6 + Math.sin(x / 23));
  return Math.round(SEA + dome * (400 + (dome > 0 ? 220 * bumps : 0)));
});
const land = [...island.data.keys()].filter((i) => island.data[i] > SEA);
const worn = await erodeWater(island, SETTINGS, CPU);

const meanGap = (a: Heightmap, b: Heightmap) => sum(land.map((i) => Math.abs(a.data[i] - b.data[i]))) / land.length;

Deno.test("land that is full of hollows comes out draining", () => {
  const before = pondedShare(island, SEA), after = pondedShare(worn.rock, SEA);
  assert.ok(before > 0.1 && after < 0.01, `${before} of the land was ponded, and ${after} is`);
});

Deno.test("water erosion leaves the coast where it is, and the open sea's floor as it is", () => {
  const moved = island.data.filter((height, i) => height > SEA !== worn.rock.data[i] > SEA);
  assert.ok(moved.length < 0.01 * land.length, `${moved.length} tiles changed sides`);
  assert.ok(island.data.every((height, i) => height > SEA - 150 || worn.rock.data[i] === height));
});

Deno.test("water erosion roughly keeps the heights of each region", () => {
  const before = coarsened(island, 64), after = coarsened(worn.rock, 64);
  before.data.forEach((height, i) => assertNear(after.data[i], height, 100, `region ${i}`));
  const rise = ({ data }: Heightmap) => sum(land.map((i) => data[i] - SEA));
  assertNear(rise(worn.rock) / rise(island), 1, 0.25, "the share of the land's volume that is left");
});

Deno.test("half strength lies between the given land and the fully worn", async () => {
  const { rock: half } = await erodeWater(island, { ...SETTINGS, waterErosion: 50 }, CPU);
  const whole = meanGap(island, worn.rock);
  assert.ok(whole > 20);
  assertNear(meanGap(island, half) / whole, 0.5, 0.15);
  assertNear(meanGap(half, worn.rock) / whole, 0.5, 0.15);
});

Deno.test("a world at strength 0 is the world without water erosion, and one at 1 is not", async () => {
  const plain = await generate(QUICK, CPU);
  assertSameArrays(await generate({ ...QUICK, waterErosion: 0 }, CPU), plain);
  assert.ok((await generate({ ...QUICK, waterErosion: 1 }, CPU)).heights.some((own, i) => own !== plain.heights[i]));
});

Deno.test("the water that reaches the sea is that of the whole land, and it gathers in low streams", () => {
  const { rock, drainedArea } = worn;
  const areas = land.map((i) => drainedArea.data[i]).sort((a, b) => a - b);
  const cell = areas[0];
  assert.ok(cell >= 1 && areas.at(-1)! > 50 * cell && areas.at(-1)! < land.length);
  // A cell of the sea counts itself, and each of a cell's tiles repeats its figure.
  const delivered = sum(drainedArea.data.map((area, i) => island.data[i] > SEA ? 0 : area - cell)) / cell;
  assertNear(delivered / land.length, 1, 0.25, "the share of the land that drains to the sea");

  const sunk = (i: number) =>
    sum([-4, 4, -4 * rock.width, 4 * rock.width].map((step) => rock.data[i + step] - rock.data[i]));
  const streams = land.filter((i) => drainedArea.data[i] > 20 * cell);
  assert.ok(streams.filter((i) => sunk(i) > 0).length > 0.75 * streams.length);
});

Deno.test("erodeWater() takes a heightmap of any size, and does not change it", async () => {
  for (const [width, height] of [[1, 1], [2, 3], [1, 90], [90, 1], [9, 9], [700, 5], [37, 211]]) {
    const slope = () => gridOf(width, height, (x, y) => 900 + 3 * x + 5 * y);
    const given = slope();
    const { rock, drainedArea } = await erodeWater(given, SETTINGS, CPU);
    const what = `${width} × ${height}`;
    for (const map of [rock, drainedArea]) {
      assert.deepEqual([map.width, map.height, map.data.length], [width, height, width * height]);
    }
    const highest = at(given, width - 1, height - 1);
    assert.ok(rock.data.every((own) => own > SEA && own < highest + 200), what);
    assert.ok(drainedArea.data.every((area) => area > 0 && area < Infinity), what);
    assert.deepEqual(given, slope());
  }
});

Deno.test("a plateau keeps most of its height, and a map of sea is refused for its waterHeight", async () => {
  const { rock } = await erodeWater(gridOf(120, 90, () => 900), SETTINGS, CPU);
  for (const height of rock.data) assertNear(height, 900, 200);
  for (const sea of [gridOf(120, 90, () => SEA), gridOf(120, 90, (x, y) => (x * y) % SEA - 100)]) {
    await assert.rejects(erodeWater(sea, SETTINGS, CPU), /waterHeight/);
  }
});

Deno.test("water erosion differs by seed, and its drained area does not by chunk size", async () => {
  const { drainedArea } = await erodeWater(island, SETTINGS, { ...CPU, chunkSize: 37, threads: 1 });
  assertSameArrays(drainedArea, worn.drainedArea);
  assert.ok(meanGap((await erodeWater(island, { ...SETTINGS, heightSeed: 8 }, CPU)).rock, worn.rock) > 1);
});

Deno.test("water erosion is the same from scratch files as from memory", async () => {
  using temp = tempFolder();
  const storage = new Storage(0, temp.path);
  const { settings } = resolveSettings({ ...SETTINGS, waterErosion: 100 });
  const setup = { size: island, costs: { erode: 1 }, shaders: { tiles: 1, seconds: 1 } };
  using run = await Run.open({ ...CPU, chunkSize: 100 }, setup);
  const { rock } = await run.step("erode", (engine) =>
    erodeLayer(
      { ...engine, layer: (kind, size) => storage.layer(kind, size), release: () => {} },
      toLayer(storage, "i32", island, ROCK_UNIT),
      settings,
      1,
    ));
  assert.ok(namesIn(temp.path).length >= 2);
  assertSameArrays(fromLayer(rock, ROCK_UNIT), worn.rock);
});

Deno.test("water erosion can be cancelled while it solves the drainage", async () => {
  const stop = new AbortController();
  let reached = 0;
  const eroding = erodeWater(island, SETTINGS, {
    ...CPU,
    signal: stop.signal,
    onProgress({ fraction }) {
      reached = fraction;
      // From a later turn, as a person's would come.
      if (fraction > 0.15) setTimeout(() => stop.abort());
    },
  });
  await assert.rejects(eroding, { name: "AbortError" });
  assert.ok(reached < 0.5, `it went on to ${reached}`);
});
