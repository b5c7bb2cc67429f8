// What the playability report holds. Places are tiles as the server counts them, with y from the top.
import type { KingdomName } from "../../design/names.ts";
import type { Point, Spot } from "../../grid/rect.ts";
import type { SettingName } from "../../settings/table.ts";
import type { Finding } from "../../wurm/checks.ts";

/** What a new player needs within a walk. */
export type Resource = "water" | "trees" | "clay" | "tar" | "rock" | "iron";

/** Where a kingdom's players arrive. */
export interface Spawn extends Point {
  kingdom: KingdomName;
}

/** An open tile in the middle of dry, flat ground. */
export interface SpawnPoint extends Spot {
  kingdom: KingdomName;
  /** The index in `landMasses` of the one that it is on, or -1 for an islet. */
  landMass: number;
  /** Tiles in a straight line to the nearest of each, rounded, or null if the map has none. */
  distances: Record<Resource, number | null>;
  /** The tiles of land that are nearer to it than to another spawn point, in a straight line: its kingdom's share. */
  nearestLand: number;
  byCart: CartReach;
}

/** What a cart can reach, over tiles whose corners are within 40 and in no more than 7 of water, and through tunnels. */
export interface CartReach {
  /** Dry tiles of the surface. */
  land: number;
  /** Those on or under a tile that it reaches, or in the wall of a tunnel. */
  resources: Resource[];
  /** The other kingdoms whose spawn points it reaches. */
  joins: KingdomName[];
}

/** Tiles of land that are joined by their sides. */
export interface LandMass {
  /** Its first tile in reading order, on its northern tip. */
  x: number;
  y: number;
  tiles: number;
  /** Whether players cannot get here from the largest land mass by short swims or bridges. */
  needsBoat: boolean;
}

/** The percentages of an area that are deep enough to sail on. */
export interface Sailable {
  /** For small boats: 5 deep or more. */
  boatPercent: number;
  /** For large ships: 20 deep or more. */
  shipPercent: number;
}

/** Something that would make a world less fun, with the settings that would help this world, if any would. */
export interface Advice extends Pick<Finding, "code" | "message"> {
  /** A warning is serious: think again before players settle. A note is good to know. */
  severity: "warning" | "note";
  raise: SettingName[];
  lower: SettingName[];
  /** What would help whatever the settings are: "a ground mark of clay". */
  edit: string;
}

/** How good a world is to play on. */
export interface Playability {
  /** One for each kingdom; or fewer, or none, if the map has no more good sites. */
  spawnPoints: SpawnPoint[];
  /** The statement that sets them in the server's sqlite/wurmlogin.db, or null if there are none. */
  spawnSql: string | null;
  /** The percentage of the land with no slope over 20. Walkers slip above 24, and carts stop above 40. */
  flatPercent: number;
  /** The largest first, and without the islets. */
  landMasses: LandMass[];
  /** How many land masses are too small to list. */
  islets: number;
  /** How many of the server's zones of 64 × 64 tiles it counts as forest. */
  forestZones: number;
  /** Of all the water. */
  water: Sailable;
  /** Of the band along the map's edge, where ships from linked servers arrive. */
  border: Sailable;
  /** What players can get nowhere on the map: "clay", "tin". */
  lacks: string[];
  /** The warnings first. */
  findings: Advice[];
}
