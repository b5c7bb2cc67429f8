// Files that GDAL writes, read as GDAL reads them.
import { assert } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { programTest, tempFolder } from "../support.ts";
import { differences, gdal } from "./gdal.ts";
import { fixture, opened } from "./support.ts";

const STATE_PLANE = "-a_ullr 6500000 1900000 6504000 1896800";
const FAR_NORTH = "-a_ullr 100000 6000000 102400 5998080";

/** A file's name, its coordinate system, and the rest of what gdal_translate is told. */
const PLACES = [
  ["feet.tif", "EPSG:2229+6360", STATE_PLANE],
  ["feet.asc", "EPSG:2229+6360", STATE_PLANE],
  ["feet_across.tif", "EPSG:2229+5703", `${STATE_PLANE} -co COMPRESS=ZSTD -co PREDICTOR=3`],
  ["feet_up.tif", "EPSG:26911+8228", "-ot Int16 -a_scale 0.1 -a_offset 50"],
  ["yards.tif", "EPSG:24370", "-a_ullr 2150000 2590000 2154000 2586800"],
  ["own_unit.tif", "+proj=tmerc +lon_0=-96 +ellps=GRS80 +to_meter=7.5", "-a_ullr 200000 600000 200400 599680"],
  ["web.tif", "EPSG:3857", `${FAR_NORTH} -co COMPRESS=LERC`],
  ["web_equator.asc", "EPSG:3857", "-a_ullr 0 960 2400 -960"],
  ["web_esri.tif", "EPSG:3857", `${FAR_NORTH} -co GEOTIFF_KEYS_FLAVOR=ESRI_PE`],
  ["mercator.tif", "+proj=merc +lat_ts=40 +ellps=WGS84", FAR_NORTH],
  ["plate.tif", "+proj=eqc +lat_ts=30 +ellps=WGS84", FAR_NORTH],
  ["polar.tif", "+proj=stere +lat_0=90 +lat_ts=60 +ellps=WGS84", "-a_ullr 0 600000 2400 598080"],
  ["pole.tif", "EPSG:3031", "-a_ullr -1200 960 1200 -960"],
  ["albers.tif", "EPSG:5070", "-a_ullr 0 1500000 1200 1499040"],
  ["equator.tif", "EPSG:4326+3855", "-a_ullr 179.98 0.016 180.02 -0.016"],
  ["degrees.asc", "EPSG:4269+6360", "-a_ullr -150 60.032 -149.96 60"],
  ["grads.tif", "EPSG:4807", "-a_ullr 0 52.032 0.04 52"],
];

programTest("heights and ground spacing are within 0.5% of GDAL's", "gdal_translate", async (translate) => {
  using temp = tempFolder();
  for (const [name, system, rest] of PLACES) {
    await gdal(translate, "-a_srs", system, ...rest.split(" "), fixture("utm_lzw.tif"), temp.file(name));
    const { heights, spacing } = await differences(temp.file(name), temp.file("gdal.bin"));
    assert.ok(heights < 0.005 && spacing < 0.005, `${name} is out by ${heights} up and ${spacing} across`);
  }
});

const height = (x: number, y: number) => Math.round(30000 + 29000 * Math.sin(x / 9) * Math.cos(y / 7));
const bytesOf = (packed: number) => [16, 8, 0].map((by) => packed >> by & 255);

const PICTURES = {
  "Terrain-RGB": makePng(40, { colour: "rgb", depth: 8 }, (x, y) => bytesOf(100000 + (height(x, y) >> 2))),
  "16-bit RGB": makePng(40, { colour: "rgb", depth: 16 }, (x, y) => [0, 90, 300].map((more) => height(x, y) + more)),
  "RGBA": makePng(40, { colour: "rgba", depth: 8 }, (x, y) => [...bytesOf(height(x, y) << 8), x === y ? 0 : 255]),
  "grey and alpha": makePng(40, { colour: "greyAlpha", depth: 16 }, (x, y) => [height(x, y), x === y ? 9 : 65535]),
};

const LAYOUTS = [
  "-co ENDIANNESS=BIG -co BLOCKYSIZE=40",
  "-co ENDIANNESS=BIG -co COMPRESS=LZW -co PREDICTOR=2",
  "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co INTERLEAVE=BAND -co COMPRESS=DEFLATE -co PREDICTOR=2",
];

programTest("a TIFF in colour, however it is laid out, is read as its PNG is", "gdal_translate", async (translate) => {
  using temp = tempFolder();
  const reading = async (name: string) => {
    const { data, origin, terraced, said } = await opened(temp.file(name));
    return { data, origin, terraced, said: said.replaceAll(name, "") };
  };
  for (const [kind, png] of Object.entries(PICTURES)) {
    Deno.writeFileSync(temp.file("a.png"), png);
    for (const layout of LAYOUTS) {
      await gdal(translate, ...layout.split(" "), temp.file("a.png"), temp.file("a.tif"));
      assert.deepEqual(await reading("a.tif"), await reading("a.png"), `${kind}, ${layout}`);
    }
  }
});

programTest("the margin that gdalwarp marks is voids, or the file is refused", "gdalwarp", async (warp) => {
  using temp = tempFolder();
  const warped = async (name: string, options: string) => {
    const wider = "-tr 30 30 -te 399970 3800000 401200 3800960";
    await gdal(warp, ...`${wider} ${options}`.split(" "), fixture("utm_lzw.tif"), temp.file(name));
    return await opened(temp.file(name));
  };
  assert.match((await warped("alpha.tif", "-dstalpha -dstnodata None")).said, /32 samples with no data/);
  await assert.rejects(warped("lerc.tif", "-dstnodata nan -co COMPRESS=LERC"), /LERC.*gdal_translate/);
});
