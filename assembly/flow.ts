// Moves material between side neighbours, four tiles at a time. SIMD cannot scatter, so each tile's gift is sorted by
// direction into rows of scratch, and the row above is then finished from those:
//
//          south of row y − 2, already in `kept`
//                         ↓
//    east of x − 1  →  row y − 1  ←  west of x + 1
//                         ↑
//                   north of row y
//
// A row of the map has four rows of scratch, `pitch` bytes apart: kept, west, east and south. Two such sets take turns.

/** A row of scratch has room for a vector to overrun the map's row on either side. */
export function pitchOf(width: i32): usize {
  return 4 * (width + 8);
}

/** The scratch of row `y`, at its first tile. */
export function flowsOf(scratch: usize, pitch: usize, y: i32): usize {
  return scratch + 16 + (y & 1) * 4 * pitch;
}

export function clearFlows(scratch: usize, pitch: usize): void {
  memory.fill(scratch, 0, 8 * pitch);
}

/**
 * Records that four tiles of height `own` give `moved` to their lowest sides, and returns the new heights of the four
 * above them. The masks say which sides are lowest; the first of north, west, east and south gets the gift.
 */
export function give(
  here: usize,
  above: usize,
  pitch: usize,
  own: v128,
  moved: v128,
  north: v128,
  west: v128,
  east: v128,
): v128 {
  const notNorth = v128.andnot(moved, north);
  const notWest = v128.andnot(notNorth, west);
  v128.store(here, i32x4.add(i32x4.sub(own, moved), v128.load(above + 3 * pitch)));
  v128.store(here + pitch, v128.and(notNorth, west));
  v128.store(here + 2 * pitch, v128.and(notWest, east));
  v128.store(here + 3 * pitch, v128.andnot(notWest, east));
  const sideways = i32x4.add(v128.load(above + pitch + 4), v128.load(above + 2 * pitch - 4));
  return i32x4.add(i32x4.add(v128.load(above), v128.and(moved, north)), sideways);
}
