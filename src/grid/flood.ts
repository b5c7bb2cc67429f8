// Walking from cell to cell of a plan.
import type { Size } from "./rect.ts";

/** Writes the up to eight cells around `cell` into `out`, and gives their number. */
export function neighbours({ width, height }: Size, cell: number, out: Int32Array): number {
  const x = cell % width;
  const first = x > 0 ? -1 : 0, last = x < width - 1 ? 1 : 0;
  const top = cell >= width ? cell - width : cell, bottom = cell < width * (height - 1) ? cell + width : cell;
  let count = 0;
  for (let row = top; row <= bottom; row += width) {
    for (let other = row + first; other <= row + last; other++) if (other !== cell) out[count++] = other;
  }
  return count;
}

/** Marks `seeds`, and every cell that can be reached from them through cells that it `enters`. */
export function spreadFrom(size: Size, seeds: number[], enters: (cell: number) => boolean): Uint8Array {
  const reached = new Uint8Array(size.width * size.height);
  const around = new Int32Array(8);
  const open = [...seeds];
  for (const seed of seeds) reached[seed] = 1;
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    for (let k = neighbours(size, cell, around) - 1; k >= 0; k--) {
      if (reached[around[k]] || !enters(around[k])) continue;
      reached[around[k]] = 1;
      open.push(around[k]);
    }
  }
  return reached;
}
