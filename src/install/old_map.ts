// The rows that tie a template to its old map. Those of players are refused, the stock ones are removed, and the rest
// get a warning.
import type { DatabaseSync } from "node:sqlite";
import { InputError } from "../base/errors.ts";
import { counted, list, quote } from "../base/text.ts";
import { countOf, hasColumn } from "../wurm/database.ts";
import { type Alteration, alterationOf, type Copy, withCopied } from "./template.ts";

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
const GROUND_ITEMS = "ITEMS WHERE PARENTID = -10 AND OWNERID = -10";

/** By TEMPLATEID. The server makes new springs by itself. */
const STOCK_ITEMS = [
  { ids: [766, 767], one: "spring or fountain", many: "springs and fountains" },
  { ids: [1016], one: "spawn stone", many: "spawn stones" },
];

/** Where else an item has rows, and the column that names it there. */
const ITEM_DETAILS = { EFFECTS: "OWNER", ITEMDATA: "WURMID", INSCRIPTIONS: "WURMID", LOCKS: "WURMID" };

type Tally = [count: number, noun: string][];

interface Village {
  name: string;
  isPermanent: boolean;
  /** The greatest of its coordinates. */
  reach: number;
}

function phrases(tally: Tally): string[] {
  return tally.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
}

function villagesIn(zones: DatabaseSync): Village[] {
  if (countOf(zones, LIVE_VILLAGES) === 0) return [];
  return zones.prepare(`SELECT NAME AS name, PERMANENT AS permanent, max(ENDX, ENDY) AS reach FROM ${LIVE_VILLAGES}`)
    .all().map((row) => ({ name: String(row.name), isPermanent: row.permanent === 1, reach: Number(row.reach) }));
}

function playersIn(players: DatabaseSync): number {
  const accounts = hasColumn(players, "PLAYERS", "WURMID") ? countOf(players, "PLAYERS") : 0;
  return Math.max(accounts, countOf(players, "POSITION"));
}

/** Throws an InputError if people have played on the template. Gives the warnings for a map of `size`. */
export async function checkUnplayed(copy: Copy, size: number): Promise<string[]> {
  const players = await withCopied(copy, "players", playersIn);
  const { villages, works } = await withCopied(copy, "zones", (zones) => ({
    villages: villagesIn(zones),
    works: Object.entries(MADE_BY_PEOPLE).map(([table, noun]): Tally[number] => [countOf(zones, table), noun]),
  }));
  const deeds = villages.filter(({ isPermanent }) => !isPermanent).length;
  const signs = phrases([[players, "player"], [deeds, "deed"], ...works]);
  const remedy = "Use an untouched template, such as dist/Creative.";
  if (signs.length > 0) {
    const cause = `it has ${list(signs, "and")}, which would stay where they were on the old map`;
    throw new InputError(`${copy.template} has been played on: ${cause}. ${remedy}`);
  }
  const outlier = villages.find(({ reach }) => reach >= size);
  if (outlier) {
    const cause = `the permanent village ${quote(outlier.name)}, which reaches past the edge of a map of ${size}`;
    throw new InputError(`${copy.template} has ${cause}. ${remedy}`);
  }
  return villages.map(({ name }) =>
    `The permanent village ${quote(name)} overrides the spawn points, and stands where it did on the old map.`
  );
}

/** The ids stay in SQL, because they have too many digits for a number. */
function removeStockItems(items: DatabaseSync): string[] {
  items.exec("PRAGMA temp_store = MEMORY; BEGIN; CREATE TEMP TABLE going (id PRIMARY KEY)");
  const add = (select: string, ...values: number[]): number =>
    Number(items.prepare(`INSERT OR IGNORE INTO going ${select}`).run(...values).changes);
  const removed = STOCK_ITEMS.flatMap(({ ids, one, many }) => {
    const count = add(`SELECT WURMID FROM ${GROUND_ITEMS} AND TEMPLATEID IN (${ids.map(() => "?")})`, ...ids);
    return count === 0 ? [] : `${count} ${count === 1 ? one : many}`;
  });
  const contents = add(`
    WITH RECURSIVE held (id) AS (SELECT id FROM going UNION SELECT WURMID FROM ITEMS JOIN held ON PARENTID = held.id)
    SELECT id FROM held`);
  if (contents > 0) removed.push(`${counted(contents, "item")} inside those`);

  items.exec("DELETE FROM ITEMS WHERE WURMID IN going");
  for (const [table, column] of Object.entries(ITEM_DETAILS).filter((place) => hasColumn(items, ...place))) {
    const { changes } = items.prepare(`DELETE FROM ${table} WHERE ${column} IN going`).run();
    if (changes > 0) removed.push(`${counted(Number(changes), "row")} of theirs in ${table}`);
  }
  items.exec("COMMIT");
  return removed;
}

/** Removes what a stock template has standing on its map. */
export async function removeLeftovers(copy: Copy): Promise<Alteration[]> {
  const items = await withCopied(copy, "items", removeStockItems);
  const { changes } = await withCopied(copy, "zones", (zones) => zones.prepare("DELETE FROM FOCUSZONES").run());
  return [
    ...items.map((what) => alterationOf("items", `Removed ${what}`)),
    ...phrases([[Number(changes), "focus zone"]]).map((what) => alterationOf("zones", `Removed ${what}`)),
  ];
}

/** A warning of what else is on the old map: a server puts these there with nobody playing. */
export async function strayWarnings(copy: Copy): Promise<string[]> {
  const strays = phrases([
    [await withCopied(copy, "creatures", (creatures) => countOf(creatures, "POSITION")), "creature"],
    [await withCopied(copy, "zones", (zones) => countOf(zones, "DENS")), "den"],
    ...await withCopied(copy, "items", (items): Tally => [
      [countOf(items, GROUND_ITEMS), "loose item"],
      [countOf(items, "EFFECTS"), "effect"],
    ]),
  ]);
  if (strays.length === 0) return [];
  return [
    `The template has ${list(strays, "and")}, left at the old map's places, which may now be under water or off the ` +
    "map. One that has never been started, such as dist/Creative, should have none.",
  ];
}
