// The playability report's look at each tile. A mesh's rows are `width` words, which is a multiple of 16.
import { columnsFrom, heightsOf, lookUp, total } from "./lanes";

function heightsAt(words: usize, i: i32): v128 {
  return heightsOf(v128.load(words + 4 * i));
}

function rise(a: v128, b: v128): v128 {
  return i32x4.abs(i32x4.sub(a, b));
}

function above(values: v128, level: i32): v128 {
  return i32x4.gt_s(values, i32x4.splat(level));
}

/** For each tile of some rows, its steepest side if it is dry and that is at most `flat`. Any other is `unfit`. */
export function measureSlopes(slopes: usize, top: usize, width: i32, height: i32, flat: i32, unfit: i32): void {
  for (let i = 0; i < width * height; i += 4) {
    const nw = heightsAt(top, i), ne = heightsAt(top, i + 1);
    const sw = heightsAt(top, i + width), se = heightsAt(top, i + width + 1);
    const slope = i32x4.max_s(i32x4.max_s(rise(nw, ne), rise(sw, se)), i32x4.max_s(rise(nw, sw), rise(ne, se)));
    const isWet = i32x4.shr_s(v128.or(v128.or(nw, ne), v128.or(sw, se)), 31);
    const kept = v128.bitselect(i32x4.splat(unfit), slope, v128.or(isWet, above(slope, flat)));
    v128.store64_lane(slopes + 2 * i, i16x8.narrow_i32x4_u(kept, kept), 0);
  }
  // The last column lacks corners.
  for (let y = 1; y <= height; y++) store<u16>(slopes + 2 * (y * width - 1), unfit);
}

function anyBits(lanes: v128): i32 {
  return i32x4.extract_lane(lanes, 0) | i32x4.extract_lane(lanes, 1) | i32x4.extract_lane(lanes, 2) |
    i32x4.extract_lane(lanes, 3);
}

/**
 * Adds a row to its `cells` of `side` tiles, which have four words each: their materials, and their counts of land, flat
 * tiles and trees. Each tile above `tooDeep` also gets its own set in `materials`, as `materialsAt` gives it. `tables` has
 * the set for each type of the surface, and then of the caves.
 */
export function tallyRow(
  cells: usize,
  materials: usize,
  top: usize,
  rock: usize,
  cave: usize,
  slopes: usize,
  tables: usize,
  width: i32,
  side: i32,
  tooDeep: i32,
  drowning: i32,
  unfit: i32,
  water: i32,
  trees: i32,
): void {
  for (let x = 0; x < width; cells += 16) {
    let found = i32x4.splat(0), land = found, flat = found, wooded = found;
    for (const end = x + side; x < end; x += 4) {
      const words = v128.load(top + 4 * x), height = heightsOf(words);
      const isShallow = above(height, tooDeep), isDry = above(height, -1);
      if (!v128.any_true(isShallow)) continue;
      const onSurface = v128.and(lookUp(tables, i32x4.shr_u(words, 24)), isShallow);
      const inCave = v128.and(lookUp(tables + 4 * 256, i32x4.shr_u(v128.load(cave + 4 * x), 24)), isShallow);
      const dug = v128.and(onSurface, above(height, drowning));
      const mined = v128.and(inCave, above(heightsAt(rock, x), tooDeep));
      const own = v128.or(v128.or(dug, mined), v128.andnot(i32x4.splat(water), isDry));
      v128.store(materials + 4 * x, own);
      found = v128.or(found, own);
      land = i32x4.sub(land, isDry);
      flat = i32x4.sub(flat, i32x4.lt_s(v128.load16x4_u(slopes + 2 * x), i32x4.splat(unfit)));
      wooded = i32x4.sub(wooded, above(v128.and(onSurface, i32x4.splat(trees)), 0));
    }
    const counts = i32x4.add(v128.load(cells), i32x4(0, total(land), total(flat), total(wooded)));
    v128.store(cells, v128.or(counts, i32x4(anyBits(found), 0, 0, 0)));
  }
}

/** Of the four tiles from `x`, those whose corners are no lower than `lowest`, and differ by no more than `steepest`. */
function takesCart(top: usize, x: i32, width: i32, lowest: i32, steepest: i32): v128 {
  const nw = heightsAt(top, x), ne = heightsAt(top, x + 1);
  const sw = heightsAt(top, x + width), se = heightsAt(top, x + width + 1);
  const low = i32x4.min_s(i32x4.min_s(nw, ne), i32x4.min_s(sw, se));
  const high = i32x4.max_s(i32x4.max_s(nw, ne), i32x4.max_s(sw, se));
  const isOut = v128.or(above(i32x4.sub(high, low), steepest), above(columnsFrom(x), width - 2));
  return v128.andnot(above(low, lowest - 1), isOut);
}

/**
 * Lists the runs of a row's surface that a cart can cross, and gives how many words that takes. Each has four: its start,
 * its end, its land and its materials. A tile is no part of one if it is flagged in `isEntrance` and lies over an `exit`.
 */
export function findCartRuns(
  runs: usize,
  materials: usize,
  top: usize,
  cave: usize,
  isEntrance: usize,
  width: i32,
  lowest: i32,
  steepest: i32,
  exit: i32,
): i32 {
  let run = runs, start = -1, land = 0, found = 0;
  for (let first = 0; first < width; first += 4) {
    const lanes = i32x4.bitmask(takesCart(top, first, width, lowest, steepest));
    if (lanes === 0 && start < 0) continue;
    for (let x = first; x < first + 4; x++) {
      const word = load<u32>(top + 4 * x);
      const leadsDown = load<u8>(cave + 4 * x, 3) === exit && load<bool>(isEntrance + (word >> 24));
      if ((lanes >> (x - first)) & 1 && !leadsDown) {
        if (start < 0) start = x;
        land += i32(i16(word) >= 0);
        found |= load<i32>(materials + 4 * x);
      } else if (start >= 0) {
        v128.store(run, i32x4(start, x, land, found));
        run += 16, start = -1, land = found = 0;
      }
    }
  }
  return i32(run - runs) >> 2;
}
