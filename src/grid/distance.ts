import { changeInKernel, kernels } from "./kernels.ts";
import type { Size } from "./rect.ts";

/** The distance where there is no source at all. */
const FAR = 1e6;

/**
 * Each cell's distance to the nearest one for which `isSource` holds. Distances stop at `reach`, and the less that is,
 * the quicker they are found.
 */
export function distanceField(
  { width, height }: Size,
  isSource: (index: number) => boolean,
  reach = FAR,
): Float32Array {
  const ways = new Float32Array(width * height);
  for (let start = 0; start < ways.length; start += width) markRow(ways, start, start + width, isSource, reach);
  changeInKernel([ways, 6 * width], ([at, envelope]) => kernels.measureDistances(at, width, height, reach, envelope));
  return ways;
}

function markRow(ways: Float32Array, start: number, end: number, isSource: (i: number) => boolean, far: number): void {
  for (let i = start; i < end; i++) if (!isSource(i)) ways[i] = far;
}
