// The colours of four tiles in the sun.
import { heightsOf, lookUp } from "./lanes";

/** Slopes are measured across one tile, for texture, and this far each way, for the form of the land. */
export const BROAD: i32 = 3;
/** Toward the sun: west and up, and a little south so that the slopes which face the viewer are lit. */
const SUN_X: f32 = -0.74, SUN_Y: f32 = 0.08, SUN_Z: f32 = 0.67;
/** A shadow is full this far below its edge. */
const SOFTNESS: i32 = 90;
/** The sea floor shows through water down to this depth. */
const CLEAR_DEPTH: f32 = 70;
/** The floor's relief shades the water down to this depth. */
const SHADED_DEPTH: i32 = 300;

/** Colours as 0xRRGGBB: of ground by its type, of grass by height / 16, and of water by depth / 4. */
export const TABLE_LENGTH: i32 = 512;
const GRASS: usize = 4 * TABLE_LENGTH;
const WATER: usize = 8 * TABLE_LENGTH;
const GRASS_TYPE: i32 = 2, ROCK_TYPE: i32 = 4, CLIFF_TYPE: i32 = 21;
/** Bare ground of this slope is a face. */
const FACE_SLOPE: i32 = 48;
/** What the ground in front throws back on a face. Without it, one that is turned from the sun looks like a shadow. */
const REFLECTED: i32 = 0xa68c72;
/** Ground is darkened where the four points BROAD tiles away stand more than this above it, in all. */
const FOOT_DEPTH: i32 = 90;
/** Deep water in full sun, which is half of most maps. */
const OPEN_WATER = memory.data(4 * TABLE_LENGTH, 16);

function times(value: v128, factor: f32): v128 {
  return f32x4.mul(value, f32x4.splat(factor));
}

function plus(value: v128, addend: f32): v128 {
  return f32x4.add(value, f32x4.splat(addend));
}

/** a · share + b · (1 − share) */
function mix(a: v128, b: v128, share: v128): v128 {
  return f32x4.add(f32x4.mul(a, share), f32x4.mul(b, f32x4.sub(f32x4.splat(1), share)));
}

function floats(lanes: v128): v128 {
  return f32x4.convert_i32x4_s(lanes);
}

function channel(colours: v128, shift: i32): v128 {
  return floats(v128.and(i32x4.shr_u(colours, shift), i32x4.splat(255)));
}

/** The floor of each, in the low bits of each lane: adding 2²³ leaves them there. */
function under(level: v128, direct: v128, sunlight: f32, sky: v128, skylight: f32): v128 {
  const lit = f32x4.mul(level, f32x4.add(times(direct, sunlight), times(sky, skylight)));
  return v128.and(plus(f32x4.floor(f32x4.pmin(lit, f32x4.splat(255))), 8388608), i32x4.splat(255));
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
      f32x4.splat(SUN_Z),
      f32x4.splat(1),
    );
    store<i32>(OPEN_WATER + at, i32x4.extract_lane(lit, 0));
  }
}

function entries(values: v128, shift: i32): v128 {
  return i32x4.min_u(i32x4.shr_u(values, shift), i32x4.splat(TABLE_LENGTH - 1));
}

function rise(at: usize, step: usize): v128 {
  return i32x4.sub(heightsOf(v128.load(at + step)), heightsOf(v128.load(at - step)));
}

function slope(near: v128, far: v128): v128 {
  return f32x4.add(times(floats(near), 0.3), times(floats(far), 0.6 / f32(BROAD)));
}

/** `shade` is how far each tile is below a shadow's edge. */
function shaded(height: v128, ground: v128, water: v128, shade: v128, east: v128, south: v128, run: f32): v128 {
  const zero = f32x4.splat(0);
  const squared = plus(f32x4.add(f32x4.mul(east, east), f32x4.mul(south, south)), run * run);
  const up = f32x4.div(f32x4.splat(run), f32x4.sqrt(squared));
  const away = f32x4.div(f32x4.add(times(east, SUN_X), times(south, SUN_Y)), f32x4.splat(run));
  const facing = f32x4.pmax(f32x4.mul(f32x4.sub(f32x4.splat(SUN_Z), away), up), zero);
  const sun = plus(times(floats(shade), -1 / f32(SOFTNESS)), 1);
  let direct = f32x4.mul(facing, plus(times(sun, 0.75), 0.25));
  let sky = plus(times(up, 0.3), 0.7);
  let red = channel(ground, 16), green = channel(ground, 8), blue = channel(ground, 0);

  const level = floats(height);
  const wet = f32x4.lt(level, zero);
  if (v128.any_true(wet)) {
    const one = f32x4.splat(1);
    const clear = f32x4.pmax(times(plus(f32x4.div(level, f32x4.splat(CLEAR_DEPTH)), 1), 0.45), zero);
    const relief = f32x4.pmax(times(plus(f32x4.div(level, f32x4.splat(f32(SHADED_DEPTH))), 1), 0.3), zero);
    const clarity = v128.bitselect(clear, one, wet);
    red = mix(red, channel(water, 16), clarity);
    green = mix(green, channel(water, 8), clarity);
    blue = mix(blue, channel(water, 0), clarity);
    direct = mix(direct, times(plus(times(sun, 0.4), 0.6), SUN_Z), v128.bitselect(relief, one, wet));
    sky = v128.bitselect(one, sky, wet);
  }
  return underLight(red, green, blue, direct, sky);
}

/** The heights of four corners, with water level. */
export function levelsAt(at: usize): v128 {
  return i32x4.max_s(heightsOf(v128.load(at)), i32x4.splat(0));
}

/** Sets every bit of the lanes whose tiles are a face: bare, steep, and not all under water. */
export function facesAt(at: usize, stride: usize): v128 {
  const types = i32x4.shr_u(v128.load(at), 24);
  const isBare = v128.or(i32x4.eq(types, i32x4.splat(ROCK_TYPE)), i32x4.eq(types, i32x4.splat(CLIFF_TYPE)));
  if (!v128.any_true(isBare)) return isBare;
  const falling = i32x4.abs(i32x4.sub(levelsAt(at), levelsAt(at + stride + 4)));
  const rising = i32x4.abs(i32x4.sub(levelsAt(at + stride), levelsAt(at + 4)));
  return v128.and(isBare, i32x4.ge_s(i32x4.max_s(falling, rising), i32x4.splat(FACE_SLOPE)));
}

/** The foot of a cliff sees little of the sky. Its shade outlines the cliff on the sides that cast no shadow. */
function footShade(at: usize, stride: usize): v128 {
  const across = i32x4.add(levelsAt(at - 4 * BROAD), levelsAt(at + 4 * BROAD));
  const down = i32x4.add(levelsAt(at - stride * BROAD), levelsAt(at + stride * BROAD));
  const depth = i32x4.sub(i32x4.add(across, down), i32x4.shl(levelsAt(at), 2));
  return i32x4.sub(depth, i32x4.splat(FOOT_DEPTH));
}

/** Four tiles from `at`, in a window whose rows are `stride` bytes apart. `run` is a tile's width in height units. */
export function lit(at: usize, stride: usize, shades: v128, tables: usize, run: f32): v128 {
  const words = v128.load(at);
  const faces = facesAt(at, stride);
  // A sea cliff's lowest tile may start under water.
  const height = v128.andnot(heightsOf(words), faces);
  const depths = entries(i32x4.neg(height), 2);
  const zero = i32x4.splat(0);
  const isOpen = v128.and(i32x4.le_s(height, i32x4.splat(-SHADED_DEPTH)), i32x4.eq(shades, zero));
  if (i32x4.all_true(isOpen)) return lookUp(OPEN_WATER, depths);

  const types = i32x4.shr_u(words, 24);
  const isGrass = v128.and(i32x4.eq(types, i32x4.splat(GRASS_TYPE)), i32x4.gt_s(height, zero));
  const ground = lookUp(tables, v128.bitselect(i32x4.add(entries(height, 4), i32x4.splat(GRASS / 4)), types, isGrass));
  const water = lookUp(tables + WATER, depths);
  const shade = i32x4.min_s(i32x4.max_s(shades, footShade(at, stride)), i32x4.splat(SOFTNESS));
  const east = rise(at, 4), farEast = rise(at, 4 * BROAD);
  const south = rise(at, stride), farSouth = rise(at, stride * BROAD);
  const colours = shaded(height, ground, water, shade, slope(east, farEast), slope(south, farSouth), run);
  const reflecting = i8x16.avgr_u(colours, i8x16.avgr_u(colours, i32x4.splat(REFLECTED)));
  return v128.bitselect(reflecting, colours, faces);
}
