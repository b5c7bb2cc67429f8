// Searches through an array, by assembly/range.ts.
import { bytesOf } from "./arena.ts";
import { inKernelMemory, inSlices, kernelBytes, kernels, listInKernel } from "./kernels.ts";

export interface Extremes {
  lowest: number;
  highest: number;
}

/** NaN is passed over. */
export function rangeOf(values: ArrayLike<number>): Extremes {
  if (values instanceof Int32Array || values instanceof Float32Array) return rangeOfWords(values);
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
  }
  return { lowest, highest };
}

function rangeOfWords(values: Int32Array | Float32Array): Extremes {
  const find = values instanceof Int32Array ? kernels.rangeOfWholes : kernels.rangeOfFloats;
  const found = new Float64Array(2);
  let lowest = Infinity, highest = -Infinity;
  for (const slice of inSlices(values)) {
    inKernelMemory([4, slice], ([out, at]) => {
      find(out, at, slice.length);
      bytesOf(found).set(kernelBytes(out, found.byteLength));
    });
    lowest = Math.min(lowest, found[0]);
    highest = Math.max(highest, found[1]);
  }
  return { lowest, highest };
}

export function isAnyAbove(values: Int32Array, level: number): boolean {
  return inSlices(values).some((slice) =>
    inKernelMemory([slice], ([at]) => kernels.isAnyAbove(at, slice.length, level))
  );
}

/** How many of the values are 0 or more. */
export function countFromZero(values: Int32Array | Float32Array): number {
  const areFloats = Number(values instanceof Float32Array);
  const countIn = (slice: typeof values): number =>
    inKernelMemory([slice], ([at]) => kernels.countFromZero(at, slice.length, areFloats));
  return inSlices(values).reduce((sum, slice) => sum + countIn(slice), 0);
}

/** The indices of the values from `least` to `most`, in order. */
export function indicesWithin(values: Int32Array, least: number, most: number): Int32Array {
  return listInKernel(values.length, [values], ([out, at]) => kernels.findWithin(out, at, values.length, least, most));
}
