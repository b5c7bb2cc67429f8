// The figures that sum up a field's heights.
import { percent } from "../base/numbers.ts";
import type { Engine, Stage, SweepOptions } from "../compute/stage.ts";
import type { Grid } from "../grid/grid.ts";
import { type Extremes, rangeOf } from "../grid/range.ts";
import { inReadingOrder, type Size, type Spot } from "../grid/rect.ts";
import { type HeightField, readHeights } from "./field.ts";

export interface Survey {
  /** The percentage of tiles at or above the water line. */
  landPercent: number;
  /** Of equals, the first in reading order. */
  highest: Spot;
  lowest: Spot;
}

/** The survey of one chunk. `land` is a count. */
export type SurveyPart = Omit<Survey, "landPercent"> & { land: number };

export function surveyOf({ x, y, width, data }: Grid<"f32" | "i32">): SurveyPart {
  const { lowest, highest } = rangeOf(data);
  const spot = (height: number): Spot => {
    const i = data.indexOf(height);
    return { x: x + i % width, y: y + Math.floor(i / width), height };
  };
  return { land: landIn(data), highest: spot(highest), lowest: spot(lowest) };
}

function landIn(heights: Float32Array | Int32Array): number {
  let land = 0;
  for (let i = 0; i < heights.length; i++) land += +(heights[i] >= 0);
  return land;
}

export function joinSurveys(parts: readonly SurveyPart[], { width, height }: Size): Survey {
  return {
    landPercent: percent(parts.reduce((sum, { land }) => sum + land, 0), width * height),
    highest: parts.map(({ highest }) => highest).sort((a, b) => b.height - a.height || inReadingOrder(a, b))[0],
    lowest: parts.map(({ lowest }) => lowest).sort((a, b) => a.height - b.height || inReadingOrder(a, b))[0],
  };
}

export const surveyStage: Stage<HeightField, SurveyPart> = {
  module: import.meta.url,
  name: "survey",
  start: (field) => (chunk) => surveyOf(readHeights(field, chunk)),
};

export async function survey(engine: Engine, field: HeightField, options?: SweepOptions<SurveyPart>): Promise<Survey> {
  return joinSurveys(await engine.sweep(surveyStage, field, field, options), field);
}

export function extremesOf({ lowest, highest }: Survey): Extremes {
  return { lowest: lowest.height, highest: highest.height };
}
