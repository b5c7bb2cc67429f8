// The CPU kernel of shaders/simplex.wgsl. `Qn` is a number with n fraction bits. An offset's x and y share a lane,
// 16 bits each, so that one `dot` gives its squared length, or its product with a gradient.

/** For each entry of a table, the gradients of it and of the next, as bytes: x, next x, y, next y. Then all again. */
const GRADIENTS = memory.data(2 * 4 * 256, 16);
/** For each row of cells, where its top corners start in GRADIENTS, and above that where its bottom ones do. */
const SHIFTS = memory.data(4 * 256, 16);

let unskewBy = i32x4.splat(0);
let toEast = i32x4.splat(0), toSouth = i32x4.splat(0), toFar = i32x4.splat(0);

export function pair(x: i32, y: i32): v128 {
  return i32x4.splat(y << 16 | x & 0xffff);
}

/** a · b / 2¹⁵, rounded. */
function times(a: v128, b: v128): v128 {
  return i32x4.shr_s(i32x4.add(i32x4.mul(a, b), i32x4.splat(1 << 14)), 15);
}

/** One corner's share of the noise in Q34, from the offset to it in Q15. */
function corner(gradient: v128, offset: v128): v128 {
  const inside = i32x4.sub(i32x4.splat((1 << 29) + (1 << 13)), i32x4.dot_i16x8_s(offset, offset));
  const t = i32x4.max_s(i32x4.shr_s(inside, 14), i32x4.splat(0));
  const t2 = times(t, t);
  return i32x4.mul(times(t2, t2), i32x4.dot_i16x8_s(gradient, offset));
}

/**
 * The noise in Q24 at a place within a cell, in Q15. `top` and `bottom` each have the gradients of two corners, as
 * GRADIENTS does.
 */
export function withinCell(fu: v128, fv: v128, top: v128, bottom: v128): v128 {
  const unskew = i32x4.shr_u(i32x4.add(i32x4.mul(i32x4.add(fu, fv), unskewBy), i32x4.splat(1 << 16)), 17);
  const offset = i16x8.sub(v128.or(fu, i32x4.shl(fv, 16)), v128.or(unskew, i32x4.shl(unskew, 16)));
  const east = i32x4.gt_s(fu, fv);
  const middle = v128.bitselect(top, i16x8.shl(bottom, 8), east);
  const sum = i32x4.add(
    i32x4.add(
      corner(i16x8.shr_s(i16x8.shl(top, 8), 8), offset),
      corner(i16x8.shr_s(bottom, 8), i16x8.add(offset, toFar)),
    ),
    corner(i16x8.shr_s(middle, 8), i16x8.add(offset, v128.bitselect(toEast, toSouth, east))),
  );
  return i32x4.mul(i32x4.shr_s(sum, 10), i32x4.splat(70));
}

/** Takes the constants that the shader is given. */
export function prepareSimplex(unskewQ17: i32, unskewQ15: i32, farCornerQ15: i32): void {
  unskewBy = i32x4.splat(unskewQ17);
  toEast = pair(unskewQ15 - (1 << 15), unskewQ15);
  toSouth = pair(unskewQ15, unskewQ15 - (1 << 15));
  toFar = pair(farCornerQ15, farCornerQ15);
}

/** Comes before a wave's rows. */
export function unpackGradients(table: usize): void {
  for (let i = 0; i < 256; i++) {
    const entry = load<i32>(table + 4 * i), next = load<i32>(table + 4 * ((i + 1) & 255));
    store<i8>(GRADIENTS + 4 * i, (entry >> 8 & 3) - 1, 0);
    store<i8>(GRADIENTS + 4 * i, (next >> 8 & 3) - 1, 1);
    store<i8>(GRADIENTS + 4 * i, (entry >> 10) - 1, 2);
    store<i8>(GRADIENTS + 4 * i, (next >> 10) - 1, 3);
    store<i32>(SHIFTS + 4 * i, 4 * ((entry & 255) | (next & 255) << 16));
  }
  memory.copy(GRADIENTS + 4 * 256, GRADIENTS, 4 * 256);
}

/** The cells of four places: a byte for each one's column, then one for each one's row. */
function cellsOf(u: v128, v: v128): u64 {
  return i64x2.extract_lane(i8x16.shuffle(u, v, 3, 7, 11, 15, 19, 23, 27, 31, 3, 7, 11, 15, 19, 23, 27, 31), 0);
}

/** Where in GRADIENTS one lane's cell has its top corners, and above that where it has its bottom ones. */
function cornersOf(cells: u64, lane: u64): u32 {
  const column = u32(cells >> (8 * lane)) & 255, row = u32(cells >> (8 * lane + 32)) & 255;
  return load<u32>(4 * row, SHIFTS) + 0x00040004 * column;
}

/** The gradients at the offset in the low half of each word. */
function gradientsAt(a: u32, b: u32, c: u32, d: u32): v128 {
  let found = v128.load32_zero(a & 0xffff, GRADIENTS);
  found = v128.load32_lane(b & 0xffff, found, 1, GRADIENTS);
  found = v128.load32_lane(c & 0xffff, found, 2, GRADIENTS);
  return v128.load32_lane(d & 0xffff, found, 3, GRADIENTS);
}

/**
 * Fills `out` with the noise in Q24 along row `y`. `table` is the start of the wave's lattice, laid out as the shader has
 * it. `columns` stands in for that lattice's `u` and `v` of each column.
 */
export function simplexRow(out: usize, table: usize, columns: usize, width: i32, height: i32, y: i32): void {
  const rows = columnsOf(table) + 8 * width;
  const rowU = v128.load32_splat(rows + 4 * y), rowV = v128.load32_splat(rows + 4 * (height + y));
  let known: u64 = 0;
  let top = i32x4.splat(0), bottom = top;
  for (let x = 0; x < width; x += 4) {
    const u = i32x4.add(v128.load(columns + 4 * x), rowU), v = i32x4.add(v128.load(columns + 4 * (width + x)), rowV);
    // A long wave stays in one cell for many tiles, and the look-ups are the one part that is not SIMD.
    const cells = cellsOf(u, v);
    if (cells !== known || x === 0) {
      known = cells;
      const a = cornersOf(cells, 0), b = cornersOf(cells, 1), c = cornersOf(cells, 2), d = cornersOf(cells, 3);
      top = gradientsAt(a, b, c, d);
      bottom = gradientsAt(a >> 16, b >> 16, c >> 16, d >> 16);
    }

    const fu = v128.and(i32x4.shr_u(u, 9), i32x4.splat(0x7fff));
    const fv = v128.and(i32x4.shr_u(v, 9), i32x4.splat(0x7fff));
    v128.store(out + 4 * x, withinCell(fu, fv, top, bottom));
  }
}

export function columnsOf(table: usize): usize {
  return table + 4 * 256;
}

/** A row's last vector may reach into the next row, to which it must add nothing. */
export function withinRow(gains: v128, tilesLeft: i32): v128 {
  return tilesLeft >= 4 ? gains : v128.and(gains, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(tilesLeft)));
}
