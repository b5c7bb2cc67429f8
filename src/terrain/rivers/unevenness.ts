// The noise of banks and marshes. Few tiles of a chunk need it, so it is one small square, mirrored over the map.
import { square, whole } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";
import { UNEVEN_BITS } from "./profile.ts";

const SIDE = 1 << UNEVEN_BITS;
const WAVELENGTH = 22;
/** The noise is within this of 0. */
export const MOST_UNEVEN = 1.5;

let pattern: Float32Array | undefined;

function sampled(): Float32Array {
  const { data } = sampleOctaves(octavesOf(0n, WAVELENGTH, 2), whole(square(SIDE)));
  return new Float32Array(data).map((value) => value / ONE);
}

export function unevenPattern(): Float32Array {
  return pattern ??= sampled();
}

function mirrored(tile: number): number {
  return (tile & SIDE ? ~tile : tile) & (SIDE - 1);
}

export function unevenness(x: number, y: number): number {
  return unevenPattern()[(mirrored(y) << UNEVEN_BITS) + mirrored(x)];
}
