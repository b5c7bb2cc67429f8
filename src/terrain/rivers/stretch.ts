// What the stretches of channels, each from a point to the next, do to the tiles around them.
import { smoothstep } from "../../base/numbers.ts";
import { allocate } from "../../grid/arena.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../../grid/kernels.ts";
import { type Rect, tilesIn } from "../../grid/rect.ts";
import { BAR_SLOPE } from "./profile.ts";
import type { Channel } from "./river.ts";
import { MOST_UNEVEN, unevenPattern } from "./unevenness.ts";

/** Uneven banks move in and out by about this share of the half width. */
const UNEVEN = 0.26;
/** A sand bar is as wide as some tiles and a share of the half width. */
const BAR = { tiles: 2, share: 0.6, mostTiles: 9 };
/** A gorge's banks are so many times as steep, and ease over so many points below it. */
const GORGE = { steepness: 3, easing: 8 };

/** The water in one rectangle. */
export interface Channels extends Rect {
  /**
   * Tiles from the nearest water's edge, negative in the water. It stops at the reach that was asked for. A bank's
   * height follows from it, so it counts short up a gentle bank and long up a steep one.
   */
  away: Float32Array;
  depth: Float32Array;
  /** 1 for each tile of a sand bar. */
  bars?: Uint8Array;
}

export function dryChannels(rect: Rect, reach: number): Required<Channels> {
  const tiles = tilesIn(rect);
  const away = allocate("f32", tiles, true).fill(reach);
  return { ...rect, away, depth: allocate("f32", tiles), bars: allocate("u8", tiles) };
}

/** The tiles that the bar at a channel's point `k` takes: positive on its right, and negative on its left. */
function barAt({ width, bends }: Channel, k: number): number {
  return bends ? bends[k] * Math.min(BAR.mostTiles, BAR.tiles + BAR.share * width[k] / 2) : 0;
}

/** How far from its point `k` a channel's `away` can be less than `reach`. */
export function radiusAt(channel: Channel, k: number, reach: number): number {
  const half = channel.width[k] / 2;
  if (!channel.bends) return half + reach;
  const edge = half > 0 ? half * (1 + MOST_UNEVEN * UNEVEN) : half;
  return Math.max(1, edge + reach + (1 - BAR_SLOPE) * Math.abs(barAt(channel, k)));
}

/** The stretch of a channel from its point `k` to the next, and the samples that it can change. */
export interface Stretch {
  channel: Channel;
  k: number;
  area: Rect;
}

/** Only a channel that bends has uneven banks, so without `hasBends` their noise is not made. */
export function addStretches(
  channels: Required<Channels>,
  stretches: Iterable<Stretch>,
  spacing: number,
  hasBends: boolean,
): void {
  const { x, y, width, away, depth, bars } = channels;
  const noise = hasBends ? unevenPattern() : 0;
  inKernelMemory([away, depth, bars, noise], ([aways, depths, sand, pattern]) => {
    kernels.useChannels(aways, depths, sand, pattern, x, y, width, spacing);
    for (const stretch of stretches) addStretch(stretch);
    copyFromKernel(aways, away);
    copyFromKernel(depths, depth);
    copyFromKernel(sand, bars);
  });
}

function addStretch({ channel, k, area }: Stretch): void {
  const { x, y, width, depth, bends, gorge } = channel;
  const dx = x[k + 1] - x[k], dy = y[k + 1] - y[k];
  const half = width[k] / 2, widening = width[k + 1] / 2 - half;
  const deepest = Math.max(depth[k], depth[k + 1]);
  const steepness = gorge ? 1 + (GORGE.steepness - 1) * smoothstep(gorge + GORGE.easing, gorge, k) : 1;
  const uneven = bends ? UNEVEN / steepness : 0;
  const bar = barAt(channel, k) / Math.sqrt(dx * dx + dy * dy || 1);
  // A flat bed at least 0.71 either side of the line is a path of side-adjacent tiles at any angle.
  const leastBed = bends ? 0.75 : 1;
  // No tile's `away` is less than its way from the line by more than this.
  const slack = Math.max(1, radiusAt(channel, k, 0), radiusAt(channel, k + 1, 0)) + 0.01;
  const section = [half, widening, deepest, steepness, uneven, bar, leastBed, slack] as const;
  kernels.addStretch(area.x, area.y, area.width, area.height, x[k], y[k], dx, dy, ...section);
}
