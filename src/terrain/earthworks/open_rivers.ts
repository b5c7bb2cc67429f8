// Keeping rivers open through the works. Only a dam may close one, and no work's soft edge does.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { depthAt, depthsIn, isNear, partNear } from "../../design/outline.ts";
import { allocate, withArena } from "../../grid/arena.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, copyRect, type Grid, indexIn, rowsOf } from "../../grid/grid.ts";
import { read, thinned } from "../../grid/layer.ts";
import { distance, grow, type Point, type Rect } from "../../grid/rect.ts";
import { meshHeight, ROCK_UNIT } from "../../heights/units.ts";
import { type ChannelSettings, cutBed, type FindChannels } from "../rivers/channels.ts";
import { BANK_TILES } from "../rivers/profile.ts";
import type { River } from "../rivers/river.ts";
import type { Channels } from "../rivers/stretch.ts";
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
/** Water up to this far beyond those discs is only a cove. */
const COVE_TILES = 20;
/** A channel runs on for this far, across the cove at its mouth and out into open water, so that no bar forms there. */
const MOUTH_TILES = COVE_TILES + 16;
/** Open water is told from narrow at every so many corners, which makes the wide windows small. */
const STRIDE = 2;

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

/** How far under water each corner is, or 0. */
function waterDepths({ rock, dirt }: Terrain, rect: Rect, waterHeight: number): Float32Array {
  const rocks = read(rock, rect, "nearest").data, soil = read(dirt, rect, "nearest").data;
  const depths = allocate("f32", rocks.length, true);
  for (let i = 0; i < rocks.length; i++) depths[i] = Math.max(0, -meshHeight(rocks[i], waterHeight) - soil[i]);
  return depths;
}

/** Finds the channels of a world whose rivers are known only by its heights: the water too narrow to be open. */
export function narrowWaterFinder(terrain: Terrain, { waterHeight, riverWidth }: ChannelSettings): FindChannels {
  const radius = clamp(OPEN_RADIUS.ofRiverWidth * riverWidth, OPEN_RADIUS.leastTiles, OPEN_RADIUS.mostTiles);
  const sampled = { rock: thinned(terrain.rock, STRIDE), dirt: thinned(terrain.dirt, STRIDE) };
  const sampleOf = (tile: number): number => Math.floor(tile / STRIDE);

  /** In samples, and true as far as MOUTH_TILES for those that lie over `rect`. */
  function waysToNarrows({ x, y, width, height }: Rect): Grid<"f32"> {
    const over = { x: sampleOf(x), y: sampleOf(y), width: sampleOf(width) + 2, height: sampleOf(height) + 2 };
    const window = grow(over, sampleOf(MOUTH_TILES + COVE_TILES + 2 * radius) + 2);
    const depths = waterDepths(sampled, window, waterHeight);
    const toLand = distanceField(window, (i) => depths[i] === 0);
    const toOpen = distanceField(window, (i) => STRIDE * toLand[i] > radius);
    return { ...window, data: distanceField(window, (i) => depths[i] > 0 && STRIDE * toOpen[i] > radius + COVE_TILES) };
  }

  return (rect) => {
    const window = grow(rect, BANK_TILES);
    const depths = { ...window, data: waterDepths(terrain, window, waterHeight) };
    if (!depths.data.some(Boolean)) return undefined;
    const ways = waysToNarrows(window);
    for (const [row, y] of rowsOf(depths)) {
      for (let k = 0; k < row.length; k++) {
        if (STRIDE * ways.data[indexIn(ways, sampleOf(window.x + k), sampleOf(y))] > MOUTH_TILES) row[k] = 0;
      }
    }
    const away = blank("f32", rect), depth = blank("f32", rect);
    copyRect({ ...window, data: distanceField(window, (i) => depths.data[i] > 0) }, away, rect);
    copyRect(depths, depth, rect);
    return { ...rect, away: away.data, depth: depth.data };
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
  const cut = allocate("i32", surface.length, true);
  for (let i = 0; i < cut.length; i++) cut[i] = (settings.waterHeight + surface[i]) * ROCK_UNIT;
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
