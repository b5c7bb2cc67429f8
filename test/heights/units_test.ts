// A file's numbers with their units. The TIFFs here are GDAL's copies of HEIGHTS, and gdal_survey.ts has many more.
import { exportTerrain, heightmaps, preview, saveContours } from "../../mod.ts";
import { metresIn } from "../../src/heights/lengths.ts";
import { assert } from "../deps.ts";
import { refusal } from "../folder/worlds.ts";
import { sha256, tempFolder } from "../support.ts";
import { assertNear, fixture, ONE_THREAD, opened, openedBytes } from "./support.ts";

const HEIGHTS = "-50 0 50\n100 1000 200\n-9999 300 400";
const US_FOOT = 1200 / 3937;

function asc(heights = HEIGHTS, [x, y, cell] = [6500000, 1899700, 100]) {
  return `ncols 3\nnrows 3\nxllcorner ${x}\nyllcorner ${y}\ncellsize ${cell}\n${heights}\n`;
}

const GLOBE =
  'GEOGCS["NAD83",DATUM["NAD83",SPHEROID["GRS 1980",6378137,298.257222101]],UNIT["degree",0.0174532925199433]]';
const FOOT = 'UNIT["Foot_US",0.304800609601219]';
const PLANE = `PROJCS["Plane",${GLOBE},PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",6500000],` +
  `PARAMETER["Central_Meridian",-118],PARAMETER["Scale_Factor",1],PARAMETER["Latitude_Of_Origin",33],${FOOT}]`;

const IN_FEET = {
  "ESRI's": `${PLANE},VERTCS["NAVD88",VDATUM["NAVD88"],PARAMETER["Direction",1.0],${FOOT}]`,
  "WKT 1": `COMPD_CS["Both",\n  ${PLANE},\n  VERT_CS["NAVD88",VERT_DATUM["NAVD88",2005],${FOOT},AXIS["Up",UP]]]`,
  "WKT 2": `COMPOUNDCRS["Both",ENGCRS["Site",EDATUM["Peg"],CS[Cartesian,2],AXIS["(E)",east,LENGTH${FOOT}]],` +
    `VERTCRS["NAVD88",VDATUM["NAVD88"],CS[vertical,1],AXIS["(H)",up,LENGTH${FOOT}]]]`,
  "ArcInfo's": "Projection STATEPLANE\r\nFipszone 405\r\nUnits FEET\r\nZunits FEET\r\nParameters\r\n",
};

/** Writes some files, and gives the path of the first. */
function written(folder: ReturnType<typeof tempFolder>, files: Record<string, string | Uint8Array>) {
  for (const [name, body] of Object.entries(files)) {
    Deno.writeFileSync(folder.file(name), typeof body === "string" ? new TextEncoder().encode(body) : body);
  }
  return folder.file(Object.keys(files)[0]);
}

async function withPrj(prj: string, grid = asc()) {
  using temp = tempFolder();
  return await opened(written(temp, { "a.asc": grid, "a.prj": prj }));
}

function assertFeet({ range, spacing }: Awaited<ReturnType<typeof opened>>) {
  // The lowest shows that −9999 stayed a void.
  [...range, spacing!.x, spacing!.y].forEach((metres, i) =>
    assertNear(metres, [-50, 1000, 100, 100][i] * US_FOOT, 1e-4)
  );
}

Deno.test("feet become metres, across and up, by EPSG codes or any dialect of .prj", async () => {
  for (
    const field of [
      await opened(fixture("feet_compound.tif")),
      ...await Promise.all(Object.values(IN_FEET).map((prj) => withPrj(prj))),
    ]
  ) {
    assertFeet(field);
    assert.doesNotMatch(field.said, /assumed/);
  }
  const { range, spacing } = await opened(fixture("feet_scaled.tif"));
  assert.deepEqual([range, spacing], [[-15 * 0.3048, 510 * 0.3048].map(Math.fround), { x: 30, y: 30 }]);
});

Deno.test("ground in feet has heights in feet unless the file says, with a warning of that", async () => {
  for (const field of [await opened(fixture("feet_across.tif")), await withPrj(PLANE)]) {
    assertFeet(field);
    assert.match(field.said, /warning: .*assumed to be feet.*--height-scale 1 /);
  }
  const inMetres = await withPrj(`${PLANE},VERTCS["NAVD88",VDATUM["NAVD88"],UNIT["Meter",1.0]]`);
  assert.deepEqual([inMetres.range, /feet/.test(inMetres.said)], [[-50, 1000], false]);
  assert.match((await withPrj("PROJCS[")).said, /warning: .*\.prj that cannot be understood/);
});

Deno.test("depths run downward", async () => {
  const { range, said } = await withPrj(`${PLANE},VERTCS["Chart",PARAMETER["Direction",-1.0],UNIT["Meter",1.0]]`);
  assert.deepEqual([range, /depths/.test(said)], [[-1000, 50], true]);
});

Deno.test("a band's unit is known by any of its names", () => {
  const names = { "Meters": 1, "m a.s.l.": 1, "cm": 0.01, "ft": 0.3048, "Foot_US": US_FOOT, "US survey foot": US_FOOT };
  for (const [name, metres] of Object.entries(names)) assert.equal(metresIn(name), metres, name);
  assert.deepEqual(["", "elevation", "mGal"].map(metresIn), [undefined, undefined, undefined]);
});

Deno.test("heightScale takes the place of a file's unit, and an export does not pass that unit on", async () => {
  using temp = tempFolder();
  const source = written(temp, { "a.asc": asc(), "a.prj": IN_FEET["ESRI's"] });
  const { sidecar } = await exportTerrain(source, temp.file("raw"), { ...ONE_THREAD, heightScale: 0.5 });
  assert.deepEqual(sidecar.range, [-25, 500]);
  await exportTerrain(source, temp.file("tif"), { ...ONE_THREAD, format: "geotiff" });
  const again = await opened(temp.file("tif", "a.tif"));
  assertFeet(again);
  assert.equal(again.said, "");
});

Deno.test("cells in web Mercator or in degrees have their size on the ground", async () => {
  const web = (await opened(fixture("mercator.tif"))).spacing!;
  // At 60° a degree of longitude is 55,800 m, and one of latitude 111,412 m.
  const degrees = (await withPrj(GLOBE, asc(HEIGHTS, [10, 59.9985, 0.001]))).spacing!;
  [web.x, web.y, degrees.x, degrees.y].forEach((side, i) => assertNear(side, [30.08, 30.02, 55.8, 111.41][i], 0.01));
});

Deno.test("Godot's one spacing and a picture of contours have the ground's proportions", async () => {
  using temp = tempFolder();
  const source = written(temp, { "a.asc": asc(HEIGHTS, [10, 59.9985, 0.001]), "a.prj": GLOBE });
  const { sidecar: { width, height, spacing } } = await exportTerrain(source, temp.path, {
    ...ONE_THREAD,
    preset: "godot",
  });
  assert.deepEqual([width, height, spacing.x], [3, 5, spacing.y]);
  assertNear(spacing.x, 55.8, 0.01);
  await saveContours(source, temp.file("lines.png"), ONE_THREAD);
  const picture = await heightmaps.read(temp.file("lines.png"), ONE_THREAD);
  assert.deepEqual([picture.width, picture.height], [3, 5]);
});

const WORLD_FILE = "30\n0\n0\n-30\n500015\n4099985\n";

Deno.test("a world file gives a TIFF its position, and so makes it metres", async () => {
  using temp = tempFolder();
  const files = { "a.tif": Deno.readFileSync(fixture("no_position.tif")), "a.tfw": WORLD_FILE };
  const { origin, spacing, georeference } = await opened(written(temp, files));
  assert.deepEqual([origin, spacing, georeference?.first], ["metres", { x: 30, y: 30 }, { x: 500015, y: 4099985 }]);
});

const OVERSHOT = [-0.002, 0.1, 0.2, 0.3, 1.001, 0.4, 0.5, 0.6, 0.7];
const floats = (numbers: number[]) => new Uint8Array(Float32Array.from(numbers).buffer);

Deno.test("floats a little outside 0 to 1 are levels, and a tile of flat shore is not", async () => {
  const tiff = Deno.readFileSync(fixture("mercator.tif"));
  tiff.set(floats(OVERSHOT), tiff.length - 4 * OVERSHOT.length);
  for (
    const [name, bytes] of [["a.r32", floats(OVERSHOT)], ["a.asc", asc(OVERSHOT.join(" "))], ["a.tif", tiff]] as const
  ) {
    const { origin, said } = await openedBytes(name, bytes);
    assert.deepEqual([origin, /read as levels.*--height-scale 1 /.test(said)], ["fractions", true], name);
  }
  assert.equal((await openedBytes("a.asc", asc("0 0 0 0 0.1 0 0 0 0"))).origin, "metres");
  assert.equal((await openedBytes("a.r32", floats(OVERSHOT.map((level) => 2 * level)))).origin, "metres");
});

const THOUSANDS = asc("900 980 990\n950 1,250 1,100\n910 940 960");

Deno.test("a comma that may be between thousands is refused, unless the file shows that it is decimal", async () => {
  await assert.rejects(openedBytes("a.asc", THOUSANDS), refusal(/"1,250" in row 2, whose comma may be/));
  await assert.rejects(openedBytes("a.asc", THOUSANDS.replace("1,250", "1,250.5")), refusal(/comma between/));
  for (const [whole, decimal] of [["960", "9,6"], ["960", "960,125"], ["cellsize 100", "cellsize 0,5"]]) {
    assert.equal((await openedBytes("a.asc", THOUSANDS.replace(whole, decimal))).data[4], 1.25);
  }
});

Deno.test("generator 2 reads each of these as it did", async () => {
  const tiff = (name: string) => Deno.readFileSync(fixture(name));
  const stored: [string, Record<string, string | Uint8Array>][] = [
    ["5a8cde8fcc54", { "a.tif": tiff("feet_compound.tif") }],
    ["5a8cde8fcc54", { "a.tif": tiff("feet_scaled.tif") }],
    ["5a8cde8fcc54", { "a.asc": asc(), "a.prj": IN_FEET["ESRI's"] }],
    ["04fb6e373c84", { "a.tif": tiff("no_position.tif"), "a.tfw": WORLD_FILE }],
    ["5cbaecedf696", { "a.r32": floats(OVERSHOT) }],
    ["d8583fa8506a", { "a.asc": THOUSANDS }],
  ];
  for (const [hash, files] of stored) {
    using temp = tempFolder();
    const settings = {
      mapName: "x",
      mapSize: 256,
      heightSeed: 1,
      generator: 2,
      resample: true,
      erosionIterations: 1,
      dirtDropCount: 1,
    };
    await preview({ ...settings, heightmap: written(temp, files) }, { ...ONE_THREAD, out: temp.file("out") });
    assert.equal(sha256(temp.file("out", "heightmap.png")).slice(0, 12), hash);
  }
});
