// The rivers' beds and banks, tile by tile. They are cut last, so that no dirt can wash in and dam them.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { allocate } from "../../grid/arena.ts";
import { distanceField } from "../../grid/distance.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { even, grow, overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { octavesOf, ONE, sampleOctaves, stretched } from "../../noise/waves.ts";
import type { Only } from "../../settings/table.ts";
import { type Channel, DRAWN_RIVER, LEAST_DEPTH, type Waterways } from "./river.ts";
import { FRONT, laySilt } from "./silt.ts";

export const CHANNEL_SETTINGS = ["waterHeight", "dirtDropCount", "riverWidth", "riverDepth"] as const;
export type ChannelSettings = Only<typeof CHANNEL_SETTINGS>;

/** Banks are shaped for this many tiles from the water, and fade into the ground over the outer half. */
export const BANK_TILES = 20;
/** A drawn river spreads this far beyond its pixels, so that a line one pixel wide can be sailed. */
const DRAWN_SPREAD = 2;

/** Uneven banks move in and out by this share of the half width, with noise of these wavelengths. */
const UNEVEN = { share: 0.26, waves: octavesOf(0n, 22, 2) };
/** A sand bar is as wide as some tiles and a share of the half width, and has `slope` of a bank's slope. */
const BAR = { tiles: 2, share: 0.6, mostTiles: 9, slope: 0.35 };
/** A gorge's banks are so many times as steep, and ease over so many points below it. */
const GORGE = { steepness: 3, easing: 8 };

/** What the water has left on a tile. */
export const SEDIMENT = { sand: 1, gravel: 2 } as const;

/** The water in one rectangle. */
export interface Channels extends Rect {
  /**
   * Tiles from the nearest water's edge, negative in the water. It stops at the reach that was asked for. A bank's
   * height follows from it, so it counts short up a gentle bank and long up a steep one.
   */
  away: Float32Array;
  depth: Float32Array;
  /** These two are there if a channel has bends. The noise is in `ONE`s. */
  sediment?: Uint8Array;
  noise?: Int32Array;
  /** Tiles inside a delta's marsh, if any is near. */
  marsh?: Float32Array;
}

/** The height of a bank so many tiles from the water. */
function bankHeight(away: number): number {
  return away * (4 + 0.5 * away);
}

/** The tiles from the water at which a bank is so high. */
export function bankWay(height: number): number {
  return Math.sqrt(16 + 2 * height) - 4;
}

function barTiles(half: number): number {
  return Math.min(BAR.mostTiles, BAR.tiles + BAR.share * half);
}

/** How far from its point `k` a channel can be within `reach`. */
function radiusAt({ width, bends, silt }: Channel, k: number, reach: number): number {
  const half = Math.max(0, width[k] / 2);
  if (!bends) return half + reach;
  const bank = reach + (1 - BAR.slope) * Math.abs(bends[k]) * barTiles(half) + 1;
  return half * (1 + 1.5 * UNEVEN.share) + Math.max(bank, silt ? silt[k] + FRONT.tiles + 1 : 0);
}

/** The samples within `reach` tiles of the water between two points of a channel. */
function boundsOf(channel: Channel, from: number, to: number, reach: number, spacing: number): Rect {
  const { x, y } = channel;
  let west = Infinity, east = -Infinity, north = Infinity, south = -Infinity;
  for (let k = from; k <= to; k++) {
    const radius = radiusAt(channel, k, reach);
    west = Math.min(west, Math.floor((x[k] - radius) / spacing));
    east = Math.max(east, Math.ceil((x[k] + radius) / spacing));
    north = Math.min(north, Math.floor((y[k] - radius) / spacing));
    south = Math.max(south, Math.ceil((y[k] + radius) / spacing));
  }
  return { x: west, y: north, width: east - west + 1, height: south - north + 1 };
}

/** Adds the stretch of `channel` from point `k` to the next, over one row of `area`. */
function addStretch(channels: Channels, channel: Channel, k: number, area: Rect, y: number, spacing: number): void {
  const { away, depth, sediment } = channels;
  const { bends, gorge, silt } = channel;
  const noise = bends && channels.noise;
  const marsh = silt && channels.marsh;
  const x0 = channel.x[k];
  const down = y * spacing - channel.y[k];
  const dx = channel.x[k + 1] - x0, dy = channel.y[k + 1] - channel.y[k];
  const perLength = 1 / (dx * dx + dy * dy || 1);
  const half = channel.width[k] / 2;
  const widening = channel.width[k + 1] / 2 - half;
  const deepest = Math.max(channel.depth[k], channel.depth[k + 1]);
  const steepness = gorge ? 1 + (GORGE.steepness - 1) * smoothstep(gorge + GORGE.easing, gorge, k) : 1;
  const bar = bends ? bends[k] * barTiles(half) * Math.sqrt(perLength) : 0;
  // A flat bed at least 0.71 either side of the line is a path of side-adjacent tiles at any angle.
  const leastBed = bends ? 0.75 : 1;
  for (let x = area.x, i = indexIn(channels, x, y); x < area.x + area.width; x++, i++) {
    const across = x * spacing - x0;
    const t = clamp((across * dx + down * dy) * perLength, 0, 1);
    const east = across - t * dx, south = down - t * dy;
    const way = Math.sqrt(east * east + south * south);
    let edge = half + t * widening;
    if (noise && edge > 0) edge *= 1 + UNEVEN.share / ONE / steepness * noise[i];
    const gap = way - edge;
    if (marsh) marsh[i] = Math.max(marsh[i], silt[k] + t * (silt[k + 1] - silt[k]) - gap);
    // The bar's width here, which is 0 on the outside of the bend.
    const sand = Math.max(0, bar * (dx * south - dy * east) / (way + 0.5));
    const tiles = gap > 0 ? steepness * (gap - (1 - BAR.slope) * Math.min(gap, sand)) : gap;
    if (tiles < away[i]) {
      away[i] = tiles;
      if (sediment) sediment[i] = edge < 0 && way < leastBed ? SEDIMENT.gravel : +(sand > 1.5 && Math.abs(gap) < sand);
    }
    if (way >= edge && way >= leastBed) continue;
    const bed = Math.max(leastBed, 0.3 * edge);
    const side = way < bed ? 0 : (way - bed) / (edge - bed);
    const here = deepest * (1 - side * (0.7 + 0.3 * side)) / (1 + side * sand);
    if (here > depth[i]) depth[i] = here;
  }
}

/** Adds the arrays that a channel needs beside the two that all do. */
function makeRoom(channels: Channels, { bends, silt }: Channel, spacing: number): void {
  if (bends) {
    channels.sediment ??= allocate("u8", tilesIn(channels));
    channels.noise ??= sampleOctaves(stretched(UNEVEN.waves, 1 / spacing), channels).data;
  }
  if (silt) channels.marsh ??= allocate("f32", tilesIn(channels), true).fill(-FRONT.tiles);
}

/** A drawn river deepens away from its edges, as a generated one of its width would. */
function addDrawn(channels: Channels, paint: Grid<"u8">, { riverWidth, riverDepth }: ChannelSettings): void {
  const toRiver = distanceField(paint, (i) => paint.data[i] === DRAWN_RIVER);
  const toLand = distanceField(paint, (i) => paint.data[i] !== DRAWN_RIVER);
  for (let y = channels.y, i = 0; y < channels.y + channels.height; y++) {
    for (let j = indexIn(paint, channels.x, y), end = j + channels.width; j < end; i++, j++) {
      const inside = DRAWN_SPREAD + (toRiver[j] === 0 ? toLand[j] - 1 : -toRiver[j]);
      channels.away[i] = Math.min(channels.away[i], -inside);
      const depth = Math.max(LEAST_DEPTH * clamp(inside, 0, 1), riverDepth * smoothstep(0, riverWidth / 2, inside));
      channels.depth[i] = Math.max(channels.depth[i], depth);
    }
  }
}

function dryChannels(rect: Rect, reach: number): Channels {
  const tiles = tilesIn(rect);
  return { ...rect, away: allocate("f32", tiles, true).fill(reach), depth: allocate("f32", tiles) };
}

/** Gives nothing if no water is within reach of the rectangle. */
export type FindChannels = (rect: Rect) => Channels | undefined;

/** The same waterways, with the gullies above their springs. */
export function withGullies(waterways: Waterways): Waterways<Channel> {
  const { rivers } = waterways;
  return { ...waterways, rivers: [...rivers, ...rivers.flatMap(({ gully }) => gully ?? [])] };
}

export function channelFinder(waterways: Waterways<Channel>, reach: number, settings: ChannelSettings): FindChannels {
  const { rivers, paint, spacing = 1 } = waterways;
  const bounds = rivers.map((river) => boundsOf(river, 0, river.x.length - 1, reach, spacing));
  const paintMargin = even(Math.max(reach + DRAWN_SPREAD, Math.ceil(settings.riverWidth / 2)) + 1);
  return (rect) => {
    const near = rivers.filter((_, n) => tilesIn(overlap(bounds[n], rect)) > 0);
    const drawing = paint && read(paint, grow(rect, paintMargin), "nearest");
    let channels: Channels | undefined;
    for (const river of near) {
      for (let k = 0; k < river.x.length - 1; k++) {
        const area = overlap(boundsOf(river, k, k + 1, reach, spacing), rect);
        // A long river's bounds hold many chunks that it never comes near.
        if (tilesIn(area) === 0) continue;
        channels ??= dryChannels(rect, reach);
        makeRoom(channels, river, spacing);
        for (let y = area.y; y < area.y + area.height; y++) addStretch(channels, river, k, area, y, spacing);
      }
    }
    if (drawing?.data.includes(DRAWN_RIVER)) addDrawn(channels ??= dryChannels(rect, reach), drawing, settings);
    return channels;
  };
}

/** Lowers the surface to the channels' profile. The rock goes down with it, so beds and banks keep some dirt to dig. */
export function cutBed({ away, depth }: Channels, rock: Int32Array, dirt: Int32Array, settings: ChannelSettings): void {
  const water = settings.waterHeight * ROCK_UNIT;
  const soil = Math.ceil(settings.dirtDropCount / 4);
  for (let i = 0; i < away.length; i++) {
    if (away[i] >= BANK_TILES) continue;
    const profile = depth[i] > 0 ? -Math.ceil(depth[i]) : Math.floor(bankHeight(away[i]));
    const surface = rock[i] - water + dirt[i] * ROCK_UNIT;
    const excess = surface / ROCK_UNIT - profile;
    if (excess <= 0) continue;
    const removed = Math.ceil(excess * (1 - smoothstep(BANK_TILES / 2, BANK_TILES, away[i])));
    const ofDirt = clamp(dirt[i] - soil, 0, removed);
    dirt[i] -= ofDirt;
    rock[i] -= (removed - ofDirt) * ROCK_UNIT;
  }
}

interface ChannelJob {
  rock: Layer<"i32">;
  dirt: Layer<"i32">;
  waterways: Waterways;
  settings: ChannelSettings;
}

export const channelStage: Stage<ChannelJob> = {
  module: import.meta.url,
  name: "channels",
  margin: () => BANK_TILES,
  start(job) {
    const channelsIn = channelFinder(withGullies(job.waterways), BANK_TILES, job.settings);
    return (chunk) => {
      const channels = channelsIn(chunk);
      if (!channels) return;
      const rock = read(job.rock, chunk), dirt = read(job.dirt, chunk);
      const { marsh, away, noise } = channels;
      if (marsh && noise) laySilt({ inside: marsh, away, noise }, rock.data, dirt.data, job.settings.waterHeight);
      cutBed(channels, rock.data, dirt.data, job.settings);
      write(job.rock, rock);
      write(job.dirt, dirt);
    };
  },
};

/** Changes the rock and the dirt in place. */
export async function cutChannels(engine: Engine, job: ChannelJob): Promise<void> {
  await engine.sweep(channelStage, job, job.rock, { share: 1 });
}
