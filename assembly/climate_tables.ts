// What the passes of climate.ts look things up in. src/cover/climate/ makes it all, and says what each table means.
import { NODE_BITS } from "../src/cover/climate/measures.ts";
import { columnsFrom } from "./lanes";

/** A `BiomeWindow`. Without a paint file, `paint` is 0. */
export let rock: usize = 0, surface: usize = 0, types: usize = 0, grass: usize = 0, paint: usize = 0;
export let biomes: usize = 0, grounds: usize = 0, scores: usize = 0;
let firstTile = 0;
export let across = 0;

/** `origin` is the index that the tile (0, 0) would have. */
export function useWindow(
  typeBytes: usize,
  grassBytes: usize,
  biomeBytes: usize,
  groundBytes: usize,
  scoreBytes: usize,
  rockHeights: usize,
  surfaceHeights: usize,
  paintBytes: usize,
  origin: i32,
  width: i32,
): void {
  types = typeBytes, grass = grassBytes, biomes = biomeBytes, grounds = groundBytes, scores = scoreBytes;
  rock = rockHeights, surface = surfaceHeights, paint = paintBytes, firstTile = origin, across = width;
}

export function tileAt(x: i32, y: i32): i32 {
  return firstTile + y * across + x;
}

export function paintAt(i: i32): i32 {
  return paint ? load<u8>(paint + i) : 0;
}

/** A `Lattice`. */
export let temperatures: usize = 0, moistures: usize = 0, nodeWoods: usize = 0;
export let mosaics: usize = 0, nodeStands: usize = 0, nodeBits: usize = 0;
let firstNode = 0, columns = 0;

export function useLattice(
  temperature: usize,
  moisture: usize,
  woods: usize,
  mosaic: usize,
  stand: usize,
  bits: usize,
  origin: i32,
  width: i32,
): void {
  temperatures = temperature, moistures = moisture, nodeWoods = woods, mosaics = mosaic;
  nodeStands = stand, nodeBits = bits, firstNode = origin, columns = width;
}

/** The nodes for the four tiles from (x, y), given four bits each, random or swayed. The nearer one is, the likelier. */
export function nodesOf(x: i32, y: i32, bits: v128): v128 {
  const column = i32x4.shr_s(i32x4.add(columnsFrom(x), v128.and(bits, i32x4.splat(3))), NODE_BITS);
  const row = i32x4.shr_s(i32x4.add(i32x4.splat(y), v128.and(i32x4.shr_u(bits, 2), i32x4.splat(3))), NODE_BITS);
  return i32x4.add(i32x4.add(i32x4.mul(row, i32x4.splat(columns)), column), i32x4.splat(firstNode));
}

/** The measures that a `Classifier` tests by tile, in the order of `useFilter`. */
export const HEIGHT = 0, SLOPE = 1, SOIL = 2, TEMPERATURE = 3, MOISTURE = 4;
const FILTERS = memory.data(5 * 32, 8);

export function useFilter(measure: i32, rows: usize, length: i32, least: i32, steps: i32): void {
  const filter = FILTERS + 32 * measure;
  store<usize>(filter, rows);
  store<i32>(filter, length - 1, 4);
  store<i32>(filter, least, 8);
  store<f64>(filter, least, 16);
  store<f64>(filter, steps, 24);
}

function rowsAtStep(filter: usize, step: i32): i32 {
  return load<i32>(load<usize>(filter) + 4 * min(max(step, 0), load<i32>(filter, 4)));
}

/** The set of rows that accept a value. */
export function rowsAt(measure: i32, value: f64): i32 {
  const filter = FILTERS + 32 * measure;
  return rowsAtStep(filter, i32((value - load<f64>(filter, 16)) * load<f64>(filter, 24)));
}

/** The same for a measure that has one step to the unit. */
export function rowsAtWhole(measure: i32, value: i32): i32 {
  const filter = FILTERS + 32 * measure;
  return rowsAtStep(filter, value - load<i32>(filter, 8));
}

/** `Vegetations`: the tables of all the rows, end to end. */
export let groundMixes: usize = 0, plantMixes: usize = 0, bushMixes: usize = 0, standMixes: usize = 0;
export let firstStands: usize = 0, rowWoods: usize = 0, areMosaics: usize = 0;

export function useVegetations(
  ground: usize,
  plant: usize,
  bush: usize,
  stand: usize,
  firstStand: usize,
  woods: usize,
  isMosaic: usize,
): void {
  groundMixes = ground, plantMixes = plant, bushMixes = bush, standMixes = stand;
  firstStands = firstStand, rowWoods = woods, areMosaics = isMosaic;
}

export function standCount(biome: i32): i32 {
  return load<i32>(firstStands + 4 * biome, 4) - load<i32>(firstStands + 4 * biome);
}
