// From the ground to the words of the mesh files. Each function fills a rectangle of `width` × `height`, from a window
// whose rows are `across` tiles long, and whose addresses are those of the rectangle's first tile.
import { clamped, loadBytes, lookUp } from "./lanes";
import { randomLanes } from "./random";

/** Sets every bit of the bytes that are in a set, which is 256 bits. */
function isIn(set: usize, bytes: v128): v128 {
  const index = i8x16.shr_u(bytes, 3);
  const high = i8x16.swizzle(v128.load(set, 16), i8x16.sub(index, i8x16.splat(16)));
  const bit = i8x16.swizzle(i64x2.splat(0x8040201008040201), v128.and(bytes, i8x16.splat(7)));
  return i8x16.eq(v128.and(v128.or(i8x16.swizzle(v128.load(set), index), high), bit), bit);
}

function soilAt(rock: usize, surface: usize, at: usize): v128 {
  return v128.xor(v128.load(rock + at), v128.load(surface + at));
}

/** Of four tiles, those with no dirt on any corner. */
function isBare(rock: usize, surface: usize, at: usize, stride: usize): v128 {
  const north = v128.or(soilAt(rock, surface, at), soilAt(rock, surface, at + 4));
  const south = v128.or(soilAt(rock, surface, at + stride), soilAt(rock, surface, at + stride + 4));
  return i32x4.eq(v128.or(north, south), i32x4.splat(0));
}

/** The same for sixteen, as bytes. */
function areBare(rock: usize, surface: usize, at: usize, stride: usize): v128 {
  return i8x16.narrow_i16x8_s(
    i16x8.narrow_i32x4_s(isBare(rock, surface, at, stride), isBare(rock, surface, at + 16, stride)),
    i16x8.narrow_i32x4_s(isBare(rock, surface, at + 32, stride), isBare(rock, surface, at + 48, stride)),
  );
}

/**
 * A bare tile becomes `rockType`, unless it is `cliffType`. Any other that is one of the `takers` gets the type of
 * its first neighbour that is one of the `givers`, in the order SE, E, NE, S, the tile itself, N, SW, W, NW.
 */
export function settleTypes(
  out: usize,
  rock: usize,
  surface: usize,
  types: usize,
  across: i32,
  width: i32,
  height: i32,
  takers: usize,
  givers: usize,
  rockType: i8,
  cliffType: i8,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * across; x < width; x += 16, i += 16) {
      const own = v128.load(types + i);
      const bare = areBare(rock, surface, 4 * i, 4 * across);
      let type = v128.bitselect(i8x16.splat(rockType), own, v128.andnot(bare, i8x16.eq(own, i8x16.splat(cliffType))));
      let waiting = v128.andnot(isIn(takers, own), bare);
      for (let k = 0; k < 9 && v128.any_true(waiting); k++) {
        const offered = v128.load(types + i + (1 - k % 3) * across + 1 - k / 3);
        const takes = v128.and(waiting, isIn(givers, offered));
        type = v128.bitselect(offered, type, takes);
        waiting = v128.andnot(waiting, takes);
      }
      v128.store(out + y * width + x, type);
    }
  }
}

/** Heights as a mesh file can hold them: one out of range stops at the limit, and never wraps. */
function heightBits(at: usize): v128 {
  return v128.and(clamped(v128.load(at), i16.MIN_VALUE, i16.MAX_VALUE), i32x4.splat(0xffff));
}

export function fillRockWords(out: usize, rock: usize, across: i32, width: i32, height: i32, word: i32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 4) {
      v128.store(out + 4 * (y * width + x), v128.or(i32x4.splat(word), heightBits(rock + 4 * (y * across + x))));
    }
  }
}

/**
 * `types` cover just the rectangle. For each type, `table` has the top half of its word, over a byte for the bits of
 * its data that `grass` may set, and one for those that its age may.
 */
export function fillSurfaceWords(
  out: usize,
  types: usize,
  table: usize,
  surface: usize,
  grass: usize,
  across: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  ageKey: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * across; x < width; x += 4, i += 4) {
      const entry = lookUp(table, loadBytes(types + y * width + x));
      const ages = v128.and(entry, i32x4.splat(0xff));
      let data = v128.and(loadBytes(grass + i), i32x4.shr_u(entry, 8));
      // An age is the top four bits of the tile's hash.
      if (v128.any_true(ages)) {
        data = v128.or(data, v128.and(ages, i32x4.shr_u(randomLanes(ageKey, left + x, top + y), 23)));
      }
      const head = i32x4.shl(v128.or(i32x4.shr_u(entry, 16), data), 16);
      v128.store(out + 4 * (y * width + x), v128.or(head, heightBits(surface + 4 * i)));
    }
  }
}
