// Reading a server's SQLite databases.
import type { DatabaseSync } from "node:sqlite";
import { basename, join } from "../base/deps.ts";
import { InputError, messageOf } from "../base/errors.ts";
import { exists, inputFileSize } from "../base/files.ts";
import { printable } from "../base/text.ts";
import { shown } from "../base/values.ts";

/**
 * Even a reader may leave files beside a database, so this reads a copy that it makes in `spare`. Whatever `query`
 * throws becomes an InputError, which says what is then `unknown`.
 */
export async function readDatabase<T>(
  path: string,
  { spare, unknown }: { spare: string; unknown: string },
  query: (database: DatabaseSync) => T,
): Promise<T> {
  const copy = join(spare, basename(path));
  const refusal = (cause: string): InputError =>
    new InputError(`${path} is not as expected, so there is no telling ${unknown}: ${printable(cause)}`);
  if (!exists(path)) throw refusal("it is missing");
  inputFileSize(path);
  for (const suffix of ["", "-wal", "-journal"]) {
    if (exists(path + suffix)) await Deno.copyFile(path + suffix, copy + suffix);
  }
  const { DatabaseSync } = await import("node:sqlite");
  try {
    using database = new DatabaseSync(copy, { readOnly: true });
    return query(database);
  } catch (error) {
    throw refusal(messageOf(error));
  }
}

/** A column's value as one coordinate of a tile. */
export function tileIn(table: string, value: unknown, side: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < side) return value;
  throw new RangeError(`${table} has a place at ${shown(value)}, which is not a tile of a map of ${side}`);
}
