// Noise whose waves are long enough to be sampled at every fourth tile of every fourth row, for a sixteenth of the work.
import { type Grid, indexIn, rowsOf, unfilled } from "../grid/grid.ts";
import type { Rect } from "../grid/rect.ts";
import { sampleOctaves, stretched, type Wave } from "./waves.ts";

const BITS = 2, STEP = 1 << BITS;
/** A shorter wave would be lost between the samples. */
export const SHORTEST_COARSE_WAVE = 1.5 * STEP;

function spreadRow(nodes: Int32Array, first: number, width: number, x: number, south: number, out: Int32Array): void {
  for (let k = 0; k < out.length; k++, x++) {
    const n = first + (x >> BITS), east = x & (STEP - 1);
    const above = Math.imul(nodes[n], STEP - east) + Math.imul(nodes[n + 1], east) | 0;
    const below = Math.imul(nodes[n + width], STEP - east) + Math.imul(nodes[n + width + 1], east) | 0;
    out[k] = (Math.imul(above, STEP - south) + Math.imul(below, south)) >> (2 * BITS);
  }
}

/** Like `sampleOctaves`, and straight between the samples. */
export function coarseOctaves(waves: readonly Wave[], rect: Rect): Grid<"i32"> {
  const x = rect.x >> BITS, y = rect.y >> BITS;
  const width = ((rect.x + rect.width) >> BITS) + 2 - x, height = ((rect.y + rect.height) >> BITS) + 2 - y;
  const nodes = sampleOctaves(stretched(waves, 1 / STEP), { x, y, width, height });
  const noise = unfilled("i32", rect);
  for (const [row, down] of rowsOf(noise)) {
    spreadRow(nodes.data, indexIn(nodes, 0, down >> BITS), width, rect.x, down & (STEP - 1), row);
  }
  return noise;
}
