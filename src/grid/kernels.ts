// The loops that need SIMD, such as the shaders' CPU kernels, and some that many steps share and so must be quick from
// the first call. They are WebAssembly, compiled from assembly/.
// Each thread has its own instance and memory.
import { allocate, type Arrays, bytesOf, type Kind } from "./arena.ts";
import * as kernels from "./kernels.wasm";

export { kernels };

const PAGE_BYTES = 65536;
/** Before and after each array: a vector may overrun a row's end. It also keeps arrays on separate cache lines. */
const GAP_BYTES = 64;

/** What a kernel is given: an array, or a number that stands for so many words of scratch. */
type Given = Arrays[Kind] | number;

/** The processor's cache holds this many, and the kernels' memory never shrinks. */
export const SLICE_VALUES = 2 ** 16;

/** An array of any length, in parts for a kernel that takes each value by itself. */
export function inSlices<Values extends Arrays[Kind]>(values: Values): Values[] {
  const count = Math.ceil(values.length / SLICE_VALUES);
  return Array.from({ length: count }, (_, n) => values.subarray(n * SLICE_VALUES, (n + 1) * SLICE_VALUES) as Values);
}

/** The scratch that assembly/flow.ts needs for a window of this width. */
export function flowWords(width: number): number {
  return 8 * (width + 8);
}

/**
 * Copies arrays into the kernels' memory, and hands `work` their addresses. What it leaves there is good until the next
 * call, or the next transfer to or from a file.
 */
export function inKernelMemory<T>(arrays: readonly Given[], work: (addresses: number[]) => T): T {
  const { memory } = kernels;
  // The first page holds the module's own data.
  let end = PAGE_BYTES;
  const addresses = arrays.map((array) => {
    const address = end;
    const bytes = typeof array === "number" ? 4 * array : array.byteLength;
    end += (Math.ceil(bytes / GAP_BYTES) + 1) * GAP_BYTES;
    return address;
  });
  if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));
  arrays.forEach((array, i) =>
    typeof array === "number" || kernelBytes(addresses[i], array.byteLength).set(bytesOf(array))
  );
  return work(addresses);
}

/** The same, for work that changes the first array in place. */
export function changeInKernel(arrays: readonly [Arrays[Kind], ...Given[]], work: (addresses: number[]) => void): void {
  inKernelMemory(arrays, (addresses) => {
    work(addresses);
    copyFromKernel(addresses[0], arrays[0]);
  });
}

/** The same, for work that fills `results`. Their addresses come before those of what it is given. */
export function fillInKernel(
  results: readonly Arrays[Kind][],
  given: readonly Given[],
  work: (addresses: number[]) => void,
): void {
  inKernelMemory([...results.map(({ byteLength }) => byteLength / 4), ...given], (addresses) => {
    work(addresses);
    results.forEach((result, n) => copyFromKernel(addresses[n], result));
  });
}

/** The same, for work that lists up to `most` numbers at the first address, and gives how many. */
export function listInKernel(most: number, given: readonly Given[], work: (addresses: number[]) => number): Int32Array {
  return inKernelMemory([most, ...given], (addresses) => {
    const list = allocate("i32", work(addresses), true);
    copyFromKernel(addresses[0], list);
    return list;
  });
}

export function copyFromKernel(address: number, to: Arrays[Kind]): void {
  bytesOf(to).set(kernelBytes(address, to.byteLength));
}

export function kernelBytes(address: number, length: number): Uint8Array {
  return new Uint8Array(kernels.memory.buffer, address, length);
}
