// The last step of making a shape: heights become shares of `top`, in 16 bits.
import { floored, highDoubles, loadDoubles, lowDoubles } from "./lanes";

/** NaN becomes 0. */
function within(pair: v128, top: f64): v128 {
  return f64x2.pmin(f64x2.pmax(f64x2.splat(0), pair), f64x2.splat(top));
}

function storeShape(at: usize, low: v128, high: v128, top: f64): void {
  const levels = floored(within(low, top), within(high, top));
  v128.store64_lane(at, i16x8.narrow_i32x4_u(levels, levels), 0);
}

function rounding(at: usize, factor: f64): v128 {
  return f64x2.add(f64x2.mul(loadDoubles(at), f64x2.splat(factor)), f64x2.splat(0.5));
}

/** `heights` are floats. */
export function roundToShape(shape: usize, heights: usize, count: i32, factor: f64, top: f64): void {
  for (let i = 0; i < count; i += 4) {
    storeShape(shape + 2 * i, rounding(heights + 4 * i, factor), rounding(heights + 4 * i + 8, factor), top);
  }
}

/** Below this, the curve is a parabola that brings the lifted land back down to 0. */
const KNEE = 0.05;

/** The shape, from 0, for heights that are `share` of the map's highest and have `ripple` noise on them, in Q24. */
function compressed(share: v128, ripple: v128, compression: f64, lift: f64): v128 {
  const rippled = f64x2.sub(f64x2.splat(1), f64x2.mul(ripple, f64x2.splat(1 / 8.0 / f64(1 << 24))));
  const root = f64x2.div(f64x2.mul(share, rippled), f64x2.splat(compression));
  const cube = f64x2.mul(f64x2.mul(root, root), root);
  const t = f64x2.div(cube, f64x2.splat(KNEE));
  const parabola = f64x2.mul(f64x2.mul(t, f64x2.sub(f64x2.splat(2), t)), f64x2.splat(KNEE + lift));
  return v128.bitselect(f64x2.add(cube, f64x2.splat(lift)), parabola, f64x2.gt(cube, f64x2.splat(KNEE)));
}

/** Compresses the noise island's heights, so that peaks stand out of a low body of land. */
export function compressToShape(
  shape: usize,
  heights: usize,
  ripples: usize,
  count: i32,
  highest: f64,
  percent: f64,
  top: f64,
): void {
  const compression = 1 + percent / 100, lift = 1 - 1 / compression;
  const highests = f64x2.splat(highest), tops = f64x2.splat(top);
  for (let i = 0; i < count; i += 4) {
    const height = v128.load(heights + 4 * i), ripple = v128.load(ripples + 4 * i);
    const low = compressed(f64x2.div(lowDoubles(height), highests), lowDoubles(ripple), compression, lift);
    const high = compressed(f64x2.div(highDoubles(height), highests), highDoubles(ripple), compression, lift);
    storeShape(shape + 2 * i, f64x2.mul(low, tops), f64x2.mul(high, tops), top);
  }
}
