// What the plan, the search and the grading agree on. Heights are in units of 0.1 m above the water.
//
// A road is known by its middle, a line of corners. Each of them paves the four tiles around it, and so needs nine
// corners, its footprint:
//
//   +───+───+
//   │   │   │
//   +───●───+
//   │   │   │
//   +───+───+

/**
 * The steepest side or diagonal of a road's tile. Above it riders regain no stamina. Walkers slip above 24, and carts
 * stop above 40.
 */
export const ROAD_SLOPE = 20;
/** The most that a way is planned to climb in a step. The rest is a reserve for bends, whose inner side is shorter. */
export const CLIMB = 17;
/** The lowest corner that is out of the water. */
export const DRY = 1;

/** A footprint with more than this between its highest and lowest corners is a cliff. */
const MOST_RELIEF = 240;
/** The relief of a footprint that no road can have. */
export const CLOSED = 255;

export function reliefBetween(lowest: number, highest: number): number {
  return lowest < DRY || highest - lowest > MOST_RELIEF ? CLOSED : highest - lowest;
}

/** Costs are in tiles of new road on level ground. This is that of a tile along an earlier road. */
export const SHARED_COST = 0.45;

/** The cost of a tile of road that has to be benched into a hillside. */
export function groundCost(relief: number): number {
  return 1 + relief * relief / 10_000;
}

/** What climbing adds to a stretch of road. It grows with the square, so that an even grade is the cheapest. */
export function climbCost(rise: number, length: number): number {
  return rise * rise / (CLIMB * CLIMB * length);
}
