// What changes slowly is worked out at nodes a few tiles apart, and spread over the tiles between them.
import { type Grid, indexIn, rowsOf, unfilled } from "../grid/grid.ts";
import type { Point, Rect, Size } from "../grid/rect.ts";

export const NODE_TILES = 4;

export interface Lattice extends Size {
  /** Samples from one node to the next. */
  step: number;
  /** Tiles from one sample to the next. */
  spacing: number;
}

export function latticeOver({ width, height }: Size, spacing: number): Lattice {
  const step = Math.max(1, NODE_TILES / spacing | 0);
  return { width: Math.ceil(width / step), height: Math.ceil(height / step), step, spacing };
}

/** The nodes between which the samples of `rect` lie. */
export function nodesAround({ step }: Lattice, { x, y, width, height }: Rect): Rect {
  const west = Math.floor(x / step), north = Math.floor(y / step);
  const past = (end: number): number => Math.floor((end - 1) / step) + 2;
  return { x: west, y: north, width: past(x + width) - west, height: past(y + height) - north };
}

/** A field at the node that is nearest to a sample. */
export function valueAt(field: Grid<"f32">, { step }: Lattice, { x, y }: Point): number {
  return field.data[indexIn(field, Math.round(x / step), Math.round(y / step))];
}

/** A field at each sample of `rect`, straight between the nodes. */
export function spread(field: Grid<"f32">, { step }: Lattice, rect: Rect): Float32Array {
  const out = unfilled("f32", rect);
  for (const [row, y] of rowsOf(out)) {
    const north = Math.floor(y / step);
    spreadRow(field, indexIn(field, 0, north), y / step - north, rect.x, step, row);
  }
  return out.data;
}

function spreadRow(
  field: Grid<"f32">,
  origin: number,
  south: number,
  x: number,
  step: number,
  out: Float32Array,
): void {
  const { data, width } = field;
  const perStep = 1 / step;
  for (let k = 0, n = origin + (x / step | 0), within = x % step; k < out.length; n++, within = 0) {
    const west = data[n] + south * (data[n + width] - data[n]);
    const rise = (data[n + 1] + south * (data[n + width + 1] - data[n + 1]) - west) * perStep;
    for (; within < step && k < out.length; within++) out[k++] = west + within * rise;
  }
}
