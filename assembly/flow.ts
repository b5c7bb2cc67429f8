// Moves material between side neighbours, four tiles at a time. SIMD cannot scatter, so each tile gathers its gifts:
//
//                  from the north: in `southward`, since the last row
//                                     ↓
//   from the west: a lane back   →   tile   ←   from the east: a lane on, so `sums` is written a tile late
//                                     ↑
//                  from the south: added to `sums` during the next row
//
// Deno checks the bounds of every load and store, so each of the two rows of scratch is read and written at one address.
// Neither is cleared: the outermost tiles of a pass lack a neighbour's gift in any case, and come out as nonsense.

/** What the vector before this one gave to the east, and what it held before the gifts from its east and south. */
let lastToEast = i32x4.splat(0), lastHeld = i32x4.splat(0);

/** Each lane gets the one before it, and the first gets the last of `behind`. */
function oneLaneOn(behind: v128, lanes: v128): v128 {
  return i32x4.shuffle(behind, lanes, 3, 4, 5, 6);
}

/** Where row `y` has its `sums`, after `southward` in the scratch. Each row's is a word on, as they are written late. */
export function sumsOf(scratch: usize, width: i32, y: i32): usize {
  return scratch + 4 * (width + 4 + y);
}

/**
 * Records that four tiles of height `own` give `moved` to their lowest sides, and returns the new heights of the four
 * above them. The masks say which sides are lowest; the first of north, west, east and south gets the gift.
 */
export function give(southward: usize, sums: usize, own: v128, moved: v128, north: v128, west: v128, east: v128): v128 {
  const notNorth = v128.andnot(moved, north);
  const notWest = v128.andnot(notNorth, west);
  const toEast = v128.and(notWest, east);
  const held = i32x4.add(i32x4.sub(own, moved), i32x4.add(v128.load(southward), oneLaneOn(lastToEast, toEast)));
  v128.store(southward, v128.andnot(notWest, east));
  const above = i32x4.add(v128.load(sums), v128.and(moved, north));
  v128.store(sums, i32x4.add(oneLaneOn(lastHeld, held), v128.and(notNorth, west)));
  lastToEast = toEast;
  lastHeld = held;
  return above;
}
