// A grid's value at a place between its samples.
import type { Size } from "./rect.ts";

/** The place is counted from the first sample, and must be within the grid. */
export function bilinear({ data, width, height }: Size & { data: ArrayLike<number> }, x: number, y: number): number {
  const east = Math.min(1, width - 1), south = Math.min(1, height - 1);
  const column = Math.min(x | 0, width - 1 - east), row = Math.min(y | 0, height - 1 - south);
  const i = row * width + column, j = i + south * width;
  const above = data[i] + (x - column) * (data[i + east] - data[i]);
  const below = data[j] + (x - column) * (data[j + east] - data[j]);
  return above + (y - row) * (below - above);
}
