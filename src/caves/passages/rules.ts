// The measures of a passage. Heights are in units of 0.1 m above the water.
import { LOWEST_CAVE_FLOOR } from "../../wurm/caves.ts";

/** The least rock over a ceiling, and the least soil that is left over rock which is raised to give it. */
export const COVER = 5, SOIL = 5;
/** No approach is cut deeper. */
export const DEEPEST_CUT = 260;
/** A passage turns only on a lattice of this many tiles, so that its bends are never crowded. */
export const STRIDE = 4;

/** What carts or boats need. */
export interface Traffic {
  isAfloat: boolean;
  /** The range of the floor. */
  lowest: number;
  highest: number;
  headroom: number;
  /** From the lip to the top of an entrance. */
  face: number;
  /** Half the width of an approach, in tiles. */
  halfWidth: number;
  /** Whether the game lets it onto a tile whose corners have this range. */
  passes(lowest: number, highest: number): boolean;
  /** Whether it would like to be there. */
  suits(lowest: number, highest: number): boolean;
}

/** The largest ships need this. */
export const SHIP_DEPTH = -20;

export const TRAFFIC: Record<"carts" | "boats", Traffic> = {
  carts: {
    isAfloat: false,
    lowest: 2,
    highest: 32000,
    headroom: 40,
    face: 40 + COVER + SOIL,
    halfWidth: 1,
    passes: (lowest, highest) => lowest >= -7 && highest - lowest <= 40,
    suits: (lowest, highest) => lowest > 0 && highest - lowest <= 24,
  },
  boats: {
    isAfloat: true,
    lowest: LOWEST_CAVE_FLOOR,
    highest: LOWEST_CAVE_FLOOR,
    // The server checks no ceiling. This one, at +40, is for looks.
    headroom: 65,
    face: 65 + COVER + SOIL,
    halfWidth: 2,
    passes: (_, highest) => highest <= SHIP_DEPTH,
    suits: (_, highest) => highest <= SHIP_DEPTH,
  },
};

/** The cross-section of a passage. */
export interface Gauge extends Traffic {
  lanes: number;
}
