// The CPU kernel of shaders/dirt_erosion.wgsl.
//
// It works on levels: a tile's surface, lifted so that it is positive, with the sign bit set if the tile is bare. Of
// four neighbours, the unsigned least is then the lowest with dirt, and the signed least the lowest bare one.
import { give, sumsOf } from "./flow";

const BARE: i32 = i32.MIN_VALUE;
const LIFT: i32 = 1 << 25;

function levelsOf(surface: v128, rock: v128): v128 {
  return v128.or(surface, v128.and(i32x4.splat(BARE), i32x4.eq(surface, rock)));
}

/** Turns dirt into levels, there and in `copy`, and lifts the rock to match. */
export function toLevels(cells: usize, copy: usize, bedrock: usize, tiles: i32): void {
  for (let i: usize = 0; i < usize(4 * tiles); i += 16) {
    const rock = i32x4.add(v128.load(bedrock + i), i32x4.splat(LIFT));
    const levels = levelsOf(i32x4.add(rock, i32x4.shl(v128.load(cells + i), 8)), rock);
    v128.store(bedrock + i, rock);
    v128.store(cells + i, levels);
    v128.store(copy + i, levels);
  }
}

export function toDirt(levels: usize, cells: usize, bedrock: usize, tiles: i32): void {
  for (let i: usize = 0; i < usize(4 * tiles); i += 16) {
    v128.store(
      cells + i,
      i32x4.shr_s(i32x4.sub(v128.andnot(v128.load(levels + i), i32x4.splat(BARE)), v128.load(bedrock + i)), 8),
    );
  }
}

/**
 * ceil(drop / 2560): a tenth of the drop, in whole units. There is no integer division in SIMD, but a fifth of a number
 * this small is exact enough in floats, and adding 1.5 · 2²³ rounds it into the low bits.
 */
function unitsFor(drop: v128): v128 {
  const fifths = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.add(drop, i32x4.splat(2559 - 2 * 512)), 9));
  return f32x4.add(f32x4.mul(fifths, f32x4.splat(0.2)), f32x4.splat(f32(3 << 22)));
}

/**
 * One pass from `levels` to `next`, over the tiles that are at least `inset` inside the window. `walkers` has room
 * for a word a tile.
 */
export function erodeDirtOnce(
  levels: usize,
  next: usize,
  bedrock: usize,
  walkers: usize,
  scratch: usize,
  width: i32,
  height: i32,
  inset: i32,
  snowLine: i32,
  bareSteps: i32,
): void {
  const stride: usize = 4 * width;
  const left: usize = 4 * inset, right = stride - left;
  const snow = i32x4.splat(snowLine + LIFT), bare = i32x4.splat(BARE);
  let end = walkers;
  for (let y = inset; y < height - inset; y++) {
    const row = y * stride, sums = sumsOf(scratch, width, y);
    for (let x = left; x < right; x += 16) {
      const i = row + x;
      const at = levels + i;
      const level = v128.load(at);
      const north = v128.load(at - stride);
      const west = v128.load(at - 4);
      const east = v128.load(at + 4);
      const south = v128.load(at + stride);
      const lowest = i32x4.min_u(i32x4.min_u(north, west), i32x4.min_u(east, south));
      const lowestBare = i32x4.min_s(i32x4.min_s(north, west), i32x4.min_s(east, south));
      const surface = v128.andnot(level, bare);
      const drop = i32x4.sub(surface, i32x4.min_u(lowest, surface));
      const dirt = v128.and(i32x4.sub(surface, v128.load(bedrock + i)), i32x4.lt_s(level, snow));
      // The shift also drops the float's exponent.
      const moved = i32x4.min_s(dirt, i32x4.shr_u(i32x4.shl(unitsFor(drop), 14), 6));

      // Tiles that have dirt and no lower dirt beside them, but a lower bare side, look farther afterwards.
      const stuck = v128.and(i32x4.lt_s(moved, dirt), i32x4.eq(drop, i32x4.splat(0)));
      const lanes = i32x4.bitmask(v128.and(stuck, i32x4.lt_s(lowestBare, v128.or(level, bare))));
      store<u32>(end, i << 2 | lanes);
      end += usize(lanes !== 0) << 2;

      const settled = give(
        scratch + x,
        sums + x,
        surface,
        moved,
        i32x4.eq(north, lowest),
        i32x4.eq(west, lowest),
        i32x4.eq(east, lowest),
      );
      v128.store(
        next + i - stride,
        levelsOf(settled, v128.load(bedrock + i - stride)),
      );
    }
  }

  for (let entry = walkers; entry < end; entry += 4) {
    const first: usize = load<u32>(entry) >> 4 << 2;
    for (let lanes = load<u32>(entry) & 15; lanes !== 0; lanes &= lanes - 1) {
      walk(levels, next, bedrock, stride, first + 4 * ctz(lanes), bareSteps);
    }
  }
}

/** Steps from tile `i` down bare rock until there is lower dirt beside it, and gives to that. */
function walk(levels: usize, next: usize, bedrock: usize, stride: usize, i: usize, bareSteps: i32): void {
  const level = load<i32>(levels + i);
  let at = i, height = level;
  for (let steps = 0; steps <= bareSteps; steps++) {
    const north = load<i32>(levels + at - stride), west = load<i32>(levels + at - 4);
    const east = load<i32>(levels + at + 4), south = load<i32>(levels + at + stride);
    const lowest = i32(min<u32>(min<u32>(north, west), min<u32>(east, south)));
    if (u32(lowest) < u32(height)) {
      const moved = min(level - load<i32>(bedrock + i), 256 * ((level - lowest + 2559) / 2560));
      gain(next, bedrock, i, -moved);
      gain(next, bedrock, at + sideOffset(lowest, north, west, east, stride), moved);
      return;
    }
    const lowestBare = min(min(north, west), min(east, south));
    if (lowestBare >= (height | BARE)) return;
    at += sideOffset(lowestBare, north, west, east, stride);
    height = lowestBare & ~BARE;
  }
}

function sideOffset(lowest: i32, north: i32, west: i32, east: i32, stride: usize): usize {
  return select<usize>(
    -stride,
    select<usize>(-4, select<usize>(4, stride, lowest === east), lowest === west),
    lowest === north,
  );
}

function gain(levels: usize, bedrock: usize, i: usize, amount: i32): void {
  const surface = (load<i32>(levels + i) & ~BARE) + amount;
  store<i32>(levels + i, surface | i32(surface === load<i32>(bedrock + i)) << 31);
}
