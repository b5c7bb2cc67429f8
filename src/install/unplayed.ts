// The signs that people have played on a template. What they made cannot move to another map, so it is refused.
import type { DatabaseSync } from "node:sqlite";
import { InputError } from "../base/errors.ts";
import { counted, list, quote } from "../base/text.ts";
import { countOf, hasColumn } from "../wurm/database.ts";
import { type Copy, withCopied } from "./template.ts";

/** The tables of wurmzones.db that only people fill, and what a row of each is. */
const MADE_BY_PEOPLE = {
  STRUCTURES: "structure",
  BUILDTILES: "building tile",
  WALLS: "wall",
  FLOORS: "floor",
  BRIDGEPARTS: "bridge part",
  FENCES: "fence",
  MINEDOOR: "mine door",
  TRAPS: "trap",
  MINING: "mined tile",
};

const LIVE_VILLAGES = "VILLAGES WHERE DISBANDED IS NOT 1";

type Tally = [count: number, noun: string];

function villagesIn(zones: DatabaseSync): { name: string; isPermanent: boolean }[] {
  if (countOf(zones, LIVE_VILLAGES) === 0) return [];
  const rows = zones.prepare(`SELECT NAME AS name, PERMANENT AS permanent FROM ${LIVE_VILLAGES}`).all();
  return rows.map((row) => ({ name: String(row.name), isPermanent: row.permanent === 1 }));
}

function playersIn(players: DatabaseSync): number {
  const accounts = hasColumn(players, "PLAYERS", "WURMID") ? countOf(players, "PLAYERS") : 0;
  return Math.max(accounts, countOf(players, "POSITION"));
}

/** Throws an InputError if people have played on the template. Gives a warning for each permanent village. */
export async function checkUnplayed(copy: Copy): Promise<string[]> {
  const players = await withCopied(copy, "players", playersIn);
  const { villages, works } = await withCopied(copy, "zones", (zones) => ({
    villages: villagesIn(zones),
    works: Object.entries(MADE_BY_PEOPLE).map(([table, noun]): Tally => [countOf(zones, table), noun]),
  }));
  const deeds = villages.filter(({ isPermanent }) => !isPermanent).length;
  const tallies: Tally[] = [[players, "player"], [deeds, "deed"], ...works];
  const signs = tallies.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  if (signs.length > 0) {
    throw new InputError(
      `${copy.template} has been played on: it has ${list(signs, "and")}, which cannot move to another map. ` +
        "Use an untouched template, such as dist/Creative.",
    );
  }
  return villages.map(({ name }) =>
    `The permanent village ${quote(name)} is left out: it stood on the old map, and would override its kingdom's ` +
    "spawn point."
  );
}
