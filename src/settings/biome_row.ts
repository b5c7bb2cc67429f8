// A biome as plain data.
import type { Species } from "../wurm/tiles.ts";

/** What is known of a place, each with the least and the most that it can be. */
export const MEASURES = {
  /** The year's mean in °C, which falls with height. */
  temperature: [-50, 50],
  /** From the driest desert to the wettest fen. */
  moisture: [0, 100],
  /** Of the tile's lowest corner, above the water. */
  height: [-200, 32767],
  /** From the tile's lowest corner to its highest. */
  slope: [0, 1000],
  /** The depth of dirt, which is 0 only if all four corners are bare. */
  soil: [0, 1000],
  /** 100 on a river's flood plain, and 0 beyond its valley. */
  river: [0, 100],
  /** 0 on a headland that faces the wind, and 100 at the head of a bay. */
  shelter: [0, 100],
  /** Positive in valleys and at the foot of a slope, and negative on ridges. */
  hollow: [-100, 100],
} as const;

// deno-fmt-ignore
export const BIOME_GROUNDS = [
  "grass", "steppe", "tundra", "moss", "marsh", "mycelium", "sand", "dirt", "packedDirt", "gravel",
  "clay", "peat", "tar", "snow", "reed", "kelp", "rock", "cliff",
] as const;

export type Measure = keyof typeof MEASURES;
type GroundName = typeof BIOME_GROUNDS[number];

/** Both are included. */
export interface Bounds {
  min?: number;
  max?: number;
}

/** A filter, and what it places. A tile belongs to the first row that it fits. */
export interface Biome {
  name: string;
  /** A row that leaves out `height` is for dry land, and one that leaves out `soil` needs some. */
  where?: { [Name in Measure]?: Bounds };
  /** Keeps the row to patches about `size` tiles across, which cover `percent` of the places that fit. */
  patches?: { percent: number; size: number };
  /** One type, or several that are mixed by weight. */
  ground: GroundName | { [Name in GroundName]?: number };
  /** Plants that stand singly, each on this percentage of the tiles at the default biomePlantDensity. */
  plants?: { [Name in Species]?: number };
  /** The kinds of wood that grow here, at equal odds. Each has one to three species, the commonest first. */
  stands?: readonly (readonly Species[])[];
  /** How readily woods take the ground, from −100 to 100. Default 0. */
  woods?: number;
  /** The height of its dunes. */
  dunes?: number;
}

/** A set of rows is the bits of one word. */
export const MOST_BIOMES = 32;
