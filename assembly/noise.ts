// The twin of shaders/noise.wgsl. `Qn` is a number with n fraction bits. An offset's x and y share a lane, 16 bits each,
// so that one `dot` gives its squared length, or its product with a gradient.
/** For each entry of a table, the gradients of it and of the next, as bytes: x, next x, y, next y. */
const GRADIENTS = memory.data(4 * 256, 16);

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

function unpackGradients(table: usize): void {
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
 * Adds one wave's noise in Q24, halved `octave` times, to each of `sums`, and keeps them from `floor` to `ceiling`.
 * `table` is the start of the wave's lattice, laid out as the shader has it.
 */
export function addOctave(
  sums: usize,
  table: usize,
  width: i32,
  height: i32,
  octave: i32,
  floor: i32,
  ceiling: i32,
  unskewQ17: i32,
  unskewQ15: i32,
  farCornerQ15: i32,
): void {
  const columns = table + 4 * 256;
  const rows = columns + 8 * width;
  const toEast = pair(unskewQ15 - (1 << 15), unskewQ15), toSouth = pair(unskewQ15, unskewQ15 - (1 << 15));
  const toFar = pair(farCornerQ15, farCornerQ15);
  const unskewBy = i32x4.splat(unskewQ17);
  const floors = i32x4.splat(floor), ceilings = i32x4.splat(ceiling);
  unpackGradients(table);

  let known = i32x4.splat(-1);
  let top = known, bottom = known;
  for (let y = 0; y < height; y++) {
    const rowU = v128.load32_splat(rows + 4 * y), rowV = v128.load32_splat(rows + 4 * (height + y));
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
      let noise = i32x4.shr_s(i32x4.mul(i32x4.shr_s(sum, 10), i32x4.splat(70)), octave);
      // The last vector of a row may reach into the next.
      if (x + 4 > width) noise = v128.and(noise, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(width - x)));
      const at = sums + 4 * (y * width + x);
      v128.store(at, i32x4.min_s(i32x4.max_s(i32x4.add(v128.load(at), noise), floors), ceilings));
    }
  }
}

/** Turns sums into heights: shifted up by `lift` and halved if that is not 0, then faded toward the map's border. */
export function fadeToEdge(
  sums: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  lift: i32,
  mapSize: i32,
  minEdge: i32,
  fadeWidth: i32,
): void {
  const halving = i32(lift !== 0);
  for (let y = top, at = sums; y < top + height; y++) {
    const toRowEdge = min(y, mapSize - y);
    for (let x = left; x < left + width; x++, at += 4) {
      const fade = min(toRowEdge, min(x, mapSize - x)) - minEdge;
      const level = (load<i32>(at) + lift) >> halving;
      store<i32>(at, fade >= fadeWidth ? level : fade <= 0 ? 0 : i32(u64(level) * u64(fade) / u64(fadeWidth)));
    }
  }
}
