// Deep soil on plains and valley floors. The surface stays where it is, and the rock sinks under it.
import { firstLanes } from "./lanes";

/** Level ground gains this many times the dirt that was dropped. */
const GAIN: f32 = 2.25;
/** Ground of this slope gains nothing. */
const STEEPEST: f32 = 26;
/** The slope is measured over this many tiles each way, so that the rock is no rougher than the surface. */
const SIGHT = 2;
/** Rock that stands ROOFED high sinks only to ROOF, so that a mine can be started in it and tunnels have a roof. */
const ROOFED: f32 = 30, ROOF: f32 = 8;

function floats(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(lanes);
}

function smoothstep(from: f32, to: f32, values: v128): v128 {
  const share = f32x4.mul(f32x4.sub(values, f32x4.splat(from)), f32x4.splat(1 / (to - from)));
  const t = f32x4.pmin(f32x4.pmax(share, f32x4.splat(0)), f32x4.splat(1));
  return f32x4.mul(f32x4.mul(t, t), f32x4.sub(f32x4.splat(3), f32x4.add(t, t)));
}

function squaredRise(at: usize, step: usize): v128 {
  const rise = floats(i32x4.sub(v128.load(at + step), v128.load(at - step)));
  return f32x4.mul(rise, rise);
}

function wholeShare(whole: f32, shares: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.mul(f32x4.splat(whole), shares));
}

/** Leaves the outer SIGHT tiles of the window as they are. No rock sinks below `lowest`. */
export function deepenSoil(
  rock: usize,
  surface: usize,
  width: i32,
  height: i32,
  spacing: f32,
  drops: f32,
  lowest: i32,
): void {
  const steepest = STEEPEST * 2 * f32(SIGHT) * spacing;
  for (let y = SIGHT; y < height - SIGHT; y++) {
    for (let x = SIGHT; x < width - SIGHT; x += 4) {
      const i = 4 * (y * width + x);
      const own = v128.load(rock + i);
      if (!v128.any_true(i32x4.gt_s(own, i32x4.splat(lowest)))) continue;
      const rise = f32x4.add(squaredRise(surface + i, 4 * SIGHT), squaredRise(surface + i, 4 * SIGHT * width));
      const level = smoothstep(steepest, 0, f32x4.sqrt(rise));
      // Thin soil stays thin, so that outcrops, scree and the brinks of cliffs keep their rock within reach.
      const settled = smoothstep(drops / 5, drops / 2, floats(i32x4.sub(v128.load(surface + i), own)));
      const sunk = i32x4.sub(own, wholeShare(GAIN * drops, f32x4.mul(level, settled)));
      const floor = i32x4.add(
        i32x4.splat(lowest),
        wholeShare(ROOF - f32(lowest), smoothstep(ROOF, ROOFED, floats(own))),
      );
      v128.store(rock + i, firstLanes(width - SIGHT - x, i32x4.min_s(own, i32x4.max_s(floor, sunk)), own));
    }
  }
}
