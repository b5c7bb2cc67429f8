import { InputError } from "../../base/errors.ts";
import type { Layer } from "../../grid/layer.ts";

/** A river's centre line, from its source downstream. The four arrays have one entry for each point, a few tiles apart. */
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
  /** Tiles from one sample of the map to the next: 1, but for a sketch. The rivers are in tiles all the same. */
  spacing?: number;
}

/** A small boat floats in this. */
export const LEAST_DEPTH = 5;

/** In a paint layer, where a river is drawn. No tile has this type. */
export const DRAWN_RIVER = 255;

/** Returns a script's rivers, or throws an InputError that says what is wrong with them. */
export function checkRivers(rivers: readonly River[]): readonly River[] {
  if (!Array.isArray(rivers)) throw new InputError("rivers must be an array, such as carveValleys gives");
  rivers.forEach((river: River, n) => {
    const points = river?.x?.length;
    for (const name of ["x", "y", "width", "depth"] as const) {
      if (points >= 2 && river[name]?.length === points && river[name].every(Number.isFinite)) continue;
      throw new InputError(
        `rivers[${n}].${name} must hold a number for each of the river's points, of which it needs two`,
      );
    }
    if (!Number.isInteger(river.mouth) || river.mouth < 0 || river.mouth >= points) {
      throw new InputError(`rivers[${n}].mouth must be the index of one of its points, got ${river.mouth}`);
    }
  });
  return rivers;
}
