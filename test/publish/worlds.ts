// A world whose every tile can be told from its picture, and a server for it.
import { DatabaseSync } from "node:sqlite";
import { saveWorld } from "../../mod.ts";
import { CAVE, GROUND } from "../../src/wurm/tiles.ts";
import { join } from "../deps.ts";
import { decodePng } from "../packages.ts";

export const MARKUP = `<img src=x onerror="window.hit=1"></script>$& & Łódź`;

/** The one tile of snow, on top of a plateau 200 m high. */
export const SNOW = { x: 101, y: 150 };

/** The west half is the plateau and the east half is sea. Gold and silver lie in stripes. */
export async function savePlateau(folder: string, size = 256, [gold, silver]: number[] = [CAVE.gold, CAVE.silver]) {
  const tiles = size * size;
  const heights = new Int16Array(tiles).fill(-400);
  const caveTypes = new Uint8Array(tiles);
  for (let y = 0; y < size; y++) {
    heights.fill(2000, y * size, (y + 0.5) * size);
    caveTypes.fill([gold, silver, CAVE.wall, CAVE.iron][(y >> 3) & 3], y * size, (y + 1) * size);
  }
  await saveWorld(
    {
      width: size,
      height: size,
      heights,
      rockHeights: heights.map((height) => height - 20),
      types: new Uint8Array(tiles).fill(GROUND.dirt).with(SNOW.y * size + SNOW.x, GROUND.snow),
      data: new Uint8Array(tiles),
      caveTypes,
      miningActions: new Uint16Array(tiles).fill(50),
    },
    folder,
    { pictures: [] },
  );
  return folder;
}

export function writeLabels(path: string, labels: Record<string, [number, number]>) {
  const marks = Object.entries(labels).map(([name, point]) => ({ kind: "label", name, points: [point] }));
  Deno.writeTextFileSync(path, JSON.stringify({ format: 1, marks }));
  return path;
}

/** Gives a folder the two databases that a map is drawn from. `change` is SQL for each. */
export function addDatabases(folder: string, change: { login?: string; zones?: string } = {}) {
  Deno.mkdirSync(join(folder, "sqlite"), { recursive: true });
  using login = new DatabaseSync(join(folder, "sqlite", "wurmlogin.db"));
  const points = ["JENN", "MOL", "LIB"].flatMap((name) => [`SPAWNPOINT${name}X`, `SPAWNPOINT${name}Y`]);
  login.exec(`CREATE TABLE SERVERS (LOCAL, MAPNAME, KINGDOM, ${points});
    INSERT INTO SERVERS VALUES (0, 'Elsewhere', 0, 1, 1, 1, 1, 1, 1), (1, 'O''Hara', 0, 50, 60, 70, 200, 50, 60);
    ${change.login ?? ""}`);
  using zones = new DatabaseSync(join(folder, "sqlite", "wurmzones.db"));
  zones.exec(`CREATE TABLE VILLAGES (NAME, STARTX, STARTY, ENDX, ENDY, DISBANDED);
    INSERT INTO VILLAGES VALUES ('<b>Mill</b>', 10, 100, 20, 130, 0), ('Ruin', 40, 40, 50, 50, 1);
    ${change.zones ?? ""}`);
  return folder;
}

export function siteDataIn(site: string) {
  return JSON.parse(/"application\/json">(.*?)<\/script>/s.exec(Deno.readTextFileSync(join(site, "index.html")))![1]);
}

export function pixelsOf(path: string) {
  const { width, height, channels, data } = decodePng(Deno.readFileSync(path));
  const at = (x: number, y: number) => [...data.subarray(channels * (y * width + x)).subarray(0, 3)];
  return { width, height, at };
}
