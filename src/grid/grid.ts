import { allocate, type Arrays, type Kind } from "./arena.ts";
import type { Rect } from "./rect.ts";

/** The values of one rectangle of the map, row by row. */
export interface Grid<K extends Kind> extends Rect {
  data: Arrays[K];
}

export function blank<K extends Kind>(kind: K, { x, y, width, height }: Rect): Grid<K> {
  return { x, y, width, height, data: allocate(kind, width * height) };
}

/** A grid that holds anything, for one that is about to be filled. */
export function unfilled<K extends Kind>(kind: K, { x, y, width, height }: Rect): Grid<K> {
  return { x, y, width, height, data: allocate(kind, width * height, true) };
}

/** A grid of the same place, with each value changed. */
export function mapped(grid: Grid<"f32">, change: (value: number, i: number) => number): Grid<"f32"> {
  const { x, y, width, height, data } = grid;
  return { x, y, width, height, data: data.map(change) };
}

/** Where the map's tile (x, y) is in the data of a grid that covers `rect`. */
export function indexIn(rect: Rect, x: number, y: number): number {
  return (y - rect.y) * rect.width + x - rect.x;
}

export function rowOf<K extends Kind>(grid: Grid<K>, y: number): Arrays[K] {
  const start = indexIn(grid, grid.x, y);
  return grid.data.subarray(start, start + grid.width) as Arrays[K];
}

/**
 * Each row with its y. Hot loops are small functions that do one row: V8 compiles those once and quickly, where a
 * function with a long nested loop is compiled several times over while the first chunks crawl.
 */
export function rowsOf<K extends Kind>(grid: Grid<K>): [row: Arrays[K], y: number][] {
  return Array.from({ length: grid.height }, (_, row) => [rowOf(grid, grid.y + row), grid.y + row]);
}

/** `rect` must be within both grids. */
export function copyRect(from: Grid<Kind>, to: Grid<Kind>, { x, y, width, height }: Rect): void {
  // Rows that touch in both move together.
  const rows = width === from.width && width === to.width ? height : 1;
  for (let row = y; row < y + height; row += rows) {
    const start = indexIn(from, x, row);
    to.data.set(from.data.subarray(start, start + rows * width), indexIn(to, x, row));
  }
}

/** The part of a grid that covers `rect`, as whole numbers of 32 bits. */
export function crop(grid: Grid<"u16" | "i32">, rect: Rect): Grid<"i32"> {
  const part = unfilled("i32", rect);
  copyRect(grid, part, part);
  return part;
}

/** The same for bytes. */
export function partOf(types: Grid<"u8">, rect: Rect): Grid<"u8"> {
  const part = unfilled("u8", rect);
  copyRect(types, part, part);
  return part;
}
