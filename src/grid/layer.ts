import { readAt, writeAll } from "../files.ts";
import { allocate, type Arrays, bytesOf, bytesPerCell, type Kind, view, withArena } from "./arena.ts";
import { type Grid, indexIn } from "./grid.ts";
import { clamp, overlap, type Rect, type Size, whole } from "./rect.ts";

/** One value a tile for a whole map. It is plain data, so any thread can read and write it by rectangle. */
export interface Layer<K extends Kind = Kind> extends Size {
  kind: K;
  store: PageStore | FileStore;
  /** The layer is only every so many of the store's rows and columns: see `thinned`. */
  stride?: number;
}

/** Shared memory in pages of whole rows, so that no one array has to hold the map. */
interface PageStore {
  pages: SharedArrayBuffer[];
  rowsPerPage: number;
}

/** Rows end to end in a file: a scratch file, a mesh file or a RAW heightmap. */
interface FileStore {
  path: string;
  offset: number;
  bigEndian: boolean;
}

/** What a read gives for tiles off the map: one value, or that of the nearest tile on it. */
export type Outside = number | "nearest";

export function read<K extends Kind>(layer: Layer<K>, rect: Rect, outside: Outside = 0): Grid<K> {
  const { x, y, width, height } = rect;
  const inside = overlap(rect, whole(layer));
  const grid = { x, y, width, height, data: allocate(layer.kind, width * height, true) };
  if (outside !== "nearest" && inside.width * inside.height < width * height) grid.data.fill(outside);
  if (layer.stride) readThinned(layer, layer.stride, grid, inside);
  else transfer(layer, grid, inside, "read");
  if (outside === "nearest") extendEdges(grid, inside);
  return grid;
}

/**
 * Every `stride`th tile of every `stride`th row, as a smaller layer for reading. Nothing is copied, and the rows
 * between are never touched. `stride` must divide the layer's sides.
 */
export function thinned<K extends Kind>(layer: Layer<K>, stride: number): Layer<K> {
  if (stride === 1) return layer;
  return { ...layer, width: layer.width / stride, height: layer.height / stride, stride: stride * (layer.stride ?? 1) };
}

function readThinned<K extends Kind>(layer: Layer<K>, stride: number, grid: Grid<K>, rect: Rect): void {
  const full = { kind: layer.kind, store: layer.store, width: layer.width * stride, height: layer.height * stride };
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    withArena(() => {
      const row = read(full, { x: rect.x * stride, y: y * stride, width: rect.width * stride, height: 1 }).data;
      for (let k = 0, i = indexIn(grid, rect.x, y); k < rect.width; k++) grid.data[i++] = row[k * stride];
    });
  }
}

/** Copies the part of `grid` that is within `rect` into the layer. */
export function write<K extends Kind>(layer: Layer<K>, grid: Grid<K>, rect: Rect = grid): void {
  transfer(layer, grid, overlap(rect, whole(layer)), "write");
}

function transfer<K extends Kind>(layer: Layer<K>, grid: Grid<K>, rect: Rect, direction: "read" | "write"): void {
  if (rect.width === 0 || rect.height === 0) return;
  if ("pages" in layer.store) transferPages(layer, layer.store, grid, rect, direction);
  else transferFile(layer, layer.store, grid, rect, direction);
}

function transferPages(layer: Layer, store: PageStore, grid: Grid<Kind>, rect: Rect, direction: string): void {
  const rowBytes = layer.width * bytesPerCell(layer.kind), left = rect.x * bytesPerCell(layer.kind);
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    const page = store.pages[Math.floor(y / store.rowsPerPage)];
    const stored = view(layer.kind, page, (y % store.rowsPerPage) * rowBytes + left, rect.width);
    const start = indexIn(grid, rect.x, y);
    if (direction === "read") grid.data.set(stored, start);
    else stored.set(grid.data.subarray(start, start + rect.width));
  }
}

function transferFile(layer: Layer, store: FileStore, grid: Grid<Kind>, rect: Rect, direction: string): void {
  using file = Deno.openSync(store.path, { [direction]: true });
  // Rows that touch both in the file and in the grid move in one call.
  const rows = rect.width === layer.width && rect.width === grid.width ? rect.height : 1;
  const swapped = store.bigEndian && direction === "write" ? allocate(layer.kind, rows * rect.width, true) : undefined;
  for (let y = rect.y; y < rect.y + rect.height; y += rows) {
    const start = indexIn(grid, rect.x, y);
    const cells = grid.data.subarray(start, start + rows * rect.width);
    const position = store.offset + (y * layer.width + rect.x) * bytesPerCell(layer.kind);
    if (direction === "read") {
      if (readAt(file, position, bytesOf(cells)).length < cells.byteLength) throw new Error(`${store.path} ends early`);
      if (store.bigEndian) swapBytes(cells, cells);
    } else {
      if (swapped) swapBytes(cells, swapped);
      file.seekSync(position, Deno.SeekMode.Start);
      writeAll(file, bytesOf(swapped ?? cells));
    }
  }
}

/** Copies 16- or 32-bit whole numbers, reversing the bytes of each. */
function swapBytes(from: Arrays[Kind], to: Arrays[Kind]): void {
  const source = new DataView(from.buffer, from.byteOffset, from.byteLength);
  const { length } = to;
  if (to.BYTES_PER_ELEMENT === 4) { for (let i = 0; i < length; i++) to[i] = source.getInt32(4 * i); }
  else for (let i = 0; i < length; i++) to[i] = source.getUint16(2 * i);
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
