import type { Layer } from "../../grid/layer.ts";
import type { Point } from "../../grid/rect.ts";

/** A river's centre line, from its source downstream. Each array has an entry for each point, a few tiles apart. */
export interface River {
  x: Float32Array;
  y: Float32Array;
  /** Tiles from bank to bank. */
  width: Float32Array;
  /** The least depth along the centre line. It never falls downstream. */
  depth: Float32Array;
  /** The point at which it meets the sea or another river. Any further points carry its channel out to deep water. */
  mouth: number;
  /** For a tributary, the index of the river that it flows into. */
  joins?: number;
}

/** The floor of a gorge, from its head down. A river keeps to it exactly, between steep banks, and then finds the sea. */
export interface Course {
  /** In tiles, a few apart. */
  points: readonly Point[];
  /** The most tiles from bank to bank that there is room for. */
  width: number;
}

/** All the fresh water of a map. */
export interface Waterways {
  rivers: readonly River[];
  /** The paint file, which may have rivers drawn in it. */
  paint?: Layer<"u8">;
  /** Tiles from one sample of the map to the next. It is 1 except in a sketch. The rivers are in tiles all the same. */
  spacing?: number;
}

/** A small boat floats in this. */
export const LEAST_DEPTH = 5;

/** In a paint layer, where a river is drawn. No tile has this type. */
export const DRAWN_RIVER = 255;
