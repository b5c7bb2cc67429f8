// The figures that sum up a field's heights.
import { percent } from "../base/numbers.ts";
import type { Engine, Stage, SweepOptions } from "../compute/stage.ts";
import type { Grid } from "../grid/grid.ts";
import { countFromZero, type Extremes, rangeOf } from "../grid/range.ts";
import { inReadingOrder, type Size, type Spot } from "../grid/rect.ts";
import { type HeightField, readHeights } from "./field.ts";

export interface HeightStatistics {
  /** The percentage of tiles at or above the water line. */
  landPercent: number;
  /** Of equals, the first in reading order. */
  highest: Spot;
  lowest: Spot;
}

/** The statistics of one chunk. `land` is a count. */
export type ChunkStatistics = Omit<HeightStatistics, "landPercent"> & { land: number };

export function statisticsOf({ x, y, width, data }: Grid<"f32" | "i32">): ChunkStatistics {
  const { lowest, highest } = rangeOf(data);
  const spot = (height: number): Spot => {
    const i = data.indexOf(height);
    return { x: x + i % width, y: y + Math.floor(i / width), height };
  };
  return { land: countFromZero(data), highest: spot(highest), lowest: spot(lowest) };
}

export function joinStatistics(parts: readonly ChunkStatistics[], { width, height }: Size): HeightStatistics {
  return {
    landPercent: percent(parts.reduce((sum, { land }) => sum + land, 0), width * height),
    highest: parts.map(({ highest }) => highest).sort((a, b) => b.height - a.height || inReadingOrder(a, b))[0],
    lowest: parts.map(({ lowest }) => lowest).sort((a, b) => a.height - b.height || inReadingOrder(a, b))[0],
  };
}

export const statisticsStage: Stage<HeightField, ChunkStatistics> = {
  module: import.meta.url,
  name: "statistics",
  start: (field) => (chunk) => statisticsOf(readHeights(field, chunk)),
};

export async function measureHeights(
  engine: Engine,
  field: HeightField,
  options?: SweepOptions<ChunkStatistics>,
): Promise<HeightStatistics> {
  return joinStatistics(await engine.sweep(statisticsStage, field, field, options), field);
}

export function extremesOf({ lowest, highest }: HeightStatistics): Extremes {
  return { lowest: lowest.height, highest: highest.height };
}
