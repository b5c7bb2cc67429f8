// The 3 × 3 binomial blur, by assembly/blur.ts. A grid's edges count as repeating.
import { bytesOf } from "./arena.ts";
import type { Grid } from "./grid.ts";
import { copyFromKernel, inKernelMemory, kernelBytes, kernels, SLICE_VALUES } from "./kernels.ts";

/** One pass, in place. A large grid goes through the kernel in bands, each with the row above it as that was before. */
export function blur({ data, width, height }: Grid<"f32">): void {
  const rows = Math.max(16, Math.floor(SLICE_VALUES / width));
  let above = new Float32Array(0);
  for (let y = 0; y < height; y += rows) {
    const band = data.subarray(y * width, (y + rows) * width);
    const window = data.subarray(y * width - above.length, (y + rows + 1) * width);
    inKernelMemory([window, window.length], ([cells, across]) => {
      kernelBytes(cells, above.byteLength).set(bytesOf(above));
      kernels.blurOnce(cells, across, width, window.length / width);
      const first = cells + above.byteLength;
      above = band.slice(-width);
      copyFromKernel(first, band);
    });
  }
}

/** A copy, blurred so many times. Its standard deviation is the root of half that, in cells. */
export function blurred(grid: Grid<"f32">, passes: number): Grid<"f32"> {
  const result = { ...grid, data: grid.data.slice() };
  for (let pass = 0; pass < passes; pass++) blur(result);
  return result;
}
