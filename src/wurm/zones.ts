// What players have built, from a server's sqlite/wurmzones.db.
import type { DatabaseSync } from "node:sqlite";
import { basename, dirname, join } from "../base/deps.ts";
import { InputError, messageOf } from "../base/errors.ts";
import { exists, inputFileSize } from "../base/files.ts";
import { printable } from "../base/text.ts";
import { shown } from "../base/values.ts";
import type { Rect } from "../grid/rect.ts";

export const ZONES_FILE = join("sqlite", "wurmzones.db");

export interface Built {
  deeds: Rect[];
  /** The tiles of buildings, fences and bridges, each as y · side + x. */
  tiles: Int32Array;
}

/** A fence stands on its tile's north or west side, so that tile's corners include its own. */
const TILE_TABLES = ["BUILDTILES", "FENCES", "BRIDGEPARTS"];

function builtIn(database: DatabaseSync, side: number): Built {
  const tileOf = (table: string, value: unknown): number => {
    if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < side) return value;
    throw new RangeError(`${table} has a place at ${shown(value)}, which is not a tile of a map of ${side}`);
  };
  const villages = database.prepare("SELECT STARTX, STARTY, ENDX, ENDY FROM VILLAGES WHERE DISBANDED IS NOT 1").all();
  const deeds = villages.map((row) => {
    const [x, y, east, south] = Object.values(row).map((value) => tileOf("VILLAGES", value));
    if (east < x || south < y) throw new RangeError(`VILLAGES has a deed that ends before it starts, at (${x}, ${y})`);
    return { x, y, width: east - x + 1, height: south - y + 1 };
  });
  const tiles = TILE_TABLES.flatMap((table) =>
    database.prepare(`SELECT DISTINCT TILEX AS x, TILEY AS y FROM ${table}`).all()
      .map(({ x, y }) => tileOf(table, y) * side + tileOf(table, x))
  );
  return { deeds, tiles: Int32Array.from(tiles) };
}

/**
 * Gives nothing for a world with no sqlite folder, and throws an InputError if the database is not as expected. Even a
 * reader may leave files beside a database, so this reads a copy that it makes in `spare`.
 */
export async function readBuilt(world: string, side: number, spare: string): Promise<Built | undefined> {
  if (!exists(join(world, dirname(ZONES_FILE)))) return undefined;
  const path = join(world, ZONES_FILE), copy = join(spare, basename(ZONES_FILE));
  const refusal = (cause: string): InputError =>
    new InputError(`${path} is not as expected, so there is no telling what players have built: ${printable(cause)}`);
  if (!exists(path)) throw refusal("it is missing");
  inputFileSize(path);
  for (const suffix of ["", "-wal", "-journal"]) {
    if (exists(path + suffix)) await Deno.copyFile(path + suffix, copy + suffix);
  }
  const { DatabaseSync } = await import("node:sqlite");
  try {
    using database = new DatabaseSync(copy, { readOnly: true });
    return builtIn(database, side);
  } catch (error) {
    throw refusal(messageOf(error));
  }
}
