// What players have built, from a server's sqlite/wurmzones.db.
import type { DatabaseSync } from "node:sqlite";
import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import type { Rect } from "../grid/rect.ts";
import { DATABASE_FOLDER, databaseIn, readDatabase, tileIn } from "./database.ts";

export interface Built {
  deeds: Rect[];
  /** The tiles of buildings, fences and bridges, each as y · side + x. */
  tiles: Int32Array;
}

/** A fence stands on its tile's north or west side, so that tile's corners include its own. */
const TILE_TABLES = ["BUILDTILES", "FENCES", "BRIDGEPARTS"];

export interface Deed extends Rect {
  name: string;
}

/** The deeds that still stand, each with the `columns` that are asked for. */
function villagesIn(database: DatabaseSync, side: number, ...columns: string[]): [Rect, Record<string, unknown>][] {
  const corners = ["STARTX", "STARTY", "ENDX", "ENDY"];
  const wanted = [...corners, ...columns].map((column) => `${column} AS ${column}`);
  return database.prepare(`SELECT ${wanted} FROM VILLAGES WHERE DISBANDED IS NOT 1`).all().map((row) => {
    const [x, y, east, south] = corners.map((corner) => tileIn("VILLAGES", row[corner], side));
    if (east < x || south < y) throw new RangeError(`VILLAGES has a deed that ends before it starts, at (${x}, ${y})`);
    return [{ x, y, width: east - x + 1, height: south - y + 1 }, row];
  });
}

/** Gives nothing for a world with no sqlite folder, and throws an InputError if the database is not as expected. */
export async function readBuilt(world: string, side: number, spare?: string): Promise<Built | undefined> {
  if (!exists(join(world, DATABASE_FOLDER))) return undefined;
  return await readDatabase(databaseIn(world, "zones"), { spare, unknown: "what players have built" }, (database) => {
    const deeds = villagesIn(database, side).map(([area]) => area);
    const tiles = TILE_TABLES.flatMap((table) =>
      database.prepare(`SELECT DISTINCT TILEX AS x, TILEY AS y FROM ${table}`).all()
        .map(({ x, y }) => tileIn(table, y, side) * side + tileIn(table, x, side))
    );
    return { deeds, tiles: Int32Array.from(tiles) };
  });
}

export function readDeeds(world: string, side: number): Promise<Deed[]> {
  return readDatabase(
    databaseIn(world, "zones"),
    { unknown: "where the deeds are" },
    (database) => villagesIn(database, side, "NAME").map(([area, { NAME }]) => ({ ...area, name: String(NAME ?? "") })),
  );
}
