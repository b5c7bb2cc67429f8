// What one stretch of a channel, from a point to the next, does to the tiles around it.
import { clamp, smoothstep } from "../../base/numbers.ts";
import { indexIn } from "../../grid/grid.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Channel } from "./river.ts";
import { MOST_UNEVEN, unevenness } from "./unevenness.ts";

/** Uneven banks move in and out by about this share of the half width. */
const UNEVEN = 0.26;
/** A sand bar is as wide as some tiles and a share of the half width, and has `slope` of a bank's slope. */
const BAR = { tiles: 2, share: 0.6, mostTiles: 9, leastTiles: 1.5, slope: 0.35 };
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
  /** 1 for each tile of a sand bar, if any channel has bends. */
  bars?: Uint8Array;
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
  return Math.max(1, edge + reach + (1 - BAR.slope) * Math.abs(barAt(channel, k)));
}

/** One object serves for every stretch, so that the loop over tiles meets only one kind of thing. */
export class Stretch {
  #x = 0.5;
  #y = 0.5;
  #dx = 0.5;
  #dy = 0.5;
  #half = 0.5;
  #widening = 0.5;
  #deepest = 0.5;
  #steepness = 0.5;
  #uneven = 0.5;
  #bar = 0.5;
  #leastBed = 0.5;
  /** No tile's `away` is less than its way from the line by more than this. */
  #slack = 0.5;

  constructor(private readonly spacing: number) {}

  /** Adds the stretch of `channel` from point `k` to the next, over `area`. */
  add(channels: Channels, channel: Channel, k: number, area: Rect): void {
    const { x, y, width, depth, bends, gorge } = channel;
    this.#x = x[k];
    this.#y = y[k];
    this.#dx = x[k + 1] - x[k];
    this.#dy = y[k + 1] - y[k];
    this.#half = width[k] / 2;
    this.#widening = width[k + 1] / 2 - width[k] / 2;
    this.#deepest = Math.max(depth[k], depth[k + 1]);
    this.#steepness = gorge ? 1 + (GORGE.steepness - 1) * smoothstep(gorge + GORGE.easing, gorge, k) : 1;
    this.#uneven = bends ? UNEVEN / this.#steepness : 0;
    this.#bar = barAt(channel, k) / Math.sqrt(this.#dx * this.#dx + this.#dy * this.#dy || 1);
    // A flat bed at least 0.71 either side of the line is a path of side-adjacent tiles at any angle.
    this.#leastBed = bends ? 0.75 : 1;
    this.#slack = Math.max(1, radiusAt(channel, k, 0), radiusAt(channel, k + 1, 0)) + 0.01;
    for (let row = area.y; row < area.y + area.height; row++) this.#addRow(channels, area, row);
  }

  #addRow(channels: Channels, area: Rect, y: number): void {
    const { away } = channels;
    const { spacing } = this;
    const dx = this.#dx, dy = this.#dy;
    const perLength = 1 / (dx * dx + dy * dy || 1);
    const down = y * spacing - this.#y;
    const left = this.#x, slack = this.#slack;
    for (let x = area.x, i = indexIn(channels, x, y), end = i + area.width; i < end; x++, i++) {
      const across = x * spacing - left;
      const t = clamp((across * dx + down * dy) * perLength, 0, 1);
      const east = across - t * dx, south = down - t * dy;
      const squared = east * east + south * south;
      const nearest = Math.max(0, away[i]) + slack;
      if (squared >= nearest * nearest) continue;
      let edge = this.#half + t * this.#widening;
      if (this.#uneven > 0 && edge > 0) edge *= 1 + this.#uneven * unevenness(x * spacing, y * spacing);
      this.#addTile(channels, i, Math.sqrt(squared), edge, dx * south - dy * east);
    }
  }

  /**
   * `way` and `edge` are the tile's and the bank's from the line. `right` is its way to the right, times the length.
   */
  #addTile({ away, depth, bars }: Channels, i: number, way: number, edge: number, right: number): void {
    const gap = way - edge;
    // The bar's width here, which is 0 on the outside of the bend.
    const sand = Math.max(0, this.#bar * right / (way + 0.5));
    const tiles = gap > 0 ? this.#steepness * (gap - (1 - BAR.slope) * Math.min(gap, sand)) : gap;
    if (tiles < away[i]) {
      away[i] = tiles;
      if (bars) bars[i] = +(sand > BAR.leastTiles && Math.abs(gap) < sand);
    }
    if (gap >= 0 && way >= this.#leastBed) return;
    const bed = Math.max(this.#leastBed, 0.3 * edge);
    const side = way < bed ? 0 : (way - bed) / (edge - bed);
    const here = this.#deepest * (1 - side * (0.7 + 0.3 * side)) / (1 + side * sand);
    if (here > depth[i]) depth[i] = here;
  }
}
