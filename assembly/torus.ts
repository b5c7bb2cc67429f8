// The CPU kernel of shaders/torus.wgsl. As in simplex.ts, the two parts of a place or a step share a lane.
import { mixLanes } from "./random";
import { columnsOf, pair, withinCell } from "./simplex";

/** What a period east and a period south add to `u`, and to `v`. */
let toU = i32x4.splat(0), toV = i32x4.splat(0);
/** What a cell along `u` and along `v` add to a point's number: as a pair, and each from 0 to `count`. */
let numbering = i32x4.splat(0), alongU = i32x4.splat(0), alongV = i32x4.splat(0);
let count = i32x4.splat(0), key = i32x4.splat(0);

/** The sites of the nine cells round each of four samples, from the corner of the middle one, in Q14. */
const SITES = memory.data(9 * 16, 16);

/** Beyond the reach of any torus. */
const NO_CELL = 0x7fff;

/** Comes before a torus's rows. */
export function useTorus(table: usize): void {
  const southU = load<i32>(table, 8), southV = load<i32>(table, 12);
  toU = pair(load<i32>(table, 0), southU);
  toV = pair(load<i32>(table, 4), southV);
  count = v128.load32_splat(table, 16);
  key = v128.load32_splat(table, 20);
  numbering = pair(southV, -southU);
  alongU = numberOf(pair(1, 0));
  alongV = numberOf(pair(0, 1));
}

function highHalves(a: v128, b: v128): v128 {
  return v128.or(i32x4.shr_u(a, 16), v128.and(b, i32x4.splat(0xffff0000)));
}

function lowHalves(a: v128, b: v128): v128 {
  return v128.or(v128.and(a, i32x4.splat(0xffff)), i32x4.shl(b, 16));
}

/** One of the lattice's coordinates in Q16. */
function onLattice(east: v128, south: v128, toAxis: v128): v128 {
  const low = i32x4.dot_i16x8_s(i16x8.shr_u(lowHalves(east, south), 1), toAxis);
  return i32x4.add(i32x4.dot_i16x8_s(highHalves(east, south), toAxis), i32x4.shr_s(low, 15));
}

/** SIMD divides only floats, which are exact for a few periods of up to 2²¹ points. */
function numberOf(point: v128): v128 {
  const number = i32x4.dot_i16x8_s(point, numbering);
  const periods = f32x4.floor(f32x4.div(f32x4.convert_i32x4_s(number), f32x4.convert_i32x4_s(count)));
  return i32x4.sub(number, i32x4.mul(i32x4.trunc_sat_f32x4_s(periods), count));
}

/** The number of a neighbouring point. */
function stepped(number: v128, along: v128): v128 {
  const sum = i32x4.add(number, along);
  return i32x4.min_u(sum, i32x4.sub(sum, count));
}

function pointBits(number: v128): v128 {
  return mixLanes(v128.xor(number, key));
}

/** The gradients of a point and of the next along `u`, as `withinCell` takes them. */
function gradientsFrom(number: v128): v128 {
  const own = i32x4.shr_u(pointBits(number), 29), next = i32x4.shr_u(pointBits(stepped(number, alongU)), 29);
  const directions = v128.or(own, i32x4.shl(next, 8));
  const xThenY = i8x16(1, 1, 0, -1, -1, -1, 0, 1, 0, 1, 1, 1, 0, -1, -1, -1);
  return i8x16.swizzle(xThenY, v128.or(v128.or(directions, i32x4.shl(directions, 16)), i32x4.splat(0x08080000)));
}

function findSites(cell: v128): void {
  let first = numberOf(i16x8.sub(cell, pair(1, 1)));
  let at = SITES;
  for (let j = -1; j <= 1; j++, first = stepped(first, alongV)) {
    for (let i = -1, number = first; i <= 1; i++, number = stepped(number, alongU), at += 16) {
      v128.store(at, i16x8.add(v128.and(pointBits(number), i16x8.splat(0x3fff)), pair(i << 14, j << 14)));
    }
  }
}

/** Rounded down. The float's root may be one too many. */
function squareRoot(square: v128): v128 {
  const root = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.sqrt(f32x4.convert_i32x4_s(square))));
  return i32x4.add(root, i32x4.gt_s(i32x4.mul(root, root), square));
}

/** Fills `cells` with each sample's cell, and `places` with its place in that cell in Q16. The rest is as for `simplexRow`. */
export function placeRow(
  cells: usize,
  places: usize,
  table: usize,
  columns: usize,
  width: i32,
  height: i32,
  y: i32,
): void {
  const row = v128.load32_splat(columnsOf(table) + 8 * width + 4 * (height + y));
  for (let x = 0; x < width; x += 4) {
    const east = v128.load(columns + 4 * x), south = i32x4.add(v128.load(columns + 4 * (width + x)), row);
    const u = onLattice(east, south, toU), v = onLattice(east, south, toV);
    v128.store(cells + 4 * x, highHalves(u, v));
    v128.store(places + 4 * x, lowHalves(u, v));
  }
}

/** Replaces a row's cells with the noise in Q24. */
export function repeatingSimplexRow(cells: usize, places: usize, width: i32): void {
  let known = i32x4.splat(NO_CELL), top = known, bottom = known;
  for (let x = 0; x < width; x += 4) {
    const cell = v128.load(cells + 4 * x);
    if (v128.any_true(v128.xor(cell, known))) {
      known = cell;
      const number = numberOf(cell);
      top = gradientsFrom(number);
      bottom = gradientsFrom(stepped(number, alongV));
    }
    const place = i16x8.shr_u(v128.load(places + 4 * x), 1);
    v128.store(cells + 4 * x, withinCell(v128.and(place, i32x4.splat(0xffff)), i32x4.shr_u(place, 16), top, bottom));
  }
}

/** The same for cellular noise. */
export function cellularRow(cells: usize, places: usize, width: i32): void {
  let known = i32x4.splat(NO_CELL);
  for (let x = 0; x < width; x += 4) {
    const cell = v128.load(cells + 4 * x);
    if (v128.any_true(v128.xor(cell, known))) {
      known = cell;
      findSites(cell);
    }
    const within = i16x8.shr_u(v128.load(places + 4 * x), 2);
    let nearest = i32x4.splat(1 << 28);
    for (let at = SITES; at < SITES + 9 * 16; at += 16) {
      const offset = i16x8.sub(v128.load(at), within);
      nearest = i32x4.min_s(nearest, i32x4.dot_i16x8_s(offset, offset));
    }
    v128.store(cells + 4 * x, i32x4.sub(i32x4.shl(squareRoot(nearest), 11), i32x4.splat(1 << 24)));
  }
}
