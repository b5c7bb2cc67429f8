// What the kernels share for working on one tile at a time, in the 64-bit floats that JavaScript would use.
import { ROCK_UNIT } from "../src/heights/units.ts";

export { clamp, smoothstep } from "../src/base/numbers.ts";

export function wholeAt(array: usize, i: i32): i32 {
  return load<i32>(array + 4 * i);
}

export function floatAt(array: usize, i: i32): f64 {
  return load<f32>(array + 4 * i);
}

/** From −1 to 1, or a little more. */
export function noiseAt(array: usize, i: i32): f64 {
  return f64(wholeAt(array, i)) / f64(1 << 24);
}

export function setWhole(array: usize, i: i32, value: f64): void {
  store<i32>(array + 4 * i, i32(value));
}

export function setFloat(array: usize, i: i32, value: f64): void {
  store<f32>(array + 4 * i, f32(value));
}

/** These two are quicker than `min` and `max`, which take care over NaN. */
export function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function greater(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** How far rock is above a level, in whole units and their fractions. */
export function heightAbove(rock: usize, i: i32, level: f64): f64 {
  return (f64(wholeAt(rock, i)) - level) / f64(ROCK_UNIT);
}
