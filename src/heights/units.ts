// The units of the layers. The kernels import them too, so this is also AssemblyScript.

/** A shape is what heightmap.png holds: 0 is the bottom of the range and this is mapHeight. */
export const SHAPE_TOP = 65535;

/** Rock is kept in steps of 1/256 of a height unit, as a whole number. Dirt is in whole units. */
export const ROCK_BITS = 8;
export const ROCK_UNIT = 1 << ROCK_BITS;

/** The rock beyond the map's edge: too high for anything to move to it, and too steep to erode. */
export const WALL = 1 << 27;

/** No height may be farther from 0, which leaves a 32-bit float room for sums of them. */
export const LARGEST_HEIGHT = 1e30;

/** Rock as a mesh file has it: in whole units from the water line, and rounded toward that. */
export function meshHeight(rock: number, waterHeight: number): number {
  return Math.trunc(rock / ROCK_UNIT - waterHeight);
}
