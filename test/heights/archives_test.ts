// Heights that come packed: in ZIP, gzip, JPEG and a TIFF's colours.
import { gzipSync, zipSync } from "npm:fflate@0.8.4";
import { encode as encodeJpeg } from "npm:jpeg-js@0.4.4";
import { InputError } from "../../mod.ts";
import { sourceName } from "../../src/heights/source.ts";
import { assert } from "../deps.ts";
import { damaged, refusal } from "../folder/worlds.ts";
import { fc } from "../packages.ts";
import { makePng, makeRaw } from "../png/make_png.ts";
import { tempFolder } from "../support.ts";
import { assertNear, fixture, opened, openedBytes, previewed } from "./support.ts";

const bytesOf = (name: string) => Deno.readFileSync(fixture(name));
const meaning = ({ data, origin, spacing, georeference }: Awaited<ReturnType<typeof opened>>) => (
  { data, origin, spacing, georeference }
);
/** Longer than one piece of an archive. */
const HGT = makeRaw(201, false, (x, y) => x * y % 3000);

Deno.test("a .hgt, a GeoTIFF and an .asc with its .prj are the same in a ZIP or gzip as out of it", async () => {
  using temp = tempFolder();
  Deno.copyFileSync(fixture("utm.prj"), temp.file("utm.prj"));
  const files = { "N10E020.hgt": HGT, "utm_big.tif": bytesOf("utm_big.tif"), "utm.asc": bytesOf("utm.asc") };
  for (const [name, bytes] of Object.entries(files)) {
    const others = { "tile/UTM.PRJ": bytesOf("utm.prj"), [`__MACOSX/tile/._${name}`]: new Uint8Array(9) };
    Deno.writeFileSync(temp.file(name), bytes);
    Deno.writeFileSync(temp.file(`${name}.gz`), gzipSync(bytes));
    Deno.writeFileSync(temp.file("download.zip"), zipSync({ ...others, [`tile/${name}`]: bytes }));
    const plain = meaning(await opened(temp.file(name)));
    assert.ok(plain.georeference?.crs);
    for (const packed of [`${name}.gz`, "download.zip"]) {
      assert.deepEqual(meaning(await opened(temp.file(packed))), plain);
    }
  }
  assert.equal(sourceName("tiles/N10E020.hgt.zip"), "N10E020");
});

/** An archive of HGT that declares another length. */
function declaring(name: string, length: number) {
  const isZip = name.endsWith(".zip");
  const bytes = isZip ? zipSync({ "a.hgt": HGT }) : gzipSync(HGT);
  const fields = new DataView(bytes.buffer, bytes.byteOffset);
  const directory = fields.getUint32(bytes.length - 6, true);
  fields.setUint32(isZip ? directory + 24 : bytes.length - 4, length, true);
  return openedBytes(name, bytes);
}

Deno.test("a bomb is refused by the length that it declares, or as soon as it passes that", async () => {
  for (const name of ["a.hgt.zip", "a.hgt.gz"]) {
    await assert.rejects(declaring(name, 2 * 30000 ** 2), refusal(/unpacks to 1\.7 GiB, and at most 512 MiB/));
    await assert.rejects(declaring(name, 2 * 10 ** 2), refusal(/cannot be unpacked/));
  }
});

Deno.test("an archive with no heightmap, or with several, is refused with what it holds", async () => {
  const several = zipSync({ "a_dem.tif": HGT, "a_num.tif": HGT });
  await assert.rejects(openedBytes("a.zip", several), refusal(/holds "a_dem.tif" and "a_num.tif"/));
  await assert.rejects(openedBytes("a.kra", zipSync({ "a.png": HGT })), refusal(/no \.hgt, GeoTIFF or \.asc/));
  await assert.rejects(openedBytes("a.txt.gz", gzipSync(HGT)), refusal(/no \.hgt, GeoTIFF or \.asc/));
});

Deno.test("a damaged archive gives the right heights, or an InputError that names it", async () => {
  const hgt = makeRaw(9, false, (x, y) => x * y);
  const { data } = await openedBytes("a.hgt", hgt);
  const mtime = new Date(2020, 0);
  const archives = { "a.zip": zipSync({ "a.hgt": hgt }, { mtime }), "a.hgt.gz": gzipSync(hgt, { mtime }) };
  for (const [name, bytes] of Object.entries(archives)) {
    const property = fc.asyncProperty(damaged(bytes), async (bytes) => {
      const result = await openedBytes(name, bytes).catch((error: Error) => error);
      if (result instanceof Error) assert.ok(result instanceof InputError && result.message.includes(name), result);
      else assert.deepEqual(result.data, data);
    });
    await fc.assert(property, { seed: 3, numRuns: 25 });
  }
});

Deno.test("a compression that cannot be read is named, with the command that converts it", async () => {
  await assert.rejects(opened(fixture("lzma.tif")), refusal(/LZMA.*`gdal_translate -co COMPRESS=DEFLATE .*lzma\.tif/));
});

Deno.test("a TIFF in colour or with alpha is read as the same pixels in a PNG", async () => {
  const level = (x: number, y: number) => 1000 + 7000 * x + 900 * y;
  const packed = (x: number, y: number) => [16, 8, 0].map((by) => 100000 + level(x, y) >> by & 255);
  const pictures = {
    "terrain_rgb.tif": makePng(8, { colour: "rgb", depth: 8 }, packed),
    "rgb16.tif": makePng(8, { colour: "rgb", depth: 16 }, (x, y) => [0, 30, 60].map((more) => level(x, y) + more)),
    "grey_alpha.tif": makePng(8, { colour: "greyAlpha", depth: 16 }, (x, y) => [level(x, y), x * y === 9 ? 0 : 65535]),
  };
  for (const [name, png] of Object.entries(pictures)) {
    assert.deepEqual(meaning(await opened(fixture(name))), meaning(await openedBytes("a.png", png)), name);
  }
  assert.deepEqual((await opened(fixture("terrain_rgb.tif"))).range, [100, 5630]);
});

Deno.test("a JPEG is levels, with the warning for 8 bits, and another if it is in colour", async () => {
  using temp = tempFolder();
  const jpeg = (blue: number) => {
    const data = Uint8Array.from({ length: 4 * 32 * 32 }, (_, i) => 6 * ((i >> 2) % 32) + (i % 4 === 2 ? blue : 0));
    return encodeJpeg({ width: 32, height: 32, data }, 95).data;
  };
  Deno.writeFileSync(temp.file("a.jpg"), jpeg(0));
  const { data, said } = await opened(temp.file("a.jpg"));
  data.forEach((level, i) => assertNear(level / 257, 6 * (i % 32), 2));
  assert.equal(said, "");
  assert.match((await previewed(temp.file("a.jpg"))).said, /warning: .*only 8 bits/);
  assert.match((await openedBytes("a.jpg", jpeg(60))).said, /^warning: .*in colour/);
});
