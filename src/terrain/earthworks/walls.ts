// Ground that a design has made steeper holds only the soil that a natural slope would.
import { allocate } from "../../grid/arena.ts";
import type { Size } from "../../grid/rect.ts";
import type { Only } from "../../settings/table.ts";

export const WALL_SETTINGS = ["dirtDropCount", "maxDirtSlope", "maxDirtDiagSlope", "cliffRatio"] as const;
type WallSettings = Only<typeof WALL_SETTINGS>;

/** A window's corners, in whole units from the water line. */
export interface Heights extends Size {
  surface: Int32Array;
  rock: Int32Array;
}

/** A corner's soil depends on the corners this far from it. */
export const WALL_REACH = 1;
/** Rounding alone can steepen a slope by this much. */
const ROUNDING = 1;

function rangeOfTile(surface: Int32Array, width: number, i: number): number {
  const nw = surface[i], ne = surface[i + 1];
  const sw = surface[i + width], se = surface[i + width + 1];
  return Math.max(nw, ne, sw, se) - Math.min(nw, ne, sw, se);
}

/** The largest range of heights of the four tiles that share a corner. */
export function steepestTileAt(surface: Int32Array, width: number, i: number): number {
  const north = Math.max(rangeOfTile(surface, width, i - width - 1), rangeOfTile(surface, width, i - width));
  return Math.max(north, rangeOfTile(surface, width, i - 1), rangeOfTile(surface, width, i));
}

/**
 * The drop to the lowest neighbour, as dirt.ts measures it. That is 0 at the foot of a wall, whose soil would turf the
 * wall's lowest tiles. So half the range of any tile at the corner counts too, which on an even slope is never more.
 */
function steepnessAt({ surface, width }: Heights, i: number): number {
  const drop = surface[i] - Math.min(surface[i - width], surface[i - 1], surface[i + 1], surface[i + width]);
  return Math.max(drop, steepestTileAt(surface, width, i) / 2);
}

/**
 * The rock of `after`, brought up toward its surface wherever the slope cannot hold the soil. A corner that is no
 * steeper than it was `before` may keep all the soil that it had. The window's outermost corners are left as they are.
 */
export function wallRock(before: Heights, after: Heights, settings: WallSettings, spacing = 1): Int32Array {
  const { dirtDropCount, maxDirtSlope, maxDirtDiagSlope, cliffRatio } = settings;
  const { surface, width, height } = after;
  const slope = spacing * (maxDirtSlope + maxDirtDiagSlope) / 2;
  const rock = allocate("i32", surface.length, true);
  rock.set(after.rock);
  for (let y = 1; y < height - 1; y++) {
    for (let i = y * width + 1, end = i + width - 2; i < end; i++) {
      if (surface[i] === rock[i]) continue;
      const steepness = steepnessAt(after, i);
      const share = Math.max(0, 1 - steepness * cliffRatio / slope);
      const had = before.surface[i] - before.rock[i];
      const isSteeper = steepness > steepnessAt(before, i) + ROUNDING * spacing;
      const held = isSteeper ? share * Math.max(had, dirtDropCount) : Math.max(had, share * dirtDropCount);
      rock[i] = Math.max(rock[i], surface[i] - Math.floor(held));
    }
  }
  return rock;
}
