// What the docs of release 0.1 promised to programs. Anything may be added or widened, and nothing here may go.
// The types are held by `deno task check`, and the rest by running.
import * as terrane from "../../mod.ts";
import { readArguments } from "../../src/cli/command.ts";
import { allCommands } from "../../src/cli/main.ts";
import { pictureList } from "../../src/cli/shared.ts";
import { formatSettings } from "../../src/settings/format.ts";
import { Resolver } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { makePng } from "../png/make_png.ts";
import { cli, QUICK, tempFolder } from "../support.ts";
import { flagsOf } from "../worlds.ts";
import { HILL, squareIsland } from "./inputs.ts";

const COMMANDS = await allCommands();

const { heightmaps } = terrane;

// ---- Settings ----

const SEEDS = ["-9223372036854775808", 1, 9223372036854775807n] as const;

/** Each setting's default, then the ends of its range (with a fraction, if it takes one) or all its choices. */
const SETTINGS = {
  mapName: ["", ["a"]],
  style: ["classic", ["classic", "continents", "archipelago", "highlands", "riverlands"]],
  shape: ["noise", ["noise", "continents", "landslide"]],
  mapSize: [2048, [1024, 32768]],
  mapHeight: [4096, [64, 32767]],
  waterHeight: [500, [0, 32766]],
  heightSeed: [0, SEEDS],
  normalizeSeed: [0, SEEDS],
  fractureSeed: [0, SEEDS],
  biomeSeed: [0, SEEDS],
  mapResolution: [256, [1, 1.5, 1000000]],
  landscapeResolution: [256, [1, 1.5, 1000000]],
  heightMapIterations: [10, [1, 16]],
  heightMapMinEdge: [64, [0, 16383]],
  heightMapBorderWeight: [6, [1, 1.5, 1024]],
  heightMapCompression: [25, [0, 0.5, 1000]],
  moreLand: [true, [true, false]],
  landShare: [30, [1, 1.5, 70]],
  mountainHeight: [2000, [0, 30000]],
  hillHeight: [300, [0, 10000]],
  continents: [3, [1, 32]],
  continentChains: [5, [0, 100]],
  peninsulaChains: [4, [0, 200]],
  islandChains: [5, [0, 500]],
  landslideForm: ["lines", ["lines", "axes", "circles"]],
  landslidePasses: [1024, [1, 100000]],
  landslideSmoothing: [8, [0, 64]],
  heightmap: ["", ["a"]],
  resample: [false, [true, false]],
  heightmapSmoothing: [0, [0, 64]],
  rawByteOrder: ["auto", ["auto", "little", "big"]],
  biomemap: ["", ["a"]],
  erosionIterations: [30, [0, 10000]],
  erosionMinSlope: [30, [0, 0.5, 32767]],
  erosionMaxSlope: [300, [0, 0.5, 32767]],
  erosionMaxSediment: [100, [0, 0.5, 16383]],
  erosionFracture: [20, [0, 0.5, 10000]],
  refit: ["auto", ["auto", "always", "never"]],
  heightMapPeaks: [20, [0, 0.5, 100]],
  dirtDropCount: [60, [0, 10000]],
  maxDirtSlope: [50, [2, 32767]],
  maxDirtDiagSlope: [70, [2, 32767]],
  cliffRatio: [2.5, [0, 0.5, 1000]],
  dirtHeight: [3300, [0, 65535]],
  landSlide: [false, [true, false]],
  dirtErosionIterations: [30, [0, 10000]],
  tundraHeight: [3000, [0, 65535]],
  snowHeight: [3900, [1, 65535]],
  rivers: [false, [true, false]],
  riverDensity: [50, [0, 0.5, 100]],
  riverWidth: [14, [3, 3.5, 64]],
  riverDepth: [45, [5, 200]],
  biomeResolution: [256, [1, 1.5, 1000000]],
  biomePlantDensity: [40, [0, 0.5, 100]],
  biomeFlowerDensity: [30, [0, 0.5, 100]],
  biomeBeaches: [50, [-100, -99.5, 200]],
  biomeClayPits: [50, [-100, -99.5, 1000]],
  biomeSubtropicalTemp: [12, [-100, -99.5, 100]],
  biomeMediterranTemp: [8, [-100, -99.5, 100]],
  biomeTemperateTemp: [5, [-100, -99.5, 100]],
  climateBands: [false, [true, false]],
  biomeDesertTemp: [19, [-100, -99.5, 100]],
  biomeSteppeTemp: [17, [-100, -99.5, 100]],
  biomeTundraTemp: [1.8, [-100, -99.5, 100]],
  biomeGlacierTemp: [-1, [-100, -99.5, 100]],
  surfaceSmear: [false, [true, false]],
  forestCover: [0, [0, 0.5, 100]],
  forestSize: [150, [16, 16.5, 10000]],
  oreIron: [1, [0, 0.5, 100]],
  oreGold: [0.05, [0, 0.5, 100]],
  oreSilver: [0.1, [0, 0.5, 100]],
  oreZinc: [0.15, [0, 0.5, 100]],
  oreCopper: [0.2, [0, 0.5, 100]],
  oreLead: [0.2, [0, 0.5, 100]],
  oreTin: [0.2, [0, 0.5, 100]],
  oreAddy: [0, [0, 0.5, 100]],
  oreGlimmer: [0, [0, 0.5, 100]],
  oreMarble: [0.2, [0, 0.5, 100]],
  oreSlate: [0.2, [0, 0.5, 100]],
  oreSandstone: [0.2, [0, 0.5, 100]],
  oreRocksalt: [0.2, [0, 0.5, 100]],
  oreVeinSize: [0, [0, 200]],
  contourInterval: [250, [1, 32767]],
  spawnPoints: [false, [true, false]],
} as const satisfies {
  [Name in keyof terrane.SettingValues]: readonly [terrane.SettingValues[Name], readonly terrane.SettingValues[Name][]];
};

Deno.test("every setting still takes the values that it took", async () => {
  for (const [name, [, values]] of Object.entries(SETTINGS)) {
    // Another setting is always wrong, so that the values are judged and no map is made.
    const wrong = name === "mapName" ? { heightSeed: "none" } : { mapName: "a/b" };
    const isRefused = async (value: unknown) => {
      const error = await terrane.generate({ ...wrong, [name]: value }).catch((error) => error);
      assert.ok(error instanceof terrane.InputError);
      return error.problems.some((problem) => new RegExp(`^${name} must be .*, got `).test(problem));
    };
    assert.ok(await isRefused({}), `${name} is no longer a setting`);
    for (const value of values) assert.ok(!await isRefused(value), `${name} refuses ${value}`);
  }
});

Deno.test("every setting has the default that it had", () => {
  const lines = formatSettings({}, { heading: [], folder: ".", pinned: false }).split("\n");
  const then = Object.entries(SETTINGS).map(([name, [fallback]]) => `#${name}=${fallback}`);
  assert.deepEqual(then.filter((line) => !lines.includes(line)), []);
});

// ---- Commands ----

const SETTING_FLAGS = Object.entries(SETTINGS).flatMap(([name, [fallback]]) => {
  const flag = name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return [...typeof fallback === "boolean" ? [`--${flag}`, `--no-${flag}`] : [], `--${flag}=${fallback}`];
}).concat("--size=1024", "--seed=-5", "--name=a");

const COMMON_FLAGS = ["--threads=1|256", "--memory=256|16777216", "--chunk-size=8|8192", "--json", "--quiet"];

/** A bar parts the ends of a range, or the choices. */
const FLAGS = {
  "render": [
    "--out=a",
    "--force",
    "--pictures=all|none|heightmap,map,topography,biomes,cave",
    "--backend=auto|gpu|cpu",
    ...SETTING_FLAGS,
  ],
  "preview": ["--out=a", "--backend=auto|gpu|cpu", ...SETTING_FLAGS],
  "init": ["--palette=a", "--template=a", "--out=a", "--backend=auto|gpu|cpu", ...SETTING_FLAGS],
  "inspect": ["--out=a", "--pictures=all|none|heightmap,map,topography,biomes,cave", "--contour-interval=1|32767"],
  "contours": [
    "--out=a",
    "--interval=1e-9|1e+30",
    "--size=1|32769",
    "--simplify=0|0.5|1000000",
    "--fill",
    "--title=a",
    "--raw-byte-order=auto|little|big",
    "--force",
  ],
  "export": [
    "--out=a",
    "--preset=unity|unreal|godot",
    "--format=png16|r16",
    "--tiles=1|64",
    "--size=2|32769",
    "--masks",
    "--name=a",
    "--cell-size=0.000001|1000000",
    "--height-scale=0.000001|1000000",
    "--sea-level=-1000000000|-999999999.5|1000000000",
    "--raw-byte-order=auto|little|big",
    "--force",
  ],
  "hex": [
    "--out=a",
    "--size=2|512",
    "--levels=2|64",
    "--smoothing=0|100",
    "--preset=hills|canyons|town",
    "--force",
    "--backend=auto|gpu|cpu",
    ...SETTING_FLAGS,
  ],
  "studio": ["--port=0|65535", "--backend=auto|gpu|cpu"],
};

for (const [command, own] of Object.entries(FLAGS)) {
  Deno.test(`${command} still takes every flag that it took`, () => {
    // hex has a --size of its own, which hides the setting's.
    const flags = [...own, ...COMMON_FLAGS].filter((flag) => command !== "hex" || flag !== "--size=1024").flatMap(
      (flag) => {
        const [name, values] = flag.split("=");
        return values?.split("|").map((value) => `${name}=${value}`) ?? name;
      },
    );
    const operand = ["inspect", "contours", "export"].includes(command) ? ["world"] : [];
    const { problems, settings } = readArguments(COMMANDS[command], [...operand, ...flags]);
    for (const flag of flags) if (flag.startsWith("--pictures=")) pictureList(flag.split("=")[1], problems);
    const resolver = new Resolver();
    for (const { name, value } of settings) resolver.set(name, value);
    assert.deepEqual([...problems, ...resolver.problems], []);
  });
}

// ---- Fields ----

/** The type of each field that a result had. A list of one stands for a list of such, which is not empty. */
type Fields = "string" | "number" | "boolean" | Kind | readonly [Fields] | { readonly [name: string]: Fields };
type Kind = abstract new (...args: never[]) => unknown;

type TypeOf<F> = F extends "string" ? string
  : F extends "number" ? number
  : F extends "boolean" ? boolean
  : F extends Kind ? (F extends ArrayConstructor ? readonly unknown[] : ArrayLike<number>)
  : F extends readonly [infer Item] ? readonly TypeOf<Item>[]
  : { [Name in keyof F]: TypeOf<F[Name]> };

/** Holds a result to its fields twice: its type when this file is checked, and its value when it is run. */
function assertHas<const F extends Fields>(fields: F, result: NoInfer<TypeOf<F>>, path = "result"): void {
  const wanted: Fields = fields;
  const value: unknown = result;
  const inner = assertHas as (fields: unknown, value: unknown, path: string) => void;
  if (typeof wanted === "string") assert.equal(typeof value, wanted, `${path} must be a ${wanted}`);
  else if (typeof wanted === "function") assert.ok(value instanceof wanted, `${path} must be a ${wanted.name}`);
  else if (Array.isArray(wanted)) {
    assert.ok(Array.isArray(value) && value.length > 0, `${path} must be a list of one or more`);
    for (const item of value) inner(wanted[0], item, `${path}[]`);
  } else for (const [name, field] of Object.entries(wanted)) inner(field, Object(value)[name], `${path}.${name}`);
}

const POINT = { x: "number", y: "number" } as const;
const SIZE = { width: "number", height: "number" } as const;
const SPOT = { ...POINT, height: "number" } as const;
const MESSAGE = { kind: "string", text: "string" } as const;
const HEIGHTMAP = { ...SIZE, data: Float32Array } as const;
const SURFACE = { ...SIZE, heights: Int16Array, rockHeights: Int16Array, types: Uint8Array, data: Uint8Array } as const;
const CAVES = { ...SIZE, caveTypes: Uint8Array, miningActions: Uint16Array } as const;
const WORLD = { ...SURFACE, ...CAVES } as const;
const RIVER = { x: Float32Array, y: Float32Array, width: Float32Array, depth: Float32Array, mouth: "number" } as const;
const FINDING = { severity: "string", code: "string", message: "string" } as const;
const SAILABLE = { boatPercent: "number", shipPercent: "number" } as const;
const CONTOUR_MAP = { ...POINT, ...SIZE, contours: [{ height: "number", lines: Array, polygons: Array }] } as const;
const SAVED = {
  folder: "string",
  files: ["string"],
  size: "number",
  landPercent: "number",
  highest: SPOT,
  backend: "string",
  threads: "number",
  stages: [{ name: "string", backend: "string", seconds: "number" }],
  seconds: "number",
  messages: [MESSAGE],
} as const;
const PREVIEWED = { ...SAVED, name: "string", seed: "string" } as const;
const RENDERED = { ...PREVIEWED, settingsFile: "string" } as const;
const PLAYABILITY = {
  spawnPoints: [{ ...SPOT, kingdom: "string", landMass: "number", distances: {} }],
  flatPercent: "number",
  landMasses: [{ ...POINT, tiles: "number", needsBoat: "boolean" }],
  islets: "number",
  forestZones: "number",
  water: SAILABLE,
  border: SAILABLE,
  lacks: ["string"],
  findings: [{ ...FINDING, raise: Array, lower: Array }],
} as const;
const INSPECTED = { folder: "string", ok: "boolean", findings: [FINDING] } as const;
const SAVED_CONTOURS = { file: "string", levels: ["number"], messages: Array } as const;
// stored_test.ts holds the values of a sidecar.
const SIDECAR = {
  ...SIZE,
  format: "number",
  name: "string",
  encoding: "string",
  firstRow: "string",
  tilesASide: "number",
  tileWidth: "number",
  tileHeight: "number",
  spacing: POINT,
  range: ["number"],
  seaLevel: "number",
  engine: {},
  tiles: [{ ...POINT, heights: "string" }],
} as const;
const EXPORTED = { folder: "string", files: ["string"], sidecar: SIDECAR, messages: Array } as const;

function assertIncludes(names: readonly string[], then: string[]): void {
  assert.deepEqual(then.filter((name) => !names.includes(name)), []);
}

// ---- The library ----

const MESHES = ["flags.map", "map_cave.map", "resources.map", "rock_layer.map", "top_layer.map"];
const PICTURES = ["biomes.png", "cave.png", "map.png", "topography.png"];
const MAP: terrane.SettingValues = QUICK;
const RUN = {
  backend: "cpu",
  threads: 1,
  memory: 1024,
  chunkSize: 256,
  signal: new AbortController().signal,
  onProgress: (progress: terrane.Progress) => assertHas({ stage: "string", fraction: "number" }, progress),
  onMessage: (message: terrane.Message) => assertHas(MESSAGE, message),
} as const satisfies terrane.RunOptions;

Deno.test("preview() and render() take their options, and give their fields and files", async () => {
  using temp = tempFolder();
  const previewing: terrane.PreviewOptions = { ...RUN, out: temp.file("preview") };
  const previewed: terrane.PreviewResult = await terrane.preview(MAP, previewing);
  assertHas(PREVIEWED, previewed);
  assertIncludes(previewed.files, ["heightmap.png", "preview.png"]);

  // With these, the result has every field.
  const heightmap = temp.file("preview", "heightmap.png");
  const biomemap = temp.file("paint.png");
  Deno.writeFileSync(biomemap, makePng(256, { colour: "rgba", depth: 8 }, (x) => [1, 2, 3, x === 0 ? 255 : 0]));
  Deno.writeTextFileSync(temp.file("more.properties"), "landSlide=true\nrivers=true\nspawnPoints=true\noreIron=0");
  const input: terrane.SettingsInput = [MAP, temp.file("more.properties"), { heightmap, biomemap }];
  const options: terrane.RenderOptions = { ...RUN, out: temp.file("world"), force: true, pictures: ["heightmap"] };
  const result: terrane.RenderResult = await terrane.render(input, options);
  assertHas(RENDERED, result);
  assertHas(PLAYABILITY, result.playability!);
  const stray = { colour: "string", pixels: "number", nearest: "string", nearestColour: "string" } as const;
  assertHas(
    { file: "string", painted: "number", unpaintable: "number", unknown: "number", unknownColours: [stray] },
    result.paint!,
  );
  assertIncludes(result.files, [...MESHES, "heightmap.png", "rendered.properties"]);
  assert.equal(result.heightmap, heightmap);
});

Deno.test("the steps can be called one by one, and give their fields", async () => {
  const shape: terrane.ShapeFunction = (heights, { x, y, width }: terrane.Rect) =>
    heights.forEach((_, i) =>
      heights[i] = Math.max(0, 900 - 3 * Math.hypot(x + i % width - 160, y + (i / width | 0) - 160))
    );
  const hill = { mapName: "Old", mapSize: 512, erosionIterations: 1 };
  const made: terrane.Heightmap = await terrane.makeShape({ ...hill, shape }, RUN);
  const corner: terrane.HeightmapLike = heightmaps.create(
    { width: 320, height: 320 },
    (x, y) => made.data[512 * y + x],
  );
  const settings: terrane.SettingValues = { ...hill, refit: "never", riverDensity: 100 };
  const eroded = await terrane.erodeRock(corner, settings, RUN);
  const fractured = await terrane.fractureRock(eroded, settings, RUN);
  const carved = await terrane.carveValleys(fractured, settings, RUN);
  const rivers: terrane.River[] = carved.rivers;
  const dropped = await terrane.dropDirt(carved.rock, settings, RUN);
  const washed = await terrane.erodeDirt(carved.rock, dropped, settings, RUN);
  const cut = await terrane.cutRivers(carved.rock, washed, rivers, settings, RUN);
  const surface: terrane.Surface = await terrane.growBiomes(cut.rock, cut.dirt, settings, { ...RUN, rivers });
  const caves: terrane.Caves = await terrane.placeOre(MAP, RUN);
  assertHas([HEIGHTMAP], [made, eroded, fractured, carved.rock, dropped, washed, cut.rock, cut.dirt]);
  assertHas([RIVER], rivers);
  assertHas(SURFACE, surface);
  assertHas(CAVES, caves);
  assertHas(WORLD, await terrane.generate(MAP, RUN));
});

Deno.test("a world can be saved, opened, inspected and drawn, with the fields that these gave", async () => {
  using temp = tempFolder();
  const world: terrane.World = squareIsland();
  const folder = temp.file("world");
  const saving: terrane.SaveOptions = { ...RUN, force: true, pictures: ["map"], contourInterval: 50 };
  const saved = await terrane.saveWorld(world, folder, saving);
  assertHas(SAVED, saved);
  Deno.removeSync(temp.file("world", ".terrane"), { recursive: true });
  assertHas("string", (await terrane.saveWorld(world, folder, saving)).backup!);

  const reader: terrane.WorldReader = terrane.openWorld(folder);
  assert.equal(reader.size, 256);
  assertHas([WORLD], [reader.read(), reader.read({ x: 1, y: 2, width: 3, height: 4 })]);
  assert.equal(terrane.tileName(2), "grass");

  const inspection: terrane.Inspection = await terrane.inspect(folder, RUN);
  const findings: terrane.Finding[] = inspection.findings;
  const playability: terrane.Playability = inspection.playability!;
  const { distances }: terrane.SpawnPoint = playability.spawnPoints[0];
  assertHas(INSPECTED, { ...inspection, findings });
  assertHas(PLAYABILITY, playability);
  assertHas("string", playability.spawnSql!);
  assertHas([SPOT], [inspection.highest!, inspection.lowest!]);
  const { size, landPercent, ground, plants, caves } = inspection;
  assert.deepEqual([size, landPercent, ground, plants, caves], [256, 25, { sand: 75, grass: 25 }, {}, { wall: 100 }]);
  assertIncludes(Object.keys(distances), ["clay", "iron", "rock", "tar", "trees", "water"]);

  const pictures = ["map", "topography", "biomes", "cave"] as const;
  const drawing: terrane.DrawOptions = { ...RUN, pictures, contourInterval: 50 };
  assert.deepEqual((await terrane.drawWorld(folder, temp.file("pictures"), drawing)).toSorted(), PICTURES);
});

Deno.test("heightmaps has its operators, and reads and writes files", async () => {
  using temp = tempFolder();
  const size = { width: 33, height: 33 };
  const half: terrane.heightmaps.Operand = 0.5;
  const sliding: terrane.heightmaps.LandslideOptions = { seed: 1n, form: "circles", passes: 8 };
  const reading: terrane.heightmaps.ReadOptions = { ...RUN, size, rawByteOrder: "little" };
  await heightmaps.write(HILL, temp.file("hill.png"), { force: true });
  assertHas([HEIGHTMAP], [
    heightmaps.create(size, (x, y) => x + y),
    heightmaps.add(HILL, HILL),
    heightmaps.multiply(HILL, half),
    heightmaps.blend(HILL, HILL, half),
    heightmaps.smooth(HILL, 2),
    heightmaps.normalize(HILL, 0, 10),
    heightmaps.terrace(HILL, 4),
    heightmaps.resample(HILL, size),
    heightmaps.landslide(size, sliding),
    await heightmaps.read(temp.file("hill.png"), reading),
  ]);
});

Deno.test("contours, exports and hex maps take their options, and give their fields", async () => {
  using temp = tempFolder();
  const drawing: terrane.ContourOptions = { ...RUN, interval: 20, size: 33, simplify: 0.1, rawByteOrder: "auto" };
  const map: terrane.ContourMap = await terrane.contours(HILL, drawing);
  const top: terrane.Contour = map.contours.at(-1)!;
  const lines: terrane.ContourLine[] = [top.lines[0], top.polygons[0][0]];
  assertHas(CONTOUR_MAP, map);
  assertHas([Float64Array], lines);
  const area: terrane.TraceOptions = { x: -20, y: -20, width: 40, height: 40, step: 1, smallest: 4 };
  for (const options of [{ ...area, interval: 10 }, { ...area, levels: [10] }] satisfies terrane.TraceOptions[]) {
    assertHas(CONTOUR_MAP, terrane.traceContours(Math.hypot, options));
  }
  const saving: terrane.SaveContoursOptions = { ...drawing, fill: true, title: "Hill", force: true };
  const saved: terrane.SavedContours = await terrane.saveContours(HILL, temp.file("hill.svg"), saving);
  assertHas(SAVED_CONTOURS, saved);
  assertHas(["number"], [map.interval!, saved.interval!, saved.lines!, saved.points!]);

  const exporting: terrane.ExportOptions = {
    ...RUN,
    preset: "godot",
    format: "r16",
    masks: false,
    name: "hill",
    force: true,
    tiles: 2,
    size: 65,
    cellSize: 2,
    heightScale: 0.5,
    seaLevel: 10,
    rawByteOrder: "auto",
  };
  const exported: terrane.ExportResult = await terrane.exportTerrain(HILL, temp.path, exporting);
  const { name, preset, encoding, tilesASide, width }: terrane.Sidecar = exported.sidecar;
  assertHas(EXPORTED, exported);
  assert.deepEqual([name, preset, encoding, tilesASide, width], ["hill", "godot", "r16", 2, 129]);

  for (const preset of ["hills", "canyons", "town"] as const) {
    const options: terrane.HexOptions = { size: 8, levels: 4, smoothing: 1, preset };
    const hexes: terrane.HexMap = terrane.hexMap(HILL, options);
    assertHas({ ...HEIGHTMAP, levelCount: "number", levels: Uint8Array }, hexes);
    assertHas([POINT], terrane.hexNeighbours(hexes, 3, 3));
    assertHas(["string"], await terrane.saveHexMap(hexes, temp.file("hex.json"), { force: true }));
  }
});

Deno.test("the commands print the library's fields as JSON", async () => {
  using temp = tempFolder();
  const json = async (line: string) => {
    const { code, stdout, stderr } = await cli([...line.split(" "), "--json", "--threads=1"], temp.path);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout);
  };
  const map = `${flagsOf(QUICK).join(" ")} --backend=cpu`;
  await terrane.saveWorld(squareIsland(), temp.file("world"), { ...RUN, pictures: [] });
  assertHas(RENDERED, await json(`render ${map} --pictures=none`));
  assertHas(PREVIEWED, await json(`preview ${map}`));
  assertHas({ ...INSPECTED, playability: PLAYABILITY }, await json("inspect world"));
  assertHas(SAVED_CONTOURS, await json("contours world --out=a.geojson"));
  assertHas(EXPORTED, await json("export world --out=export"));
  assertHas({ files: ["string"] }, await json("hex world --out=a.json"));
  assertHas({ files: ["string"] }, await json("init"));
});

/** Fields that only some runs give, held by their types alone. */
export type Occasional = [
  terrane.RenderResult["adapter"],
  terrane.Progress["secondsLeft"],
  terrane.River["joins"],
  terrane.Finding["count" | "tiles"],
];
