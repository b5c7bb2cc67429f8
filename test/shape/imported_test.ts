import { heightmaps, render, type SettingValues } from "../../mod.ts";
import { Run } from "../../src/compute/run.ts";
import { read } from "../../src/grid/layer.ts";
import { square, whole } from "../../src/grid/rect.ts";
import { heightmapAt } from "../../src/pipeline/inputs.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { importShape } from "../../src/shape/imported.ts";
import { assert, join } from "../deps.ts";
import { LIGHT, refusal, said, saveSmall } from "../folder/worlds.ts";
import { makePng, makeRaw } from "../png/make_png.ts";
import { publicDataTest, QUICK_1024, tempFolder } from "../support.ts";

/** The shape that a file gives a map of `side`, which may be smaller than a render allows. */
async function shapeOf(name: string, bytes: Uint8Array, side: number, values: SettingValues = {}) {
  using temp = tempFolder();
  Deno.writeFileSync(temp.file(name), bytes);
  const settings = { ...resolveSettings(values).settings, mapSize: side };
  const source = (await heightmapAt(temp.file(name), settings))!;
  using run = await Run.open(LIGHT, { size: square(side), costs: { shape: 1 } });
  const { shape } = await run.step("shape", (engine) => importShape(engine, source, settings));
  return { heights: Array.from(read(shape, whole(shape)).data), said: said(run) };
}

const rows = (side: number, at: (x: number) => number): number[] =>
  Array.from({ length: side * side }, (_, i) => at(i % side));

Deno.test("8-bit grey is the same as grey, RGB or indexed, and warns of terraces", async () => {
  const greys = Array.from({ length: 3 * 16 }, (_, i) => 9 * Math.floor(i / 3));
  for (
    const png of [
      makePng(16, { colour: "grey", depth: 8 }, (x) => [9 * x]),
      makePng(16, { colour: "rgb", depth: 8 }, (x) => [9 * x, 9 * x, 9 * x]),
      makePng(16, { colour: "indexed", depth: 4, chunks: { PLTE: greys } }, (x) => [x]),
    ]
  ) {
    const { heights, said } = await shapeOf("a.png", png, 16);
    assert.deepEqual(heights, rows(16, (x) => 9 * 257 * x));
    assert.match(said, /^warning: .*terraces.*--heightmap-smoothing.*$/);
  }
});

Deno.test("true colour is a packed height with red highest, with a notice", async () => {
  const { heights, said } = await shapeOf(
    "a.png",
    makePng(16, { colour: "rgb", depth: 8 }, (x) => [4 * x, 200, 7]),
    16,
  );
  assert.deepEqual(heights, rows(16, (x) => 1024 * x + 200));
  assert.match(said, /^note: .*packed 24-bit.*$/);
});

Deno.test("smoothing turns terraces into a slope, moving no height by over half a step", async () => {
  const png = makePng(64, { colour: "grey", depth: 8 }, (x) => [20 + (x >> 2)]);
  const { heights, said } = await shapeOf("a.png", png, 64, { heightmapSmoothing: 8 });
  for (let x = 8; x < 56; x++) {
    assert.ok(Math.abs(heights[x] - 257 * (20 + (x >> 2))) <= 128);
    assert.ok(Math.abs(heights[x + 1] - heights[x] - 257 / 4) < 16);
  }
  assert.equal(said, "");
});

Deno.test("RAW's byte order is found and told, and can be set", async () => {
  const slope = (x: number) => 9000 + 37 * x, padded = (x: number) => x << 8;
  for (const [at, orders] of [[slope, ["little", "big"]], [padded, ["little"]]] as const) {
    for (const order of orders) {
      const { heights, said } = await shapeOf("a.R16", makeRaw(32, order === "little", at), 32);
      assert.deepEqual(heights, rows(32, at));
      assert.match(said, RegExp(`${order}-endian`));
    }
  }
  const { heights } = await shapeOf("a.raw", makeRaw(32, true, (x) => x << 8), 32, { rawByteOrder: "big" });
  assert.deepEqual(heights, rows(32, (x) => x));
  await assert.rejects(shapeOf("a.raw", new Uint8Array(32 * 32), 32), refusal(/8- or 32-bit RAW/));
});

Deno.test("another size is refused with both sizes and the flag, which resamples at full precision", async () => {
  const png = makePng(22, { colour: "grey", depth: 16 }, (x) => [1000 + 3 * x]);
  await assert.rejects(shapeOf("a.png", png, 64), refusal(/22 × 22, but the map is 64 × 64.*--resample/));
  assert.deepEqual((await shapeOf("a.png", png, 64, { resample: true })).heights, rows(64, (x) => 1000 + x));
});

Deno.test("a top_layer.map keeps its heights above the water, and those out of range are counted", async () => {
  using temp = tempFolder();
  await saveSmall(temp.path);
  const bytes = Deno.readFileSync(temp.file("top_layer.map"));
  const { heights } = await shapeOf("top.map", bytes, 256);
  assert.deepEqual([...new Set(heights)].map((height) => Math.trunc(height * 4096 / 65535 - 500)), [-50, 100]);
  assert.match((await shapeOf("top.map", bytes, 256, { waterHeight: 20 })).said, /49,152 heights outside/);
});

publicDataTest("three real heightmaps give their raw samples, and render", async (shared) => {
  using temp = tempFolder();
  const files: [string, number, number[]][] = [
    ["reference/imported.heightmap.png", 1, [6312, 63555, 28811296029]],
    ["data/heightmaps/urho3d-HeightMap.png", 257, [0, 253, 105030542]],
    ["data/heightmaps/schott-new_zealand.png", 1, [0, 65535, 1277924937]],
  ];
  for (const [name, scale, figures] of files) {
    const heightmap = join(shared, name);
    const { width, data } = await heightmaps.read(heightmap);
    const sorted = data.toSorted();
    const sum = sorted.reduce((a, b) => a + b, 0);
    assert.deepEqual([sorted[0], sorted.at(-1)!, sum].map((figure) => figure / scale), figures);

    // One has a pixel for each corner of a larger map, and so needs no resampling.
    const size = width === 1025 ? QUICK_1024 : { ...QUICK_1024, mapSize: 256, resample: width !== 256 };
    const result = await render({ ...size, heightmap }, { ...LIGHT, out: temp.path });
    assert.ok(result.heightmap === heightmap && result.landPercent > 5, name);
  }
});
