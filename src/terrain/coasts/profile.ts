// The measures of a shore's cross-section. assembly/shores.ts imports them too, so this is also AssemblyScript.
import { smoothstep } from "../../base/numbers.ts";

/** How many tiles a cliff changes, out to sea and inland, where its own lift has faded out. */
export const CLIFF_SEAWARD = 26, CLIFF_INLAND = 56;
/** The same for a beach. */
export const BEACH_SEAWARD = 30, BEACH_INLAND = 36;
/** A spit runs on under the water for so many tiles. */
export const FLANK = 22;
/** In tiles: the shingle at a cove's foot, and the way over which its sides steepen without limit. */
export const STRAND = 5, COVE_FADE = 26;

/** The mean of the lift that a cliff gets after the erosion, so many tiles from the sea. */
export function liftAt(way: number, cliffHeight: number): number {
  return 0.66 * cliffHeight * smoothstep(CLIFF_INLAND, 4, way);
}
