// The ground of a delta, tile by tile.
import { ROCK_UNIT } from "../src/heights/units.ts";
import { FRONT_TILES } from "../src/terrain/rivers/profile.ts";
import { floatAt, heightAbove, lesser, setWhole, smoothstep, wholeAt } from "./cells";
import { unevenness } from "./channels";

/** A delta's front falls by so much a tile at first, and more by its curve. */
const FRONT_SLOPE = 1.2, FRONT_CURVE = 0.3;
/** Marsh lies so high above the water, give or take its hummocks, and its edge wanders by so many tiles. */
const MARSH = 6.0, HUMMOCKS = 2.5, RAGGED = 3.0;
/** A deeper fill stands on rock. */
const MOST_SILT = 90.0;
/** Land is planed down to marsh up to the first of these heights, not at all from the second, and only near a channel. */
const PLANED = 60.0, SPARED = 160.0, PLANED_TILES = 10.0;

/** Fills the sea and planes the land to the height of the marsh, by each tile's way `inside` it and `away` from the water. */
export function laySilt(
  rock: usize,
  dirt: usize,
  inside: usize,
  away: usize,
  pattern: usize,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  spacing: i32,
  water: f64,
): void {
  for (let y = top, i = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, i++) {
      const depth = floatAt(inside, i), toWater = floatAt(away, i);
      if (depth <= -FRONT_TILES) continue;
      const hummock = unevenness(pattern, x * spacing, y * spacing);
      const way = depth + hummock * (RAGGED - 0.12 * lesser(0, depth));
      // The deepest hollows hold pools.
      const marsh = MARSH + HUMMOCKS * hummock - 12 * smoothstep(-0.6, -1, hummock) * smoothstep(3, 8, toWater);
      const level = way < 0 ? way * (FRONT_SLOPE - FRONT_CURVE * way) : lesser(1.5 * way, marsh);
      const surface = trunc(heightAbove(rock, i, water)) + wholeAt(dirt, i);
      if (surface < level) {
        const fill = Math.round((level - surface) * smoothstep(-FRONT_TILES, -0.7 * FRONT_TILES, depth));
        const silt = lesser(fill, MOST_SILT);
        setWhole(dirt, i, wholeAt(dirt, i) + silt);
        setWhole(rock, i, wholeAt(rock, i) + (fill - silt) * ROCK_UNIT);
      } else if (surface > marsh) {
        const near = smoothstep(-12, 4, lesser(way, PLANED_TILES - toWater + 4 * hummock));
        const planed = Math.round(near * smoothstep(SPARED, PLANED, surface) * (surface - marsh));
        setWhole(rock, i, wholeAt(rock, i) - planed * ROCK_UNIT);
      }
    }
  }
}
