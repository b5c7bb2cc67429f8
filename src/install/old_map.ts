// Removes the rows that tie a template to its old map. A template has no players, so each of its items, creatures and
// villages stands on that map or belongs to something that does. All of them go, and no id has to be followed.
import type { DatabaseSync } from "node:sqlite";
import { exists } from "../base/files.ts";
import { counted, printable } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { countOf, databaseIn, type DatabaseName, DATABASES, hasColumn } from "../wurm/database.ts";
import { type Alteration, alterationOf, type Copy, withCopied } from "./template.ts";

/** A table with one of these columns holds places, in any database and any version of the server. */
const PLACE_COLUMNS = ["POSX", "TILEX", "STARTX", "CENTERX", "ZONEID"];

/** The other tables of a database that are tied to the map. */
interface Ties {
  /** Any table with one of these, which name an item, a creature or a village. */
  columns?: string[];
  tables?: string[];
  /** Tables that lose only the rows for which this holds. */
  partly?: Record<string, string>;
  /** Without this table, the database is not a server's. */
  needs?: string;
}

// The server sets missions by itself, whose targets are tiles, items and creatures.
// deno-fmt-ignore
const TIES: Partial<Record<DatabaseName, Ties>> = {
  creatures: { needs: "POSITION", columns: ["WURMID", "OWNER", "OWNERID", "CREATUREID", "MOTHERID"] },
  deities: { tables: ["EPICMISSIONS"] },
  // The shop with the id 0 is the king's purse, and the others are creatures'.
  economy: { tables: ["BANKS", "BANKS_ITEMS"], partly: { TRADER: "WURMID > 0", LOCALSUPPLYDEMAND: "TRADERID > 0" } },
  items: { needs: "ITEMS", columns: ["WURMID", "OWNER", "ITEMID", "KEYID"] },
  players: {
    tables: [
      "MISSIONS", "MISSIONTRIGGERS", "TRIGGEREFFECTS", "TRIGGERS2EFFECTS", "MISSIONSPERFORMED",
      "MAP_ANNOTATIONS", "PERMISSIONSHISTORY", "SPELLEFFECTS", "WOUNDS",
    ],
  },
  zones: {
    columns: ["VILLAGEID", "VILLAGE", "VILLONE", "STRUCTURE", "STRUCTUREID", "ITEMID", "CREATUREID"],
    tables: [
      "VILLAGES", "VILLAGEPERIMETERS", "PERIMETERFRIENDS", "PVPALLIANCE", "ALLIANCEWARS", "DOORSETTINGS", "MDPERMS",
      "DENS", "FOCUSZONES", "EPICTARGETITEMS", "MISSIONHELPERS",
    ],
  },
};

/** What a row is, in the tables that a server's owner would know. */
const NOUNS = new Map([
  ["ITEMS", "item"],
  ["EFFECTS", "effect"],
  ["CREATURES", "creature"],
  ["DENS", "den"],
  ["FOCUSZONES", "focus zone"],
  ["VILLAGES", "village"],
  ["MISSIONS", "mission"],
]);

function tablesIn(database: DatabaseSync): string[] {
  const query = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
  return query.all().map(({ name }) => String(name));
}

/** The condition for the table's rows that must go, if any must. */
function tiedRows(database: DatabaseSync, table: string, { columns = [], tables, partly }: Ties): string | undefined {
  const name = table.toUpperCase();
  const isTied = tables?.includes(name) ||
    [...PLACE_COLUMNS, ...columns].some((column) => hasColumn(database, table, column));
  return isTied ? "1" : partly?.[name];
}

function clear(database: DatabaseSync, ties: Ties): string[] {
  if (ties.needs) countOf(database, ties.needs);
  database.exec("BEGIN");
  const removed = tablesIn(database).flatMap((table) => {
    const condition = tiedRows(database, table, ties);
    if (!condition) return [];
    const { changes } = database.prepare(`DELETE FROM "${table.replaceAll('"', '""')}" WHERE ${condition}`).run();
    if (changes === 0) return [];
    const noun = NOUNS.get(table.toUpperCase());
    return noun ? counted(Number(changes), noun) : `${counted(Number(changes), "row")} of ${printable(table)}`;
  });
  database.exec("COMMIT");
  return removed;
}

/** The template must have passed `checkUnplayed`. */
export async function removeOldMap(engine: Engine, copy: Copy): Promise<Alteration[]> {
  const alterations: Alteration[] = [];
  for (const name of DATABASES.filter((name) => exists(databaseIn(copy.path, name)))) {
    const removed = await withCopied(copy, name, (database) => clear(database, TIES[name] ?? {}));
    alterations.push(...removed.map((what) => alterationOf(name, `Removed ${what}`)));
    engine.advance(0.5 / DATABASES.length);
  }
  return alterations;
}
