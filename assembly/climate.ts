// A climate's two passes over the tiles. The first gives each a biome and its ground, and the second its plants. Each
// works out what it can for four tiles at once, and leaves that in LANES for the look-ups, which go a tile at a time.
//
// One hash serves a tile's choices: bits 0 to 3 choose its node, 4 to 9 its slot in a mix, 10 to 13 its grass, and the
// rest its scattered plant.
import { chill, MIX_SLOTS, PLANT_SLOTS, SWAY_BITS } from "../src/cover/climate/measures.ts";
import { forestScore } from "../src/cover/forests.ts";
import { floatAt, greater, lesser, wholeAt } from "./cells";
import {
  across,
  areMosaics,
  biomes,
  bushMixes,
  firstStands,
  grass,
  groundMixes,
  grounds,
  HEIGHT,
  MOISTURE,
  moistures,
  mosaics,
  nodeBits,
  nodesOf,
  nodeStands,
  nodeWoods,
  paintAt,
  plantMixes,
  rock,
  rowsAt,
  rowsAtWhole,
  rowWoods,
  scores,
  SLOPE,
  SOIL,
  standCount,
  standMixes,
  surface,
  TEMPERATURE,
  temperatures,
  tileAt,
  types,
} from "./climate_tables";
import { columnsFrom, divided, firstLanes, loadBytes, lookUp } from "./lanes";
import { randomLanes } from "./random";

/** A slope that faces north gains this much moisture at the most, and one that faces south loses it. */
const SHADE_MOISTURE = 4.0;
const SHADE_DEGREES = 0.7;
/** A tile that the waterline crosses counts as land unless it reaches this deep, or every shore has a rim of dirt. */
const DEEPEST_RIM = -20;

const LANES = memory.data(6 * 16, 16);
const BITS = 0, NODE = 16, LEVEL = 32, RISE = 48, DEPTH = 64, TILT = 80, PLANT_BITS = 32;

function slotOf(bits: i32): i32 {
  return (bits >> 4) & (MIX_SLOTS - 1);
}

/** The sum of the four corners of four tiles. */
function cornerSum(at: usize): v128 {
  const north = i32x4.add(v128.load(at), v128.load(at + 4));
  return i32x4.add(north, i32x4.add(v128.load(at + 4 * across), v128.load(at + 4 * across + 4)));
}

function measure(i: i32, spacing: i32, growsToWater: bool): void {
  const at = surface + 4 * i, zero = i32x4.splat(0);
  const nw = v128.load(at),
    ne = v128.load(at + 4),
    sw = v128.load(at + 4 * across),
    se = v128.load(at + 4 * across + 4);
  const lowest = i32x4.min_s(i32x4.min_s(nw, ne), i32x4.min_s(sw, se));
  const highest = i32x4.max_s(i32x4.max_s(nw, ne), i32x4.max_s(sw, se));
  const isRim = v128.and(i32x4.gt_s(lowest, i32x4.splat(DEEPEST_RIM)), i32x4.ge_s(highest, zero));
  v128.store(LANES + LEVEL, growsToWater ? v128.bitselect(i32x4.max_s(lowest, zero), lowest, isRim) : lowest);
  const rise = i32x4.sub(highest, lowest);
  v128.store(
    LANES + RISE,
    spacing > 1 ? divided(i32x4.add(rise, i32x4.splat(spacing >> 1)), i32x4.splat(spacing)) : rise,
  );
  const soil = i32x4.sub(cornerSum(at), cornerSum(rock + 4 * i));
  v128.store(LANES + DEPTH, i32x4.shr_s(i32x4.add(soil, i32x4.splat(3)), 2));
  v128.store(LANES + TILT, i32x4.sub(i32x4.add(sw, se), i32x4.add(nw, ne)));
}

function swayAt(sway: usize, x: i32, y: i32): v128 {
  const last = (1 << SWAY_BITS) - 1;
  return lookUp(sway + 4 * ((y & last) << SWAY_BITS), v128.and(columnsFrom(x), i32x4.splat(last)));
}

/** From a table of 64-bit floats that is level past its `last` entry. */
function entryOf(table: usize, last: i32, index: i32): f64 {
  return load<f64>(table + 8 * min(max(index, 0), last));
}

/**
 * Gives each tile of a rectangle, from `shallows` up, the `first` of a classifier's rows that it fits, with that row's
 * ground and its forest score. Painted tiles are spared. With no `sway`, each tile takes its node at random. A score
 * gains its `footing` by slope, and loses its `exposure` by height.
 */
export function classifyTiles(
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  fits: usize,
  first: i32,
  sway: usize,
  growsToWater: bool,
  footing: usize,
  steepest: i32,
  exposure: usize,
  highest: i32,
  key: i32,
  shallows: i32,
  spacing: i32,
  perSnowLine: f64,
): void {
  for (let y = top; y < top + height; y++) {
    for (let x = left, start = tileAt(x, y); x < left + width; x += 4, start += 4) {
      const isShallow = i32x4.ge_s(v128.load(surface + 4 * start), i32x4.splat(shallows));
      let lanes = i32x4.bitmask(firstLanes(left + width - x, isShallow, i32x4.splat(0)));
      if (lanes === 0) continue;
      const bits = randomLanes(key, x, y);
      v128.store(LANES + BITS, bits);
      v128.store(LANES + NODE, nodesOf(x, y, sway ? swayAt(sway, x, y) : bits));
      measure(start, spacing, growsToWater);

      for (; lanes !== 0; lanes &= lanes - 1) {
        const i = start + ctz(lanes), lane = LANES + 4 * ctz(lanes);
        const n = load<i32>(lane, NODE), level = load<i32>(lane, LEVEL), slope = load<i32>(lane, RISE);
        const shade = lesser(greater(f64(load<i32>(lane, TILT)) / f64(40 * spacing), -1), 1);
        const temperature = floatAt(temperatures, n) - chill(max(0, level) * perSnowLine) - SHADE_DEGREES * shade;
        const rows = wholeAt(fits, n) & rowsAtWhole(HEIGHT, level) & rowsAtWhole(SLOPE, slope) &
          rowsAtWhole(SOIL, load<i32>(lane, DEPTH)) & rowsAt(TEMPERATURE, temperature) &
          rowsAt(MOISTURE, floatAt(moistures, n) + SHADE_MOISTURE * shade);
        if (rows === 0 || (paintAt(i) !== 0 && paintAt(i) === load<u8>(types + i))) continue;

        const biome = first + clz(rows), isMosaic = load<bool>(areMosaics + biome);
        const slot = isMosaic ? i32(load<u8>(mosaics + n)) : slotOf(load<i32>(lane, BITS));
        const ground = load<u8>(groundMixes + biome * MIX_SLOTS + slot);
        store<u8>(biomes + i, biome);
        store<u8>(grounds + i, ground);
        store<u8>(types + i, ground);
        if (standCount(biome) === 0) continue;
        const woods = floatAt(nodeWoods, n) + load<f64>(rowWoods + 8 * biome);
        const suits = woods + 0.15 * shade + entryOf(footing, steepest, slope) - entryOf(exposure, highest, level);
        store<u8>(scores + i, i32(forestScore(suits + (isMosaic ? f64(slot) / MIX_SLOTS - 0.5 : 0))));
      }
    }
  }
}

/** The node chooses the species, so that a stand's lesser ones grow in clumps. */
function treeOf(biome: i32, n: i32): i32 {
  const stand = wholeAt(firstStands, biome) + wholeAt(nodeStands, n) % standCount(biome);
  return load<u8>(standMixes + stand * MIX_SLOTS + ((wholeAt(nodeBits, n) >> 8) & (MIX_SLOTS - 1)));
}

/** The data byte of grass, which is taller where it is damp. `flowers` is the share of it that has one. */
function grassOf(n: i32, bits: i32, plantBits: i32, flowers: f64): i32 {
  const lushness = floatAt(moistures, n) + (wholeAt(nodeBits, n) & 31) + ((bits >> 10) & 15);
  const random = f64(plantBits >> 16) / 0x8000;
  const flower = select(1 + i32(7 * random / (flowers || 1)), 0, random < flowers);
  return (min(max(i32((lushness - 42) / 22), 0), 3) << 6) | flower;
}

/**
 * Plants the dry tiles of a rectangle that still have their row's ground. `trees` is the chance of one by score. `isOpen`
 * flags the paints that keep plants off. A `painted` share of the tiles of "any tree" and "any bush" get one, even in a
 * desert, from the `woodlands` among the first classifier's rows.
 */
export function plantTiles(
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  trees: usize,
  isOpen: usize,
  key: i32,
  plantKey: i32,
  flowers: f64,
  painted: f64,
  woodlands: i32,
  perSnowLine: f64,
  rockType: i32,
  grassType: i32,
  anyTree: i32,
  anyBush: i32,
): void {
  for (let y = top; y < top + height; y++) {
    for (let x = left, start = tileAt(x, y); x < left + width; x += 4, start += 4) {
      const isDry = i32x4.ge_s(v128.load(surface + 4 * start), i32x4.splat(0));
      const isSoil = v128.and(isDry, i32x4.ne(loadBytes(types + start), i32x4.splat(rockType)));
      let lanes = i32x4.bitmask(firstLanes(left + width - x, isSoil, i32x4.splat(0)));
      if (lanes === 0) continue;
      v128.store(LANES + BITS, randomLanes(key, x, y));
      v128.store(LANES + PLANT_BITS, randomLanes(plantKey, x, y));
      v128.store(LANES + NODE, nodesOf(x, y, v128.load(LANES + BITS)));

      for (; lanes !== 0; lanes &= lanes - 1) {
        const i = start + ctz(lanes), lane = LANES + 4 * ctz(lanes);
        const n = load<i32>(lane, NODE), bits = load<i32>(lane, BITS), plantBits = load<i32>(lane, PLANT_BITS);
        const type = i32(load<u8>(types + i)), biome = i32(load<u8>(biomes + i));
        const chance = f64(plantBits & 0xffff) / 0x10000;
        store<u8>(grass + i, grassOf(n, bits, plantBits, flowers));

        let plant = i32(load<u8>(plantMixes + biome * PLANT_SLOTS + ((bits >> 14) & (PLANT_SLOTS - 1))));
        if (type === anyTree || type === anyBush) {
          const temperature = floatAt(temperatures, n) - chill(wholeAt(surface, i) * perSnowLine);
          const wood = 1 + clz(rowsAt(TEMPERATURE, temperature) & woodlands);
          const species = type === anyTree
            ? treeOf(wood, n)
            : i32(load<u8>(bushMixes + wood * MIX_SLOTS + slotOf(bits)));
          plant = chance < painted ? species : grassType;
          store<u8>(types + i, grassType);
        } else if (type !== load<u8>(grounds + i) || load<bool>(isOpen + paintAt(i))) continue;
        else if (standCount(biome) > 0 && chance < floatAt(trees, load<u8>(scores + i))) plant = treeOf(biome, n);
        const corners = wholeAt(surface, i + 1) | wholeAt(surface, i + across) | wholeAt(surface, i + across + 1);
        store<u8>(types + i, select(plant, i32(load<u8>(types + i)), (i32(plant !== 0) & i32(corners >= 0)) !== 0));
      }
    }
  }
}
