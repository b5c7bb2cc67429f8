// A small map of pointy-top hexes, each at one of a few levels. Odd rows are shifted half a hex to the right:
//
//    (0,0) (1,0) (2,0)
//       (0,1) (1,1) (2,1)
//    (0,2) (1,2) (2,2)
import { clamp } from "../../base/numbers.ts";
import { checkOptions } from "../../base/values.ts";
import type { Point, Size } from "../../grid/rect.ts";
import type { Heightmap, HeightmapLike } from "../../heights/heightmap.ts";
import { create, normalize, resample } from "../../heights/operators.ts";
import { PRESETS } from "./presets.ts";

/** `data` is each hex's height from 0 to 1, row by row. */
export interface HexMap extends Heightmap {
  levelCount: number;
  /** Each hex's level, from 0 to `levelCount` − 1. */
  levels: Uint8Array;
}

export interface HexOptions {
  /** Hexes a side. Default 64. */
  size?: number;
  /** Default 5. */
  levels?: number;
  /** Passes that average each hex with its six neighbours. Default 1. */
  smoothing?: number;
  /** What to make of the heights. Without one, they are kept as they are. */
  preset?: "hills" | "canyons" | "town";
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
  preset: { type: "choice", choices: ["hills", "canyons", "town"], help: "What to make of the heights" },
} as const;

export const DEFAULT_HEX_SIZE = 64;

/** The hexes beside one, clockwise from the north-east. At the map's edge there are fewer than six. */
export function hexNeighbours({ width, height }: Size, x: number, y: number): Point[] {
  const right = x + (y & 1);
  const left = right - 1;
  return [[right, y - 1], [x + 1, y], [right, y + 1], [left, y + 1], [x - 1, y], [left, y - 1]]
    .filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height)
    .map(([x, y]) => ({ x, y }));
}

function smoothed(map: Heightmap): Heightmap {
  return create(map, (x, y) => {
    const hexes = [{ x, y }, ...hexNeighbours(map, x, y)];
    return hexes.reduce((sum, hex) => sum + map.data[hex.y * map.width + hex.x], 0) / hexes.length;
  });
}

/** The size of heightmap that a hex map samples: the hexes of two rows take turns along twice as many columns. */
export function sampledSize(size: number): Size {
  return { width: 2 * size, height: size };
}

/** Lays hexes over the whole of a heightmap of any size. */
export function hexMap(heightmap: HeightmapLike, options: HexOptions = {}): HexMap {
  checkOptions(options, HEX_OPTIONS);
  const { size = DEFAULT_HEX_SIZE, levels: levelCount = 5, smoothing = 1, preset } = options;
  const samples = resample(heightmap, sampledSize(size));
  let map = create({ width: size, height: size }, (x, y) => samples.data[y * samples.width + 2 * x + (y & 1)]);
  for (let pass = 0; pass < smoothing; pass++) map = smoothed(map);
  map = normalize(map);
  if (preset) map = PRESETS[preset](map, levelCount);
  return {
    ...map,
    levelCount,
    levels: Uint8Array.from(map.data, (height) => clamp(height * levelCount, 0, levelCount - 1)),
  };
}
