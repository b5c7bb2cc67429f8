// A job is copied to every worker. Its plans' grids can be megabytes each, and no stage writes to them.

/** A smaller array is copied in less time than it would take to share. */
const LEAST_SHARED_BYTES = 2 ** 17;

type NumberArray = Uint8Array | Int32Array | Float32Array;

function isLarge(value: unknown): value is NumberArray {
  const isNumbers = value instanceof Uint8Array || value instanceof Int32Array || value instanceof Float32Array;
  return isNumbers && value.byteLength >= LEAST_SHARED_BYTES && value.buffer instanceof ArrayBuffer;
}

function inSharedMemory(array: NumberArray): NumberArray {
  const shared = Reflect.construct(array.constructor, [new SharedArrayBuffer(array.byteLength)]);
  shared.set(array);
  return shared;
}

/** The same job, with the large arrays of its plain objects in shared memory. Lists are not searched. */
export function withSharedArrays(value: unknown): unknown {
  if (isLarge(value)) return inSharedMemory(value);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withSharedArrays(part)]));
}
