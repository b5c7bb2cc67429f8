// What a server's databases know that its map should show.
import type { DatabaseSync } from "node:sqlite";
import { KINGDOM_NAMES } from "../design/names.ts";
import { databaseIn, readDatabase, tileIn } from "../wurm/database.ts";
import { type Deed, readDeeds } from "../wurm/zones.ts";
import { spawnColumns } from "../gameplay/playability/spawns.ts";
import type { Spawn } from "../gameplay/playability/types.ts";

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

/** Throws an InputError if a database is not as expected, or has places off a map of this side. */
export async function readServer(folder: string, side: number, spare: string): Promise<ServerPlaces> {
  const server = await readDatabase(
    databaseIn(folder, "login"),
    { spare, unknown: "where players start" },
    (database) => localServer(database, side),
  );
  return { ...server, deeds: await readDeeds(folder, side, spare) };
}
