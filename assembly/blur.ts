// The 3 × 3 binomial blur of 32-bit floats. Sums are in 64 bits.
import { loadDoubles } from "./lanes";

/** Two of a + 2b + c, times `scale`. */
function storeSums(out: usize, a: usize, b: usize, c: usize, scale: f64): void {
  const middle = loadDoubles(b);
  const sums = f64x2.add(f64x2.add(loadDoubles(a), f64x2.add(middle, middle)), loadDoubles(c));
  v128.store64_lane(out, f32x4.demote_f64x2_zero(f64x2.mul(sums, f64x2.splat(scale))), 0);
}

function sumAt(a: usize, b: usize, c: usize): f32 {
  return f32(f64(load<f32>(a)) + 2 * f64(load<f32>(b)) + f64(load<f32>(c)));
}

/** One pass, in place. The edges count as repeating. `across` is scratch of the same size. */
export function blurOnce(cells: usize, across: usize, width: i32, height: i32): void {
  const stride: usize = 4 * width, size = stride * height, step: usize = width > 1 ? 4 : 0;
  for (let first: usize = 0; first < size; first += stride) {
    const last = first + stride - 4;
    for (let i = first + 4; i < last; i += 8) storeSums(across + i, cells + i - 4, cells + i, cells + i + 4, 1);
    store<f32>(across + first, sumAt(cells + first, cells + first, cells + first + step));
    store<f32>(across + last, sumAt(cells + last - step, cells + last, cells + last));
  }
  for (let first: usize = 0; first < size; first += stride) {
    const north = across - (first > 0 ? stride : 0), south = across + (first + stride < size ? stride : 0);
    for (let i = first; i < first + stride; i += 8) storeSums(cells + i, north + i, across + i, south + i, 1 / 16.0);
  }
}
