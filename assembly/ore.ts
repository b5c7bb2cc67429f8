// The cave layer, tile by tile.
import { appendIndices, firstLanes, loadBytes, storeBytes, total } from "./lanes";
import { randomLanes } from "./random";

/** Flags with 1 the tiles whose rock is above `floor`, and gives how many there are. */
export function flagAbove(flags: usize, cells: usize, count: i32, floor: i32): i32 {
  let counts = i32x4.splat(0);
  for (let i = 0; i < count; i += 4) {
    const isAbove = i32x4.neg(i32x4.gt_s(v128.load(cells + 4 * i), i32x4.splat(floor)));
    storeBytes(flags + i, isAbove);
    counts = i32x4.add(counts, firstLanes(count - i, isAbove, i32x4.splat(0)));
  }
  return total(counts);
}

/** Lists in `out` the indices of the tiles whose random bits are above `level`, and gives how many there are. */
export function findLucky(out: usize, left: i32, top: i32, width: i32, height: i32, key: i32, level: i32): i32 {
  let end = out;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 4) {
      const isAbove = i32x4.gt_s(randomLanes(key, left + x, top + y), i32x4.splat(level));
      end = appendIndices(end, y * width + x, firstLanes(width - x, isAbove, i32x4.splat(0)));
    }
  }
  return i32(end - out) >> 2;
}

/** bits × spread / 2³¹, in two parts because the product would overflow. */
function shareOf(spread: v128, bits: v128): v128 {
  const low = i32x4.shr_u(i32x4.mul(v128.and(bits, i32x4.splat(0x7fff)), spread), 15);
  return i32x4.shr_u(i32x4.add(i32x4.mul(i32x4.shr_u(bits, 15), spread), low), 16);
}

/** The words of solid tiles of these `types`. Each can be mined its type's fewest times, and a random part of its spread. */
export function fillCaveWords(
  cave: usize,
  resources: usize,
  types: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  solid: i32,
  key: i32,
  wall: i32,
  wallFewest: i32,
  wallSpread: i32,
  veinFewest: i32,
  veinSpread: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * width; x < width; x += 4, i += 4) {
      const type = loadBytes(types + i);
      const isWall = i32x4.eq(type, i32x4.splat(wall));
      const spread = v128.bitselect(i32x4.splat(wallSpread), i32x4.splat(veinSpread), isWall);
      let actions = v128.bitselect(i32x4.splat(wallFewest), i32x4.splat(veinFewest), isWall);
      if (v128.any_true(spread)) actions = i32x4.add(actions, shareOf(spread, randomLanes(key, left + x, top + y)));
      v128.store(cave + 4 * i, v128.or(i32x4.shl(type, 24), i32x4.splat(solid)));
      v128.store(resources + 4 * i, i32x4.shl(actions, 16));
    }
  }
}
