// Catmull-Rom resampling, with the kernel widened when shrinking so that no detail aliases.
import { clamp } from "../base/numbers.ts";
import { type Grid, unfilled } from "./grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "./kernels.ts";
import { type Layer, subsample } from "./layer.ts";
import type { Rect, Size } from "./rect.ts";

/** The source samples that make a run of output samples, along one axis. */
interface Axis {
  /** Source samples from one output sample to the next. */
  step: number;
  /** How many each output sample takes: a multiple of four. */
  count: number;
  /** The first that any takes, and how many in all. */
  first: number;
  span: number;
}

/** Heights belong to corners, so the first and last samples of the source stay the first and last of the output. */
function axisOf(from: number, to: number, start: number, length: number): Axis {
  const step = to > 1 ? (from - 1) / (to - 1) : 0;
  const spread = Math.max(1, step);
  const count = 4 * Math.ceil(spread);
  const firstFor = (sample: number): number => Math.floor(sample * step - 2 * spread) + 1;
  return { step, count, first: firstFor(start), span: firstFor(start + length - 1) + count - firstFor(start) };
}

function axesOf(from: Size, to: Size, { x, y, width, height }: Rect): [across: Axis, down: Axis] {
  return [axisOf(from.width, to.width, x, width), axisOf(from.height, to.height, y, height)];
}

/** One rectangle of a map resampled `from` one size `to` another. `sourceOver` must repeat the source's edges. */
export function resampled(sourceOver: (rect: Rect) => Grid<"f32">, from: Size, to: Size, rect: Rect): Grid<"f32"> {
  const { x, y, width, height } = rect;
  const out = unfilled("f32", rect);
  if (out.data.length === 0) return out;
  const [across, down] = axesOf(from, to, rect);
  const source = sourceOver({ x: across.first, y: down.first, width: across.span, height: down.span });
  const taps = [Math.max(width, height), 2 * Math.max(width * across.count, height * down.count)];
  inKernelMemory(
    [source.data, width * down.span, width * height, ...taps],
    ([given, narrowed, made, firsts, weights]) => {
      kernels.fillTaps(firsts, weights, across.count, across.step, x, width, across.first);
      kernels.mixColumns(narrowed, given, across.span, down.span, width, firsts, weights, across.count);
      kernels.fillTaps(firsts, weights, down.count, down.step, y, height, down.first);
      kernels.mixRows(made, narrowed, width, height, firsts, weights, down.count);
      copyFromKernel(made, out.data);
    },
  );
  return out;
}

/** `rect` of a grid in memory, once the whole grid is stretched to `to`. */
export function resampledGrid(grid: Grid<"f32">, to: Size, rect: Rect): Float32Array {
  return resampled((part) => windowOf(grid, part), grid, to, rect).data;
}

/** Whether all of `rect` would be 0 once the grid is stretched to `to`. It takes far less than stretching it. */
export function isZeroUnder(grid: Grid<"f32">, to: Size, rect: Rect): boolean {
  const [[west, east], [north, south]] = axesOf(grid, to, rect).map(({ first, span }, axis) => {
    const last = (axis === 0 ? grid.width : grid.height) - 1;
    return [clamp(first, 0, last), clamp(first + span - 1, 0, last) + 1];
  });
  for (let y = north; y < south; y++) {
    for (let i = y * grid.width + west; i < y * grid.width + east; i++) if (grid.data[i] !== 0) return false;
  }
  return true;
}

/** Any rectangle of a grid, with the grid's edges repeated beyond it. */
function windowOf(grid: Grid<"f32">, rect: Rect): Grid<"f32"> {
  const window = unfilled("f32", rect);
  for (let y = 0; y < rect.height; y++) {
    const row = clamp(rect.y + y - grid.y, 0, grid.height - 1);
    windowRow(grid.data, row * grid.width, grid.width, rect.x - grid.x, window.data, y * rect.width, rect.width);
  }
  return window;
}

function windowRow(
  from: Float32Array,
  row: number,
  width: number,
  x: number,
  to: Float32Array,
  start: number,
  count: number,
): void {
  for (let k = 0; k < count; k++) to[start + k] = from[row + clamp(x + k, 0, width - 1)];
}

/** The size of output chunk whose source is no larger than a chunk of `side`. */
export function resampledChunk(from: Size, to: Size, side: number): Size {
  const length = (source: number, output: number): number =>
    Math.max(1, Math.floor(side * Math.min(1, output / source)));
  return { width: length(from.width, to.width), height: length(from.height, to.height) };
}

/** A grid at another size with no blending, for values that must not be mixed. */
export function nearestOf(grid: Grid<"f32">, { width, height }: Size): Size & { data: Float32Array } {
  const along = (from: number, to: number): Int32Array =>
    new Int32Array(to).map((_, i) => Math.round(i * (from - 1) / Math.max(1, to - 1)));
  const layer: Layer<"f32"> = { kind: "f32", width: grid.width, height: grid.height, store: { grid } };
  return { width, height, data: subsample(layer, along(grid.width, width), along(grid.height, height)) };
}
