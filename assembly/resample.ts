// Catmull-Rom resampling of 32-bit floats, and straight interpolation between nodes. Sums are in 64 bits.

function catmullRom(distance: f64): f64 {
  const t = abs(distance);
  return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : t < 2 ? ((-0.5 * t + 2.5) * t - 4) * t + 2 : 0;
}

/**
 * For each of `length` output samples along an axis, from `start`: the first source sample that it takes, counted from
 * `origin`, and `count` weights. `step` is the source samples from one output sample to the next.
 */
export function fillTaps(
  firsts: usize,
  weights: usize,
  count: i32,
  step: f64,
  start: i32,
  length: i32,
  origin: i32,
): void {
  const spread = max(1.0, step);
  for (let i = 0; i < length; i++, weights += 8 * count) {
    const centre = f64(start + i) * step;
    const first = i32(floor(centre - 2 * spread)) + 1;
    store<i32>(firsts + 4 * i, first - origin);
    let sum = 0.0;
    for (let k = 0; k < count; k++) {
      const weight = catmullRom((f64(first + k) - centre) / spread);
      store<f64>(weights + 8 * k, weight);
      sum += weight;
    }
    for (let k = 0; k < count; k++) store<f64>(weights + 8 * k, load<f64>(weights + 8 * k) / sum);
  }
}

function pairAt(first: usize, second: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load32_lane(second, v128.load32_zero(first), 1));
}

/** Gives each of the source's rows `width` samples. It does four rows at a time, since each sum must wait on itself. */
export function mixColumns(
  out: usize,
  source: usize,
  sourceWidth: i32,
  rows: i32,
  width: i32,
  firsts: usize,
  weights: usize,
  count: i32,
): void {
  for (let a = 0; a < rows; a += 4) {
    const b = min(a + 1, rows - 1), c = min(a + 2, rows - 1), d = min(a + 3, rows - 1);
    const toB = 4 * (b - a) * sourceWidth, toC = 4 * (c - a) * sourceWidth, toD = 4 * (d - a) * sourceWidth;
    for (let x = 0, tap = weights; x < width; x++) {
      let upper = f64x2.splat(0), lower = upper;
      for (
        let at = source + 4 * (a * sourceWidth + load<i32>(firsts + 4 * x)), k = 0;
        k < count;
        k++, at += 4, tap += 8
      ) {
        const weight = v128.load64_splat(tap);
        upper = f64x2.add(upper, f64x2.mul(weight, pairAt(at, at + toB)));
        lower = f64x2.add(lower, f64x2.mul(weight, pairAt(at + toC, at + toD)));
      }
      upper = f32x4.demote_f64x2_zero(upper);
      lower = f32x4.demote_f64x2_zero(lower);
      v128.store32_lane(out + 4 * (a * width + x), upper, 0);
      v128.store32_lane(out + 4 * (b * width + x), upper, 1);
      v128.store32_lane(out + 4 * (c * width + x), lower, 0);
      v128.store32_lane(out + 4 * (d * width + x), lower, 1);
    }
  }
}

function weighted(weight: usize, pair: usize): v128 {
  return f64x2.mul(v128.load64_splat(weight), f64x2.promote_low_f32x4(v128.load64_zero(pair)));
}

/** Mixes the rows of `source` into `height` of them. A row's last pair may run into the next, which is done after it. */
export function mixRows(
  out: usize,
  source: usize,
  width: i32,
  height: i32,
  firsts: usize,
  weights: usize,
  count: i32,
): void {
  const down = 4 * width;
  for (let y = 0; y < height; y++, weights += 8 * count) {
    const top = source + down * load<i32>(firsts + 4 * y);
    for (let x = 0; x < width; x += 2) {
      let sum = f64x2.splat(0);
      for (let at = top + 4 * x, tap = weights; tap < weights + 8 * count; at += 4 * down, tap += 32) {
        const two = f64x2.add(weighted(tap, at), weighted(tap + 8, at + down));
        const three = f64x2.add(two, weighted(tap + 16, at + 2 * down));
        sum = f64x2.add(sum, f64x2.add(three, weighted(tap + 24, at + 3 * down)));
      }
      v128.store64_lane(out + 4 * (y * width + x), f32x4.demote_f64x2_zero(sum), 0);
    }
  }
}

/** Fills `out` from nodes that are `step` samples apart. Its first sample is (`east`, `south`) from the first node. */
export function spreadNodes(
  out: usize,
  nodes: usize,
  columns: i32,
  step: i32,
  east: i32,
  south: i32,
  width: i32,
  height: i32,
): void {
  const perStep = f32(1) / f32(step);
  for (let y = south; y < south + height; y++) {
    const down = f32(y % step) * perStep;
    const end = out + 4 * width;
    for (
      let at = nodes + 4 * (y / step * columns + east / step), within = east % step;
      out < end;
      at += 4, within = 0
    ) {
      const left = load<f32>(at) + down * (load<f32>(at + 4 * columns) - load<f32>(at));
      const right = load<f32>(at, 4) + down * (load<f32>(at + 4 * columns, 4) - load<f32>(at, 4));
      const rise = (right - left) * perStep;
      for (; within < step && out < end; within++, out += 4) store<f32>(out, left + f32(within) * rise);
    }
  }
}
