// What a map of contours is drawn from: which heights get a line, and where the field is sampled. A smaller map takes
// its samples farther apart, and never blends them.
import { InputError } from "../base/errors.ts";
import { roundNumberFrom } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import type { Extremes } from "../grid/range.ts";
import type { Rect, Size, Spot } from "../grid/rect.ts";
import { type HeightField, isSmall, pickHeights } from "../heights/field.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";

/** With no interval given, there are at most this many levels. */
const USUAL_LEVELS = 30;
const MOST_LEVELS = 2 ** 16;
/** About 90 MB of GeoJSON, or 35 MB of SVG, which is as much as a browser will draw. */
export const MOST_POINTS = 5_000_000;

/** Without the stray last digits of a product such as 3 × 0.1. */
export function tidy(value: number): number {
  return Number(value.toPrecision(14));
}

export function usualInterval({ lowest, highest }: Extremes): number {
  return highest > lowest ? roundNumberFrom((highest - lowest) / USUAL_LEVELS) : 1;
}

/** The numbers of the levels that have ground both below them, and at or above them. */
export function levelNumbers({ lowest, highest }: Extremes, interval: number): number[] {
  const first = Math.floor(lowest / interval) + 1;
  const last = Math.floor(highest / interval);
  const length = last - first + 1;
  // Levels are counted in 32 bits.
  if (length <= MOST_LEVELS && Math.max(-first, last) < 2 ** 31 - 1) return Array.from({ length }, (_, i) => first + i);
  const enough = Math.max(usualInterval({ lowest, highest }), roundNumberFrom(Math.max(-lowest, highest) / 2 ** 30));
  throw new InputError(
    `an interval of ${interval} is too fine for heights from ${lowest} to ${highest}, ` +
      `which may have at most ${counted(MOST_LEVELS, "level")}: try --interval ${enough}`,
  );
}

/** A field cut into `cells`, each a pixel of a picture or a square for lines to cross. */
export interface Sampling {
  field: HeightField;
  cells: Size;
  interval: number;
}

/** The corners of some cells: where they are in the field, and their heights. */
interface Corners {
  columns: Int32Array;
  rows: Int32Array;
  heights: Float32Array;
}

/** In the field's proportions, with `size` along the longer side. */
function cellsOf({ width, height }: Size, size = Math.max(width, height)): Size {
  const scaled = (side: number): number => Math.max(1, Math.round(side * size / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

/** A height is at its tile's north-west corner. The corners on the east and south edges repeat their neighbours. */
export function cornersOf({ field, cells }: Sampling, rect: Rect): Corners {
  const spread = (first: number, count: number, step: number): Int32Array =>
    new Int32Array(count + 1).map((_, i) => Math.round((first + i) * step));
  const columns = spread(rect.x, rect.width, field.width / cells.width);
  const rows = spread(rect.y, rect.height, field.height / cells.height);
  return { columns, rows, heights: pickHeights(field, columns, rows) };
}

export interface LevelOptions {
  /** The height between contours, in the source's units. Default: a round number that gives up to 30 levels. */
  interval?: number;
  /** How many samples to take along the longer side. Default: all. */
  size?: number;
}

/** What to draw of a field, with the numbers of its levels. */
interface Levels {
  sampling: Sampling;
  relief: Extremes;
  summit: Spot;
  levels: number[];
}

export async function chooseLevels(engine: Engine, field: HeightField, options: LevelOptions): Promise<Levels> {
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
