import { clamp } from "../base/numbers.ts";
import { allocate, type Arrays, type Kind, withArena } from "./arena.ts";
import { type Grid, indexIn, rowOf, unfilled } from "./grid.ts";
import { rangeOf } from "./range.ts";
import { overlap, type Rect, tilesIn, whole } from "./rect.ts";
import { type Stored, transfer } from "./store.ts";

/** One value a tile for a whole map. It is plain data, so any thread can read and write it by rectangle. */
export interface Layer<K extends Kind = Kind> extends Stored<K> {
  /** The layer is only every so many of the store's rows and columns: see `thinned`. */
  stride?: number;
}

/** What a read gives for tiles off the map: one value, or that of the nearest tile on it. */
type Outside = number | "nearest";

export function read<K extends Kind>(layer: Layer<K>, rect: Rect, outside: Outside = 0): Grid<K> {
  if (layer.stride) return readThinned(layer, layer.stride, rect);
  const grid = unfilled(layer.kind, rect);
  readInto(layer, grid, outside);
  return grid;
}

/** The layer with one rectangle of it at hand, for several reads within that on this thread. */
export function holding<K extends Kind>(layer: Layer<K>, rect: Rect): Layer<K> {
  const { kind, width, height } = layer;
  return { kind, width, height, store: { grid: read(layer, overlap(rect, whole(layer))) } };
}

/** Fills a grid from a layer that is not thinned. */
export function readInto<K extends Kind>(layer: Layer<K>, grid: Grid<K>, outside: Outside = 0): void {
  const inside = overlap(grid, whole(layer));
  if (outside !== "nearest" && tilesIn(inside) < tilesIn(grid)) grid.data.fill(outside);
  transfer(layer, grid, inside, "read");
  if (outside === "nearest" && tilesIn(inside) < tilesIn(grid)) extendEdges(grid, inside);
}

/**
 * Every `stride`th tile of every `stride`th row, as a smaller layer for reading. Nothing is copied, and the rows
 * between are never touched. Its edges always repeat. `stride` must divide the layer's sides.
 */
export function thinned<K extends Kind>(layer: Layer<K>, stride: number): Layer<K> {
  if (stride === 1) return layer;
  return { ...layer, width: layer.width / stride, height: layer.height / stride, stride: stride * (layer.stride ?? 1) };
}

function readThinned<K extends Kind>(layer: Layer<K>, stride: number, rect: Rect): Grid<K> {
  const full = { kind: layer.kind, store: layer.store, width: layer.width * stride, height: layer.height * stride };
  const spread = (first: number, count: number, side: number): Int32Array =>
    new Int32Array(count).map((_, i) => stride * clamp(first + i, 0, side - 1));
  const { x, y, width, height } = rect;
  return { x, y, width, height, data: subsample(full, spread(x, width, layer.width), spread(y, height, layer.height)) };
}

/** The most values that `subsample` reads at once. */
const WINDOW_VALUES = 2 ** 19;

/** The values where some columns and rows cross, row by row. They may be in any order, and the layer's edges repeat. */
export function subsample<K extends Kind>(layer: Layer<K>, columns: Int32Array, rows: Int32Array): Arrays[K] {
  const xs = columns.map((x) => clamp(x, 0, layer.width - 1));
  const ys = rows.map((y) => clamp(y, 0, layer.height - 1));
  const span = (places: Int32Array): [first: number, length: number] => {
    const { lowest, highest } = rangeOf(places);
    return [lowest, highest - lowest + 1];
  };
  const [x, width] = span(xs);
  const offsets = xs.map((column) => column - x);
  const values = allocate(layer.kind, xs.length * ys.length, true);
  // Rows that lie close together come in one read. Of rows far apart, those between are never read.
  const together = width * span(ys)[1] <= WINDOW_VALUES ? ys.length : 1;
  for (let first = 0; first < ys.length; first += together) {
    withArena(() => {
      const some = ys.subarray(first, first + together);
      const [y, height] = span(some);
      const window = read(layer, { x, y, width, height });
      some.forEach((row, i) => pickFromRow(rowOf(window, row), offsets, values.subarray((first + i) * xs.length)));
    });
  }
  return values;
}

function pickFromRow(row: Arrays[Kind], offsets: Int32Array, out: Arrays[Kind]): void {
  for (let i = 0; i < offsets.length; i++) out[i] = row[offsets[i]];
}

/** Copies the part of `grid` that is within `rect` into the layer. */
export function write<K extends Kind>(layer: Layer<K>, grid: Grid<K>, rect: Rect = grid): void {
  transfer(layer, grid, overlap(rect, whole(layer)), "write");
}

function extendEdges(grid: Grid<Kind>, inside: Rect): void {
  const { data, width } = grid;
  for (let y = inside.y; y < inside.y + inside.height && inside.width < width; y++) {
    const row = indexIn(grid, grid.x, y), first = indexIn(grid, inside.x, y);
    const end = first + inside.width;
    data.fill(data[first], row, first);
    data.fill(data[end - 1], end, row + width);
  }
  for (let y = grid.y; y < grid.y + grid.height; y++) {
    const source = indexIn(grid, grid.x, clamp(y, inside.y, inside.y + inside.height - 1));
    if (source !== indexIn(grid, grid.x, y)) data.copyWithin(indexIn(grid, grid.x, y), source, source + width);
  }
}
