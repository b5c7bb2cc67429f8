// The server's own row of the table SERVERS. The others are those of linked servers, and are left alone.
import type { DatabaseSync } from "node:sqlite";
import { counted, quote } from "../base/text.ts";
import { countOf } from "../wurm/database.ts";
import { SPAWN_COLUMNS, spawnValues } from "../gameplay/playability/spawns.ts";
import type { Spawn } from "../gameplay/playability/types.ts";
import { type Alteration, alterationOf, type Copy, withCopied } from "./template.ts";

const WRITTEN = ["MAPNAME", ...SPAWN_COLUMNS, "POLLTILE"];

/** Switches that send players elsewhere than the spawn points: to spawn stones, and to a tile of the stock map. */
const OVERRIDES = ["RANDOMSPAWNS", "ENTRYSERVER"];

/** What the owner should know if one of these columns is not 0. */
const WARNINGS = {
  ENTRYSERVER: "ENTRYSERVER is turned off, since players would respawn at tile (468, 548) whatever this map has there.",
  KINGDOM: "KINGDOM is not 0, so every player starts at the point of Jenn-Kellon.",
};

function isOn(login: DatabaseSync, column: string): boolean {
  return countOf(login, `SERVERS WHERE LOCAL = 1 AND ${column} <> 0`) > 0;
}

/** Throws an InputError unless the row can be set. Gives the warnings about its other settings. */
export function checkServerRow(copy: Copy): Promise<string[]> {
  return withCopied(copy, "login", (login) => {
    const count = countOf(login, "SERVERS WHERE LOCAL = 1");
    if (count !== 1) throw new Error(`SERVERS has ${counted(count, "row")} with LOCAL = 1, and must have one`);
    // This fails on a column that is missing.
    login.prepare(`SELECT ${[...WRITTEN, ...OVERRIDES]} FROM SERVERS`);
    return Object.entries(WARNINGS).filter(([column]) => isOn(login, column)).map(([, warning]) => warning);
  });
}

export async function setServerRow(copy: Copy, name: string, spawns: readonly Spawn[]): Promise<Alteration[]> {
  const tiles = spawnValues(spawns);
  const zeroed = await withCopied(copy, "login", (login) => {
    const overrides = OVERRIDES.filter((column) => isOn(login, column));
    const changes = [...WRITTEN.map((column) => `${column} = ?`), ...overrides.map((column) => `${column} = 0`)];
    // A number would be bound as a float.
    login.prepare(`UPDATE SERVERS SET ${changes} WHERE LOCAL = 1`).run(name, ...tiles.map(BigInt), 0n);
    return ["POLLTILE", ...overrides].map((column) => `${column} to 0`);
  });
  const columns = SPAWN_COLUMNS.map((column, i) => `${column} to ${tiles[i]}`);
  const points = [0, 2, 4].map((i) => `${columns[i]} and ${columns[i + 1]}`);
  return [`MAPNAME to ${quote(name)}`, ...points, ...zeroed].map((what) => alterationOf("login", `Set ${what}`));
}
