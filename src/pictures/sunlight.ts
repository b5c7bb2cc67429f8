// The colours of ground and water in the sun, one point at a time. assembly/lighting.ts has the same light for a
// mesh's words, where it also looks three tiles around, takes cast shadows and picks out cliffs. A test holds the two
// alike on a plane.
import { blend, ramp } from "../base/colour.ts";
import { NATURAL_COLOURS, WATER } from "../wurm/colours.ts";
import { GROUND } from "../wurm/tiles.ts";

const TABLE_LENGTH = 512;

/** Grass is lush by the sea and dry on the heights. */
const GRASS = [[0, 0x6fa343], [450, 0x5c9139], [1100, 0x7c9645], [2200, 0x9a9a5c]] as const;

function colourTable(colourOf: (entry: number) => number): Int32Array {
  return new Int32Array(TABLE_LENGTH).map((_, entry) => colourOf(entry));
}

export const TYPE_COLOURS = colourTable((type) => NATURAL_COLOURS[type] ?? 0);
export const GRASS_COLOURS = colourTable((step) => ramp(GRASS, Math.min(16 * step, 2192)));
export const WATER_COLOURS = colourTable((step) => ramp(WATER, 4 * step));

/** A unit vector toward the sun. */
export interface Sunward {
  east: number;
  south: number;
  up: number;
}

/** West and up, and a little south. */
export const USUAL_SUN: Sunward = { east: -0.74, south: 0.08, up: 0.67 };
/** Slopes are lit as if this much steeper, or gentle ones would not show. */
const EXAGGERATION = 1.8;
/** The sea floor shows through water down to this depth. */
const CLEAR_DEPTH = 70;
/** The floor's relief shades the water down to this depth. */
const SHADED_DEPTH = 300;

function entryOf(table: Int32Array, position: number): number {
  return table[Math.min(position, TABLE_LENGTH - 1) | 0];
}

/** Unlit, at a height in a world's units. */
export function groundColour(type: number, height: number): number {
  return type === GROUND.grass && height > 0 ? entryOf(GRASS_COLOURS, height / 16) : TYPE_COLOURS[type];
}

/** Ground that rises by `east` and `south` for each unit of run, under `depth` of a world's units of water, if any. */
export function sunlit(ground: number, east: number, south: number, depth: number, sun: Sunward): number {
  const dx = EXAGGERATION * east, dy = EXAGGERATION * south;
  const up = 1 / Math.sqrt(dx * dx + dy * dy + 1);
  const facing = Math.max(0, (sun.up - dx * sun.east - dy * sun.south) * up);
  if (depth <= 0) return underLight(ground, facing, 0.7 + 0.3 * up);

  const water = entryOf(WATER_COLOURS, depth / 4);
  const colour = depth < CLEAR_DEPTH ? blend(water, ground, 0.45 * (1 - depth / CLEAR_DEPTH)) : water;
  const shaded = Math.max(0, 0.3 * (1 - depth / SHADED_DEPTH));
  return underLight(colour, sun.up + shaded * (facing - sun.up), 1);
}

/** Sunlight is warm and the sky's light is cool; level ground in the sun gets about 1 of each channel. */
function underLight(colour: number, direct: number, sky: number): number {
  const red = Math.min(255, (colour >> 16) * (0.92 * direct + 0.42 * sky));
  const green = Math.min(255, ((colour >> 8) & 255) * (0.86 * direct + 0.45 * sky));
  const blue = Math.min(255, (colour & 255) * (0.7 * direct + 0.54 * sky));
  return (red << 16) | (green << 8) | blue;
}
