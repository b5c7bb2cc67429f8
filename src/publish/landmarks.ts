// The named places of a players' map, from a world's design and a server's databases.
import type { DatabaseSync } from "node:sqlite";
import { list } from "../base/text.ts";
import { marksOf, type Titled } from "../design/marks.ts";
import { KINGDOM_NAMES } from "../design/names.ts";
import { inTiles } from "../design/outline.ts";
import { middleOf, nameOf, type Work } from "../design/works.ts";
import { spawnColumns } from "../gameplay/playability/spawns.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import { tilesIn } from "../grid/rect.ts";
import { databaseIn, readDatabase, tileIn } from "../wurm/database.ts";
import { imageBytes } from "../wurm/database_image.ts";
import { type Deed, readDeeds } from "../wurm/zones.ts";
import type { Landmark } from "./annotations.ts";

/** Kingdoms that start together share one. */
export function spawnLandmarks(spawns: readonly Spawn[]): Landmark[] {
  const groups = [...Map.groupBy(spawns, ({ x, y }) => `${x},${y}`).values()];
  return groups.map((group) => {
    const [{ x, y }] = group;
    const kingdoms = KINGDOM_NAMES.filter((name) => group.some(({ kingdom }) => kingdom === name));
    return { kind: "spawn", name: groups.length === 1 ? "Start" : `${list(kingdoms, "and")} start`, x, y };
  });
}

export function labelLandmarks(marks: readonly Titled[], size: number): Landmark[] {
  const onMap = (at: number): number => Math.min(Math.floor(at), size - 1);
  return marksOf(marks, "label").map(({ name, points: [point] }) => {
    const { x, y } = inTiles(point, size);
    return { kind: "label", name, x: onMap(x), y: onMap(y) };
  });
}

/** Not a bridge, which players have yet to build. */
export function workLandmarks(works: readonly Work[]): Landmark[] {
  return works.filter(({ kind }) => kind !== "bridge").map((work) => (
    { kind: "work", name: nameOf(work), ...middleOf(work), course: work.points }
  ));
}

/** The largest first. */
export function deedLandmarks(deeds: readonly Deed[]): Landmark[] {
  return deeds.toSorted((a, b) => tilesIn(b) - tilesIn(a)).map(({ name, ...area }) => (
    { kind: "deed", name, x: area.x + (area.width >> 1), y: area.y + (area.height >> 1), area }
  ));
}

export interface ServerPlaces {
  mapName: string;
  spawns: Spawn[];
  deeds: Deed[];
}

function localServer(database: DatabaseSync, side: number): Omit<ServerPlaces, "deeds"> {
  const columns = ["MAPNAME", "KINGDOM", ...KINGDOM_NAMES.flatMap(spawnColumns)].map((name) => `${name} AS ${name}`);
  const rows = database.prepare(`SELECT ${columns} FROM SERVERS WHERE LOCAL = 1`).all();
  if (rows.length !== 1) throw new RangeError(`SERVERS has ${rows.length} rows with LOCAL = 1, and should have one`);
  const [row] = rows;
  // On a server that belongs to one kingdom, everyone starts at the first point.
  const spawns = KINGDOM_NAMES.slice(0, row.KINGDOM ? 1 : undefined).map((kingdom) => {
    const [x, y] = spawnColumns(kingdom).map((column) => tileIn("SERVERS", row[column], side));
    return { kingdom, x, y };
  });
  return { mapName: String(row.MAPNAME ?? ""), spawns };
}

/** The memory that `readServer` takes. */
export function serverBytes(folder: string): number {
  return Math.max(imageBytes(databaseIn(folder, "login")), imageBytes(databaseIn(folder, "zones")));
}

/** Throws an InputError if a database is not as expected, or has places off a map of this side. */
export async function readServer(folder: string, side: number): Promise<ServerPlaces> {
  const options = { unknown: "where players start" };
  const server = await readDatabase(databaseIn(folder, "login"), options, (database) => localServer(database, side));
  return { ...server, deeds: await readDeeds(folder, side) };
}
