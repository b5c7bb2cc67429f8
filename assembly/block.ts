// A small square of ground while its shore is cut. Heights are above the water.
import { ROCK_UNIT } from "../src/heights/units.ts";
import { heightAbove, setWhole, wholeAt } from "./cells";

let rock: usize = 0, dirt: usize = 0;
let water = 0.0;
/** The depth of dirt on level ground. */
export let soil = 0.0;
/** Its first tile, its samples along each axis, and the tiles from one of those to the next. */
export let left = 0, top = 0, width = 0, height = 0, spacing = 0;

/** Comes before the kernels of shores.ts. */
export function useBlock(
  rocks: usize,
  depths: usize,
  x: i32,
  y: i32,
  across: i32,
  down: i32,
  tiles: i32,
  waterHeight: f64,
  dirtDropCount: f64,
): void {
  rock = rocks, dirt = depths, water = waterHeight, soil = dirtDropCount;
  left = x * tiles, top = y * tiles, width = across, height = down, spacing = tiles;
}

export function dirtAt(i: i32): f64 {
  return wholeAt(dirt, i);
}

export function surfaceAt(i: i32): f64 {
  return trunc(heightAbove(rock, i, water * ROCK_UNIT)) + dirtAt(i);
}

/** The surface, once moved part of the way to a height. The sea floor rises only as far as there is `room`. */
export function toward(i: i32, wanted: f64, weight: f64, room: f64): f64 {
  const before = surfaceAt(i);
  return before + (before < 0 && wanted > before ? weight * room : weight) * (wanted - before);
}

export function setGround(i: i32, surface: f64, depth: f64): void {
  const whole = floor(depth + 0.5);
  setWhole(dirt, i, whole);
  setWhole(rock, i, (water + floor(surface + 0.5) - whole) * ROCK_UNIT);
}
