// What lies in the way of a straight stretch of passage. A node is the north-west tile of a square as wide as its lanes.
import { LEAST_HEADROOM } from "../../wurm/caves.ts";
import { CAVE } from "../../wurm/tiles.ts";
import { keysBetween } from "./keys.ts";
import { COVER, type Gauge } from "./rules.ts";
import { Claim, type Site } from "./site.ts";

export type Obstacle = "low ground" | "clearing" | "claim" | "cave";

export interface Stretch {
  /** The highest that its floor can be. */
  highest: number;
  /** Whether it would open or line a wall of a cave that players dug. */
  isBesidePlayers: boolean;
  /** If it meets another cave, the range of that one's floor. */
  joins?: { lowest: number; highest: number };
}

/** The highest floor that a corner which is yet to be dug has room for. */
export function highestFloor(site: Site, gauge: Gauge, corner: number): number {
  return Math.min(gauge.highest, site.roof(corner) - COVER - gauge.headroom);
}

function isFitToJoin(site: Site, gauge: Gauge, corner: number): boolean {
  const floor = site.floor(corner), ceiling = site.ceiling(corner);
  const isSound = ceiling - floor >= LEAST_HEADROOM && ceiling <= site.rockHeight(corner);
  return isSound && floor >= gauge.lowest && floor <= gauge.highest;
}

export function stretchBetween(site: Site, gauge: Gauge, from: number, to: number): Stretch | Obstacle {
  // Its walls count too, and nothing may be opened beside an entrance.
  for (const tile of keysBetween(from, to, 1, gauge.lanes)) {
    if (site.claim(tile) === Claim.all) return site.isInClearing(tile) ? "clearing" : "claim";
    if (site.caveType(tile) === CAVE.exit) return "cave";
  }
  if (!keysBetween(from, to, 0, gauge.lanes - 1).every((tile) => site.canMine(tile) || site.isOpen(tile))) {
    return "cave";
  }

  let highest = gauge.highest;
  const floors: number[] = [];
  for (const corner of keysBetween(from, to, 0, gauge.lanes)) {
    if (!site.isDug(corner)) highest = Math.min(highest, highestFloor(site, gauge, corner));
    else if (isFitToJoin(site, gauge, corner)) floors.push(site.floor(corner));
    else return "cave";
  }
  if (highest < gauge.lowest) return "low ground";
  const isBesidePlayers = keysBetween(from, to, 2, gauge.lanes + 1).some((tile) => site.claim(tile) === Claim.cave);
  if (floors.length === 0) return { highest, isBesidePlayers };
  return { highest, isBesidePlayers, joins: { lowest: Math.min(...floors), highest: Math.max(...floors) } };
}
