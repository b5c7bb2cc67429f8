import { setImmediate } from "node:timers";
import { exportTerrain, heightmaps, InputError, saveContours } from "../../mod.ts";
import { assert } from "../deps.ts";
import { fc } from "../packages.ts";
import { damaged, refusal, said } from "../folder/worlds.ts";
import { makePng, makeRaw } from "../png/make_png.ts";
import { grid, tempFolder } from "../support.ts";
import { assertNear, fixture, ONE_THREAD, opened, openedBytes } from "./support.ts";

const METRES = { metres: 1, seaLevel: 0 };
const ASC = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\nNODATA_value -1\n1 2 3.5\n4 5 6\n";

for (const name of ["terrarium.png", "mapbox_rgb.png", "signed_le.raw"]) {
  Deno.test(`${name} is found to be in metres, with a note of how to overrule that`, async () => {
    const { range, scale, data, said } = await opened(fixture(name));
    assert.deepEqual([range, scale, data[51 * 129 + 58]], [[-20, 300], METRES, 300]);
    assert.match(said, /note: .*metres.*--height-encoding packed/);
    assert.equal((await opened(fixture(name), { heightEncoding: "packed" })).scale, undefined);
  });
}

Deno.test("a packed picture that uses its range is neither a web map's tile nor a coloured map", async () => {
  const heightAt = (x: number, y: number) => Math.round(8e6 + 7e6 * Math.sin(x / 20) * Math.cos(y / 30));
  const png = makePng(128, { colour: "rgb", depth: 8 }, (x, y) => [16, 8, 0].map((by) => heightAt(x, y) >> by & 255));
  const { data, said } = await openedBytes("a.png", png);
  assert.equal(data[5], heightAt(5, 0) >> 8);
  assert.match(said, /^note: .*packed 24-bit.*$/);
});

Deno.test("a coloured map is a warning, and an encoding that a file cannot hold is refused", async () => {
  assert.match((await opened(fixture("tinted_relief.png"))).said, /^warning: .*coloured map/);
  await assert.rejects(opened(fixture("ref16.png"), { heightEncoding: "terrarium" }), refusal(/grey PNG.*use auto/));
});

Deno.test("a plain TIFF has the samples of the same picture as a PNG", async () => {
  for (const name of ["ref16.png", "ref16.tif", "ref16_lzw.tif", "ref16_big_endian.tif"]) {
    const { sum, origin } = await opened(fixture(name));
    assert.deepEqual([sum, origin], [146164197, "picture"], name);
  }
});

Deno.test("GDAL's tiled, big-endian and one-strip TIFFs and its ASCII grid give the same metres in the same place", async () => {
  const picture = await opened(fixture("ref16.png"));
  for (const name of ["utm_lzw.tif", "utm_big.tif", "utm_strip.tif", "utm.asc"]) {
    const { data, scale, spacing, georeference } = await opened(fixture(name));
    assert.deepEqual([scale, spacing, georeference?.first], [METRES, { x: 30, y: 30 }, { x: 400015, y: 3800945 }]);
    assert.match(georeference!.crs!, /32611|UTM_Zone_11N/);
    data.forEach((height, i) => {
      assertNear(height, picture.data[(35 + Math.floor(i / 40)) * 129 + 40 + i % 40] / 65535 * 320 - 20, 0.01);
    });
  }
});

Deno.test(".r32 from 0 to 1 is shares of the range, and any other is metres", async () => {
  const { range, origin } = await opened(fixture("float.r32"));
  assert.deepEqual([range, origin], [[0, 1], "fractions"]);
  const floats = new Uint8Array(Float32Array.of(-1.5, 2, 3, 4).buffer);
  assert.deepEqual((await openedBytes("a.r32", floats)).scale, METRES);
  assert.equal((await openedBytes("a.raw", floats, { heightEncoding: "float32" })).data[0], -1.5);
});

Deno.test(".hgt has its voids filled and counted, and lies where its name says", async () => {
  const { range, said, georeference } = await opened(fixture("N00E000.hgt"));
  assert.deepEqual([range, georeference?.first], [[50, 350], { x: 0, y: 1 }]);
  assert.match(said, /16 samples with no data/);
  const southWest = await openedBytes("s34w071.hgt", makeRaw(3, false, (x) => x));
  assert.deepEqual([southWest.georeference?.first, southWest.georeference?.step], [{ x: -71, y: -33 }, {
    x: 0.5,
    y: -0.5,
  }]);
});

Deno.test("a void takes the slope around it, whatever the chunk size, and a file of voids is refused", async () => {
  const isVoid = (x: number, y: number) => Math.hypot(x - 30, y - 21) < 6;
  const bytes = makeRaw(61, false, (x, y) => isVoid(x, y) ? 0x8000 : 10 * x);
  const { data } = await openedBytes("a.hgt", bytes);
  data.forEach((height, i) => assertNear(height, 10 * (i % 61), isVoid(i % 61, Math.floor(i / 61)) ? 30 : 0));
  assert.deepEqual((await openedBytes("a.hgt", bytes, { chunkSize: 9 })).data, data);
  await assert.rejects(openedBytes("a.hgt", makeRaw(4, false, () => 0x8000)), refusal(/no heights/));
});

Deno.test("transparent pixels are voids", async () => {
  const { range, said } = await opened(fixture("nodata_trns16.png"));
  assert.deepEqual(range, [1, 60000]);
  assert.match(said, /^warning: .*9,233 samples with no data/);
});

Deno.test("an ASCII grid may be written as Windows or ArcGIS in Europe writes it", async () => {
  const forms = [
    ASC,
    "\ufeff" + ASC.toUpperCase().replaceAll("\n", "\r\n").replaceAll(" ", "\t "),
    ASC.replace("3.5", "3,5").replace("xllcorner 100", "xllcenter 105"),
    ASC.replace("3.5\n", "35e-1 ").trim(),
  ];
  for (const text of forms) {
    const { data, georeference } = await openedBytes("a.txt", text);
    assert.deepEqual([data, georeference?.first], [grid`1 2 3.5 4 5 6`.data, { x: 105, y: 215 }]);
  }
  assert.match((await openedBytes("a.asc", ASC.replace("4 5", "-1 5"))).said, /1 sample with no data/);
  await assert.rejects(openedBytes("a.asc", ASC.replace(" 6", "")), refusal(/ends in row 2 of 2/));
  await assert.rejects(openedBytes("a.asc", ASC + "7"), refusal(/more than the 3 × 2/));
  await assert.rejects(openedBytes("a.asc", ASC.replace("4 5", "4 x")), refusal(/"x" in row 2/));
});

Deno.test("a RAW that is not square, or has channels, is refused with the setting for its width", async () => {
  await assert.rejects(opened(fixture("wide_160x90.r16")), refusal(/160 × 90: use --raw-width 160/));
  await assert.rejects(opened(fixture("rgba16.raw")), refusal(/4 channels.*--raw-width/));
  await assert.rejects(opened(fixture("greyalpha16.raw")), refusal(/2 channels/));
  const wide = await opened(fixture("wide_160x90.r16"), { rawWidth: 160 });
  assert.deepEqual([wide.width, wide.height, wide.said.includes("warning")], [160, 90, false]);
  assert.match((await opened(fixture("wide_160x90.r16"), { rawWidth: 144 })).said, /warning: .*do not line up/);
  await assert.rejects(opened(fixture("wide_160x90.r16"), { rawWidth: 7 }), refusal(/not whole rows of 7/));
});

Deno.test("any 16:9 RAW is refused, and no square one of the same ground", async () => {
  const ground = (width: number, height: number, seed: number) => {
    const map = heightmaps.smooth(heightmaps.landslide({ width, height }, { seed, form: "circles", passes: 200 }), 2);
    return new Uint8Array(Uint16Array.from(heightmaps.normalize(map, 0, 60000).data).buffer);
  };
  for (const n of [4, 7, 16, 20]) {
    await assert.rejects(openedBytes("a.r16", ground(16 * n, 9 * n, n)), refusal(RegExp(`--raw-width ${16 * n} `)));
    assert.equal((await openedBytes("a.r16", ground(12 * n, 12 * n, n))).origin, "picture");
  }
});

Deno.test("low ground is little-endian, and contours and export say so as render does", async () => {
  using temp = tempFolder();
  const path = fixture("lowland_le.r16");
  assert.equal((await opened(path)).sum, 446019);
  assert.match(said(await saveContours(path, temp.file("a.png"), ONE_THREAD)), /little-endian/);
  assert.match(said(await exportTerrain(path, temp.path, ONE_THREAD)), /little-endian/);
});

Deno.test("an oversize file of each format is refused from its header", async () => {
  using temp = tempFolder();
  for (const [name, bytes] of [["a.hgt", 2], ["a.r32", 4], ["a.r16", 2]] as const) {
    Deno.writeFileSync(temp.file(name), new Uint8Array());
    Deno.truncateSync(temp.file(name), bytes * 32770 ** 2);
    await assert.rejects(opened(temp.file(name)), refusal(/32770 × 32770.*at most 32769/));
    Deno.removeSync(temp.file(name));
  }
  await assert.rejects(openedBytes("a.asc", ASC.replace("ncols 3", "ncols 99999")), refusal(/at most 32769/));
  await assert.rejects(openedBytes("a.asc", ASC.replace("ncols 3", "ncols 30000")), refusal(/too short/));

  const tiff = Deno.readFileSync(fixture("utm_lzw.tif"));
  const fields = new DataView(tiff.buffer);
  const width = fields.getUint32(4, true) + 10;
  fields.setUint16(width, 40000, true);
  await assert.rejects(openedBytes("a.tif", tiff), refusal(/40000 × 32.*at most 32769/));
  fields.setUint16(width, 30000, true);
  await assert.rejects(openedBytes("a.tif", tiff), refusal(/damaged TIFF/));
});

for (
  const name of ["utm_lzw.tif", "utm_big.tif", "utm_strip.tif", "ref16.tif", "utm.asc", "N00E000.hgt", "float.r32"]
) {
  Deno.test(`a damaged ${name} gives finite heights, or an InputError that names it`, async () => {
    const bytes = Deno.readFileSync(fixture(name));
    const property = fc.asyncProperty(fc.oneof(damaged(bytes, 400), damaged(bytes)), async (bytes) => {
      const result = await openedBytes(name, bytes).catch((error: Error) => error);
      if (result instanceof Error) assert.ok(result instanceof InputError && result.message.includes(name), result);
      else assert.ok(result.data.every(Number.isFinite));
    });
    await fc.assert(property, { seed: 12, numRuns: 60 });
  });
}

Deno.test("reading reports its progress, and stops when it is told to", async () => {
  for (const name of ["utm_lzw.tif", "utm.asc", "N00E000.hgt", "float.r32"]) {
    const stop = new AbortController();
    const reading = opened(fixture(name), { signal: stop.signal, onProgress: () => setImmediate(() => stop.abort()) });
    await assert.rejects(reading, { name: "AbortError" }, name);
  }
});
