// What changes slowly is worked out at nodes a few tiles apart, and spread over the tiles between them.
import { allocate } from "../grid/arena.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { copyFromKernel, inKernelMemory, kernels } from "../grid/kernels.ts";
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
export function nodesAround({ step }: Pick<Lattice, "step">, { x, y, width, height }: Rect): Rect {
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
  const { x, y, width, height } = rect;
  const around = nodesAround({ step }, rect);
  const first = indexIn(field, around.x, around.y);
  const nodes = field.data.subarray(first, first + around.height * field.width);
  const out = allocate("f32", width * height, true);
  inKernelMemory([nodes, out.length], ([from, to]) => {
    kernels.spreadNodes(to, from, field.width, step, x - around.x * step, y - around.y * step, width, height);
    copyFromKernel(to, out);
  });
  return out;
}
