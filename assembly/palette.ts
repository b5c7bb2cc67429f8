// The pictures that have a palette entry for each tile.
import { firstLanes, heightsOf, loadBytes, lookUp, storeBytes } from "./lanes";

/**
 * `table` has an entry for each type and the low three bits of its data byte. A tile whose word in `levels` is under
 * water takes the entry that is `wet` farther on. Both meshes have rows of `across` words.
 */
export function pickEntries(
  pixels: usize,
  words: usize,
  levels: usize,
  across: i32,
  width: i32,
  height: i32,
  table: usize,
  wet: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * across; x < width; x += 4, i += 4) {
      const four = v128.load(words + 4 * i);
      const kinds = v128.bitselect(i32x4.shr_u(four, 16), i32x4.shr_u(four, 21), i32x4.splat(7));
      const isWet = i32x4.shr_s(heightsOf(v128.load(levels + 4 * i)), 31);
      storeBytes(pixels + y * width + x, i32x4.add(lookUp(table, kinds), v128.and(isWet, i32x4.splat(wet))));
    }
  }
}

/** For each word, the number of the level at or below its height. A 32-bit float is exact enough for 16 bits. */
export function toBands(words: usize, count: i32, interval: f32): void {
  for (let at = words; at < words + 4 * count; at += 16) {
    const levels = f32x4.floor(f32x4.div(f32x4.convert_i32x4_s(heightsOf(v128.load(at))), f32x4.splat(interval)));
    v128.store(at, i32x4.trunc_sat_f32x4_s(levels));
  }
}

/**
 * Gives `entry` to each pixel that a contour passes through: one whose four corners are not all between the same two
 * levels. `bands` are those of the corners, so they are one wider and one taller than the pixels.
 */
export function drawContours(pixels: usize, bands: usize, width: i32, height: i32, entry: i32): void {
  const stride: usize = 4 * (width + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 4) {
      const at = bands + y * stride + 4 * x, pixel = pixels + y * width + x;
      const nw = v128.load(at);
      const south = v128.and(i32x4.eq(nw, v128.load(at + stride)), i32x4.eq(nw, v128.load(at + stride + 4)));
      const isClear = v128.and(i32x4.eq(nw, v128.load(at + 4)), south);
      if (i32x4.all_true(isClear)) continue;
      const old = loadBytes(pixel);
      storeBytes(pixel, firstLanes(width - x, v128.bitselect(old, i32x4.splat(entry), isClear), old));
    }
  }
}
