// What the plan, the search and the grading agree on. Heights are in units of 0.1 m above the water.
//
// A road is known by its middle, a line of corners. Each of them paves a square of tiles as wide as the road, and
// needs that square's corners, its footprint:
//
//                 +───+───+     +───+───+───+
//                 │   │   │     │   │   │   │
//   ●───+         +───●───+     +───●───+───+
//   │   │         │   │   │     │   │   │   │
//   +───+         +───+───+     +───+───+───+
//                               │   │   │   │
//   1 lane        2 lanes       +───+───+───+
import { type Point, type Rect, square } from "../../grid/rect.ts";

/** How a road is built. */
export interface Build {
  lanes: number;
  crossing: "ford" | "bridge" | "none";
  /** Whether it curves with the land, and may be steep to save a long way round. */
  winds: boolean;
}

/** The tiles that a corner of a road's middle paves. */
export function tilesAround({ x, y }: Point, lanes: number): Rect {
  return { x: x - (lanes >> 1), y: y - (lanes >> 1), ...square(lanes) };
}

/**
 * The steepest side or diagonal of a road's tile. Above it riders regain no stamina. Walkers slip above 24, and carts
 * stop above 40.
 */
export const ROAD_SLOPE = 20;
/** The most that a way is planned to climb in a step. The rest is a reserve for bends, whose inner side is shorter. */
export const CLIMB = 17;
/** The same two for a winding road, where a gentler way would be much longer. */
export const STEEP_SLOPE = 24, STEEP_CLIMB = 21;

export function slopeOf({ winds }: Build): number {
  return winds ? STEEP_SLOPE : ROAD_SLOPE;
}

export function climbOf({ winds }: Build): number {
  return winds ? STEEP_CLIMB : CLIMB;
}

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
