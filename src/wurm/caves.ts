// The shape of a server's caves. A floor and its headroom belong to a tile's north-west corner. An entrance is a hole
// or mine door over an exit, and its lip is the edge where floor, ceiling, rock and surface all meet.
import { CAVE, GROUND, IS_OPEN_CAVE, typeSet } from "./tiles.ts";

/** Mining keeps a floor at this height or more. */
export const LOWEST_CAVE_FLOOR = -25;
/** Mining gives at least this headroom. */
export const LEAST_HEADROOM = 30;
/** The most that mining lets a tile's floor span. */
export const STEEPEST_CAVE_FLOOR = 20;

export const IS_ENTRANCE = typeSet(({ name }, id) => id === GROUND.hole || name.endsWith("mine door"));
export const IS_TUNNEL = IS_OPEN_CAVE.with(CAVE.exit, 0);

/** The corners of the `i`th tile of a grid. */
export function cornersOf(i: number, width: number): number[] {
  return [i, i + 1, i + width, i + width + 1];
}

/** The pairs of them along its north, west, east and south. */
export function edgesOf(i: number, width: number): number[][] {
  const [nw, ne, sw, se] = cornersOf(i, width);
  return [[nw, ne], [nw, sw], [ne, se], [sw, se]];
}
