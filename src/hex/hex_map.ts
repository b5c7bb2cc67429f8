// A small map of hexes, each at one of a few levels and, if it is of a world, with a terrain.
import { clamp } from "../base/numbers.ts";
import { rangeOf } from "../grid/range.ts";
import type { Rect } from "../grid/rect.ts";
import type { HeightField } from "../heights/field.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { normalize } from "../heights/operators.ts";
import { coverOf, type Ground, type HexTerrain, isWater, TERRAIN } from "./cover.ts";
import {
  type Dimensions,
  groundRect,
  hexNeighbours,
  keepsProportions,
  type Lattice,
  latticeFor,
  type Orientation,
  ORIENTATIONS,
  SIDES,
} from "./lattice.ts";
import { PRESET_NAMES, type PresetName, PRESETS } from "./presets.ts";
import { heightsAtHexes, type Stepwise } from "./samples.ts";
import { terrainOf } from "./terrain.ts";

/** `data` is each hex's height from 0 to 1, row by row. */
export interface HexMap extends Heightmap {
  /** Whether a hex has a corner or a side at the top. Default `pointy`. */
  orientation?: Orientation;
  levelCount: number;
  /** Each hex's level, from 0 to `levelCount` − 1. */
  levels: Uint8Array;
  /** Whether level 0 is the water, and nothing else. */
  hasSea?: boolean;
  /** Each hex's terrain, if the map is of a world. */
  terrain?: HexTerrain[];
}

export interface HexOptions extends Dimensions {
  /** Default 5. */
  levels?: number;
  /** Passes that average each hex with its six neighbours. Default 1. */
  smoothing?: number;
  /** What to make of the heights. Without one, they are kept as they are. */
  preset?: PresetName;
  /** Ground below this is level 0, unless there is a preset. Default: a world's water, and otherwise none. */
  seaLevel?: number;
  /** Whether a world's map has terrain. Default true, unless there is a preset. */
  terrain?: boolean;
}

export const HEX_OPTIONS = {
  size: { type: "integer", ...SIDES, help: "Hexes a side, with the ground stretched to fit (default 64)" },
  width: { type: "integer", ...SIDES, help: "Columns, instead of --size. The ground keeps its proportions" },
  height: { type: "integer", ...SIDES, help: "Rows, with or without --width" },
  orientation: { type: "choice", choices: ORIENTATIONS, help: "The top of a hex (default pointy)" },
  levels: { type: "integer", min: 2, max: 64, help: "How many levels (default 5)" },
  smoothing: {
    type: "integer",
    min: 0,
    max: 100,
    help: "Passes that average each hex with its neighbours (default 1)",
  },
  preset: { type: "choice", choices: PRESET_NAMES, help: "What to make of the heights" },
  terrain: { type: "boolean", help: "Give a world or a style its terrain (the default), or only levels" },
} as const;

/** A hex and its neighbours. */
const CLUSTER = 7;
/** Of a band: enough that rounding carries no hex across the shore. */
const SHORE_GAP = 0.01;

/** For each hex, its own index and then its neighbours', with −1 for those that it lacks. */
function clustersOf(lattice: Lattice): Int32Array {
  const { width, height } = lattice;
  const clusters = new Int32Array(CLUSTER * width * height).fill(-1);
  for (let i = 0; i < width * height; i++) {
    const around = hexNeighbours(lattice, i % width, Math.floor(i / width));
    clusters.set([i, ...around.map(({ x, y }) => y * width + x)], CLUSTER * i);
  }
  return clusters;
}

function smoothed(map: Heightmap & Lattice, passes: number): Heightmap {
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

/** Gives the water the lowest band, and spreads the land over the others. */
function aboutSea(map: Heightmap, isWet: (hex: number) => boolean, seaLevel: number, levelCount: number): Heightmap {
  const { lowest, highest } = rangeOf(map.data);
  const share = (part: number, whole: number): number => whole > 0 ? clamp(part / whole, 0, 1) : 0;
  const data = map.data.map((height, i) => {
    const bands = isWet(i)
      ? Math.min(1 - SHORE_GAP, share(height - lowest, seaLevel - lowest))
      : Math.max(1 + SHORE_GAP, 1 + (levelCount - 1) * share(height - seaLevel, highest - seaLevel));
    return bands / levelCount;
  });
  return { ...map, data };
}

/** What a map is made from. A style's heights may be its shape's, while its terrain is always its surface's. */
export interface HexSource {
  field: HeightField;
  surface?: Omit<Ground, "seaLevel">;
}

/** Of the work on a source that has a surface. */
const SHARES = { heights: 0.7, cover: 0.2, terrain: 0.1 };

function* asShare<Result>(share: number, work: Stepwise<Result>): Stepwise<Result> {
  let step = work.next();
  for (; !step.done; step = work.next()) yield share * step.value;
  return step.value;
}

function* terrainOn(surface: Ground, lattice: Lattice, ground: Rect): Stepwise<HexTerrain[]> {
  const cover = yield* asShare(SHARES.cover, coverOf(surface));
  return yield* asShare(SHARES.terrain, terrainOf(cover, lattice, ground));
}

/** How many times as wide as it is high the ground is. */
export function aspectOf({ width, height, spacing = { x: 1, y: 1 } }: HeightField): number {
  return Math.max(1, width - 1) * spacing.x / (Math.max(1, height - 1) * spacing.y);
}

export function* hexMapOf({ field, surface }: HexSource, options: HexOptions): Stepwise<HexMap> {
  const { levels: levelCount = 5, smoothing = 1, preset, terrain: wantsTerrain = true } = options;
  const { seaLevel = field.scale?.seaLevel } = options;
  const world = surface && !preset ? { ...surface, seaLevel: seaLevel ?? 0 } : undefined;
  const isStretched = !keepsProportions(options);
  const lattice = latticeFor(options, aspectOf(field));
  // A world is an island, so more sea fills the map. Other ground has nothing beyond it, and must be cropped.
  const ground = groundRect(lattice, aspectOf(field), isStretched ? "stretch" : world ? "contain" : "cover");

  const rough = yield* asShare(world ? SHARES.heights : 1, heightsAtHexes(field, lattice, ground));
  const terrain = world && (yield* terrainOn(world, lattice, ground));
  // The coast is not that of the smoothed heights, which would carry the hills out to sea. A map of a `size` is promised
  // the levels that its heights alone give.
  const isWet = (i: number): boolean =>
    terrain && !isStretched ? isWater(TERRAIN[terrain[i]]) : rough.data[i] < seaLevel!;

  const hasSea = seaLevel !== undefined && !preset;
  let map = smoothed({ ...rough, ...lattice }, smoothing);
  map = hasSea ? aboutSea(map, isWet, seaLevel, levelCount) : normalize(map);
  if (preset) map = PRESETS[preset](map, levelCount);
  return {
    ...map,
    ...lattice,
    ...hasSea && { hasSea },
    levelCount,
    levels: Uint8Array.from(map.data, (height) => clamp(height * levelCount, 0, levelCount - 1)),
    ...terrain && wantsTerrain && { terrain },
  };
}
