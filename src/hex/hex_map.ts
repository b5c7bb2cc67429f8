// A small map of pointy-top hexes, each at one of a few levels. Odd rows are shifted half a hex to the right:
//
//    (0,0) (1,0) (2,0)
//       (0,1) (1,1) (2,1)
//    (0,2) (1,2) (2,2)
import { clamp } from "../base/numbers.ts";
import { rangeOf } from "../grid/range.ts";
import type { Point, Size } from "../grid/rect.ts";
import { type Heightmap, type Heights, isWorld } from "../heights/heightmap.ts";
import { create, normalize, resample } from "../heights/operators.ts";
import { PRESET_NAMES, type PresetName, PRESETS } from "./presets.ts";

/** `data` is each hex's height from 0 to 1, row by row. */
export interface HexMap extends Heightmap {
  levelCount: number;
  /** Each hex's level, from 0 to `levelCount` − 1. */
  levels: Uint8Array;
  /** Whether level 0 is the water, and nothing else. */
  hasSea?: boolean;
}

export interface HexOptions {
  /** Hexes a side. Default 64. */
  size?: number;
  /** Default 5. */
  levels?: number;
  /** Passes that average each hex with its six neighbours. Default 1. */
  smoothing?: number;
  /** What to make of the heights. Without one, they are kept as they are. */
  preset?: PresetName;
  /** Ground below this is level 0, unless there is a preset. Default: a world's water, and otherwise none. */
  seaLevel?: number;
}

export const HEX_OPTIONS = {
  size: { type: "integer", min: 2, max: 512, help: "Hexes a side (default 64)" },
  levels: { type: "integer", min: 2, max: 64, help: "How many levels (default 5)" },
  smoothing: {
    type: "integer",
    min: 0,
    max: 100,
    help: "Passes that average each hex with its neighbours (default 1)",
  },
  preset: { type: "choice", choices: PRESET_NAMES, help: "What to make of the heights" },
} as const;

/** A hex and its neighbours. */
const CLUSTER = 7;
/** Of a band: enough that rounding carries no hex across the shore. */
const SHORE_GAP = 0.01;

export const DEFAULT_HEX_SIZE = 64;

/**
 * The hexes beside one, clockwise from the north-east. At the map's edge there are fewer than six.
 * @example
 * ```ts
 * for (const { x, y } of hexNeighbours({ width: 32, height: 32 }, 5, 3)) console.log(x, y);
 * ```
 */
export function hexNeighbours({ width, height }: Size, x: number, y: number): Point[] {
  const right = x + (y & 1);
  const left = right - 1;
  return [[right, y - 1], [x + 1, y], [right, y + 1], [left, y + 1], [x - 1, y], [left, y - 1]]
    .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
    .map(([x, y]) => ({ x, y }));
}

/** For each hex, its own index and then its neighbours', with −1 for those that it lacks. */
function clustersOf(size: Size): Int32Array {
  const { width, height } = size;
  const clusters = new Int32Array(CLUSTER * width * height).fill(-1);
  for (let i = 0; i < width * height; i++) {
    const around = hexNeighbours(size, i % width, Math.floor(i / width));
    clusters.set([i, ...around.map(({ x, y }) => y * width + x)], CLUSTER * i);
  }
  return clusters;
}

function smoothed(map: Heightmap, passes: number): Heightmap {
  const clusters = clustersOf(map);
  let heights = map.data.slice(), means = map.data.slice();
  for (let pass = 0; pass < passes; pass++) {
    for (let i = 0; i < means.length; i++) {
      let sum = 0, count = 0;
      while (count < CLUSTER && clusters[CLUSTER * i + count] >= 0) sum += heights[clusters[CLUSTER * i + count++]];
      means[i] = sum / count;
    }
    [heights, means] = [means, heights];
  }
  return { ...map, data: heights };
}

/**
 * Gives the water the lowest band, and spreads the land over the others. The coast is that of the `rough` heights,
 * since smoothing would carry the hills out to sea.
 */
function aboutSea(map: Heightmap, rough: Heightmap, seaLevel: number, levelCount: number): Heightmap {
  const { lowest, highest } = rangeOf(map.data);
  const share = (part: number, whole: number): number => whole > 0 ? clamp(part / whole, 0, 1) : 0;
  const data = map.data.map((height, i) => {
    const bands = rough.data[i] < seaLevel
      ? Math.min(1 - SHORE_GAP, share(height - lowest, seaLevel - lowest))
      : Math.max(1 + SHORE_GAP, 1 + (levelCount - 1) * share(height - seaLevel, highest - seaLevel));
    return bands / levelCount;
  });
  return { ...map, data };
}

/** The size of heightmap that a hex map samples: the hexes of two rows take turns along twice as many columns. */
export function sampledSize(size: number): Size {
  return { width: 2 * size, height: size };
}

export function hexMap(heightmap: Heights, options: HexOptions = {}): HexMap {
  const { size = DEFAULT_HEX_SIZE, levels: levelCount = 5, smoothing = 1, preset } = options;
  const { seaLevel = typeof heightmap === "string" || isWorld(heightmap) ? 0 : undefined } = options;
  const samples = resample(heightmap, sampledSize(size));
  const rough = create({ width: size, height: size }, (x, y) => samples.data[y * samples.width + 2 * x + (y & 1)]);
  const hasSea = seaLevel !== undefined && !preset;
  let map = smoothed(rough, smoothing);
  map = hasSea ? aboutSea(map, rough, seaLevel, levelCount) : normalize(map);
  if (preset) map = PRESETS[preset](map, levelCount);
  return {
    ...map,
    ...hasSea && { hasSea },
    levelCount,
    levels: Uint8Array.from(map.data, (height) => clamp(height * levelCount, 0, levelCount - 1)),
  };
}
