// Worlds as heights, and our own exports read back.
import { contours, erodeRock, exportTerrain, heightmaps, hexMap, saveWorld } from "../../mod.ts";
import { assert } from "../deps.ts";
import { decodePng, fc } from "../packages.ts";
import { LIGHT, refusal, smallWorld, snapshot } from "../folder/worlds.ts";
import { cli, gridOf, tempFolder } from "../support.ts";
import { assertNear, fixture, ONE_THREAD, opened, previewed } from "./support.ts";

Deno.test("a World and its folder stand for its heights, and its ground gives the masks", async () => {
  using temp = tempFolder();
  const world = smallWorld();
  const folder = temp.file("world");
  await saveWorld(world, folder, LIGHT);
  const map = { width: 256, height: 256, data: Float32Array.from(world.heights) };
  const written: unknown[] = [];
  for (const [i, source] of [world, folder].entries()) {
    assert.deepEqual(heightmaps.add(source, source), heightmaps.multiply(map, 2));
    assert.deepEqual(heightmaps.smooth(source), heightmaps.smooth(map));
    const { terrain, ...hexes } = hexMap(source);
    assert.deepEqual([hexes, terrain?.length], [hexMap(map, { seaLevel: 0 }), hexes.levels.length]);
    assert.deepEqual(await contours(source, ONE_THREAD), await contours(map, ONE_THREAD));
    await exportTerrain(source, temp.file(`${i}`), { ...ONE_THREAD, name: "a", masks: true });
    await heightmaps.write(source, temp.file(`${i}`, "written.png"));
    assert.deepEqual(await heightmaps.read(temp.file(`${i}`, "written.png")), heightmaps.normalize(map, 0, 65535));
    written.push(snapshot(temp.file(`${i}`)));
  }
  assert.deepEqual(written[0], written[1]);
  await assert.rejects(async () => await erodeRock(world), refusal(/got a world/));
});

Deno.test("a height that a float cannot hold is refused", async () => {
  await assert.rejects(contours({ width: 2, height: 1, data: [0, 1e39] }), refusal(/got 1e\+39 at \(1, 0\)/));
});

Deno.test("level 0 of a world's hexes is its water, however shallow", async () => {
  using temp = tempFolder();
  await saveWorld(smallWorld(3000), temp.file("world"), LIGHT);
  assert.equal((await cli(["hex", "world", "--size", "128", "--out", "a.json"], temp.path)).code, 0);
  const levels: number[] = JSON.parse(Deno.readTextFileSync(temp.file("a.json"))).levels.flat();
  assertNear(levels.filter((level) => level > 0).length / levels.length, 0.25, 0.015);
  const slope = gridOf(200, 100, (x) => x - 10);
  assert.deepEqual([...hexMap(slope, { size: 100, seaLevel: 0 }).levels.subarray(3, 7)], [0, 0, 1, 1]);
});

Deno.test("hex does not write over its source", async () => {
  using temp = tempFolder();
  Deno.copyFileSync(fixture("ref16.png"), temp.file("h.png"));
  const { code, stderr } = await cli(["hex", "h.png", "--out", "h.png", "--force"], temp.path);
  assert.deepEqual([code, Deno.readFileSync(temp.file("h.png"))], [2, Deno.readFileSync(fixture("ref16.png"))]);
  assert.match(stderr, /is the source/);
});

Deno.test("any heightmap comes back from every preset and format to within one step", async () => {
  const sides = { none: [35, 19], unity: [33, 33], unreal: [127, 127], unreal5: [29, 29], godot: [40, 10] };
  const scales = fc.record({ base: fc.integer({ min: -4000, max: 4000 }), relief: fc.integer({ min: 0, max: 4000 }) });
  const numbers = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 3, maxLength: 50 });
  for (const [name, [width, height]] of Object.entries(sides)) {
    for (const format of ["png16", "r16"] as const) {
      const property = fc.asyncProperty(scales, numbers, async ({ base, relief }, numbers) => {
        using temp = tempFolder();
        const map = gridOf(width, height, (x, y) => base + relief * numbers[(x + y * y) % numbers.length]);
        const preset = name === "none" ? undefined : name as "unity";
        const { files } = await exportTerrain(map, temp.path, { ...ONE_THREAD, preset, format });
        const back = await opened(temp.file(files[0]));
        const { metres, seaLevel } = back.scale!;
        assert.deepEqual([back.width, back.height], [width, height]);
        back.data.forEach((sample, i) => assertNear((sample - seaLevel) * metres, map.data[i], metres + 1e-6));
      });
      await fc.assert(property, { seed: 12, numRuns: 4 });
    }
  }
});

Deno.test("a world, its top_layer.map and its exports give a map with the same heights and water", async () => {
  using temp = tempFolder();
  await saveWorld(smallWorld(563), temp.file("w"), LIGHT);
  await exportTerrain(temp.file("w"), temp.file("out"), { ...ONE_THREAD, preset: "unity" });
  await exportTerrain(temp.file("w"), temp.file("out"), { ...ONE_THREAD, name: "plain" });
  for (const path of ["w", "w/top_layer.map", "out/w.raw", "out/plain.png"]) {
    const { land, peak } = await previewed(temp.file(path), { dirtDropCount: 60 });
    assert.equal(land, 25, path);
    assertNear(peak, 563, 15);
  }
});

Deno.test("the export of a picture has no scale to give back, and a damaged sidecar is refused", async () => {
  using temp = tempFolder();
  await exportTerrain(fixture("ref16.png"), temp.path, { ...ONE_THREAD, preset: "unity" });
  const { scale, data } = await opened(temp.file("ref16.raw"));
  assert.deepEqual([scale, data], [undefined, (await opened(fixture("ref16.png"))).data]);
  Deno.writeTextFileSync(temp.file("ref16.terrain.json"), "{");
  await assert.rejects(opened(temp.file("ref16.raw")), refusal(/terrain.json is damaged/));
});

Deno.test("Unreal 5's tiles share no edge, and it takes more sizes", async () => {
  using temp = tempFolder();
  const slope = gridOf(58, 58, (x) => x);
  const options = { ...ONE_THREAD, preset: "unreal5", name: "a" } as const;
  const { sidecar } = await exportTerrain(slope, temp.path, { ...options, tiles: 2, size: 29 });
  const row = ["a_x0_y0.png", "a_x1_y0.png"]
    .flatMap((name) => [...decodePng(Deno.readFileSync(temp.file(name))).data.subarray(0, 29)]);
  assert.deepEqual([sidecar.width, new Set(row).size], [58, 58]);
  await assert.rejects(exportTerrain(slope, temp.path, { ...options, size: 1020 }), refusal(/such as .*1021/));
  await assert.rejects(exportTerrain(slope, temp.path, { ...options, size: 8160 }), refusal(/such as .*8161/));
});

Deno.test("a map of over 4096 samples gets Terrain3D's position and region size", async () => {
  const fieldsFor = async (width: number, tiles = 1) => {
    using temp = tempFolder();
    const options = { ...ONE_THREAD, preset: "godot", cellSize: 2, tiles } as const;
    const { sidecar: { engine }, messages } = await exportTerrain(gridOf(width, 3, (x) => x), temp.path, options);
    const isRefused = messages.some(({ text }) => text.includes("Terrain3D's importer takes"));
    return [engine["Region Size"], engine["Import Position X"], engine["Import Position Z"], isRefused];
  };
  assert.deepEqual(await fieldsFor(4096), [undefined, undefined, undefined, false]);
  assert.deepEqual(await fieldsFor(4097), [512, 0, 0, false]);
  assert.deepEqual(await fieldsFor(8192), [512, 0, 0, false]);
  assert.deepEqual(await fieldsFor(16384), [1024, 0, 0, false]);
  assert.deepEqual(await fieldsFor(16385), [2048, 0, 0, true]);
  assert.deepEqual(await fieldsFor(8193, 2), [1024, 0, 0, false]);
  assert.deepEqual(await fieldsFor(8195, 2), [1024, 0, 0, true]);
});
