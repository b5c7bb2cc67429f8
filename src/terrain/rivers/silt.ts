// The ground of a delta, tile by tile.
import { smoothstep } from "../../base/numbers.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { ONE } from "../../noise/waves.ts";

/** A delta's front falls by `slope` a tile at first, and more by `curve`, to the old sea floor within `tiles`. */
export const FRONT = { slope: 1.2, curve: 0.3, tiles: 36 };
/** Marsh lies `height` above the water, give or take its `hummocks`, and its edge wanders by `ragged` tiles. */
const MARSH = { height: 6, hummocks: 2.5, ragged: 3 };
/** A deeper fill stands on rock. */
const MOST_SILT = 90;
/** Land is planed down to marsh up to the first of these heights, and not at all from the second. */
const PLANED = [60, 160];
/** And only so far from a channel. */
const PLANED_TILES = 10;

/** Brings the ground to the height of the marsh, by each tile's way `inside` it. `noise` is in `ONE`s. */
export function laySilt(
  { inside, away, noise }: { inside: Float32Array; away: Float32Array; noise: Int32Array },
  rock: Int32Array,
  dirt: Int32Array,
  waterHeight: number,
): void {
  for (let i = 0; i < rock.length; i++) {
    if (inside[i] <= -FRONT.tiles) continue;
    const hummock = noise[i] / ONE;
    const way = inside[i] + hummock * (MARSH.ragged - 0.12 * Math.min(0, inside[i]));
    // The deepest hollows hold pools.
    const top = MARSH.height + MARSH.hummocks * hummock -
      12 * smoothstep(-0.6, -1, hummock) * smoothstep(3, 8, away[i]);
    const level = way < 0 ? way * (FRONT.slope - FRONT.curve * way) : Math.min(1.5 * way, top);
    const surface = meshHeight(rock[i], waterHeight) + dirt[i];
    if (surface < level) {
      const fill = Math.round((level - surface) * smoothstep(-FRONT.tiles, -0.7 * FRONT.tiles, inside[i]));
      const silt = Math.min(fill, MOST_SILT);
      dirt[i] += silt;
      rock[i] += (fill - silt) * ROCK_UNIT;
    } else if (surface > top) {
      const share = smoothstep(-12, 4, Math.min(way, PLANED_TILES - away[i] + 4 * hummock)) *
        smoothstep(PLANED[1], PLANED[0], surface);
      rock[i] -= Math.round(share * (surface - top)) * ROCK_UNIT;
    }
  }
}
