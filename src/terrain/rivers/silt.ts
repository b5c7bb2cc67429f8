// The ground of a delta, tile by tile.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { allocate } from "../../grid/arena.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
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

/** A place on a channel, with the tiles from there to the edge of its marsh. */
type Disc = [x: number, y: number, radius: number];

/** Raises a row, which starts at (x, y), to each tile's way inside the shape that one disc sweeps to another. */
function addRow(
  row: Float32Array,
  x: number,
  y: number,
  spacing: number,
  [x0, y0, r0]: Disc,
  [x1, y1, r1]: Disc,
): void {
  const dx = x1 - x0, dy = y1 - y0;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const down = y * spacing - y0;
  for (let k = 0; k < row.length; k++) {
    const across = (x + k) * spacing - x0;
    const t = clamp((across * dx + down * dy) * perLength, 0, 1);
    const east = across - t * dx, south = down - t * dy;
    const inside = r0 + t * (r1 - r0) - Math.sqrt(east * east + south * south);
    if (inside > row[k]) row[k] = inside;
  }
}

/** Each tile's way inside the marsh of any of the channels, down to −`reach`. Gives nothing if none is that near. */
export function marshIn(
  channels: readonly Channel[],
  rect: Rect,
  reach: number,
  spacing: number,
): Float32Array | undefined {
  let inside: Float32Array | undefined;
  for (const { x, y, width, silt } of channels) {
    const discAt = (k: number): Disc => [x[k], y[k], silt![k] + width[k] / 2];
    for (let k = 0; k < x.length - 1; k += STRIDE) {
      const next = Math.min(k + STRIDE, x.length - 1);
      if (Math.max(silt![k], silt![next]) <= -FRONT.tiles) continue;
      const from = discAt(k), to = discAt(next);
      const radius = Math.max(from[2], to[2]) + reach;
      const [[west, across], [north, down]] = [0, 1].map((axis) => [
        Math.floor((Math.min(from[axis], to[axis]) - radius) / spacing),
        Math.ceil((Math.abs(from[axis] - to[axis]) + 2 * radius) / spacing) + 2,
      ]);
      const area = overlap(rect, { x: west, y: north, width: across, height: down });
      if (tilesIn(area) === 0) continue;
      inside ??= allocate("f32", tilesIn(rect), true).fill(-reach);
      for (let row = area.y; row < area.y + area.height; row++) {
        const start = indexIn(rect, area.x, row);
        addRow(inside.subarray(start, start + area.width), area.x, row, spacing, from, to);
      }
    }
  }
  return inside;
}

/** For each tile of a rectangle, its way inside a marsh and its way from the water. */
interface Marsh {
  inside: Float32Array;
  away: Float32Array;
  spacing: number;
}

/** Fills the sea and planes the land to the height of the marsh. */
export function laySilt(
  { inside, away, spacing }: Marsh,
  ground: Grid<"i32">,
  dirt: Int32Array,
  waterHeight: number,
): void {
  const { x, y, width, data: rock } = ground;
  for (let i = 0; i < rock.length; i++) {
    if (inside[i] <= -FRONT.tiles) continue;
    const hummock = unevenness((x + i % width) * spacing, (y + Math.floor(i / width)) * spacing);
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
