// Rivers' beds and banks, tile by tile. The arrays are those of `Channels` in src/terrain/rivers/stretch.ts.
import { ROCK_UNIT } from "../src/heights/units.ts";
import { BANK_TILES, bankHeight, BAR_SLOPE, UNEVEN_BITS } from "../src/terrain/rivers/profile.ts";
import { clamp, floatAt, greater, heightAbove, lesser, setFloat, setWhole, smoothstep, wholeAt } from "./cells";

/** A narrower bar is not sand. */
const LEAST_BAR = 1.5;

let aways: usize = 0, depths: usize = 0, bars: usize = 0, pattern: usize = 0;
let left = 0, top = 0, across = 0, spacing = 0;

/** Comes before `addStretch`: the arrays, the noise of the banks, and the window's corner and width. */
export function useChannels(
  away: usize,
  depth: usize,
  sand: usize,
  noise: usize,
  x: i32,
  y: i32,
  width: i32,
  tiles: i32,
): void {
  aways = away, depths = depth, bars = sand, pattern = noise;
  left = x, top = y, across = width, spacing = tiles;
}

function mirrored(tile: i32): i32 {
  return (tile & (1 << UNEVEN_BITS) ? ~tile : tile) & ((1 << UNEVEN_BITS) - 1);
}

export function unevenness(noise: usize, x: i32, y: i32): f64 {
  return floatAt(noise, (mirrored(y) << UNEVEN_BITS) + mirrored(x));
}

/** Adds the stretch from (`fromX`, `fromY`) along (`dx`, `dy`), over a rectangle of samples. stretch.ts explains the rest. */
export function addStretch(
  west: i32,
  north: i32,
  width: i32,
  height: i32,
  fromX: f64,
  fromY: f64,
  dx: f64,
  dy: f64,
  half: f64,
  widening: f64,
  deepest: f64,
  steepness: f64,
  uneven: f64,
  bar: f64,
  leastBed: f64,
  slack: f64,
): void {
  const perLength = 1 / (dx * dx + dy * dy || 1);
  for (let y = north; y < north + height; y++) {
    const down = f64(y * spacing) - fromY;
    for (let x = west, i = (y - top) * across + x - left; x < west + width; x++, i++) {
      const aside = f64(x * spacing) - fromX;
      const t = lesser(greater((aside * dx + down * dy) * perLength, 0), 1);
      const east = aside - t * dx, south = down - t * dy;
      const squared = east * east + south * south;
      const away = floatAt(aways, i), nearest = greater(0, away) + slack;
      if (squared >= nearest * nearest) continue;

      // The tile's way from the line, and the bank's.
      const way = sqrt(squared);
      let edge = half + t * widening;
      if (uneven > 0 && edge > 0) edge *= 1 + uneven * unevenness(pattern, x * spacing, y * spacing);
      const gap = way - edge;
      // The bar's width here, which is 0 on the outside of the bend.
      const sand = greater(0, bar * (dx * south - dy * east) / (way + 0.5));
      const tiles = gap > 0 ? steepness * (gap - (1 - BAR_SLOPE) * lesser(gap, sand)) : gap;
      if (tiles < away) {
        setFloat(aways, i, tiles);
        store<u8>(bars + i, u8(sand > LEAST_BAR) & u8(abs(gap) < sand));
      }
      if (gap >= 0 && way >= leastBed) continue;
      const bed = greater(leastBed, 0.3 * edge);
      const side = way < bed ? 0 : (way - bed) / (edge - bed);
      const depth = deepest * (1 - side * (0.7 + 0.3 * side)) / (1 + side * sand);
      if (depth > floatAt(depths, i)) setFloat(depths, i, depth);
    }
  }
}

/** Lowers the surface to the channels' profile. The rock goes down with it, so that beds and banks keep some `soil`. */
export function cutBed(rock: usize, dirt: usize, away: usize, depth: usize, count: i32, water: f64, soil: f64): void {
  for (let i = 0; i < count; i++) {
    const way = floatAt(away, i);
    if (way >= BANK_TILES) continue;
    const profile = floatAt(depth, i) > 0 ? -ceil(floatAt(depth, i)) : floor(bankHeight(way));
    const cover = f64(wholeAt(dirt, i));
    const excess = heightAbove(rock, i, water) + cover - profile;
    if (excess <= 0) continue;
    const removed = ceil(excess * (1 - smoothstep(f64(BANK_TILES) / 2, BANK_TILES, way)));
    const ofDirt = clamp(cover - soil, 0, removed);
    setWhole(dirt, i, cover - ofDirt);
    setWhole(rock, i, wholeAt(rock, i) - (removed - ofDirt) * ROCK_UNIT);
  }
}
