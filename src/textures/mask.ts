// Where the land fits some bounds on its slope, height and drained area, as weights from 0 to 1.
import { InputError } from "../base/errors.ts";
import { checkFields } from "../base/fields.ts";
import { smoothstep } from "../base/numbers.ts";
import { CHECKED_LATER } from "../base/values.ts";
import type { Heightmap, HeightmapLike } from "../heights/heightmap.ts";
import { LARGEST_HEIGHT } from "../heights/units.ts";
import type { Bounds } from "../settings/biome_row.ts";
import { drainedSamples } from "../hydrology/drained.ts";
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

interface Gauge {
  least: number;
  most: number;
  /** Gives what writes the measure of each sample in a row. */
  start(land: ScaledLand): (row: SlopeRow, out: Float64Array) => void;
}

const GAUGES: Record<keyof MaskFilter, Gauge> = {
  slope: {
    least: 0,
    most: 90,
    start: () => ({ east, south }, out) => {
      for (let i = 0; i < out.length; i++) {
        out[i] = Math.atan(Math.sqrt(east[i] * east[i] + south[i] * south[i])) * 180 / Math.PI;
      }
    },
  },
  height: {
    least: -LARGEST_HEIGHT,
    most: LARGEST_HEIGHT,
    start: ({ data, seaLevel, heightScale }) => ({ sample }, out) => {
      for (let i = 0; i < out.length; i++) out[i] = (data[sample + i] - seaLevel) * heightScale;
    },
  },
  drainedArea: {
    least: 0,
    most: LARGEST_HEIGHT,
    start(land) {
      const counts = drainedSamples(land, land.seaLevel);
      const cell = land.cellSize * land.cellSize;
      return ({ sample }, out) => {
        for (let i = 0; i < out.length; i++) out[i] = counts[sample + i] * cell;
      };
    },
  },
};

const MEASURE_NAMES = Object.keys(GAUGES) as (keyof MaskFilter)[];

export function mask(map: HeightmapLike | Surface, where: MaskFilter, options: TextureOptions): Heightmap {
  const land = landOf(map, options);
  checkFilter(where);
  const tests = MEASURE_NAMES.flatMap((name) =>
    where[name] ? { bounds: where[name], measure: GAUGES[name].start(land) } : []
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

function checkFilter(where: MaskFilter): void {
  checkFields("where", where, Object.fromEntries(MEASURE_NAMES.map((name) => [name, CHECKED_LATER])));
  for (const name of MEASURE_NAMES) {
    const bounds = where[name];
    if (bounds === undefined) continue;
    const { least, most } = GAUGES[name];
    const bound = { type: "number", min: least, max: most } as const;
    checkFields(name, bounds, { min: bound, max: bound, fade: { ...bound, min: 0 } });
    const { min = least, max = most } = bounds;
    if (min > max) throw new InputError(`${name} fits nothing: its min of ${min} is above its max of ${max}`);
  }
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
