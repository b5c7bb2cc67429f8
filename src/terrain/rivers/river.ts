import type { Layer } from "../../grid/layer.ts";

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
