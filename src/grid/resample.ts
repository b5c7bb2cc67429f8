// Catmull-Rom resampling, with the kernel widened when shrinking so that no detail aliases.
import { clamp } from "../base/numbers.ts";
import type { Arrays, Kind } from "./arena.ts";
import { type Grid, indexIn, rowOf, rowsOf, unfilled } from "./grid.ts";
import { type Layer, subsample } from "./layer.ts";
import type { Rect, Size } from "./rect.ts";

/** The source samples that make each output sample along one axis. */
interface Taps {
  /** How many each output sample takes: a multiple of four. */
  count: number;
  /** Each output sample's first. */
  firsts: Int32Array;
  weights: Float64Array;
}

function catmullRom(distance: number): number {
  const t = Math.abs(distance);
  return t < 1 ? (1.5 * t - 2.5) * t * t + 1 : t < 2 ? ((-0.5 * t + 2.5) * t - 4) * t + 2 : 0;
}

/** Heights belong to corners, so the first and last samples of the source stay the first and last of the output. */
function taps(from: number, to: number, start: number, length: number): Taps {
  const step = to > 1 ? (from - 1) / (to - 1) : 0;
  const spread = Math.max(1, step);
  const count = 4 * Math.ceil(spread);
  const firsts = new Int32Array(length);
  const weights = new Float64Array(length * count);
  for (let i = 0; i < length; i++) {
    const centre = (start + i) * step;
    const own = weights.subarray(i * count, (i + 1) * count);
    firsts[i] = Math.floor(centre - 2 * spread) + 1;
    let sum = 0;
    for (let k = 0; k < count; k++) sum += own[k] = catmullRom((firsts[i] + k - centre) / spread);
    for (let k = 0; k < count; k++) own[k] /= sum;
  }
  return { count, firsts, weights };
}

/** One rectangle of a map resampled `from` one size `to` another. `sourceOver` must repeat the source's edges. */
export function resampled(sourceOver: (rect: Rect) => Grid<Kind>, from: Size, to: Size, rect: Rect): Grid<"f32"> {
  const across = taps(from.width, to.width, rect.x, rect.width);
  const down = taps(from.height, to.height, rect.y, rect.height);
  const [x, y] = [across.firsts[0], down.firsts[0]];
  const [right, bottom] = [across, down].map(({ firsts, count }) => firsts.at(-1)! + count);
  const source = sourceOver({ x, y, width: right - x, height: bottom - y });

  const narrowed = unfilled("f32", { ...rect, y, height: source.height });
  const out = unfilled("f32", rect);
  for (const [row, sourceY] of rowsOf(narrowed)) mixColumns(source.data, indexIn(source, 0, sourceY), across, row);
  const sums = new Float64Array(rect.width);
  for (let row = 0; row < rect.height; row++) {
    const first = down.firsts[row];
    const weights = down.weights.subarray(row * down.count);
    sums.fill(0);
    for (let k = 0; k < down.count; k += 4) addFourRows(narrowed, first + k, weights.subarray(k), sums);
    out.data.set(sums, row * rect.width);
  }
  return out;
}

/** `rect` of a grid in memory, once the whole grid is stretched to `to`. */
export function resampledGrid(grid: Grid<"f32">, to: Size, rect: Rect): Float32Array {
  return resampled((part) => windowOf(grid, part), grid, to, rect).data;
}

/** Whether all of `rect` would be 0 once the grid is stretched to `to`. It takes far less than stretching it. */
export function isZeroUnder(grid: Grid<"f32">, to: Size, rect: Rect): boolean {
  const span = (from: number, to: number, start: number, length: number): [first: number, end: number] => {
    const step = to > 1 ? (from - 1) / (to - 1) : 0;
    const reach = 2 * Math.max(1, step);
    const within = (place: number): number => clamp(Math.floor(place), 0, from - 1);
    return [within(start * step - reach), within((start + length) * step + reach) + 1];
  };
  const [west, east] = span(grid.width, to.width, rect.x, rect.width);
  const [north, south] = span(grid.height, to.height, rect.y, rect.height);
  for (let y = north; y < south; y++) {
    for (let i = y * grid.width + west; i < y * grid.width + east; i++) if (grid.data[i] !== 0) return false;
  }
  return true;
}

/** Any rectangle of a grid, with the grid's edges repeated beyond it. */
function windowOf(grid: Grid<"f32">, rect: Rect): Grid<"f32"> {
  const window = unfilled("f32", rect);
  const columns = new Int32Array(rect.width).map((_, k) => clamp(rect.x + k - grid.x, 0, grid.width - 1));
  for (const [row, y] of rowsOf(window)) {
    pickColumns(rowOf(grid, clamp(y, grid.y, grid.y + grid.height - 1)), columns, row);
  }
  return window;
}

function pickColumns(source: Float32Array, columns: Int32Array, out: Float32Array): void {
  for (let k = 0; k < out.length; k++) out[k] = source[columns[k]];
}

/** `origin` is where column 0 of the row would be in `source`. */
function mixColumns(source: Arrays[Kind], origin: number, { count, firsts, weights }: Taps, out: Float32Array): void {
  for (let i = 0, tap = 0; i < out.length; i++) {
    let sum = 0;
    // Four at a time, in the same order. An enlargement has no more, and so no loop to keep.
    for (let j = origin + firsts[i], end = j + count; j < end; j += 4, tap += 4) {
      sum = sum + weights[tap] * source[j] + weights[tap + 1] * source[j + 1] + weights[tap + 2] * source[j + 2] +
        weights[tap + 3] * source[j + 3];
    }
    out[i] = sum;
  }
}

function addFourRows(grid: Grid<"f32">, y: number, weights: Float64Array, sums: Float64Array): void {
  const { data, width } = grid;
  const a = weights[0], b = weights[1], c = weights[2], d = weights[3];
  for (let k = 0, i = indexIn(grid, grid.x, y); k < width; k++, i++) {
    sums[k] += a * data[i] + b * data[i + width] + c * data[i + 2 * width] + d * data[i + 3 * width];
  }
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
