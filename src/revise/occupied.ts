// What stands on a world's ground without being part of it: spawn points, items, and players who have logged out.
import type { DatabaseSync } from "node:sqlite";
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { KINGDOM_NAMES } from "../design/names.ts";
import { SPAWN_COLUMNS } from "../gameplay/playability/spawns.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import { isOnDryGround, keptSpawns } from "../gameplay/starts/file.ts";
import type { Layer } from "../grid/layer.ts";
import { METRES } from "../heights/field.ts";
import { databaseIn, type DatabaseName, readDatabase } from "../wurm/database.ts";

export interface Occupied {
  /** The server's, and then those of spawns.json. */
  spawns: Spawn[];
  /** Tiles, each as y · side + x, in rising order. */
  items: Int32Array;
  players: Int32Array;
}

/** `rows` is what follows FROM. A world may hold rows from a larger map, which lie on no ground of this one. */
function tilesIn(database: DatabaseSync, rows: string, side: number): Int32Array {
  const [x, y] = ["POSX", "POSY"].map((metres) => `CAST(${metres} / ${METRES.world.cell}.0 AS INTEGER)`);
  const query = `SELECT DISTINCT ${y} * ?1 + ${x} AS tile FROM ${rows}
    AND min(POSX, POSY) >= 0 AND max(${x}, ${y}) < ?1 ORDER BY tile`;
  return Int32Array.from(database.prepare(query).iterate(BigInt(side)), ({ tile }) => Number(tile));
}

function spawnsIn(login: DatabaseSync): Spawn[] {
  const rows = login.prepare(`SELECT ${SPAWN_COLUMNS} FROM SERVERS WHERE LOCAL = 1`).all();
  return rows.flatMap((row) => {
    const values = Object.values(row).map(Number);
    return KINGDOM_NAMES.map((kingdom, i) => ({ kingdom, x: values[2 * i], y: values[2 * i + 1] }));
  });
}

/** Throws an InputError if a file that would say is damaged. `spare` is a folder for copies of the databases. */
export async function readOccupied(
  engine: Engine,
  world: string,
  top: Layer<"i32">,
  spare?: string,
): Promise<Occupied> {
  async function ask<T>(
    name: DatabaseName,
    unknown: string,
    query: (database: DatabaseSync) => T,
  ): Promise<T | undefined> {
    engine.advance(0);
    const path = databaseIn(world, name);
    return exists(path) ? await readDatabase(path, { spare, unknown }, query) : undefined;
  }
  const tiles = async (name: DatabaseName, unknown: string, rows: string): Promise<Int32Array> =>
    await ask(name, unknown, (database) => tilesIn(database, rows, top.width)) ?? new Int32Array();

  const servers = (await ask("login", "where players start", spawnsIn) ?? []).filter((spawn) =>
    isOnDryGround(spawn, top)
  );
  const { spawns = [], problem } = await keptSpawns(engine, world, top);
  // Once a server has points of its own, the file no longer says where anyone starts.
  if (problem && servers.length === 0) throw new InputError(`${problem}: mend it, or delete it`);
  return {
    spawns: [...servers, ...spawns],
    items: await tiles("items", "where items lie", "ITEMS WHERE PARENTID = -10 AND OWNERID = -10"),
    players: await tiles("players", "where players logged out", "POSITION WHERE TRUE"),
  };
}
