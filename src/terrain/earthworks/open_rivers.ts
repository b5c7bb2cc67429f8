// Keeping rivers open through the works. Only a dam may close one, and no work's soft edge does.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { depthAt, depthsIn, isNear, partNear } from "../../design/outline.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, copyRect, indexIn, rowsOf } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { distance, grow, type Point, type Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { BANK_TILES, type Channels, type ChannelSettings, cutBed, type FindChannels } from "../rivers/channels.ts";
import type { River } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { weightAt, type Work } from "./effects.ts";
import type { Heights } from "./walls.ts";

/** Some water, and the works that may close it. */
export interface Waterway {
  find: FindChannels;
  dams: readonly Work[];
}

/** In an old world, water is open if a disc of this radius fits in it. So a small lake on a river is a part of that. */
const OPEN_RADIUS = { ofRiverWidth: 2.5, leastTiles: 12, mostTiles: 64 };
/** The open water's own coves reach this far beyond the discs that fit in it. */
const COVE_TILES = 4;

/** Whether the line that lies `side` half widths to the right of a river's middle comes inside a work. */
function entersWork({ x, y, width }: River, side: number, work: Work): boolean {
  for (let k = 1; k < x.length; k++) {
    const dx = x[k] - x[k - 1], dy = y[k] - y[k - 1];
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    if (!isNear(work, { x: x[k], y: y[k], width: 1, height: 1 }, length + width[k])) continue;
    const aside = side * width[k] / 2 / length;
    for (let back = 0; back < length; back++) {
      const place = { x: x[k] - dx * back / length - dy * aside, y: y[k] - dy * back / length + dx * aside };
      if (depthAt(work, place) >= 0) return true;
    }
  }
  return false;
}

function inTiles(work: Work, spacing: number): Work {
  if (spacing === 1) return work;
  const { x, y, width, height } = work.bounds;
  const spread = (point: Point): Point => ({ x: point.x * spacing, y: point.y * spacing });
  const bounds = { ...spread({ x, y }), width: width * spacing, height: height * spacing };
  return { ...work, points: work.points.map(spread), radius: work.radius * spacing, bounds };
}

/** Whether a work is a stroke from bank to bank: longer than it is wide, and no longer than the river and its banks. */
function isDamShaped({ points, radius }: Work, widest: number): boolean {
  const length = distance(points[0], points.at(-1)!);
  return radius > 0 && length > radius && length <= widest + 2 * BANK_TILES;
}

/**
 * The works that close a river on purpose. Each gives a height and covers the river's whole width. If the river is
 * not drawn, the design's maker may never have seen it, so the work must also have the shape of a dam.
 */
export function damsOn(river: River, works: readonly Work[], isDrawn: boolean, spacing = 1): Work[] {
  const widest = river.width.reduce((most, width) => Math.max(most, width));
  return works.filter(({ mayDam }) => mayDam).filter((sampled) => {
    const work = inTiles(sampled, spacing);
    return (isDrawn || isDamShaped(work, widest)) && [0, -1, 1].every((side) => entersWork(river, side, work));
  });
}

/** Finds the channels of a world whose rivers are known only by its heights: the water too narrow to be open. */
export function narrowWaterFinder({ rock, dirt }: Terrain, { waterHeight, riverWidth }: ChannelSettings): FindChannels {
  const radius = clamp(Math.ceil(OPEN_RADIUS.ofRiverWidth * riverWidth), OPEN_RADIUS.leastTiles, OPEN_RADIUS.mostTiles);
  return (rect) => {
    const window = grow(rect, BANK_TILES + 2 * radius + COVE_TILES);
    const rocks = read(rock, window, "nearest").data, depths = read(dirt, window, "nearest").data;
    const depth = blank("f32", window);
    for (let i = 0; i < rocks.length; i++) depth.data[i] = Math.max(0, -meshHeight(rocks[i], waterHeight) - depths[i]);
    if (!depth.data.some(Boolean) || depth.data.every(Boolean)) return undefined;
    const toLand = distanceField(window, (i) => depth.data[i] === 0);
    const toOpen = distanceField(window, (i) => toLand[i] > radius);
    const isChannel = (i: number): boolean => depth.data[i] > 0 && toOpen[i] > radius + COVE_TILES;
    const away = { ...window, data: distanceField(window, isChannel) };
    for (let i = 0; i < rocks.length; i++) if (away.data[i] > 0) depth.data[i] = 0;
    const found = { away: blank("f32", rect), depth: blank("f32", rect) };
    copyRect(away, found.away, rect);
    copyRect(depth, found.depth, rect);
    return { ...rect, away: found.away.data, depth: found.depth.data };
  };
}

/** For each corner, from 1 inside a dam to 0 beyond its soft edge, or in the water beside it. */
function heldBy(dams: readonly Work[], channels: Channels): Float32Array {
  const held = allocate("f32", channels.away.length);
  const holdRow = (dam: Work, depths: Float32Array, start: number): void =>
    depths.forEach((depth, k) => {
      const toWater = Math.max(0, channels.away[start + k]);
      const share = depth >= 0 ? 1 : weightAt(dam, depth) * smoothstep(0, toWater - depth, toWater);
      held[start + k] = Math.max(held[start + k], share);
    });
  for (const dam of dams.filter((dam) => isNear(dam, channels, dam.softness))) {
    withArena(() => {
      const depths = depthsIn(dam, partNear(dam, channels, dam.softness)!, dam.softness);
      for (const [row, y] of rowsOf(depths)) holdRow(dam, row, indexIn(channels, depths.x, y));
    });
  }
  return held;
}

/** Takes back from `after` what the works have put into a waterway's bed and banks. It never digs below `before`. */
export function keepOpen(
  { find, dams }: Waterway,
  window: Rect,
  before: Heights,
  after: Heights,
  settings: ChannelSettings,
): void {
  const { surface, rock } = after;
  const channels = surface.some((height, i) => height > before.surface[i]) && find(window);
  if (!channels) return;
  // The cut is tried on bare rock, so that only its depth is taken.
  const cut = surface.map((height) => (settings.waterHeight + height) * ROCK_UNIT);
  cutBed(channels, cut, allocate("i32", cut.length), settings);
  const held = heldBy(dams, channels);
  for (let i = 0; i < cut.length; i++) {
    const excess = surface[i] - Math.max(meshHeight(cut[i], settings.waterHeight), before.surface[i]);
    if (excess <= 0) continue;
    const removed = Math.round((1 - held[i]) * excess);
    surface[i] -= removed;
    rock[i] -= removed;
  }
}
