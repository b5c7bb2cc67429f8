// The loops that need SIMD, such as the shaders' CPU kernels, and some that many steps share and so must be quick from
// the first call. They are WebAssembly, compiled from assembly/.
// Each thread has its own instance and memory.
import { allocate, type Arrays, bytesOf, type Kind, view } from "./arena.ts";
import type { Grid } from "./grid.ts";
import * as kernels from "./kernels.wasm";
import type { Rect, Size } from "./rect.ts";

export { kernels };

const PAGE_BYTES = 65536;
/** Before and after each array: a vector may overrun a row's end. It also keeps arrays on separate cache lines. */
const GAP_BYTES = 64;

/** What a kernel is given: an array, or a number that stands for so many words of scratch. */
type Given = Arrays[Kind] | number;

/** The processor's cache holds this many, and the kernels' memory never shrinks. */
export const SLICE_VALUES = 2 ** 16;
/** The first page holds the module's own data. Then comes a slice for transfers to and from files, which keeps nothing. */
export const TRANSFER_SLICE = PAGE_BYTES;
const FIRST_FREE = TRANSFER_SLICE + 4 * SLICE_VALUES + GAP_BYTES;

reserve(FIRST_FREE);

function reserve(bytes: number): void {
  const lacking = bytes - kernels.memory.buffer.byteLength;
  if (lacking > 0) kernels.memory.grow(Math.ceil(lacking / PAGE_BYTES));
}

/** An array of any length, in parts for a kernel that takes each value by itself. */
export function inSlices<Values extends Arrays[Kind]>(values: Values): Values[] {
  const count = Math.ceil(values.length / SLICE_VALUES);
  return Array.from({ length: count }, (_, n) => values.subarray(n * SLICE_VALUES, (n + 1) * SLICE_VALUES) as Values);
}

/** The scratch that assembly/flow.ts needs for a window. */
export function flowWords({ width, height }: Size): number {
  return 2 * (width + 4) + height;
}

/**
 * Copies arrays into the kernels' memory, and hands `work` their addresses. What it leaves there is good until the next
 * call.
 */
export function inKernelMemory<T>(arrays: readonly Given[], work: (addresses: number[]) => T): T {
  let end = FIRST_FREE;
  const addresses = arrays.map((array) => {
    const address = end;
    const bytes = typeof array === "number" ? 4 * array : array.byteLength;
    end += (Math.ceil(bytes / GAP_BYTES) + 1) * GAP_BYTES;
    return address;
  });
  reserve(end);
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

/** A grid that lies in the kernels' memory, so that a layer can be read into it or written from it with no copy between. */
export function kernelGrid<K extends Kind>(kind: K, address: number, { x, y, width, height }: Rect): Grid<K> {
  return { x, y, width, height, data: view(kind, kernels.memory.buffer, address, width * height) };
}

export function kernelBytes(address: number, length: number): Uint8Array {
  return new Uint8Array(kernels.memory.buffer, address, length);
}
