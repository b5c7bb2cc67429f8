// The heights that a map of any size is drawn from. A smaller map takes them farther apart, and never blends them.
import type { Rect, Size } from "../grid/rect.ts";
import { type HeightField, pickHeights } from "../heights/field.ts";

/** A field cut into `cells`, each a pixel of a picture or a square for lines to cross. */
export interface Sampling {
  field: HeightField;
  cells: Size;
  interval: number;
}

/** The corners of some cells: where they are in the field, and their heights. */
export interface Corners {
  columns: Int32Array;
  rows: Int32Array;
  heights: Float32Array;
}

/** In the field's proportions, with `size` along the longer side. */
export function cellsOf({ width, height }: Size, size = Math.max(width, height)): Size {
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
