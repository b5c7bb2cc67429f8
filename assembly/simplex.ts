// The CPU kernel of shaders/simplex.wgsl. `Qn` is a number with n fraction bits. An offset's x and y share a lane,
// 16 bits each, so that one `dot` gives its squared length, or its product with a gradient.
/** For each entry of a table, the gradients of it and of the next, as bytes: x, next x, y, next y. */
const GRADIENTS = memory.data(4 * 256, 16);

let unskewBy = i32x4.splat(0);
let toEast = i32x4.splat(0), toSouth = i32x4.splat(0), toFar = i32x4.splat(0);

function pair(x: i32, y: i32): v128 {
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
  }
}

/** Where the gradients of the two corners `down` rows below a cell's top are. A cell is i << 8 | j. */
function lookup(table: usize, cell: i32, down: i32): usize {
  return GRADIENTS + 4 * (((cell >> 8) + load<u8>(table + 4 * ((cell + down) & 255))) & 255);
}

function gradientsOf(table: usize, cells: v128, down: i32): v128 {
  let found = v128.load32_zero(lookup(table, i32x4.extract_lane(cells, 0), down));
  found = v128.load32_lane(lookup(table, i32x4.extract_lane(cells, 1), down), found, 1);
  found = v128.load32_lane(lookup(table, i32x4.extract_lane(cells, 2), down), found, 2);
  return v128.load32_lane(lookup(table, i32x4.extract_lane(cells, 3), down), found, 3);
}

/**
 * Fills `out` with the noise in Q24 along row `y`. `table` is the start of the wave's lattice, laid out as the shader has
 * it. `columns` stands in for that lattice's `u` and `v` of each column.
 */
export function simplexRow(out: usize, table: usize, columns: usize, width: i32, height: i32, y: i32): void {
  const rows = columnsOf(table) + 8 * width;
  const rowU = v128.load32_splat(rows + 4 * y), rowV = v128.load32_splat(rows + 4 * (height + y));
  let known = i32x4.splat(-1);
  let top = known, bottom = known;
  for (let x = 0; x < width; x += 4) {
    const u = i32x4.add(v128.load(columns + 4 * x), rowU), v = i32x4.add(v128.load(columns + 4 * (width + x)), rowV);
    // A long wave stays in one cell for many tiles, and the look-ups are the one part that is not SIMD.
    const cells = v128.or(i32x4.shl(i32x4.shr_u(u, 24), 8), i32x4.shr_u(v, 24));
    if (v128.any_true(v128.xor(cells, known))) {
      known = cells;
      top = gradientsOf(table, cells, 0);
      bottom = gradientsOf(table, cells, 1);
    }

    const fu = v128.and(i32x4.shr_u(u, 9), i32x4.splat(0x7fff));
    const fv = v128.and(i32x4.shr_u(v, 9), i32x4.splat(0x7fff));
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
    v128.store(out + 4 * x, i32x4.mul(i32x4.shr_s(sum, 10), i32x4.splat(70)));
  }
}

export function columnsOf(table: usize): usize {
  return table + 4 * 256;
}

/** A row's last vector may reach into the next row, to which it must add nothing. */
export function withinRow(gains: v128, tilesLeft: i32): v128 {
  return tilesLeft >= 4 ? gains : v128.and(gains, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(tilesLeft)));
}
