// Shares out the memory that the whole process may use.
import { MIB } from "../base/text.ts";

/** The runtime, our modules and the calling thread's own work. Like the next, measured with some room to spare. */
const BASE_BYTES = 110 * MIB;
/** A worker's runtime and its windows for a chunk of the usual size. */
const WORKER_BYTES = 50 * MIB;
/** What a worker needs besides for a band of a picture, which is as wide as the map. */
const WORKER_BYTES_PER_COLUMN = 3072;
/** The driver and the shader compiler. */
const GPU_BYTES = 150 * MIB;
/** Host copies, and on a shared-memory device the buffers too, of a tile of a window in flight. */
const GPU_BYTES_PER_TILE = 40;

export const LEAST_MEMORY_MIB = 256;

export interface Budget {
  threads: number;
  /** Bytes for layers. The rest go to scratch files. */
  layers: number;
  /** Tiles of all the windows that are on the GPU at once. */
  gpuTiles: number;
  /** Bytes for everything but layers. */
  overhead: number;
}

/** Half of the memory that is free, or 2 GiB if we may not ask. */
export function defaultMemory(): number {
  if (Deno.permissions.querySync({ name: "sys", kind: "systemMemoryInfo" }).state !== "granted") return 2048 * MIB;
  const { available, free } = Deno.systemMemoryInfo();
  // In a container the machine's free memory may be far above the limit at which we would be killed.
  const limit = process.constrainedMemory() || Infinity;
  return Math.max(LEAST_MEMORY_MIB * MIB, Math.min(available || free, limit) / 2);
}

/** Gives workers up to half of `memory` (fewer of them if need be), a GPU up to half of the rest, and layers the rest. */
export function shareMemory(memory: number, wanted: { threads: number; width: number; gpuTiles: number }): Budget {
  const perWorker = WORKER_BYTES + WORKER_BYTES_PER_COLUMN * wanted.width;
  const threads = Math.max(1, Math.min(wanted.threads, Math.floor(memory / 2 / perWorker)));
  let overhead = BASE_BYTES + threads * perWorker + (wanted.gpuTiles > 0 ? GPU_BYTES : 0);
  const gpuTiles = Math.min(wanted.gpuTiles, Math.max(0, memory - overhead) / 2 / GPU_BYTES_PER_TILE);
  overhead += gpuTiles * GPU_BYTES_PER_TILE;
  return { threads, layers: Math.max(0, memory - overhead), gpuTiles, overhead };
}
