import { generate, heightmaps, hexMap, hexNeighbours, saveHexMap, saveWorld, tileTypes } from "../../mod.ts";
import type { HexMap, HexTerrain, Progress, Surface } from "../../mod.ts";
import { writeHexFile } from "../../src/api/hex_file.ts";
import { TERRAINS } from "../../src/hex/cover.ts";
import { resolveSettings } from "../../src/settings/resolve.ts";
import { assert } from "../deps.ts";
import { LIGHT } from "../folder/worlds.ts";
import { decodePng } from "../packages.ts";
import { cli, programTest, run, tempFolder } from "../support.ts";
import { namesIn } from "../worlds.ts";

const SIDE = 256;

/** What lies in each square of 32 tiles. A river runs from the lake at L to the sea in the south. */
const PLACES = [
  "~~~~~~~~",
  "~.FDUSb~",
  "~mMP.H.~",
  "~..L.fT~",
  "~...wNK~",
  "~.....c~",
  "~~~~~~~~",
  "~~~~~~~~",
];

function tileAt(x: number, y: number): [type: number, height: number] {
  const { grass, sand, oak, myceliumPine, snow, rock } = tileTypes;
  const ridges = Math.abs(x % 8 - 4);
  if (Math.abs(x - 112) < 3 && y > 112) return [sand, -20];
  const tiles: Record<string, [number, number]> = {
    "~": [sand, -100],
    L: [sand, -50],
    ".": [grass, 100],
    F: [(x + 2 * y) % 5 < 2 ? oak : grass, 100],
    K: [(x + 2 * y) % 5 < 2 ? myceliumPine : tileTypes.mycelium, 100],
    w: [(x + 3 * y) % 11 === 0 ? oak : grass, 100],
    D: [sand, 100],
    b: [sand, 10],
    U: [tileTypes.tundra, 100],
    S: [tileTypes.steppe, 100],
    N: [snow, 100],
    m: [tileTypes.marsh, -2],
    H: [grass, 300 + 16 * ridges],
    M: [grass, 900 + 40 * ridges],
    P: [snow, 900 + 40 * ridges],
    c: [rock, 100],
    f: [tileTypes.field, 100],
    T: [x % 3 === 0 ? tileTypes.cobblestone : tileTypes.packedDirt, 100],
  };
  return tiles[PLACES[y >> 5][x >> 5]];
}

const TILES = Array.from({ length: SIDE * SIDE }, (_, i) => tileAt(i % SIDE, i >> 8));
const WORLD = {
  width: SIDE,
  height: SIDE,
  types: Uint8Array.from(TILES, ([type]) => type),
  heights: Int16Array.from(TILES, ([, height]) => height),
} as Surface;
const HEIGHTS = { width: SIDE, height: SIDE, data: WORLD.heights };

/** The terrain over a tile, in a map that has the whole world in its middle, as large as will fit. */
function terrainOver({ width, orientation, terrain }: HexMap, x: number, y: number) {
  const pitch = Math.sqrt(3) / 2;
  const centres = terrain!.map((_, i) => [i % width, Math.floor(i / width)])
    .map(([q, r]) => orientation === "flat" ? [q * pitch, r + q % 2 / 2] : [q + r % 2 / 2, r * pitch]);
  const [across, down] = [0, 1].map((axis) => Math.max(...centres.map((centre) => centre[axis])));
  const tile = Math.min(across, down) / SIDE;
  const gaps = centres.map(([cx, cy]) =>
    Math.hypot(cx - across / 2 - (x - 128) * tile, cy - down / 2 - (y - 128) * tile)
  );
  return terrain![gaps.indexOf(Math.min(...gaps))];
}

Deno.test("each terrain lies over the ground that makes it, on maps of any shape", () => {
  // deno-fmt-ignore
  const expected: Record<string, HexTerrain> = {
    "~": "sea", L: "lake", ".": "grassland", w: "grassland", F: "forest", K: "forest", D: "desert", b: "beach",
    U: "tundra", S: "steppe", N: "snow", m: "marsh", H: "hills", c: "hills", M: "mountains", P: "peaks",
    f: "farmland", T: "town",
  };
  for (
    const options of [{ width: 24 }, { width: 50, height: 22, orientation: "flat" }, { width: 22, height: 60 }] as const
  ) {
    const map = hexMap(WORLD, options);
    const wanted = PLACES.map((row) => [...row].map((place) => expected[place]));
    // The squares that the river crosses are judged beside it.
    const middle = (column: number, row: number) => 32 * column + (column === 3 && row > 3 ? 26 : 16);
    const found = wanted.map((row, y) => row.map((_, x) => terrainOver(map, middle(x, y), 32 * y + 16)));
    assert.deepEqual(found, wanted);
    assert.deepEqual(
      [...map.levels].map((level) => level === 0),
      map.terrain!.map((name) => /sea|lake|river/.test(name)),
    );
  }
});

Deno.test("hexes as fine as tiles show a river, and take no single tree for a forest", () => {
  const map = hexMap(WORLD, { width: 100 });
  assert.equal(terrainOver(map, 112, 160), "river");
  assert.equal(terrainOver(map, 112, 112), "lake");
  const lone = map.terrain!.filter((name, i) =>
    name === "forest" &&
    hexNeighbours(map, i % 100, Math.floor(i / 100)).every(({ x, y }) => map.terrain![100 * y + x] !== "forest")
  );
  assert.deepEqual(lone, []);
});

Deno.test("a map of a size has the levels of its heights alone, and only a world with no preset has terrain", () => {
  const bare = hexMap(HEIGHTS, { size: 20, seaLevel: 0 });
  const [world, plain] = [true, false].map((terrain) => hexMap(WORLD, { size: 20, terrain }));
  assert.deepEqual(plain, bare);
  assert.deepEqual(world, { ...bare, terrain: world.terrain });
  assert.equal(world.terrain!.length, 400);
  assert.equal(hexMap(WORLD, { size: 20, preset: "hills" }).terrain, undefined);
});

Deno.test("a style, its world's folder and its world in memory give one map, from a script or the command line", async () => {
  using temp = tempFolder();
  const world = await generate({ style: "continents", mapSize: 256, heightSeed: 7 }, LIGHT);
  await saveWorld(world, temp.file("world"), LIGHT);
  const options = { width: 21, height: 14, orientation: "flat" } as const;
  const map = hexMap(world, options);
  assert.deepEqual(hexMap(temp.file("world"), options), map);
  assert.ok(new Set(map.terrain).size >= 5);

  for (const source of ["world", "--style continents --map-size 256 --seed 7 --backend cpu"]) {
    const line = `hex ${source} --width 21 --height 14 --orientation flat --out a.json --force`;
    const { code, stderr } = await cli(line.split(" "), temp.path);
    assert.equal(code, 0, stderr);
    const { format, layout, terrain, levels } = JSON.parse(Deno.readTextFileSync(temp.file("a.json")));
    assert.deepEqual([format, layout, terrain.length, terrain[0].length], [1, "odd-q", 14, 21]);
    assert.deepEqual([terrain.flat(), levels.flat()], [map.terrain, [...map.levels]]);
  }
});

Deno.test("a map that is stopped while its source is sampled leaves no file", async () => {
  using temp = tempFolder();
  await heightmaps.write(HEIGHTS, temp.file("heights.png"));
  const stop = new AbortController();
  const onProgress = ({ stage, fraction }: Progress) => stage === "sampling" && fraction > 0.3 && stop.abort();
  const options = { source: temp.file("heights.png"), out: temp.file("a.json"), signal: stop.signal, onProgress };
  await assert.rejects(writeHexFile(resolveSettings({}), options), { name: "AbortError" });
  assert.deepEqual(namesIn(temp.path), ["heights.png"]);
});

/** Every terrain, as a script may set it. */
function sampler(orientation: "flat" | "pointy"): HexMap {
  const map = hexMap(HEIGHTS, { width: 11, height: 6, orientation });
  return { ...map, terrain: Array.from(map.levels, (_, i) => TERRAINS[i % TERRAINS.length]) };
}

programTest(
  "Tiled draws a flat-topped, oblong map with terrain as our own picture",
  "tmxrasterizer",
  async (program) => {
    using temp = tempFolder();
    for (const [numbers, scale] of [[undefined, 1], ["hex", 2], ["margin", 1]] as const) {
      const path = temp.file(`${numbers} & <b> "c's".tmx`);
      await saveHexMap(sampler("flat"), path, { numbers, scale });
      await saveHexMap(sampler("flat"), temp.file("ours.png"), { numbers, scale, force: true });
      await run(program, [path, temp.file("tiled.png")], temp.path, { QT_QPA_PLATFORM: "offscreen" });
      const [ours, tiled] = ["ours.png", "tiled.png"].map((name) => decodePng(Deno.readFileSync(temp.file(name))));
      assert.deepEqual([tiled.width, tiled.height], [ours.width, ours.height]);
      // Tiled rounds in its own way where it lays a digit's soft edge over a hex.
      const leeway = numbers === "hex" ? 1 : 0;
      assert.equal(ours.data.findIndex((value, i) => Math.abs(value - tiled.data[i]) > leeway), -1, numbers);
    }
  },
);

Deno.test("Tiled's layers give each hex's level and terrain, through the properties of their tiles", async () => {
  using temp = tempFolder();
  const map = sampler("pointy");
  await saveHexMap(map, temp.file("a.tmx"));
  const tmx = Deno.readTextFileSync(temp.file("a.tmx"));
  const values = [...tmx.matchAll(/<tile id.* value="(\w+)"/g)].map(([, value]) => value);
  const layers = [...tmx.matchAll(/csv">([^<]+)/g)].map(([, csv]) =>
    csv.split(",").map((id) => values[Number(id) - 1])
  );
  assert.deepEqual(layers, [Array.from(map.levels, String), map.terrain]);
});

Deno.test("an SVG groups hexes by terrain, and numbers them by column and then row, from 0101", async () => {
  using temp = tempFolder();
  const svgOf = async (map: HexMap, numbers: "hex" | "margin") => {
    await saveHexMap(map, temp.file("a.svg"), { numbers, force: true });
    const svg = Deno.readTextFileSync(temp.file("a.svg"));
    const texts = [...svg.matchAll(/<text x="(.+?)" y="(.+?)">(\d+)/g)];
    return {
      svg,
      texts,
      places: Object.fromEntries(texts.map(([, x, y, text]) => [text, [Number(x), Math.round(Number(y))]])),
    };
  };
  const map = sampler("flat");
  const { svg, places } = await svgOf(map, "hex");
  for (const name of TERRAINS) {
    const [, path] = svg.match(new RegExp(`<g id="${name}">\n<path .* d="(.*)"`))!;
    assert.equal(path.split("M").length - 1, map.terrain!.filter((own) => own === name).length);
  }
  assert.equal(Object.keys(places).length, 66);
  assert.deepEqual(["0101", "0201", "0102", "1106"].map((text) => places[text]), [[16, 7], [40, 21], [16, 35], [
    256,
    147,
  ]]);
  assert.equal((await svgOf(map, "margin")).texts.length, 2 * (11 + 6));
  assert.ok("100002" in (await svgOf(hexMap(HEIGHTS, { width: 100, height: 2 }), "hex")).places);
});

Deno.test("a PNG has a number's ink on every terrain, clear of its symbol, and in strong contrast", async () => {
  using temp = tempFolder();
  for (const orientation of ["flat", "pointy"] as const) {
    const pictures = [];
    for (const numbers of [undefined, "hex"] as const) {
      await saveHexMap(sampler(orientation), temp.file("a.png"), { numbers, scale: 2, force: true });
      pictures.push(decodePng(Deno.readFileSync(temp.file("a.png"))).data);
    }
    const [bare, numbered] = pictures;
    const inked = [];
    for (let green = 1; green < bare.length; green += 4) if (numbered[green] !== bare[green]) inked.push(green);
    assert.ok(inked.filter((green) => numbered[green] < 60).length > 66 * 4 * 5);
    assert.equal(inked.find((green) => bare[green] < 170), undefined);
  }
});
