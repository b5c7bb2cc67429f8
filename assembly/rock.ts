// The CPU kernels of shaders/scale.wgsl and shaders/fracture.wgsl.
import { clamped, divided, firstLanes, floored, highDoubles, lowDoubles } from "./lanes";
import { randomLanes } from "./random";

function rounding(pair: v128, factor: f64): v128 {
  return f64x2.add(f64x2.mul(pair, f64x2.splat(factor)), f64x2.splat(0.5));
}

/** The `wall` beyond the map stays as it is. */
export function scaleRock(cells: usize, count: i32, factor: f64, ceiling: i32, wall: i32): void {
  for (let at = cells; at < cells + 4 * count; at += 16) {
    const rock = v128.load(at);
    const scaled = floored(rounding(lowDoubles(rock), factor), rounding(highDoubles(rock), factor));
    v128.store(at, v128.bitselect(rock, i32x4.min_s(scaled, i32x4.splat(ceiling)), i32x4.eq(rock, i32x4.splat(wall))));
  }
}

export function fractureRock(
  cells: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  key: i32,
  peaks: i32,
  strong: i32,
  weak: i32,
  floor: i32,
  ceiling: i32,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 4) {
      const at = cells + 4 * (y * width + x);
      const rock = v128.load(at);
      const span = v128.bitselect(i32x4.splat(strong), i32x4.splat(weak), i32x4.ge_s(rock, i32x4.splat(peaks)));
      const bits = randomLanes(key, left + x, top + y);
      const shift = i32x4.sub(i32x4.sub(bits, i32x4.mul(divided(bits, span), span)), i32x4.shr_s(span, 1));
      v128.store(at, firstLanes(width - x, clamped(i32x4.add(rock, shift), floor, ceiling), rock));
    }
  }
}
