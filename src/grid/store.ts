// Where a layer's values are kept, and how a rectangle of them is moved in and out.
import { readAt, writeAt } from "../base/files.ts";
import { type Arrays, bytesOf, bytesPerCell, type Kind, view } from "./arena.ts";
import { copyRect, type Grid, indexIn } from "./grid.ts";
import { kernelBytes, kernels, SLICE_VALUES, TRANSFER_SLICE } from "./kernels.ts";
import type { Rect, Size } from "./rect.ts";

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

/** Only a rectangle of the layer, for reading. */
interface GridStore {
  grid: Grid<Kind>;
}

/** One value for each tile of a map, and where they are kept. */
export interface Stored<K extends Kind = Kind> extends Size {
  kind: K;
  store: PageStore | FileStore | GridStore;
}

type Direction = "read" | "write";

export function transfer<K extends Kind>(layer: Stored<K>, grid: Grid<K>, rect: Rect, direction: Direction): void {
  if (rect.width === 0 || rect.height === 0) return;
  if ("pages" in layer.store) transferPages(layer, layer.store, grid, rect, direction);
  else if ("grid" in layer.store) copyRect(layer.store.grid, grid, rect);
  else transferFile(layer, layer.store, grid, rect, direction);
}

function transferPages(layer: Stored, store: PageStore, grid: Grid<Kind>, rect: Rect, direction: Direction): void {
  const { pages, rowsPerPage } = store;
  for (let y = rect.y, end = rect.y + rect.height; y < end;) {
    const row = y % rowsPerPage, rows = Math.min(rowsPerPage - row, end - y);
    const stored = {
      data: view(layer.kind, pages[(y - row) / rowsPerPage]),
      start: row * layer.width + rect.x,
      width: layer.width,
    };
    const own = { data: grid.data, start: indexIn(grid, rect.x, y), width: grid.width };
    if (direction === "read") copyRows(stored, own, rect.width, rows);
    else copyRows(own, stored, rect.width, rows);
    y += rows;
  }
}

/** Rows of an array that are `width` apart. */
interface Rows {
  data: Arrays[Kind];
  start: number;
  width: number;
}

function copyRows(from: Rows, to: Rows, length: number, rows: number): void {
  for (let row = 0, start = from.start; row < rows; row++, start += from.width) {
    to.data.set(from.data.subarray(start, start + length), to.start + row * to.width);
  }
}

function transferFile(layer: Stored, store: FileStore, grid: Grid<Kind>, rect: Rect, direction: Direction): void {
  using file = Deno.openSync(store.path, { [direction]: true });
  const size = bytesPerCell(layer.kind);
  // Rows that touch both in the file and in the grid move together.
  const rows = rect.width === layer.width && rect.width === grid.width ? rect.height : 1;
  const move = (bytes: Uint8Array, position: number): void => {
    if (direction === "write") writeAt(file, position, bytes);
    else if (readAt(file, position, bytes).length < bytes.length) throw new Error(`${store.path} ends early`);
  };
  const moveSwapped = (own: Uint8Array, position: number): void => {
    const swapped = kernelBytes(TRANSFER_SLICE, own.length);
    if (direction === "write") swapped.set(own);
    else move(swapped, position);
    kernels.reverseBytes(TRANSFER_SLICE, own.length, size);
    if (direction === "write") move(swapped, position);
    else own.set(swapped);
  };
  const longest = store.bigEndian ? SLICE_VALUES : Infinity;
  for (let y = rect.y; y < rect.y + rect.height; y += rows) {
    const start = indexIn(grid, rect.x, y), end = start + rows * rect.width;
    for (let i = start; i < end; i += longest) {
      const own = bytesOf(grid.data.subarray(i, Math.min(end, i + longest)));
      (store.bigEndian ? moveSwapped : move)(own, store.offset + (y * layer.width + rect.x + i - start) * size);
    }
  }
}
