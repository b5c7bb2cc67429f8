// The measures of a river's cross-section. assembly/channels.ts imports them too, so this is also AssemblyScript.

/** Banks are shaped for this many tiles from the water, and fade into the ground over the outer half. */
export const BANK_TILES = 20;
/** A sand bar has this share of a bank's slope. */
export const BAR_SLOPE = 0.35;
/** A delta's front falls to the old sea floor within so many tiles. */
export const FRONT_TILES = 36;
/** The noise of banks and marshes is a square of 2⁸ tiles, mirrored over the map. */
export const UNEVEN_BITS = 8;

/** The height of a bank so many tiles from the water. */
export function bankHeight(away: number): number {
  return away * (4 + 0.5 * away);
}

/** The tiles from the water at which a bank is so high. */
export function bankWay(height: number): number {
  return Math.sqrt(16 + 2 * height) - 4;
}
