// Contours of a world, a heightmap file or a heightmap in memory.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import type { Extremes } from "../grid/range.ts";
import type { Spot } from "../grid/rect.ts";
import { type HeightField, isSmall } from "../heights/field.ts";
import { type Source, type SourceOptions, withSource } from "../heights/source.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { MAX_PICTURE_SIDE } from "../png/header.ts";
import type { ContourMap } from "./contour_map.ts";
import { levelNumbers, usualInterval } from "./levels.ts";
import { march } from "./marching.ts";
import { cellsOf, type Sampling } from "./sampling.ts";
import { simplified } from "./simplify.ts";

export interface ContourOptions extends SourceOptions {
  /** The height between contours, in the source's units. Default: a round number that gives up to 30 levels. */
  interval?: number;
  /** How many samples to take along the longer side. Default: all. */
  size?: number;
  /** How many tiles a line may move so as to have fewer points. Default 0. */
  simplify?: number;
}

export const CONTOUR_OPTIONS = {
  interval: {
    type: "number",
    min: 1e-9,
    max: 1e30,
    help: "Height between contours (default: a round number that gives up to 30 levels)",
  },
  size: {
    type: "integer",
    min: 1,
    max: MAX_PICTURE_SIDE,
    help: "Samples along the longer side, and so a picture's pixels (default: one a tile)",
  },
  simplify: { type: "number", min: 0, max: 1e6, help: "Tiles that a line may move so as to have fewer points" },
} as const;

/** What to draw of a field, with the numbers of its levels. */
interface ContourLevels {
  sampling: Sampling;
  relief: Extremes;
  summit: Spot;
  levels: number[];
}

export async function chooseLevels(
  engine: Engine,
  field: HeightField,
  options: ContourOptions,
): Promise<ContourLevels> {
  const { size } = options;
  const side = Math.max(field.width, field.height);
  if (size !== undefined && size > side) {
    throw new InputError(`size must be at most ${side}, the source's longer side, got ${size}`);
  }
  const figures = await measureHeights(engine, field, { share: 1, local: isSmall(field) });
  const relief = extremesOf(figures);
  const { interval = usualInterval(relief) } = options;
  const levels = levelNumbers(relief, interval);
  if (levels.length === 0) {
    const heights = `heights from ${relief.lowest} to ${relief.highest}`;
    engine.warn(`There are no contours: ${heights} cross no multiple of ${interval}.`);
  }
  return { sampling: { field, cells: cellsOf(field, size), interval }, relief, summit: figures.highest, levels };
}

export async function contourMap(engine: Engine, sampling: Sampling, levels: number[]): Promise<ContourMap> {
  const { georeference } = sampling.field;
  return { ...await march(engine, sampling, levels), ...georeference && { georeference } };
}

export function contoursOf(source: Source, options: ContourOptions): Promise<ContourMap> {
  return withSource(source, options, { costs: { levels: 1, contours: 3 } }, async (run, field) => {
    const { sampling, levels } = await run.step("levels", (engine) => chooseLevels(engine, field, options));
    return run.step("contours", async (engine) => {
      return simplified(await contourMap(engine, sampling, levels), options.simplify);
    });
  });
}
