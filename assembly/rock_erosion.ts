// The CPU kernel of shaders/rock_erosion.wgsl.
import { give, sumsOf } from "./flow";

/** One pass, in place, over the tiles that are at least `inset` inside the window. */
export function erodeRockOnce(
  cells: usize,
  scratch: usize,
  width: i32,
  height: i32,
  inset: i32,
  minSlope: i32,
  maxSlope: i32,
  rate: i32,
): void {
  const stride: usize = 4 * width;
  const left: usize = 4 * inset, right = stride - left;
  const mins = i32x4.splat(minSlope), maxes = i32x4.splat(maxSlope), rates = i32x4.splat(rate);
  for (let y = inset; y < height - inset; y++) {
    const row = cells + y * stride;
    const sums = sumsOf(scratch, width, y);
    for (let x = left; x < right; x += 16) {
      const i = row + x;
      const own = v128.load(i);
      const north = v128.load(i - stride), west = v128.load(i - 4), east = v128.load(i + 4);
      const lowest = i32x4.min_s(i32x4.min_s(north, west), i32x4.min_s(east, v128.load(i + stride)));
      const drop = i32x4.sub(own, lowest);
      // drop * rate / 65536, in two parts because the product would overflow.
      const whole = i32x4.mul(i32x4.shr_s(drop, 8), rates);
      const part = i32x4.mul(i32x4.shr_u(i32x4.shl(drop, 24), 24), rates);
      const moved = v128.and(
        i32x4.shr_s(i32x4.add(whole, i32x4.shr_s(part, 8)), 8),
        v128.and(i32x4.gt_s(drop, mins), i32x4.lt_s(drop, maxes)),
      );
      v128.store(
        i - stride,
        give(
          scratch + x,
          sums + x,
          own,
          moved,
          i32x4.eq(north, lowest),
          i32x4.eq(west, lowest),
          i32x4.eq(east, lowest),
        ),
      );
    }
  }
}
