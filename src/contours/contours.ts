// Contours of a world, a heightmap file or a heightmap in memory.
import { checkOptions } from "../compute/options.ts";
import type { Engine } from "../compute/stage.ts";
import { InputError } from "../errors.ts";
import { type HeightField, type Relief, reliefOf } from "../height_field.ts";
import { MAX_PICTURE_SIDE } from "../pictures/png_header.ts";
import { type Source, type SourceOptions, withSource } from "../pipeline/source.ts";
import type { ContourMap } from "./contour_map.ts";
import { INTERVAL_RULE, levelNumbers, usualInterval } from "./levels.ts";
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
  interval: { ...INTERVAL_RULE, help: "Height between contours (default: a round number that gives up to 30 levels)" },
  size: {
    type: "integer",
    min: 1,
    max: MAX_PICTURE_SIDE,
    help: "Samples along the longer side, and so a picture's pixels (default: one a tile)",
  },
  simplify: { type: "number", min: 0, max: 1e6, help: "Tiles that a line may move so as to have fewer points" },
} as const;

/** What to draw of a field, with the numbers of its levels. */
export interface ContourPlan {
  sampling: Sampling;
  relief: Relief;
  levels: number[];
}

export async function planContours(engine: Engine, field: HeightField, options: ContourOptions): Promise<ContourPlan> {
  const { size } = options;
  const side = Math.max(field.width, field.height);
  if (size !== undefined && size > side) {
    throw new InputError(`size must be at most ${side}, the source's longer side, got ${size}`);
  }
  const relief = await reliefOf(engine, field, 1);
  const { interval = usualInterval(relief) } = options;
  const levels = levelNumbers(relief, interval);
  if (levels.length === 0) {
    const heights = `heights from ${relief.lowest} to ${relief.highest}`;
    engine.warn(`There are no contours: ${heights} cross no multiple of ${interval}.`);
  }
  return { sampling: { field, cells: cellsOf(field, size), interval }, relief, levels };
}

/** The lines and polygons at every multiple of the interval, in tile coordinates. */
export async function contours(source: Source, options: ContourOptions = {}): Promise<ContourMap> {
  checkOptions(options, CONTOUR_OPTIONS);
  return await withSource(source, options, { plan: { survey: 1, contours: 3 } }, async (run, field) => {
    const { sampling, levels } = await run.step("survey", (engine) => planContours(engine, field, options));
    return run.step("contours", async (engine) => simplified(await march(engine, sampling, levels), options.simplify));
  });
}
