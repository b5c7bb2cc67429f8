// Dropping dirt: flat rock takes all of it, slopes take less, and cliffs and high ground none.
import { floored, highDoubles, lowDoubles } from "./lanes";

/** What stays of the `drops` on rock that stands `drop` above its lowest neighbour. None does at `slope`. */
function staying(drop: v128, drops: f64, slope: f64, cliffRatio: f64): v128 {
  const spare = f64x2.sub(f64x2.splat(slope), f64x2.mul(drop, f64x2.splat(cliffRatio)));
  return f64x2.pmax(f64x2.splat(0), f64x2.div(f64x2.mul(f64x2.splat(drops), spare), f64x2.splat(slope)));
}

/** `rock` is the first tile's, in a window whose rows are `stride` bytes apart. No dirt lies above `top`. */
export function dropDirt(
  dirt: usize,
  rock: usize,
  stride: usize,
  width: i32,
  height: i32,
  drops: f64,
  slope: f64,
  cliffRatio: f64,
  top: i32,
  snowLine: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 4) {
      const at = rock + y * stride + 4 * x;
      const own = v128.load(at);
      const across = i32x4.min_s(v128.load(at - 4), v128.load(at + 4));
      const down = i32x4.min_s(v128.load(at - stride), v128.load(at + stride));
      const drop = i32x4.sub(own, i32x4.min_s(own, i32x4.min_s(across, down)));
      const bySlope = floored(
        staying(lowDoubles(drop), drops, slope, cliffRatio),
        staying(highDoubles(drop), drops, slope, cliffRatio),
      );
      const byHeight = i32x4.add(i32x4.shr_s(i32x4.sub(i32x4.splat(top), own), 8), i32x4.splat(1));
      // Snow needs something to lie on.
      const least = i32x4.neg(i32x4.ge_s(own, i32x4.splat(snowLine)));
      v128.store(dirt + 4 * (y * width + x), i32x4.max_s(i32x4.min_s(bySlope, byHeight), least));
    }
  }
}
