// The ground of a delta, tile by tile.
import { smoothstep } from "../../base/numbers.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import type { Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { capsuleOf, depthsInside, type Disc } from "../capsules.ts";
import type { Channel } from "./river.ts";
import { unevenness } from "./unevenness.ts";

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

/** A marsh follows every so many points of its channel. Its ragged edge hides the corners. */
const STRIDE = 4;

/** Gives a function for each tile's way inside the marsh of any of the channels, down to −`reach`, if any is that near. */
export function marshFinder(
  channels: readonly Channel[],
  reach: number,
  spacing: number,
): (rect: Rect) => Float32Array | undefined {
  const capsules = channels.flatMap(({ x, y, width, silt }) => {
    if (!silt) return [];
    const discAt = (k: number): Disc => ({ x: x[k], y: y[k], radius: silt[k] + width[k] / 2 });
    const firsts = Array.from({ length: Math.ceil((x.length - 1) / STRIDE) }, (_, n) => n * STRIDE);
    return firsts.flatMap((k) => {
      const next = Math.min(k + STRIDE, x.length - 1);
      return Math.max(silt[k], silt[next]) > -FRONT.tiles ? [capsuleOf(discAt(k), discAt(next), reach, spacing)] : [];
    });
  });
  return (rect) => depthsInside(capsules, rect, reach, spacing);
}

/** For each tile of a rectangle, its way inside a marsh and its way from the water. */
interface Marsh {
  inside: Float32Array;
  away: Float32Array;
  spacing: number;
}

/** Fills the sea and planes the land to the height of the marsh. */
export function laySilt(
  marsh: Marsh,
  ground: Grid<"i32">,
  dirt: Int32Array,
  waterHeight: number,
): void {
  for (let y = ground.y; y < ground.y + ground.height; y++) siltRow(marsh, ground, y, dirt, waterHeight);
}

function siltRow(
  { inside, away, spacing }: Marsh,
  ground: Grid<"i32">,
  y: number,
  dirt: Int32Array,
  waterHeight: number,
): void {
  const rock = ground.data;
  for (let x = ground.x, i = indexIn(ground, x, y); x < ground.x + ground.width; x++, i++) {
    if (inside[i] <= -FRONT.tiles) continue;
    const hummock = unevenness(x * spacing, y * spacing);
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
