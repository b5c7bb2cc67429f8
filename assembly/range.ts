// Searches through an array.
import { appendIndices, firstLanes, highestLane, total } from "./lanes";

/** Leaves the least of some whole numbers in `out`, and then the greatest, as 64-bit floats. */
export function rangeOfWholes(out: usize, values: usize, count: i32): void {
  const first = v128.load32_splat(values);
  let lowest = first, highest = first;
  for (let i = 0; i < count; i += 4) {
    const four = firstLanes(count - i, v128.load(values + 4 * i), first);
    lowest = i32x4.min_s(lowest, four);
    highest = i32x4.max_s(highest, four);
  }
  store<f64>(out, ~highestLane(v128.not(lowest)));
  store<f64>(out, highestLane(highest), 8);
}

/** The same for 32-bit floats. NaN is passed over. */
export function rangeOfFloats(out: usize, values: usize, count: i32): void {
  let lowest = f32x4.splat(Infinity), highest = f32x4.splat(-Infinity);
  for (let i = 0; i < count; i += 4) {
    const four = firstLanes(count - i, v128.load(values + 4 * i), f32x4.splat(NaN));
    lowest = f32x4.pmin(lowest, four);
    highest = f32x4.pmax(highest, four);
  }
  lowest = f32x4.pmin(lowest, i64x2.shuffle(lowest, lowest, 1, 1));
  highest = f32x4.pmax(highest, i64x2.shuffle(highest, highest, 1, 1));
  store<f64>(out, min(f32x4.extract_lane(lowest, 0), f32x4.extract_lane(lowest, 1)));
  store<f64>(out, max(f32x4.extract_lane(highest, 0), f32x4.extract_lane(highest, 1)), 8);
}

export function isAnyAbove(values: usize, count: i32, level: i32): bool {
  const levels = i32x4.splat(level);
  for (let i = 0; i < count; i += 4) {
    if (v128.any_true(i32x4.gt_s(firstLanes(count - i, v128.load(values + 4 * i), levels), levels))) return true;
  }
  return false;
}

export function countFromZero(values: usize, count: i32, areFloats: bool): i32 {
  const zero = i32x4.splat(0);
  let counts = zero;
  for (let i = 0; i < count; i += 4) {
    const four = v128.load(values + 4 * i);
    counts = i32x4.sub(counts, firstLanes(count - i, areFloats ? f32x4.ge(four, zero) : i32x4.ge_s(four, zero), zero));
  }
  return total(counts);
}

/** Lists in `out` the indices of the values from `least` to `most`, and gives how many there are. */
export function findWithin(out: usize, values: usize, count: i32, least: i32, most: i32): i32 {
  let end = out;
  for (let i = 0; i < count; i += 4) {
    const isWithin = i32x4.le_u(i32x4.sub(v128.load(values + 4 * i), i32x4.splat(least)), i32x4.splat(most - least));
    end = appendIndices(end, i, firstLanes(count - i, isWithin, i32x4.splat(0)));
  }
  return i32(end - out) >> 2;
}
