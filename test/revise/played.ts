// Worlds as players leave them.
import { DatabaseSync } from "node:sqlite";
import { generate, type Mark, revise, type ReviseOptions, saveWorld, type SettingValues } from "../../mod.ts";
import { Random } from "../../src/grid/random.ts";
import { CAVE, GROUND } from "../../src/wurm/tiles.ts";
import { join } from "../deps.ts";
import { designOf, OCEAN } from "../design/support.ts";

export const SIDE = 256;
export const MESHES = ["top_layer", "rock_layer", "map_cave", "resources", "flags"] as const;
export const FAST = { backend: "cpu", threads: 1, pictures: [] } as const;

/** The tunnel runs east under the hill from its entrance, and the deed is south of it. */
export const TUNNEL = { x: 80, y: 110, width: 40, height: 1 }, DEED = { x: 90, y: 125, width: 11, height: 11 };
export const ROAD = { x: 70, y: 145, width: 50, height: 2 }, HOUSE = { x: 110, y: 100, width: 1, height: 1 };

export function tilesOf({ x, y, width, height }: typeof DEED, corners = 0) {
  return Array.from({ length: (width + corners) * (height + corners) }, (_, k) => {
    return (y + Math.floor(k / (width + corners))) * SIDE + x + k % (width + corners);
  });
}

export function wordsIn(folder: string) {
  return Object.fromEntries(MESHES.map((name) => {
    const view = new DataView(Deno.readFileSync(join(folder, `${name}.map`)).buffer, 1024);
    return [name, Int32Array.from({ length: view.byteLength / 4 }, (_, i) => view.getInt32(4 * i))];
  })) as Record<typeof MESHES[number], Int32Array>;
}

export function saveWords(folder: string, words: ReturnType<typeof wordsIn>) {
  for (const name of MESHES) {
    const bytes = Deno.readFileSync(join(folder, `${name}.map`));
    const view = new DataView(bytes.buffer, 1024);
    words[name].forEach((word, i) => view.setInt32(4 * i, word));
    // Nothing says that the rest of a header is zeros.
    bytes[700] = 7;
    Deno.writeFileSync(join(folder, `${name}.map`), bytes);
  }
}

export function writeZones(folder: string, sql = "") {
  Deno.mkdirSync(join(folder, "sqlite"), { recursive: true });
  using database = new DatabaseSync(join(folder, "sqlite", "wurmzones.db"));
  database.exec(`
    PRAGMA journal_mode = WAL;
    CREATE TABLE VILLAGES (ID INTEGER, STARTX INTEGER, ENDX INTEGER, STARTY INTEGER, ENDY INTEGER, DISBANDED INTEGER);
    ${
    ["BUILDTILES", "FENCES", "BRIDGEPARTS"].map((name) => `CREATE TABLE ${name} (TILEX INTEGER, TILEY INTEGER);`).join(
      "",
    )
  }
    ${sql}`);
}

export const BUILT = `INSERT INTO VILLAGES VALUES (1, 90, 100, 125, 135, 0), (2, 60, 130, 60, 150, 1);
  INSERT INTO BUILDTILES VALUES (110, 100);`;

const fresh = await generate({
  style: "riverlands",
  heightSeed: 2,
  mapSize: SIDE,
  rivers: false,
  design: designOf(OCEAN, { kind: "mountains", points: [[0.38, 0.47]], width: 0.42, height: 0.6 }),
}, { backend: "cpu", threads: 1 });

/** An island in the west with a tunnel and a road, and with random bits wherever a server may set them. */
export async function savePlayed(folder: string, seed = 1) {
  await saveWorld(fresh, folder, FAST);
  const words = wordsIn(folder);
  const { top_layer: top, rock_layer: rock, map_cave: cave, resources, flags } = words;
  const random = new Random(seed);
  const retyped = (word: number, type: number) => type << 24 | word & 0xffffff;
  for (let i = 0; i < top.length; i++) {
    top[i] = top[i] & ~0xff0000 | random.whole(0, 255) << 16;
    rock[i] = [0, 4, 204][random.whole(0, 2)] << 24 | random.whole(0, 255) << 16 | rock[i] & 0xffff;
    resources[i] |= random.whole(0, 65535);
    flags[i] = random.whole(-(2 ** 31), 2 ** 31 - 1);
  }
  const heightIn = (word: number) => word << 16 >> 16;
  for (const i of tilesOf(TUNNEL, 1)) {
    const isLip = i % SIDE === TUNNEL.x;
    const floor = isLip ? heightIn(rock[i]) : Math.min(5, heightIn(rock[i]) - 30);
    cave[i] = cave[i] & ~0xffffff | (isLip ? 0 : 30) << 16 | floor & 0xffff;
    if (isLip) top[i] = top[i] & ~0xffff | rock[i] & 0xffff;
  }
  for (const i of tilesOf(TUNNEL)) cave[i] = retyped(cave[i], CAVE.floor);
  const [mouth] = tilesOf(TUNNEL);
  [top[mouth], cave[mouth]] = [retyped(top[mouth], GROUND.woodMineDoor), retyped(cave[mouth], CAVE.exit)];
  for (const i of tilesOf(ROAD)) top[i] = retyped(top[i], GROUND.stoneSlabs);
  saveWords(folder, words);
  return words;
}

/** Revises the folder's `old` into a new folder, and gives the result with its words. */
export async function revised(folder: string, settings: SettingValues | Mark[], options: ReviseOptions = {}) {
  const given = Array.isArray(settings) ? { design: designOf(...settings) } : settings;
  const result = await revise(join(folder, "old"), join(folder, crypto.randomUUID()), given, { ...FAST, ...options });
  return { ...result, words: wordsIn(result.folder) };
}
