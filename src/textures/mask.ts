// Where the land fits some bounds on its slope, height and drained area, as weights from 0 to 1.
import { smoothstep } from "../base/numbers.ts";
import type { Heightmap, HeightmapLike } from "../heights/heightmap.ts";
import { drainedSamples } from "../hydrology/network.ts";
import type { Bounds } from "../settings/biome_row.ts";
import type { Surface } from "../wurm/world.ts";
import { landOf, type ScaledLand, type SlopeRow, slopeRows, type TextureOptions } from "./land.ts";

/** A mask is 1 from `min` to `max`, both included. */
export interface SoftBounds extends Bounds {
  /** How far beyond them it reaches 0. Default 0, which is a hard edge. */
  fade?: number;
}

/** A sample must fit all that are given. */
export interface MaskFilter {
  /** In degrees from level. */
  slope?: SoftBounds;
  /** In metres above the sea. */
  height?: SoftBounds;
  /** The square metres whose rain runs across the sample. It depends on the whole map. */
  drainedArea?: SoftBounds;
}

/** Gives what writes one measure of each sample in a row. */
type Measure = (land: ScaledLand) => (row: SlopeRow, out: Float64Array) => void;

const MEASURES: Record<keyof MaskFilter, Measure> = {
  slope: () => ({ east, south }, out) => {
    for (let i = 0; i < out.length; i++) {
      out[i] = Math.atan(Math.sqrt(east[i] * east[i] + south[i] * south[i])) * 180 / Math.PI;
    }
  },
  height: ({ data, seaLevel, heightScale }) => ({ sample }, out) => {
    for (let i = 0; i < out.length; i++) out[i] = (data[sample + i] - seaLevel) * heightScale;
  },
  drainedArea(land) {
    const counts = drainedSamples(land, land.seaLevel);
    const cell = land.cellSize * land.cellSize;
    return ({ sample }, out) => {
      for (let i = 0; i < out.length; i++) out[i] = counts[sample + i] * cell;
    };
  },
};

/** For each sample, measured. */
const DRAINAGE_BYTES = 24;

const MEASURE_NAMES = Object.keys(MEASURES) as (keyof MaskFilter)[];

export function mask(map: HeightmapLike | Surface, where: MaskFilter, options: TextureOptions): Heightmap {
  const land = landOf(map, options, where.drainedArea ? DRAINAGE_BYTES : 0);
  const tests = MEASURE_NAMES.flatMap((name) =>
    where[name] ? { bounds: where[name], measure: MEASURES[name](land) } : []
  );
  const { width, height } = land.rect;
  const data = new Float32Array(width * height).fill(1);
  const values = new Float64Array(width);
  for (const row of slopeRows(land)) {
    for (const { bounds, measure } of tests) {
      measure(row, values);
      weighRow(values, bounds, data.subarray(row.pixel));
    }
  }
  return { width, height, data };
}

function weighRow(values: Float64Array, bounds: SoftBounds, weights: Float32Array): void {
  // All are rounded as heights are. Otherwise 3 units of 0.1 m would be above a max of 0.3.
  const min = Math.fround(bounds.min ?? -Infinity), max = Math.fround(bounds.max ?? Infinity);
  const { fade = 0 } = bounds;
  for (let i = 0; i < values.length; i++) {
    const value = Math.fround(values[i]);
    if (value < min) weights[i] *= 1 - smoothstep(0, fade, min - value);
    else if (value > max) weights[i] *= 1 - smoothstep(0, fade, value - max);
  }
}
