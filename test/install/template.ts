// A stand-in for the server's Creative folder, with the tables and columns that its SQL names.
import { DatabaseSync } from "node:sqlite";
import { join } from "../deps.ts";
import { MESHES } from "../folder/worlds.ts";

export const SPAWNS = ["JENN", "MOL", "LIB"].flatMap((kingdom) => [`SPAWNPOINT${kingdom}X`, `SPAWNPOINT${kingdom}Y`]);
export const BUILT = [
  "STRUCTURES",
  "BUILDTILES",
  "WALLS",
  "FLOORS",
  "BRIDGEPARTS",
  "FENCES",
  "MINEDOOR",
  "TRAPS",
  "MINING",
];

/** Ids from here on are too long for a number, as the server's are. */
export const ID = 2n ** 60n;

const upTo = (count: number) =>
  `(WITH RECURSIVE n (i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ${count}) SELECT i FROM n)`;
const POSITION = "CREATE TABLE POSITION (WURMID BIGINT, POSX FLOAT, POSY FLOAT, ZONEID INT);";
const OTHER = "CREATE TABLE OTHER (ID INT); INSERT INTO OTHER VALUES (1);";

const STOCK = {
  // The spawn columns have no type, and so keep whichever they are given.
  login: `
    CREATE TABLE SERVERS (SERVER INT, NAME TEXT, MAPNAME TEXT, LOCAL TINYINT, KINGDOM TINYINT DEFAULT 0,
      RANDOMSPAWNS TINYINT DEFAULT 0, ENTRYSERVER TINYINT DEFAULT 0, POLLTILE INT DEFAULT 4000000,
      ${SPAWNS.map((column) => `${column} DEFAULT 200`)});
    INSERT INTO SERVERS (SERVER, NAME, MAPNAME, LOCAL) VALUES (1, 'Linked', 'Far', 0), (2, 'Heavenord', 'Creative', 1);
    UPDATE SERVERS SET RANDOMSPAWNS = 1, ENTRYSERVER = 1 WHERE LOCAL = 0;`,
  zones: `
    CREATE TABLE VILLAGES (NAME TEXT, STARTX INT, STARTY INT, ENDX INT, ENDY INT, DISBANDED TINYINT, PERMANENT TINYINT);
    ${[...BUILT, "DENS", "FOCUSZONES"].map((table) => `CREATE TABLE ${table} (TILEX INT, TILEY INT);`).join("")}
    INSERT INTO FOCUSZONES SELECT i, i FROM ${upTo(6)};`,
  items: `
    CREATE TABLE ITEMS (WURMID BIGINT PRIMARY KEY, TEMPLATEID INT, PARENTID BIGINT DEFAULT -10, OWNERID BIGINT DEFAULT -10,
      POSX FLOAT, POSY FLOAT, POSZ FLOAT, ZONEID INT);
    CREATE TABLE EFFECTS (OWNER BIGINT, POSX FLOAT, POSY FLOAT);
    INSERT INTO ITEMS (WURMID, TEMPLATEID) SELECT ${ID} + i, iif(i > 40, 1016, 766 + i % 2) FROM ${upTo(45)};`,
  creatures: POSITION,
  players: `${POSITION} CREATE TABLE PLAYERS (WURMID BIGINT, NAME TEXT);`,
  deities: OTHER,
  economy: OTHER,
  logs: OTHER,
  templates: OTHER,
};

export type Name = keyof typeof STOCK;

export const pathOf = (folder: string, name: Name) => join(folder, "sqlite", `wurm${name}.db`);

export function open(folder: string, name: Name) {
  const database = new DatabaseSync(pathOf(folder, name));
  database.exec("PRAGMA synchronous = OFF");
  return database;
}

export function alter(folder: string, name: Name, sql: string) {
  using database = open(folder, name);
  database.exec(sql);
}

export function rowsOf(folder: string, name: Name, query: string) {
  using database = open(folder, name);
  return database.prepare(query).all().map((row) => Object.values(row));
}

/** As in `dist`. `more` is SQL to run on its databases. */
export function writeTemplate(folder: string, more: Partial<Record<Name, string>> = {}) {
  for (const name of ["sqlite", "recipes"]) Deno.mkdirSync(join(folder, name), { recursive: true });
  for (const [name, sql] of Object.entries(STOCK) as [Name, string][]) alter(folder, name, sql + (more[name] ?? ""));
  for (const name of [...MESHES, "wurm.ini", "recipes/stew.json"]) Deno.writeTextFileSync(join(folder, name), name);
  Deno.writeTextFileSync(join(folder, "originaldir"), "");
  return folder;
}
