// A template whose server was started once. Everything that is on its map, or belongs to what is, has a number from
// OLD to OLD + 999 somewhere in its row: as a coordinate, or as the id of such a thing. No other row has one.
import { type Name, open } from "./template.ts";

const OLD = 770000;
const [LAIR, ARTIFACT, CHEST, GEM, TROLL, PACK, CLUB, ARM, COIN, LOCK, TOWN, RUIN, QUEST, TRIGGER, X, Y] = Array.from(
  { length: 16 },
  (_, i) => OLD + i,
);

const table = (name: string, columns: string, ...rows: unknown[][]) =>
  `CREATE TABLE IF NOT EXISTS ${name} (${columns}); INSERT INTO ${name} (${columns}) VALUES ${
    rows.map((row) => `(${row})`)
  };`;
const ITEM = "WURMID, PARENTID, OWNERID, POSX, POSY";

export const STARTED: Partial<Record<Name, string>> = {
  items: [
    table(
      "ITEMS",
      ITEM,
      [LAIR, -10, -10, X, Y],
      [ARTIFACT, -10, -10, X, Y],
      [CHEST, -10, -10, X, Y],
      [GEM, CHEST, -10, 0, 0],
      [PACK, -10, TROLL, 0, 0],
      [CLUB, PACK, TROLL, 0, 0],
    ),
    table("BODYPARTS", ITEM, [ARM, -10, TROLL, X, Y]),
    table("COINS", ITEM, [COIN, CHEST, -10, 0, 0]),
    table("FROZENITEMS", ITEM, [LOCK, -10, -10, X, Y]),
    table("ENDGAMEITEMS", "WURMID, TYPE, HOLY", [ARTIFACT, 69, 1]),
    table("EFFECTS", "OWNER, POSX, POSY", [LAIR, X, Y], [-10, X, Y]),
    table("ITEMDATA", "WURMID, DATA1", [GEM, 1]),
    table("SPELLEFFECTS", "WURMID, ITEMID", [5, CLUB]),
    table("ITEMKEYS", "KEYID, LOCKID", [GEM, LOCK]),
    table("MAIL", "ITEMID, SENDER", [GEM, 1]),
    table('"a mod\'s ""shrines"""', "tilex, tiley", [X, Y]),
    table("CALENDAR", "EVENTID, STARTTIME", [1, 2]),
  ].join(""),
  creatures: [
    table("CREATURES", "WURMID, INVENTORYID", [TROLL, PACK]),
    table("POSITION", "WURMID, POSX, POSY", [TROLL, X, Y]),
    table("SKILLS", "ID, OWNER", [1, TROLL]),
    table("OFFSPRING", "MOTHERID, FATHERID", [TROLL, 0]),
    table("BRANDS", "WURMID, OWNERID", [TROLL, TOWN]),
  ].join(""),
  zones: [
    "ALTER TABLE VILLAGES ADD ID;",
    table("VILLAGES", "ID, NAME, STARTX, DISBANDED, PERMANENT", [TOWN, "'Winkshir'", X, 0, 1], [
      RUIN,
      "'Gone'",
      X,
      1,
      0,
    ]),
    table("VILLAGEROLE", "ID, VILLAGEID", [1, TOWN]),
    table("HISTORY", "ID, VILLAGEID", [1, RUIN]),
    table("VILLAGEPERIMETERS", "ID, SETTINGS", [TOWN, 0]),
    table("VILLAGEWARS", "VILLONE, VILLTWO", [TOWN, RUIN]),
    table("TOWERGUARDS", "CREATUREID, TOWERID", [TROLL, LAIR]),
    table("HOTA_ITEMS", "ITEMID, ITEMTYPE", [CHEST, 1]),
    table("EPICTARGETITEMS", "KINGDOM, PILLARONE", [1, LAIR]),
    table("DENS", "TILEX, TILEY", [X, Y]),
    table("FOCUSZONES", "TILEX, TILEY", [X, Y]),
    table("ZONES", "ZONEID, STARTX", [3, X]),
    table("KINGDOMS", "KINGDOM, KINGDOMNAME", [1, "'Jenn-Kellon'"]),
  ].join(""),
  players: [
    table("MISSIONS", "ID, NAME", [QUEST, "'Fell the oak'"]),
    table("MISSIONTRIGGERS", "ID, ONTARGET, MISSION_REQ", [TRIGGER, X, QUEST]),
    table("TRIGGEREFFECTS", "TRIGGERID, TELEPORTX", [TRIGGER, X]),
    table("BANNEDIPS", "IPADDRESS, BANREASON", ["'192.0.2.1'", "'spam'"]),
  ].join(""),
  deities: table("EPICMISSIONS", "ID, MISSION", [1, QUEST]) + table("DEITIES", "ID, NAME", [1, "'Fo'"]),
  economy: table("TRADER", "WURMID, MONEY", [0, 5000], [TROLL, 10]) +
    table("LOCALSUPPLYDEMAND", "ITEMID, TRADERID", [7, TROLL]),
  logs: table("TILE_LOG", "TILEX, TILEY", [X, Y]),
  login: `UPDATE SERVERS SET POLLTILE = ${X}, SPAWNPOINTMOLY = ${Y}, RANDOMSPAWNS = 1, ENTRYSERVER = 1 WHERE LOCAL;`,
};

/** Every row of every table, as text, by whether it has such a number. */
export function census(folder: string) {
  const rows = { tied: [] as string[], free: [] as string[] };
  for (const file of Deno.readDirSync(`${folder}/sqlite`)) {
    using database = open(folder, file.name.slice("wurm".length, -".db".length) as Name);
    for (const { name } of database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all()) {
      const query = database.prepare(`SELECT * FROM [${name}]`);
      query.setReadBigInts(true);
      for (const values of query.all().map((row) => Object.values(row))) {
        const isTied = values.some((value) => Number(value) >= OLD && Number(value) < OLD + 1000);
        rows[isTied ? "tied" : "free"].push(`${name}: ${values}`);
      }
    }
  }
  return rows;
}
