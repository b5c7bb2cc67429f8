// The server's own row of the table SERVERS. The others are those of linked servers, and are left alone.
import { counted, quote } from "../base/text.ts";
import { countOf } from "../wurm/database.ts";
import { SPAWN_COLUMNS, spawnValues } from "../gameplay/playability/spawns.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import { type Alteration, alterationOf, type Copy, withCopied } from "./template.ts";

const WRITTEN = ["MAPNAME", ...SPAWN_COLUMNS, "POLLTILE"];

/** What each of these columns does to the spawn points, unless it is 0. */
const OVERRIDES = {
  RANDOMSPAWNS: "RANDOMSPAWNS is on, and overrides the spawn points: turn it off in the server's settings to use them.",
  ENTRYSERVER: "ENTRYSERVER is on, so players respawn at tile (468, 548), whether or not this map has land there.",
  KINGDOM: "KINGDOM is not 0, so every player starts at the point of Jenn-Kellon.",
};

/** Throws an InputError unless the row can be set. Gives the warnings about its other settings. */
export function checkServerRow(copy: Copy): Promise<string[]> {
  return withCopied(copy, "login", (login) => {
    const count = countOf(login, "SERVERS WHERE LOCAL = 1");
    if (count !== 1) throw new Error(`SERVERS has ${counted(count, "row")} with LOCAL = 1, and must have one`);
    // This fails on a column that is missing.
    login.prepare(`SELECT ${WRITTEN} FROM SERVERS`);
    return Object.entries(OVERRIDES)
      .filter(([column]) => countOf(login, `SERVERS WHERE LOCAL = 1 AND ${column} <> 0`) > 0)
      .map(([, warning]) => warning);
  });
}

export async function setServerRow(copy: Copy, name: string, spawns: readonly Spawn[]): Promise<Alteration[]> {
  const tiles = spawnValues(spawns);
  await withCopied(copy, "login", (login) => {
    const update = login.prepare(`UPDATE SERVERS SET ${WRITTEN.map((column) => `${column} = ?`)} WHERE LOCAL = 1`);
    // A number would be bound as a float.
    update.run(name, ...tiles.map(BigInt), 0n);
  });
  const columns = SPAWN_COLUMNS.map((column, i) => `${column} to ${tiles[i]}`);
  const points = [0, 2, 4].map((i) => `${columns[i]} and ${columns[i + 1]}`);
  return [`MAPNAME to ${quote(name)}`, ...points, "POLLTILE to 0"].map((what) => alterationOf("login", `Set ${what}`));
}
