import type { Layer } from "../../grid/layer.ts";
import type { Point } from "../../grid/rect.ts";

/** A centre line, from its head down. Each array has an entry for each point, a few tiles apart. */
export interface Channel {
  x: Float32Array;
  y: Float32Array;
  /** Tiles from bank to bank. */
  width: Float32Array;
  /** The least depth along the centre line. It never falls downstream. */
  depth: Float32Array;
  /**
   * How sharply it turns, from −1 to the left to 1 to the right. With these, its banks are uneven and have sand bars.
   */
  bends?: Float32Array;
  /** How many of its first points lie in a gorge, between steep banks. */
  gorge?: number;
  /**
   * In a delta, the tiles of marsh that it builds beside itself at each point. Where it builds none, this is negative.
   */
  silt?: Float32Array;
}

export interface River extends Channel {
  /** The point at which it meets the sea or another river. Any further points carry its channel out to deep water. */
  mouth: number;
  /** For a tributary, the index of the river that it flows into. */
  joins?: number;
  /** For an arm of a delta, or one that goes round an island, the index of the river that it branches from. */
  leaves?: number;
  /** The way down to its first point: dry at first, which a negative width says, and then too shallow for a boat. */
  gully?: Channel;
}

export function gulliesOf(rivers: readonly River[]): Channel[] {
  return rivers.flatMap(({ gully }) => gully ?? []);
}

/** The floor of a gorge, from its head down. A river keeps to it exactly, between steep banks, and then finds the sea. */
export interface Course {
  /** In tiles, a few apart. */
  points: readonly Point[];
  /** The most tiles from bank to bank that there is room for. */
  width: number;
}

/** All the fresh water of a map. */
export interface Waterways<Kind extends Channel = River> {
  rivers: readonly Kind[];
  /** The paint file, which may have rivers drawn in it. */
  paint?: Layer<"u8">;
  /** Tiles from one sample of the map to the next. It is 1 except in a sketch. The rivers are in tiles all the same. */
  spacing?: number;
}

/** A small boat floats in this. */
export const LEAST_DEPTH = 5;

/** In a paint layer, where a river is drawn. No tile has this type. */
export const DRAWN_RIVER = 255;
