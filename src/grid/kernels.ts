// The loops that need SIMD, such as the shaders' CPU kernels, and some that many steps share and so must be quick from
// the first call. They are WebAssembly, compiled from assembly/.
// Each thread has its own instance and memory.
import { type Arrays, bytesOf, type Kind } from "./arena.ts";
import * as kernels from "./kernels.wasm";

export { kernels };

const PAGE_BYTES = 65536;
/** Before and after each array: a vector may overrun a row's end. It also keeps arrays on separate cache lines. */
const GAP_BYTES = 64;

/** The scratch that assembly/flow.ts needs for a window of this width. */
export function flowWords(width: number): number {
  return 8 * (width + 8);
}

/**
 * Copies arrays into the kernels' memory, and hands `work` their addresses. A number stands for that many words of
 * scratch. What `work` leaves there is good until the next call.
 */
export function inKernelMemory<T>(arrays: readonly (Arrays[Kind] | number)[], work: (addresses: number[]) => T): T {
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
export function changeInKernel(
  arrays: readonly [Arrays[Kind], ...(Arrays[Kind] | number)[]],
  work: (addresses: number[]) => void,
): void {
  inKernelMemory(arrays, (addresses) => {
    work(addresses);
    copyFromKernel(addresses[0], arrays[0]);
  });
}

export function copyFromKernel(address: number, to: Arrays[Kind]): void {
  bytesOf(to).set(kernelBytes(address, to.byteLength));
}

export function kernelBytes(address: number, length: number): Uint8Array {
  return new Uint8Array(kernels.memory.buffer, address, length);
}
