// Working arrays for one chunk. Left to the garbage collector, each worker would hold tens of megabytes of dead
// windows and fault in fresh pages for every chunk; here it reuses one buffer.
import { cut, type Rect } from "./rect.ts";

const ARRAYS = { u8: Uint8Array, u16: Uint16Array, i16: Int16Array, i32: Int32Array, f32: Float32Array };

export interface Arrays {
  u8: Uint8Array;
  u16: Uint16Array;
  i16: Int16Array;
  i32: Int32Array;
  f32: Float32Array;
}
export type Kind = keyof Arrays;

let buffer = new ArrayBuffer(0);
/** Bytes asked for by the running task, or undefined outside one. */
let used: number | undefined;
let peak = 0;

export function bytesPerCell(kind: Kind): number {
  return ARRAYS[kind].BYTES_PER_ELEMENT;
}

export function view<K extends Kind>(kind: K, memory: ArrayBufferLike, offset?: number, length?: number): Arrays[K] {
  return new ARRAYS[kind](memory as ArrayBuffer, offset, length) as Arrays[K];
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** An array of zeros, or of anything if it is to be `overwritten`. Inside `withArena` it is good until that returns. */
export function allocate<K extends Kind>(kind: K, length: number, overwritten = false): Arrays[K] {
  const bytes = length * bytesPerCell(kind);
  if (used === undefined) return view(kind, new ArrayBuffer(bytes));
  const offset = used;
  used += Math.ceil(bytes / 64) * 64;
  if (used > buffer.byteLength) return view(kind, new ArrayBuffer(bytes));
  const array = view(kind, buffer, offset, length);
  if (!overwritten) array.fill(0);
  return array;
}

/** Runs `task`, then takes back all that it allocated. Its result must not hold any such array. */
export function withArena<T>(task: () => T): T {
  const outer = used;
  const start = used ??= 0;
  try {
    return task();
  } finally {
    peak = Math.max(peak, used);
    used = outer === undefined ? undefined : start;
    // A task that did not fit got arrays of its own. The next one like it will fit.
    if (outer === undefined && peak > buffer.byteLength) buffer = new ArrayBuffer(2 * peak);
  }
}

/** Calls `work` with bands of `rect`, and the index of each band's first tile in an array of the whole of `rect`. */
export function inBands(rect: Rect, work: (band: Rect, first: number) => void): void {
  for (const band of cut(rect, { width: rect.width, height: Math.ceil(2 ** 18 / rect.width) })) {
    withArena(() => work(band, (band.y - rect.y) * rect.width));
  }
}
