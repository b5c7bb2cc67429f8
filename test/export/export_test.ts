import { type ExportResult, exportTerrain, heightmaps, openWorld, saveContours, tileName } from "../../mod.ts";
import { assert, join } from "../deps.ts";
import { decodePng } from "../packages.ts";
import { copyFolder, smallWorld } from "../folder/worlds.ts";
import { cli, grid, gridOf, QUICK, sha256, tempFolder } from "../support.ts";
import { assertSameArrays, namesIn, sharedWorld } from "../worlds.ts";
import { seededNoise } from "../contours/geometry.ts";

function samplesIn(path: string) {
  const bytes = Deno.readFileSync(path);
  return path.endsWith(".png") ? decodePng(bytes).data : new Uint16Array(bytes.buffer);
}

/** The whole export's heights, or one mask, from the north. Tiles must agree on the rows that they share. */
function stitched({ folder, sidecar }: ExportResult, mask?: string) {
  const { width, height, tileWidth, tileHeight } = sidecar;
  const data = new Int32Array(width * height).fill(-1);
  for (const tile of sidecar.tiles) {
    const samples = samplesIn(join(folder, mask ? tile.masks![mask] : tile.heights));
    assert.equal(samples.length, tileWidth * tileHeight);
    samples.forEach((sample, i) => {
      const row = Math.floor(i / tileWidth);
      const y = sidecar.firstRow === "south" && !mask ? tileHeight - 1 - row : row;
      const at = (tile.y * (tileHeight - 1) + y) * width + tile.x * (tileWidth - 1) + i % tileWidth;
      if (data[at] >= 0 && data[at] !== sample) assert.fail(`${tile.heights} has a seam`);
      data[at] = sample;
    });
  }
  return { width, height, data };
}

const noise = seededNoise(2);
const hills = (x: number, y: number) => 40 + 100 * noise(x / 90, y / 90);

Deno.test("a world's export", async (t) => {
  using temp = tempFolder();
  const world = temp.file("Isle");
  copyFolder((await sharedWorld(QUICK)).folder, world);
  const { heights, types } = openWorld(world).read();
  const one = await exportTerrain(world, temp.file("one"), { masks: true });
  const whole = stitched(one);

  await t.step("gives every corner's height back through the sidecar", () => {
    const { range: [low, high], seaLevel, spacing } = one.sidecar;
    const step = (high - low) / 65535;
    assert.deepEqual([whole.width, whole.height, spacing], [257, 257, { x: 4, y: 4 }]);
    assert.ok(Math.abs(low + seaLevel * step) < 1e-5);
    const corner = (i: number) => heights[Math.min(255, Math.floor(i / 257)) * 256 + Math.min(255, i % 257)];
    assert.equal(whole.data.findIndex((sample, i) => Math.round(10 * (low + sample * step)) !== corner(i)), -1);
  });

  await t.step("in 8 × 8 tiles, stitched, is the whole export and has the same contour maps", async () => {
    const { code, stdout } = await cli(["export", "Isle", "--out", "tiled", "--tiles", "8", "--json"], temp.path);
    const tiled = stitched({ ...JSON.parse(stdout), folder: temp.file("tiled") });
    assert.deepEqual([code, namesIn(temp.file("tiled")).length], [0, 65]);
    assertSameArrays(tiled, whole);
    for (const type of ["png", "geojson"]) {
      await saveContours(tiled, temp.file(`tiled.${type}`));
      await saveContours(temp.file("one", "Isle.png"), temp.file(`whole.${type}`));
      assert.equal(sha256(temp.file(`tiled.${type}`)), sha256(temp.file(`whole.${type}`)));
    }
  });

  await t.step("has masks that add up to 255, follow the ground, and are the same in tiles", async () => {
    const names = Object.keys(one.sidecar.tiles[0].masks!);
    const masks = names.map((name) => stitched(one, name).data);
    assert.equal(masks[0].findIndex((_, i) => masks.reduce((sum, mask) => sum + mask[i], 0) !== 255), -1);
    const isSand = (i: number) => tileName(types[i]) === "sand";
    const sand = masks[names.indexOf("sand")];
    for (let i = 256 * 125 + 1; i < 256 * 126; i++) {
      const around = [i, i - 1, i - 256, i - 257].filter(isSand).length;
      assert.equal(Math.round(sand[i + 125] / 64), around);
    }
    assert.ok(sand.subarray(257 * 125, 257 * 126).includes(255));
    const tiled = await exportTerrain(world, temp.file("unity"), { masks: true, tiles: 2, preset: "unity" });
    assertSameArrays(stitched(tiled, "sand"), stitched(one, "sand"));
  });
});

Deno.test("every preset's tiles stitch into its whole export, resampled or not", async () => {
  using temp = tempFolder();
  // Unreal has no tile of under 127 samples.
  for (const [preset, side, exported] of [["unity", 121, 129], ["unreal", 501, 505], ["godot", 121, 121]] as const) {
    const ground = gridOf(side, side, hills);
    const options = { preset, name: preset, force: true };
    const whole = stitched(await exportTerrain(ground, temp.path, options));
    assert.equal(whole.width, exported);
    assertSameArrays(stitched(await exportTerrain(ground, temp.path, { ...options, tiles: 4, chunkSize: 50 })), whole);
  }
});

Deno.test("Unity's RAW starts in the south, and so do its tiles' numbers", async () => {
  using temp = tempFolder();
  const southward = gridOf(65, 65, (_, y) => y - 14);
  const { files, sidecar } = await exportTerrain(southward, temp.path, { preset: "unity", tiles: 2, cellSize: 2 });
  assert.deepEqual(files.slice(0, 4), ["terrain_0_1.raw", "terrain_1_1.raw", "terrain_0_0.raw", "terrain_1_0.raw"]);
  const bytes = Deno.readFileSync(temp.file("terrain_0_0.raw"));
  assert.deepEqual([...bytes.subarray(0, 2), ...bytes.subarray(-2)], [0xff, 0xff, 0x00, 0x80]);
  const { Resolution, "Terrain Size X": x, "Terrain Size Y": y, "Position Y": bottom } = sidecar.engine;
  assert.deepEqual([Resolution, x, y, bottom], [33, 64, 64, -14]);
});

Deno.test("Unreal has the sea at 32768, and scales that give true heights in centimetres", async () => {
  using temp = tempFolder();
  const slope = gridOf(127, 127, (x) => 3 * x);
  const options = { preset: "unreal", seaLevel: 30, heightScale: 0.5 } as const;
  const { sidecar } = await exportTerrain(slope, temp.path, options);
  const samples = samplesIn(temp.file("terrain.png"));
  assert.deepEqual([samples[10], samples[126], sidecar.seaLevel], [32768, 65535, 32768]);
  assert.deepEqual([sidecar.engine["Scale X"], sidecar.engine["Location Z"]], [100, 0]);
  const centimetres = (samples[126] - 32768) / 128 * Number(sidecar.engine["Scale Z"]);
  assert.equal(Math.round(centimetres), 100 * 0.5 * (378 - 30));
});

Deno.test("a picture keeps its samples, and one that does not cut evenly has its edges repeated", async () => {
  using temp = tempFolder();
  await heightmaps.write(gridOf(11, 6, hills), temp.file("hills.png"));
  const original = samplesIn(temp.file("hills.png"));
  const result = await exportTerrain(temp.file("hills.png"), temp.file("out"), { tiles: 3, format: "r16" });
  const padded = gridOf(13, 7, (x, y) => original[Math.min(y, 5) * 11 + Math.min(x, 10)]);
  assertSameArrays(stitched(result), padded);
  assert.equal(result.files[5], "hills_x2_y1.r16");
  assert.match(result.messages.map(({ text }) => text).join(), /repeated out to 13 × 7.*no scale/);
});

Deno.test("exports and raster contours are the same from scratch files as from memory", async () => {
  using temp = tempFolder();
  // It is a little more than two workers with such chunks leave of 256 MiB.
  const workers = { threads: 2, chunkSize: 400 };
  const ground = { width: 4096, height: 3600, data: new Float32Array(4096 * 3600) };
  for (let i = 0; i < ground.data.length; i++) ground.data[i] = ((i & 4095) ^ (i >> 12)) % 1000;
  const made: string[][] = [];
  for (const memory of [256, 4096]) {
    const out = temp.file(String(memory));
    const spilled = new Set<string>();
    const onProgress = () =>
      namesIn(out).filter((name) => name.endsWith("-scratch")).forEach((name) => spilled.add(name));
    await exportTerrain(ground, out, { format: "r16", memory, ...workers, onProgress });
    await saveContours(ground, join(out, "a.png"), { size: 1000, memory, ...workers, onProgress });
    assert.equal(spilled.size, memory === 256 ? 2 : 0);
    made.push(namesIn(out).map((name) => sha256(join(out, name))));
  }
  assert.deepEqual(made[0], made[1]);
});

Deno.test("an export replaces nothing unasked, and keeps the old one if stopped", async () => {
  using temp = tempFolder();
  const ground = gridOf(9, 9, hills);
  const contents = () => namesIn(temp.path).map((name) => sha256(temp.file(name)));
  await exportTerrain(ground, temp.path, { tiles: 4 });
  const before = contents();
  const stop = new AbortController();
  await assert.rejects(exportTerrain(ground, temp.path, { tiles: 2 }), /already exists.*--force/);
  const onProgress = ({ fraction }: { fraction: number }) => fraction > 0.7 && stop.abort();
  const again = { tiles: 2, force: true };
  await assert.rejects(exportTerrain(ground, temp.path, { ...again, signal: stop.signal, onProgress }), /aborted/);
  assert.deepEqual(contents(), before);
});

Deno.test("an export takes away the tiles and masks of the last one, but no other file", async () => {
  using temp = tempFolder();
  const [world, out] = [smallWorld(), temp.file("out")];
  const options = { name: "a", force: true };
  await exportTerrain(world, out, { ...options, tiles: 3, masks: true });
  Deno.writeTextFileSync(join(out, "a_x7_y7.png"), "mine");
  const fewer = await exportTerrain(world, out, { ...options, tiles: 2 });
  assert.deepEqual(namesIn(out), [...fewer.files, "a_x7_y7.png"].sort());
  assert.match(fewer.messages[0].text, /1 file named like an earlier export's, such as a_x7_y7.png/);

  await exportTerrain(join(out, "a_x1_y0.png"), out, options);
  assert.deepEqual(namesIn(out), ["a.png", "a.terrain.json", "a_x1_y0.png", "a_x7_y7.png"]);
  await exportTerrain(world, out, { ...options, format: "r16" });
  assert.ok(namesIn(out).includes("a.png"));
});

Deno.test("an export says what is wrong with its options, and writes nothing", async () => {
  using temp = tempFolder();
  const out = temp.file("out"), source = temp.file("a.png");
  await heightmaps.write(grid`1 2`, source);
  await assert.rejects(exportTerrain(source, out, { masks: true }), /masks need a world/);
  await assert.rejects(exportTerrain(source, out, { preset: "unity", size: 1000 }), /size must be 33, .* or 4097/);
  await assert.rejects(exportTerrain(source, out, { tiles: 64, size: 4097 }), /lower --size or --tiles/);
  await assert.rejects(exportTerrain(source, out, { name: "../b" }), /name must be/);
  await assert.rejects(exportTerrain(source, source), /is a file/);
  await assert.rejects(exportTerrain(source, temp.path, { force: true }), /is the source/);
  assert.deepEqual(namesIn(temp.path), ["a.png"]);
});

Deno.test("with a range, tiles that are exported apart equal the whole, sample for sample", async () => {
  using temp = tempFolder();
  const options = { range: [-50, 60], heightScale: 0.3, seaLevel: 11, cellSize: 2, format: "r16" } as const;
  const whole = await exportTerrain(gridOf(65, 65, hills), temp.file("whole"), { ...options, tiles: 2 });
  assert.deepEqual(whole.sidecar.range, [-50, 60]);
  assert.equal(stitched(whole).data[0], Math.round(((hills(0, 0) - 11) * 0.3 + 50) / 110 * 65535));
  for (const { x, y, heights } of whole.sidecar.tiles) {
    const ground = gridOf(33, 33, (column, row) => hills(32 * x + column, 32 * y + row));
    const { files, messages } = await exportTerrain(ground, temp.path, { ...options, name: `${x}-${y}` });
    assert.deepEqual([sha256(temp.file(files[0])), messages], [sha256(temp.file("whole", heights)), []]);
  }
});

Deno.test("a range must cover the heights, as a sidecar's own does, and holds for a picture too", async () => {
  using temp = tempFolder();
  const thirds = gridOf(3, 3, (x) => (x - 1) * 100 / 3);
  for (const range of [[-33, 40], [-40, 33.33]] as const) {
    await assert.rejects(exportTerrain(thirds, temp.path, { range }), /heights, which run from -33.334 to 33.334 m/);
  }
  assert.deepEqual(namesIn(temp.path), []);
  const first = await exportTerrain(thirds, temp.path);
  await exportTerrain(thirds, temp.path, { name: "again", range: first.sidecar.range });
  assert.deepEqual([0, 2].map((x) => samplesIn(temp.file("again.png"))[x]), [0, 65535]);

  const args = ["export", "terrain.png", "--out", "wide", "--range-min", "-100"];
  assert.match((await cli(args, temp.path)).stderr, /give both or neither/);
  assert.match((await cli([...args, "--range-max", "100"], temp.path)).stdout, /from -100 m to 100 m/);
  assert.deepEqual([0, 2].map((x) => samplesIn(temp.file("wide", "terrain.png"))[x]), [21845, 43690]);
});

Deno.test("options that make no sense together are refused", async () => {
  const refused: [object, RegExp][] = [
    [{ format: "glb", preset: "unity" }, /preset is for format png16 or r16, got glb/],
    [{ format: "glb", range: [0, 9] }, /range is for format png16 or r16, got glb/],
    [{ format: "geotiff", range: [0, 9] }, /range is for format png16 or r16, got geotiff/],
    [{ maxError: 1 }, /maxError \(--max-error\) is for format glb, got png16/],
    [{ format: "glb", maxError: 0 }, /maxError must be a number from 0.001/],
    [{ range: [9, 9] }, /min below the max, got \[9, 9\]/],
    [{ range: { min: 0, max: 9 } }, /range must be \[min, max\]/],
    [{ range: [0, NaN] }, /range must be \[min, max\]/],
    [{ layers: true, range: [0, 9] }, /take no range/],
  ];
  using temp = tempFolder();
  for (const [options, message] of refused) await assert.rejects(exportTerrain(grid`1 2`, temp.path, options), message);
});
