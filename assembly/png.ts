// From pixels to the filtered rows of a PNG, and their checksum.
import { total } from "./lanes";

/** Three bytes for each 0xRRGGBB, in place. */
export function packColours(pixels: usize, count: i32): void {
  for (let i = 0; i < count; i += 4) {
    const four = v128.load(pixels + 4 * i);
    v128.store(pixels + 3 * i, i8x16.shuffle(four, four, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0));
  }
}

/** PNG's Sub filter: each byte less the one `size` before it. A row is its filter's number and `stride` − 1 bytes. */
export function filterRows(rows: usize, stride: usize, height: i32, size: usize, out: usize): void {
  for (let start: usize = 0; start < stride * height; start += stride) {
    for (let i = start; i < start + stride; i += 16) {
      v128.store(out + i, i8x16.sub(v128.load(rows + i), v128.load(rows + i - size)));
    }
    memory.copy(out + start, rows + start, 1 + size);
  }
}

const ADLER_MODULUS: u32 = 65521;
/** The sums of this many bytes cannot overflow. */
const ADLER_RUN: usize = 4096;

/** Carries an Adler-32 checksum on over more bytes. */
export function adler32(bytes: usize, length: usize, before: u32): u32 {
  const firstWeights = i16x8(16, 15, 14, 13, 12, 11, 10, 9);
  const lastWeights = i16x8(8, 7, 6, 5, 4, 3, 2, 1);
  let a = before & 0xffff;
  let b = before >> 16;
  let at = bytes;
  for (const end = bytes + (length & ~15); at < end;) {
    const run = min(ADLER_RUN, end - at);
    let sums = i32x4.splat(0), earlier = i32x4.splat(0), weighted = i32x4.splat(0);
    for (const stop = at + run; at < stop; at += 16) {
      const sixteen = v128.load(at);
      const first = i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(sixteen), firstWeights);
      const last = i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(sixteen), lastWeights);
      earlier = i32x4.add(earlier, sums);
      sums = i32x4.add(sums, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(sixteen)));
      weighted = i32x4.add(weighted, i32x4.add(first, last));
    }
    b = (b + a * u32(run) + 16 * u32(total(earlier)) + u32(total(weighted))) % ADLER_MODULUS;
    a = (a + u32(total(sums))) % ADLER_MODULUS;
  }
  for (; at < bytes + length; at++) {
    a = (a + load<u8>(at)) % ADLER_MODULUS;
    b = (b + a) % ADLER_MODULUS;
  }
  return (b << 16) | a;
}
