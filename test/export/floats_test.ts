import { exportTerrain, heightmaps } from "../../mod.ts";
import { floatTiffHeader } from "../../src/heights/formats/tiff_writer.ts";
import { assert } from "../deps.ts";
import { assertNear, fixture, ONE_THREAD, opened, previewed } from "../heights/support.ts";
import { gridOf, programTest, run, tempFolder } from "../support.ts";
import { assertSameArrays } from "../worlds.ts";

/** Far finer than 16 bits could hold. */
const ground = gridOf(256, 150, (x, y) => (x - 40) * (y + 1) / 97 + 1e-4 * Math.sin(x * y));

const floatsIn = (path: string) => new Float32Array(Deno.readFileSync(path).buffer);

async function gdal(program: string, ...args: string[]) {
  const { stdout, stderr } = await run(program, args);
  assert.equal(stderr, "");
  return stdout;
}

const infoOf = async (path: string) => JSON.parse(await gdal("gdalinfo", "-json", "-proj4", path));

Deno.test("floats come back bit for bit, at their own size and with their spacing", async () => {
  using temp = tempFolder();
  // Heights from 0 to 1 are metres too, though in a file from elsewhere they would be fractions.
  for (const map of [ground, gridOf(3, 2, (x, y) => (x + y) / 3)]) {
    for (const format of ["r32", "geotiff"] as const) {
      const { files, sidecar } = await exportTerrain(map, temp.path, { format, cellSize: 2.5, force: true });
      assertSameArrays(await heightmaps.read(temp.file(files[0])), map);
      const { scale, spacing, range } = await opened(temp.file(files[0]));
      assert.deepEqual([scale, spacing], [{ metres: 1, seaLevel: 0 }, { x: 2.5, y: 2.5 }]);
      assert.deepEqual([sidecar.format, sidecar.encoding, sidecar.seaLevel], [1, format, 0]);
      range.forEach((end, i) => assertNear(sidecar.range[i], end, 1e-6));
    }
    assertSameArrays({ ...map, data: floatsIn(temp.file("terrain.r32")) }, map);
  }
});

Deno.test("floats are metres above the sea in every tile, and make the same map as their source", async () => {
  using temp = tempFolder();
  const options = { format: "r32", tiles: 3, heightScale: 0.5, seaLevel: 7, chunkSize: 32 } as const;
  await exportTerrain(ground, temp.path, options);
  const metres = (x: number, y: number) => (ground.data[256 * Math.min(100 + y, 149) + 85 + x] - 7) / 2;
  assertSameArrays(await heightmaps.read(temp.file("terrain_x1_y2.r32")), gridOf(86, 51, metres));

  const { land, peak } = await previewed(fixture("utm_lzw.tif"));
  for (const format of ["r32", "geotiff"] as const) {
    const { files } = await exportTerrain(fixture("utm_lzw.tif"), temp.path, { format, name: format });
    const again = await previewed(temp.file(files[0]));
    assert.deepEqual([again.land, again.peak], [land, peak]);
  }
});

programTest("GDAL reads a GeoTIFF's heights exactly, with its pixel size", "gdal_translate", async (translate) => {
  using temp = tempFolder();
  await exportTerrain(ground, temp.path, { format: "geotiff", cellSize: 3 });
  await gdal(translate, "-of", "ENVI", temp.file("terrain.tif"), temp.file("gdal.bin"));
  assertSameArrays({ ...ground, data: floatsIn(temp.file("gdal.bin")) }, ground);
  const { geoTransform, bands: [{ type, unit }] } = await infoOf(temp.file("terrain.tif"));
  assert.deepEqual([geoTransform, type, unit], [[-1.5, 3, 0, 1.5, 0, -3], "Float32", "m"]);
});

programTest("GDAL finds a GeoTIFF in its source's place and system", "gdal_translate", async (translate) => {
  using temp = tempFolder();
  const unnamed = "+proj=laea +lat_0=47.5 +lon_0=11.25 +ellps=GRS80 +units=us-ft";
  await gdal(
    translate,
    "-a_srs",
    unnamed,
    "-mo",
    "AREA_OR_POINT=Point",
    fixture("utm_lzw.tif"),
    temp.file("own.tif"),
  );
  const inDegrees = "-of AAIGrid -srcwin 0 0 16 16 -a_srs EPSG:4326 -a_ullr 7 47 8 46".split(" ");
  await gdal(translate, ...inDegrees, fixture("utm_lzw.tif"), temp.file("degrees.asc"));
  const sources = [fixture("utm_lzw.tif"), fixture("utm.asc"), temp.file("own.tif"), temp.file("degrees.asc")];
  const out = temp.file("out", "a.tif");
  const options = { format: "geotiff", name: "a", force: true, ...ONE_THREAD } as const;
  for (const source of sources) {
    await exportTerrain(source, temp.file("out"), options);
    const [ours, theirs] = await Promise.all([out, source].map(infoOf));
    assert.match(ours.coordinateSystem.proj4, /proj=/);
    assert.equal(ours.coordinateSystem.proj4, theirs.coordinateSystem.proj4);
    ours.geoTransform.forEach((value: number, i: number) => assertNear(value, theirs.geoTransform[i], 1e-9));
    assert.deepEqual((await opened(out)).spacing, (await opened(source)).spacing);
  }
});

Deno.test("a GeoTIFF's tiles keep their place on the Earth, also when resampled", async () => {
  using temp = tempFolder();
  await exportTerrain(fixture("N00E000.hgt"), temp.path, { format: "geotiff", name: "a", tiles: 2, size: 5 });
  const { georeference } = await opened(temp.file("a_x1_y1.tif"));
  assert.deepEqual(georeference, {
    first: { x: 0.5, y: 0.5 },
    step: { x: 0.125, y: -0.125 },
    crs: "urn:ogc:def:crs:OGC:1.3:CRS84",
  });
  await assert.rejects(exportTerrain(fixture("utm.asc"), temp.path, { format: "geotiff", cellSize: 2 }), /no cellSize/);
});

programTest("GDAL reads the last height to each side of 4 GiB", "gdallocationinfo", async (locationInfo) => {
  using temp = tempFolder();
  for (const [side, version] of [[32766, 42], [32769, 43]]) {
    const header = floatTiffHeader({ width: side, height: side }, { first: { x: 0, y: 0 }, step: { x: 1, y: -1 } });
    // All between is a hole in the file, which takes no room.
    using file = Deno.createSync(temp.file("a.tif"));
    file.writeSync(header);
    file.seekSync(4 * (side * side - 1), Deno.SeekMode.Current);
    file.writeSync(new Uint8Array(Float32Array.of(12.5).buffer));
    const last = await gdal(locationInfo, "-valonly", temp.file("a.tif"), `${side - 1}`, `${side - 1}`);
    assert.deepEqual([header[2], last.trim()], [version, "12.5"]);
  }
});
