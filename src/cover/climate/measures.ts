// The measures of a climate's tables. assembly/climate.ts imports them too, so this is also AssemblyScript.

/** The lattice's nodes are 2² tiles apart, and the square of its sway is 2⁷ a side. */
export const NODE_BITS = 2, SWAY_BITS = 7;
/** The slots in a table of grounds, of bushes or of a stand's species. */
export const MIX_SLOTS = 64;
/** Scattered plants are rare, so their table needs more. */
export const PLANT_SLOTS = 4096;

/** How many degrees colder it is at a share of the snow line. Low hills make little difference, so that they stay green. */
export function chill(share: number): number {
  return share * (8 + 8 * share);
}
