import { growBiomes, type Heightmap, type SettingValues, tileName } from "../../mod.ts";
import { assert } from "../deps.ts";
import { grid, gridOf } from "../support.ts";
import { BARREN, CPU, letters, nameAt, surfaceOf, UPLAND } from "../terrain/support.ts";

/** The types of a row of tiles with one unit of dirt, at these surface heights. A row is all edge: no biome applies. */
async function typesAt(heights: Heightmap, settings: SettingValues = {}) {
  const rock = { ...heights, data: heights.data.map((height) => height - 1) };
  const dirt = gridOf(rock.width, 1, () => 1);
  return Array.from((await growBiomes(rock, dirt, { ...BARREN, ...settings }, CPU)).types, tileName).join(", ");
}

Deno.test("height makes dirt into grass, tundra, packed dirt and snow", async () => {
  assert.equal(
    await typesAt(grid`499.5 500 2999.5 3000 3593.5 3594.5 3899.5 3900`),
    "dirt, grass, grass, tundra, tundra, packed dirt, packed dirt, snow",
  );
});

Deno.test("there is no packed band unless snow is above tundra", async () => {
  assert.equal(await typesAt(grid`1999 2000 2500 3000`, { snowHeight: 2000 }), "grass, snow, snow, snow");
});

Deno.test("saved heights count from the water line, truncate toward zero and saturate", async () => {
  const rock = grid`498.25 499.5 500.75 501.75 33260 40000 -40000`;
  const dirt = grid`0 2 0 3 20 0 5`;
  const { rockHeights, heights } = await growBiomes(rock, dirt, BARREN, CPU);
  assert.deepEqual([...rockHeights], [-1, 0, 0, 1, 32760, 32767, -32768]);
  assert.deepEqual([...heights], [-1, 2, 0, 4, 32767, 32767, -32768]);
});

/** Looks up tiles in an object keyed by "x,y". */
const spots = (values: Record<string, number>, otherwise: number) => (x: number, y: number) =>
  values[`${x},${y}`] ?? otherwise;

Deno.test("a hole deeper than 10 gains 95% of its smallest rise", async () => {
  const depths = { "3,3": 10, "6,3": 11, "9,3": 100, "3,6": 100, "4,6": 50, "1,9": 100 };
  const { heights, rockHeights } = await surfaceOf(12, { rock: (x, y) => UPLAND - spots(depths, 0)(x, y) });
  const gain = (x: number, y: number) => heights[12 * y + x] - rockHeights[12 * y + x] - 10;
  assert.deepEqual([gain(3, 3), gain(6, 3), gain(9, 3)], [0, 10, 95]);
  assert.deepEqual([gain(3, 6), gain(4, 6)], [47, 0], "only the lowest tile of a wider pit");
  assert.equal(gain(1, 9), 0, "not at the map's edge");
});

Deno.test("a hole is filled only if it is not snow, and has 5 dirt to its north, west and north-west", async () => {
  const holes = [3, 6, 9, 12, 15];
  const { heights } = await surfaceOf(18, {
    rock: (x, y) => y === 3 && holes.includes(x) ? UPLAND - 105 : UPLAND,
    dirt: spots({ "3,2": 4, "5,3": 4, "8,2": 4, "13,3": 0, "12,4": 0 }, 5),
    paint: spots({ "15,3": 0xffffff }, 0),
  });
  assert.deepEqual(holes.map((x) => heights[18 * 3 + x] - 1400), [0, 0, 0, 95, 0]);
});

Deno.test("a filled hole keeps the type of its old height", async () => {
  const surface = await surfaceOf(7, { rock: spots({ "3,3": 2900 }, 3100) });
  assert.deepEqual([surface.heights[24], nameAt(surface, 3, 3)], [2600, "grass"]);
});

const PAINTS = {
  "snow": 0xffffff,
  "tundra": 0xcccccc,
  "sand": 0xffff00,
  "grass": 0x66ff66,
  "steppe": 0x00ff00,
  "dirt": 0xffcc99,
  "packed dirt": 0xcc9966,
  "clay": 0x999999,
  "peat": 0x663300,
  "tar": 0x333333,
  "moss": 0x99ff00,
  "marsh": 0x00ff99,
  "mycelium": 0xff00ff,
  "lava": 0xff9900,
};

Deno.test("each paint colour makes its type, even on a single tile, and a near miss makes none", async () => {
  const colours = [...Object.values(PAINTS), 0xfffffe];
  const surface = await surfaceOf(19, { paint: (x, y) => y === 5 ? colours[x - 2] ?? 0 : 0 });
  assert.deepEqual(colours.map((_, i) => nameAt(surface, 2 + i, 5)), [...Object.keys(PAINTS), "grass"]);
  assert.deepEqual(colours.map((_, i) => surface.data[19 * 5 + 2 + i]), [
    ...Object.keys(PAINTS).map((name) => name === "grass" || name === "mycelium" ? 0x40 : 0),
    0x40,
  ]);
});

Deno.test("only grass takes paint", async () => {
  const terraces = [100, 100, UPLAND, 3100, 3700, 4000];
  const rock = (x: number) => terraces[Math.floor(x / 3)];
  const surface = await surfaceOf(18, { rock, dirt: (_, y) => y < 9 ? 10 : 0, paint: PAINTS.lava });
  assert.deepEqual([3, 6, 9, 12, 15].map((x) => nameAt(surface, x, 4)), [
    "dirt",
    "lava",
    "tundra",
    "packed dirt",
    "snow",
  ]);
  assert.equal(nameAt(surface, 6, 12), "rock");
});

Deno.test("marsh can also be painted on dirt up to 7 under water", async () => {
  const surface = await surfaceOf(14, { rock: (x) => x < 7 ? 483 : 482, paint: PAINTS.marsh });
  assert.equal(nameAt(surface, 6, 6), "marsh");
  assert.notEqual(nameAt(surface, 7, 6), "marsh");
});

Deno.test("marsh turns sand and dirt near it to clay, and the outer two tiles stay as they were", async () => {
  const paint = (x: number, y: number) =>
    x === 5 && y === 5 ? PAINTS.marsh : y < 5 ? PAINTS.sand : y === 6 ? PAINTS.tar : PAINTS.dirt;
  assert.deepEqual(letters(await surfaceOf(11, { paint })), [
    "...........",
    "...........",
    "..sssssss..",
    "..sscccss..",
    "..scccccs..",
    "..dccmccd..",
    "..ttttttt..",
    "..ddcccdd..",
    "..ddddddd..",
    "...........",
    "...........",
  ]);
});

Deno.test("a tile is saved as rock only if none of its corners has dirt", async () => {
  assert.deepEqual(letters(await surfaceOf(5, { dirt: spots({ "2,2": 1 }, 0) })), [
    "rrrrr",
    "r..rr",
    "r..rr",
    "rrrrr",
    "rrrrr",
  ]);
});

/** SE, E, NE, S, N, SW, W, NW, each with a paint of its own. */
const NEIGHBOURS = [
  [1, 1, "sand"],
  [1, 0, "clay"],
  [1, -1, "peat"],
  [0, 1, "tar"],
  [0, -1, "moss"],
  [-1, 1, "lava"],
  [-1, 0, "steppe"],
  [-1, -1, "snow"],
] as const;

/** The saved types of nine tiles. The nth has trees on its first n neighbours, and paint on the others. */
async function amongTrees(centreDirt: number, settings: SettingValues = {}) {
  const centres = Array.from({ length: 9 }, (_, n) => 3 + 3 * n);
  const paint: Record<string, number> = {};
  for (const [n, x] of centres.entries()) {
    NEIGHBOURS.forEach(([dx, dy, name], k) => paint[`${x + dx},${3 + dy}`] = k < n ? 0x009900 : PAINTS[name]);
    paint[`${x},3`] = PAINTS.dirt;
  }
  const dirt = (x: number, y: number) => y === 3 && centres.includes(x) ? centreDirt : 10;
  const surface = await surfaceOf(31, { dirt, paint: spots(paint, 0) }, { biomePlantDensity: 100, ...settings });
  return { surface, names: centres.map((x) => nameAt(surface, x, 3)) };
}

Deno.test("rock with dirt on a corner takes the first neighbour's type that is not rock or a plant", async () => {
  assert.deepEqual((await amongTrees(0)).names, [...NEIGHBOURS.map(([, , name]) => name), "rock"]);
});

Deno.test("rock that becomes grass has no flower", async () => {
  const { data } = await surfaceOf(7, { dirt: spots({ "3,3": 0 }, 10) }, { biomeFlowerDensity: 100 });
  assert.equal(data[7 * 3 + 3], 0x40);
  assert.ok(data[7 * 4 + 4] > 0x40);
});

Deno.test("surfaceSmear takes SE, E, NE or S before a tile's own type, and leaves plants alone", async () => {
  const plain = await amongTrees(10);
  const smeared = await amongTrees(10, { surfaceSmear: true });
  assert.deepEqual(plain.names, Array(9).fill("dirt"));
  assert.deepEqual(smeared.names, ["sand", "clay", "peat", "tar", ...Array(5).fill("dirt")]);
  const plants = (types: Uint8Array) => types.map((type) => type >= 100 ? type : 0);
  assert.deepEqual(plants(smeared.surface.types), plants(plain.surface.types));
});

Deno.test("surfaceSmear puts no ground where there is no dirt", async () => {
  const surface = await surfaceOf(5, { dirt: spots({ "2,2": 1 }, 0) }, { surfaceSmear: true });
  assert.deepEqual(letters(surface), ["rrrrr", "r..rr", "r..rr", "rrrrr", "rrrrr"]);
});
