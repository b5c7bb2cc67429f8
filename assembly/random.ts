// The random numbers of src/grid/random.ts.
import { columnsFrom } from "./lanes";

const FIRST: u32 = 0x7feb352d, SECOND: u32 = 0x846ca68b;

function mixBits(value: u32): u32 {
  value = (value ^ (value >> 16)) * FIRST;
  value = (value ^ (value >> 15)) * SECOND;
  return value ^ (value >> 16);
}

export function mixLanes(values: v128): v128 {
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 16)), i32x4.splat(FIRST));
  values = i32x4.mul(v128.xor(values, i32x4.shr_u(values, 15)), i32x4.splat(SECOND));
  return v128.xor(values, i32x4.shr_u(values, 16));
}

/** 31 random bits for a tile. */
export function randomBits(key: i32, x: i32, y: i32): i32 {
  return mixBits(mixBits((y << 16) + x) ^ key) >> 1;
}

/** The same for the four tiles from (x, y). */
export function randomLanes(key: i32, x: i32, y: i32): v128 {
  return i32x4.shr_u(mixLanes(v128.xor(mixLanes(columnsFrom((y << 16) + x)), i32x4.splat(key))), 1);
}
