// A server's SQLite databases.
import type { DatabaseSync } from "node:sqlite";
import { basename, join } from "../base/deps.ts";
import { InputError, messageOf } from "../base/errors.ts";
import { exists, inputFileSize } from "../base/files.ts";
import { shown } from "../base/shown.ts";
import { discard } from "../base/temporary.ts";
import { printable } from "../base/text.ts";
import { DATABASE_PARTS, free, readImage } from "./database_image.ts";

export const DATABASE_FOLDER = "sqlite";

// deno-fmt-ignore
export const DATABASES = [
  "creatures", "deities", "economy", "items", "login", "logs", "players", "templates", "zones",
] as const;
export type DatabaseName = typeof DATABASES[number];

/** How SQLite reports what is no fault of the database. Only some of node:sqlite's errors carry its codes. */
const MACHINE_ERROR = /^(database or disk is full|disk I\/O error|out of memory|unable to open database file)/;

export function databaseIn(world: string, name: DatabaseName): string {
  return join(world, DATABASE_FOLDER, `wurm${name}.db`);
}

/**
 * Opens a copy of a database, never a user's own: even a reader may leave files beside one. The copy needs the `-wal`
 * and `-journal` files of the original, which SQLite settles here. Whatever `use` throws becomes an InputError
 * that begins with `complaint`, unless the disk is to blame.
 */
export async function withDatabase<T>(copy: string, complaint: string, use: (database: DatabaseSync) => T): Promise<T> {
  const { DatabaseSync } = await import("node:sqlite");
  try {
    // As the server has them.
    using database = new DatabaseSync(copy, { enableForeignKeyConstraints: false });
    return use(database);
  } catch (error) {
    const reason = messageOf(error);
    if (MACHINE_ERROR.test(reason)) throw new Error(`cannot work on ${copy}: ${reason}`, { cause: error });
    throw new InputError(`${complaint}: ${printable(reason)}`);
  }
}

/**
 * Reads a copy in memory, which no kill can leave behind: a server's databases hold its passwords. A command that writes
 * them out anyway gives its private folder as `spare`, and the copy is made there, so that it may be of any size.
 * A refusal says what is then `unknown`.
 */
export async function readDatabase<T>(
  path: string,
  { spare, unknown }: { spare?: string; unknown: string },
  query: (database: DatabaseSync) => T,
): Promise<T> {
  const complaint = `${path} is not as expected, so there is no telling ${unknown}`;
  if (!exists(path)) throw new InputError(`${complaint}: it is missing`);
  if (inputFileSize(path) === 0) throw new InputError(`${complaint}: it is empty`);
  const parts = DATABASE_PARTS.filter((part) => exists(path + part));
  for (const part of parts) inputFileSize(path + part);
  if (spare === undefined) {
    const image = readImage(path);
    return withDatabase(":memory:", complaint, (database) => {
      database.deserialize(image);
      free(image);
      return query(database);
    });
  }
  const copy = join(spare, basename(path));
  try {
    for (const part of parts) await Deno.copyFile(path + part, copy + part);
    return await withDatabase(copy, complaint, query);
  } finally {
    for (const part of parts) discard(copy + part);
  }
}

/** A column's value as one coordinate of a tile. */
export function tileIn(table: string, value: unknown, side: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value < side) return value;
  throw new RangeError(`${table} has a place at ${shown(value)}, which is not a tile of a map of ${side}`);
}

/** `rows` is what follows FROM, and must be our own text. */
export function countOf(database: DatabaseSync, rows: string): number {
  return Number(database.prepare(`SELECT count(*) AS count FROM ${rows}`).get()!.count);
}

export function hasColumn(database: DatabaseSync, table: string, column: string): boolean {
  const query = database.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ? COLLATE NOCASE");
  return query.get(table, column) !== undefined;
}
