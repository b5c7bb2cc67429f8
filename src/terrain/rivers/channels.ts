// The rivers' beds and banks, tile by tile. They are cut last, so that no dirt can wash in and dam them.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { distanceField } from "../../grid/distance.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../../grid/kernels.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { even, grow, meet, overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Only } from "../../settings/table.ts";
import { BANK_TILES, FRONT_TILES } from "./profile.ts";
import { type Channel, DRAWN_RIVER, gulliesOf, LEAST_DEPTH, type Waterways } from "./river.ts";
import { laySilt, marshFinder } from "./silt.ts";
import { addStretches, type Channels, dryChannels, radiusAt, type Stretch } from "./stretch.ts";

export const CHANNEL_SETTINGS = ["waterHeight", "dirtDropCount", "riverWidth", "riverDepth"] as const;
export type ChannelSettings = Only<typeof CHANNEL_SETTINGS>;

/** Farther from an uneven bank than this, every other stretch is enough to give the way to it. */
const NEAR_TILES = 4;
/** A long river's bounds hold many chunks that it never comes near, so it is searched in reaches of so many stretches. */
const REACH_STRETCHES = 32;
/** A drawn river spreads this far beyond its pixels, so that a line one pixel wide can be sailed. */
const DRAWN_SPREAD = 2;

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

/** Some stretches of a channel in a row, from its point `first` to its point `last`. */
interface Reach {
  channel: Channel;
  first: number;
  last: number;
  bounds: Rect;
}

function reachesOf(channel: Channel, sight: number, spacing: number): Reach[] {
  const stretches = channel.x.length - 1;
  return Array.from({ length: Math.ceil(stretches / REACH_STRETCHES) }, (_, n) => {
    const first = n * REACH_STRETCHES, last = Math.min(first + REACH_STRETCHES, stretches);
    return { channel, first, last, bounds: boundsOf(channel, first, last, sight, spacing) };
  });
}

function stretchesIn(rect: Rect, { channel, first, last }: Reach, sight: number, spacing: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let k = first; k < last; k++) {
    const isMinor = channel.bends && k % 2 === 1 && k < channel.x.length - 2;
    const area = overlap(boundsOf(channel, k, k + 1, isMinor ? Math.min(sight, NEAR_TILES) : sight, spacing), rect);
    if (tilesIn(area) > 0) stretches.push({ channel, k, area });
  }
  return stretches;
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

/** Gives nothing if no water is within reach of the rectangle. */
export type FindChannels = (rect: Rect) => Channels | undefined;

export function channelFinder(waterways: Waterways<Channel>, reach: number, settings: ChannelSettings): FindChannels {
  const { rivers, paint, spacing = 1 } = waterways;
  const reaches = rivers.flatMap((river) => reachesOf(river, reach, spacing));
  const paintMargin = even(Math.max(reach + DRAWN_SPREAD, Math.ceil(settings.riverWidth / 2)) + 1);
  return (rect) => {
    const near = reaches.filter(({ bounds }) => meet(bounds, rect));
    const drawing = paint && read(paint, grow(rect, paintMargin), "nearest");
    const stretchesOf = (part: Reach): Stretch[] => stretchesIn(rect, part, reach, spacing);
    let channels: Channels | undefined;
    if (near.some((part) => stretchesOf(part).length > 0)) {
      // A reach at a time, since a drawn river can put a million stretches in one chunk.
      const stretches = near.values().flatMap(stretchesOf);
      addStretches(channels = dryChannels(rect, reach), stretches, spacing, near.some(({ channel }) => channel.bends));
    }
    if (drawing?.data.includes(DRAWN_RIVER)) addDrawn(channels ??= dryChannels(rect, reach), drawing, settings);
    return channels;
  };
}

/** Lowers the surface to the channels' profile. The rock goes down with it, so beds and banks keep some dirt to dig. */
export function cutBed({ away, depth }: Channels, rock: Int32Array, dirt: Int32Array, settings: ChannelSettings): void {
  const water = settings.waterHeight * ROCK_UNIT;
  const soil = Math.ceil(settings.dirtDropCount / 4);
  inKernelMemory([rock, dirt, away, depth], ([rocks, dirts, aways, depths]) => {
    kernels.cutBed(rocks, dirts, aways, depths, away.length, water, soil);
    copyFromKernel(rocks, rock);
    copyFromKernel(dirts, dirt);
  });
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
    const { rivers, paint, spacing = 1 } = job.waterways;
    const waterways = { rivers: [...rivers, ...gulliesOf(rivers)], paint, spacing };
    const channelsIn = channelFinder(waterways, BANK_TILES, job.settings);
    const marshIn = marshFinder(rivers, FRONT_TILES, spacing);
    return (chunk) => {
      const inside = marshIn(chunk);
      const channels = channelsIn(chunk) ?? (inside && dryChannels(chunk, BANK_TILES));
      if (!channels) return;
      const rock = read(job.rock, chunk), dirt = read(job.dirt, chunk);
      if (inside) laySilt({ inside, away: channels.away, spacing }, rock, dirt.data, job.settings.waterHeight);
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
