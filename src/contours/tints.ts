// The colours of filled bands, as on a relief map: blues below 0, and green through buff to brown above.
import { ramp } from "../base/colour.ts";
import type { Extremes } from "../grid/range.ts";

const SEA = [[-1, 0xa9cfe6], [0, 0xd9edf6]] as const;
const LAND = [
  [0, 0xb5d3a0],
  [0.14, 0xd2e2b0],
  [0.3, 0xf1efc2],
  [0.48, 0xeed7a2],
  [0.68, 0xdab383],
  [0.86, 0xc9a68e],
  [1, 0xf7f2ec],
] as const;

/** Where the band that starts at `floor` is on the scale of tints, given the floors of the first and last bands. */
export function tintPosition(floor: number, { lowest, highest }: Extremes): number {
  const shore = Math.max(0, lowest);
  return floor < 0 ? -floor / lowest : (floor - shore) / (highest - shore || 1);
}

/** From −1, the deepest water, to 1, the highest land. */
export function tint(position: number): number {
  return ramp(position < 0 ? SEA : LAND, position);
}
