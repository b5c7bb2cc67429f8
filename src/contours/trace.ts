// Contours of a function, without asking it for every point. A coarse grid of samples finds a place on each line, and
// the line is walked from there.
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import { rangeOf } from "../grid/range.ts";
import type { Rect, Size } from "../grid/rect.ts";
import type { Contour, ContourMap } from "./contour_map.ts";
import { levelNumbers, MOST_POINTS, tidy, usualInterval } from "./levels.ts";
import { contourOf } from "./polygons.ts";
import { CLEARANCE, Walker } from "./walk.ts";

export type HeightFunction = (x: number, y: number) => number;

/** The frame is `width` by `height`, with its top left at `x` and `y`, which default to 0. */
export interface TraceOptions extends Size {
  x?: number;
  y?: number;
  /** The heights to trace. */
  levels?: readonly number[];
  /** Instead of `levels`: every multiple of this. Default: a round number that gives up to 30 levels. */
  interval?: number;
  /** About how far apart a line's points are. Each is within a thousandth of this of the true line. Default 1. */
  step?: number;
  /** A hill or hollow that can hold a circle this wide is always found. Default: six steps. */
  smallest?: number;
}

const MOST_STEPS_A_SIDE = 2 ** 20;
const MOST_COARSE_POINTS = 2 ** 26;
/** Smooth ground needs no more. On a cliff or a flat, halving is faster. */
const SECANT_TRIES = 3;

/** The function on a lattice, with its heights at every `stride`th column and row, and at the last. */
class CoarseGrid {
  readonly columns: Float64Array;
  readonly rows: Float64Array;
  /** Places in `columns` and `rows`. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  readonly heights: Float64Array;

  constructor(private readonly source: HeightFunction, readonly frame: Rect, step: number, readonly stride: number) {
    const across = Math.ceil(frame.width / step), down = Math.ceil(frame.height / step);
    if (Math.max(across, down) > MOST_STEPS_A_SIDE || across * down / stride ** 2 > MOST_COARSE_POINTS) {
      throw new InputError(`a frame of ${across} × ${down} steps is too much to sample: raise step or smallest`);
    }
    const spread = (start: number, length: number, steps: number): Float64Array =>
      new Float64Array(steps + 1).map((_, i) => start + (i < steps ? i * length / steps : length));
    const coarse = (steps: number): Int32Array =>
      new Int32Array(Math.ceil(steps / stride) + 1).map((_, i) => Math.min(i * stride, steps));
    const columns = this.columns = spread(frame.x, frame.width, across);
    const rows = this.rows = spread(frame.y, frame.height, down);
    const xs = this.xs = coarse(across), ys = this.ys = coarse(down);
    this.heights = new Float64Array(xs.length * ys.length)
      .map((_, i) => this.heightAt(columns[xs[i % xs.length]], rows[ys[Math.floor(i / xs.length)]]));
  }

  heightAt(x: number, y: number): number {
    const height = this.source(x, y);
    if (Number.isFinite(height)) return height;
    throw new InputError(`the function must give finite numbers, got ${height} at (${x}, ${y})`);
  }

  /** The span from coarse point (i, j) to the next one east, or south, as a number. */
  span(i: number, j: number, isSouth: boolean): number {
    return 2 * (j * this.xs.length + i) + Number(isSouth);
  }

  /** The spans that have one end at or above the level and one below. */
  spansAcross(level: number): Set<number> {
    const { heights, xs: { length: width }, ys: { length: height } } = this;
    const spans = new Set<number>();
    for (let j = 0, at = 0; j < height; j++) {
      for (let i = 0; i < width; i++, at++) {
        const isHigh = heights[at] >= level;
        if (i + 1 < width && heights[at + 1] >= level !== isHigh) spans.add(this.span(i, j, false));
        if (j + 1 < height && heights[at + width] >= level !== isHigh) spans.add(this.span(i, j, true));
      }
    }
    return spans;
  }

  /** The span that a link of the lattice is part of, if any. */
  spanOf(x: number, y: number, dx: number, dy: number): number | undefined {
    const i = dx === 0 ? Math.ceil(x / this.stride) : Math.floor(Math.min(x, x + dx) / this.stride);
    const j = dy === 0 ? Math.ceil(y / this.stride) : Math.floor(Math.min(y, y + dy) / this.stride);
    return (dx === 0 ? this.xs[i] === x : this.ys[j] === y) ? this.span(i, j, dx === 0) : undefined;
  }

  searchSpan(span: number, walker: Walker): void {
    const { xs, ys } = this;
    const i = (span >> 1) % xs.length;
    const j = Math.floor((span >> 1) / xs.length);
    if (span & 1) { for (let y = ys[j]; y < ys[j + 1]; y++) walker.search(xs[i], y, 0, 1); }
    else for (let x = xs[i]; x < xs[i + 1]; x++) walker.search(x, ys[j], 1, 0);
  }
}

/** Where between 0 and 1 `excess` falls below zero, to within CLEARANCE. It is `above` at 0 and `below` at 1. */
function findLevel(excess: (t: number) => number, above: number, below: number): number {
  let from = 0, to = 1;
  const secant = (): number => from + (to - from) * above / (above - below);
  // Each try keeps clear of both ends, so one that is nearly right is followed by one just past the level.
  const margin = 0.9 * CLEARANCE;
  for (let tries = 0; to - from > CLEARANCE; tries++) {
    const halve = tries >= SECANT_TRIES || to - from < 2 * margin;
    const t = halve ? (from + to) / 2 : clamp(secant(), from + margin, to - margin);
    const value = excess(t);
    if (value >= 0) [from, above] = [t, value];
    else [to, below] = [t, value];
  }
  return secant();
}

function traceLevel(grid: CoarseGrid, level: number, countPoint: () => void): Contour {
  const { columns, rows } = grid;
  const known = new Map<number, number>();
  const spans = grid.spansAcross(level);
  const excessAt = (x: number, y: number): number =>
    known.getOrInsertComputed(y * columns.length + x, () => grid.heightAt(columns[x], rows[y]) - level);

  const walker = new Walker({
    columns,
    rows,
    isHigh: (x, y) => excessAt(x, y) >= 0,
    crossing(x, y, dx, dy): number {
      countPoint();
      // Two lines between two coarse points hide each other. Searching every span that a known line crosses finds the
      // second, so that no hole is ever found without the outline around it.
      const span = grid.spanOf(x, y, dx, dy);
      if (span !== undefined) spans.add(span);
      const across = columns[x + dx] - columns[x], down = rows[y + dy] - rows[y];
      const excess = (t: number): number => grid.heightAt(columns[x] + t * across, rows[y] + t * down) - level;
      return findLevel(excess, excessAt(x, y), excessAt(x + dx, y + dy));
    },
  });
  for (const span of spans) grid.searchSpan(span, walker);
  return contourOf(level, walker.lines, grid.frame, excessAt(0, 0) >= 0);
}

/** The contours of a continuous function within a frame. The function is never called outside the frame. */
export function traceContours(heightAt: HeightFunction, options: TraceOptions): ContourMap {
  const { x = 0, y = 0, width, height, levels, smallest } = options;
  if (levels && options.interval !== undefined) throw new InputError("give levels or an interval, not both");
  const frame = { x, y, width, height };
  // A circle that is as wide as the diagonal of the coarse grid's squares must hold one of its points.
  const step = Math.min(options.step ?? 1, (smallest ?? Infinity) / Math.SQRT2);
  const stride = clamp(Math.floor((smallest ?? 6 * step) / Math.SQRT2 / step), 1, MOST_STEPS_A_SIDE);
  const grid = new CoarseGrid(heightAt, frame, step, stride);

  let points = 0;
  const trace = (level: number): Contour =>
    traceLevel(grid, level, () => {
      if (++points <= MOST_POINTS) return;
      throw new InputError(`these contours have over ${counted(MOST_POINTS, "point")}: raise step, or trace fewer`);
    });
  if (levels) return { ...frame, contours: [...new Set(levels)].sort((a, b) => a - b).map(trace) };
  const range = rangeOf(grid.heights);
  const { interval = usualInterval(range) } = options;
  return { ...frame, interval, contours: levelNumbers(range, interval).map((n) => trace(tidy(n * interval))) };
}
