// The colours of four tiles in the sun. The arithmetic is in doubles, two tiles at a time.

/** Slopes are measured across one tile, for texture, and this far each way, for the form of the land. */
export const BROAD: i32 = 3;
/** Toward the sun: west and up, and a little south so that the slopes which face the viewer are lit. */
const SUN_X = -0.74, SUN_Y = 0.08, SUN_Z = 0.67;
/** A shadow is full this far below its edge. */
const SOFTNESS: i32 = 90;
/** The sea floor shows through water down to this depth. */
const CLEAR_DEPTH = 70.0;
/** The floor's relief shades the water down to this depth. */
const SHADED_DEPTH: i32 = 300;

/** Colours as 0xRRGGBB: of ground by its type, of grass by height / 16, and of water by depth / 4. */
export const TABLE_LENGTH: i32 = 512;
const GRASS: usize = 4 * TABLE_LENGTH;
const WATER: usize = 8 * TABLE_LENGTH;
const GRASS_TYPE: i32 = 2;
/** Deep water in full sun, which is half of most maps. */
const OPEN_WATER = memory.data(4 * TABLE_LENGTH, 16);

export function heightsOf(words: v128): v128 {
  return i32x4.shr_s(i32x4.shl(words, 16), 16);
}

function times(value: v128, factor: f64): v128 {
  return f64x2.mul(value, f64x2.splat(factor));
}

function plus(value: v128, addend: f64): v128 {
  return f64x2.add(value, f64x2.splat(addend));
}

/** a · share + b · (1 − share) */
function mix(a: v128, b: v128, share: v128): v128 {
  return f64x2.add(f64x2.mul(a, share), f64x2.mul(b, f64x2.sub(f64x2.splat(1), share)));
}

function doubles(lanes: v128): v128 {
  return f64x2.convert_low_i32x4_s(lanes);
}

function channel(colours: v128, shift: i32): v128 {
  return doubles(v128.and(i32x4.shr_u(colours, shift), i32x4.splat(255)));
}

function upperHalf(lanes: v128): v128 {
  return v128.shuffle<i32>(lanes, lanes, 2, 3, 2, 3);
}

/** The floor of each, in the low bits of its half: adding 2⁵² leaves them there. */
function under(level: v128, direct: v128, sunlight: f64, sky: v128, skylight: f64): v128 {
  const lit = f64x2.mul(level, f64x2.add(times(direct, sunlight), times(sky, skylight)));
  return plus(f64x2.floor(f64x2.pmin(lit, f64x2.splat(255))), 4503599627370496);
}

/** Sunlight is warm and the sky's light is cool; level ground in the sun gets about 1 of each channel. */
function underLight(red: v128, green: v128, blue: v128, direct: v128, sky: v128): v128 {
  const reds = i32x4.shl(under(red, direct, 0.92, sky, 0.42), 16);
  const greens = i32x4.shl(under(green, direct, 0.86, sky, 0.45), 8);
  return v128.or(v128.or(reds, greens), under(blue, direct, 0.7, sky, 0.54));
}

export function prepareOpenWater(tables: usize): void {
  for (let at: usize = 0; at < 4 * usize(TABLE_LENGTH); at += 4) {
    const water = v128.load32_splat(tables + WATER + at);
    const lit = underLight(
      channel(water, 16),
      channel(water, 8),
      channel(water, 0),
      f64x2.splat(SUN_Z),
      f64x2.splat(1),
    );
    store<i32>(OPEN_WATER + at, i32x4.extract_lane(lit, 0));
  }
}

function lookUp(table: usize, entries: v128): v128 {
  let found = v128.load32_zero(table + 4 * i32x4.extract_lane(entries, 0));
  found = v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 1), found, 1);
  found = v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 2), found, 2);
  return v128.load32_lane(table + 4 * i32x4.extract_lane(entries, 3), found, 3);
}

function entries(values: v128, shift: i32): v128 {
  return i32x4.min_u(i32x4.shr_u(values, shift), i32x4.splat(TABLE_LENGTH - 1));
}

function rise(at: usize, step: usize): v128 {
  return i32x4.sub(heightsOf(v128.load(at + step)), heightsOf(v128.load(at - step)));
}

function slope(near: v128, far: v128): v128 {
  return f64x2.add(times(doubles(near), 0.3), times(doubles(far), 0.6 / f64(BROAD)));
}

/** The two tiles in the low lanes. `shade` is how far each is below a shadow's edge. */
function litPair(height: v128, ground: v128, water: v128, shade: v128, east: v128, south: v128, run: f64): v128 {
  const zero = f64x2.splat(0);
  const squared = plus(f64x2.add(f64x2.mul(east, east), f64x2.mul(south, south)), run * run);
  const up = f64x2.div(f64x2.splat(run), f64x2.sqrt(squared));
  const away = f64x2.div(f64x2.add(times(east, SUN_X), times(south, SUN_Y)), f64x2.splat(run));
  const facing = f64x2.pmax(f64x2.mul(f64x2.sub(f64x2.splat(SUN_Z), away), up), zero);
  const exactSun = f64x2.sub(f64x2.splat(1), f64x2.div(doubles(shade), f64x2.splat(SOFTNESS)));
  const sun = f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(exactSun));
  let direct = f64x2.mul(facing, plus(times(sun, 0.75), 0.25));
  let sky = plus(times(up, 0.3), 0.7);
  let red = channel(ground, 16), green = channel(ground, 8), blue = channel(ground, 0);

  const level = doubles(height);
  const wet = f64x2.lt(level, zero);
  if (v128.any_true(wet)) {
    const one = f64x2.splat(1);
    const clear = f64x2.pmax(times(plus(f64x2.div(level, f64x2.splat(CLEAR_DEPTH)), 1), 0.45), zero);
    const shaded = f64x2.pmax(times(plus(f64x2.div(level, f64x2.splat(SHADED_DEPTH)), 1), 0.3), zero);
    const clarity = v128.bitselect(clear, one, wet);
    red = mix(red, channel(water, 16), clarity);
    green = mix(green, channel(water, 8), clarity);
    blue = mix(blue, channel(water, 0), clarity);
    direct = mix(direct, times(plus(times(sun, 0.4), 0.6), SUN_Z), v128.bitselect(shaded, one, wet));
    sky = v128.bitselect(one, sky, wet);
  }
  return underLight(red, green, blue, direct, sky);
}

/** Four tiles from `at`, in a window whose rows are `stride` bytes apart. `run` is a tile's width in height units. */
export function lit(at: usize, stride: usize, shades: v128, tables: usize, run: f64): v128 {
  const words = v128.load(at);
  const height = heightsOf(words);
  const depths = entries(i32x4.neg(height), 2);
  const zero = i32x4.splat(0);
  const isOpen = v128.and(i32x4.le_s(height, i32x4.splat(-SHADED_DEPTH)), i32x4.eq(shades, zero));
  if (i32x4.all_true(isOpen)) return lookUp(OPEN_WATER, depths);

  const types = i32x4.shr_u(words, 24);
  const isGrass = v128.and(i32x4.eq(types, i32x4.splat(GRASS_TYPE)), i32x4.gt_s(height, zero));
  const ground = lookUp(tables, v128.bitselect(i32x4.add(entries(height, 4), i32x4.splat(GRASS / 4)), types, isGrass));
  const water = lookUp(tables + WATER, depths);
  const shade = i32x4.min_s(shades, i32x4.splat(SOFTNESS));
  const east = rise(at, 4), farEast = rise(at, 4 * BROAD);
  const south = rise(at, stride), farSouth = rise(at, stride * BROAD);
  const first = litPair(height, ground, water, shade, slope(east, farEast), slope(south, farSouth), run);
  const second = litPair(
    upperHalf(height),
    upperHalf(ground),
    upperHalf(water),
    upperHalf(shade),
    slope(upperHalf(east), upperHalf(farEast)),
    slope(upperHalf(south), upperHalf(farSouth)),
    run,
  );
  return v128.shuffle<i32>(first, second, 0, 2, 4, 6);
}
