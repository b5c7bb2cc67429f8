// The shaders' CPU twins: WebAssembly SIMD, compiled from assembly/. Each thread has its own instance and memory.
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
 * Copies arrays into the kernels' memory, hands `work` their addresses, and copies the first one back.
 * A number stands for that many words of scratch.
 */
export function inKernelMemory(
  arrays: readonly [Int32Array, ...(Int32Array | number)[]],
  work: (addresses: number[]) => void,
): void {
  const { memory } = kernels;
  // The first page holds the module's own data.
  let end = PAGE_BYTES;
  const addresses = arrays.map((array) => {
    const address = end;
    const bytes = 4 * (typeof array === "number" ? array : array.length);
    end += (Math.ceil(bytes / GAP_BYTES) + 1) * GAP_BYTES;
    return address;
  });
  if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES));

  const copyOf = (i: number, { length }: Int32Array): Int32Array => new Int32Array(memory.buffer, addresses[i], length);
  arrays.forEach((array, i) => typeof array === "number" || copyOf(i, array).set(array));
  work(addresses);
  arrays[0].set(copyOf(0, arrays[0]));
}
