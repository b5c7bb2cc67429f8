// What the kernels share for working on four tiles at once.

export function columnsFrom(x: i32): v128 {
  return i32x4.add(i32x4.splat(x), i32x4(0, 1, 2, 3));
}

export function clamped(lanes: v128, least: i32, most: i32): v128 {
  return i32x4.min_s(i32x4.max_s(lanes, i32x4.splat(least)), i32x4.splat(most));
}

export function highestLane(lanes: v128): i32 {
  const halves = i32x4.max_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return max(i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 1));
}

export function total(lanes: v128): i32 {
  return i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1) + i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3);
}

/** The lanes of `fresh` that are among the first `count`, and otherwise those of `old`. For a row's last vector. */
export function firstLanes(count: i32, fresh: v128, old: v128): v128 {
  return count >= 4 ? fresh : v128.bitselect(fresh, old, i32x4.lt_s(columnsFrom(0), i32x4.splat(count)));
}

/** The heights in the words of a mesh. */
export function heightsOf(words: v128): v128 {
  return i32x4.shr_s(i32x4.shl(words, 16), 16);
}

/** From a table of words. */
export function lookUp(table: usize, entries: v128): v128 {
  let found = v128.load32_zero(table + 4 * i32x4.extract_lane(entries, 0));
  found = v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 1), found, 1);
  found = v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 2), found, 2);
  return v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 3), found, 3);
}

export function loadBytes(at: usize): v128 {
  return i32x4.extend_low_i16x8_u(v128.load8x8_u(at));
}

/** Stores the low byte of each lane. */
export function storeBytes(at: usize, lanes: v128): void {
  v128.store32_lane(at, i8x16.swizzle(lanes, i32x4.splat(0x0c080400)), 0);
}

/** Appends to a list at `end` the index of each lane that is set, counting from `first`. Gives the list's new end. */
export function appendIndices(end: usize, first: i32, mask: v128): usize {
  for (let lanes = i32x4.bitmask(mask); lanes !== 0; lanes &= lanes - 1, end += 4) store<i32>(end, first + ctz(lanes));
  return end;
}

// A rule that JavaScript would work out in 64-bit floats gives the same bits here, two lanes at a time.

export function lowDoubles(lanes: v128): v128 {
  return f64x2.convert_low_i32x4_s(lanes);
}

export function highDoubles(lanes: v128): v128 {
  return f64x2.convert_low_i32x4_s(i64x2.shuffle(lanes, lanes, 1, 1));
}

/** Two 32-bit floats in memory. */
export function loadDoubles(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

/** Four whole numbers from two pairs, rounded down. Adding 1.5 · 2⁵² leaves each in its low 32 bits. */
export function floored(low: v128, high: v128): v128 {
  const shift = f64x2.splat(6755399441055744);
  return i32x4.shuffle(f64x2.add(f64x2.floor(low), shift), f64x2.add(f64x2.floor(high), shift), 0, 2, 4, 6);
}

/** Rounded toward 0. SIMD divides only floats, and 64 bits of them are exact. */
export function divided(a: v128, b: v128): v128 {
  const low = f64x2.div(lowDoubles(a), lowDoubles(b)), high = f64x2.div(highDoubles(a), highDoubles(b));
  return floored(f64x2.trunc(low), f64x2.trunc(high));
}
