// Shares out the memory that the whole process may use.
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import { MIB } from "../base/text.ts";
import { type Size, tilesIn } from "../grid/rect.ts";

/** The runtime and our modules. Like the next four, measured with some room to spare. */
export const BASE_BYTES = 100 * MIB;
/** A worker's runtime. */
const WORKER_BYTES = 28 * MIB;
/** A worker's windows, for each tile of a chunk. */
const WORKER_BYTES_PER_TILE = 100;
/** What a worker needs besides for a band of the pictures, which is as wide as the map. */
const WORKER_BYTES_PER_COLUMN = 2048;
/** The driver, the shader compiler and the thread, for each time that the device is opened. */
const GPU_BYTES = 200 * MIB;
/** For a tile of a window: each lane's staging and read-back buffers, and on a shared-memory device the others too. */
const LANE_BYTES_PER_TILE = 32;
const DEVICE_BYTES_PER_TILE = 40;
const LANES = { least: 2, most: 8 };
/** The device is opened once for so many tiles, which is twice at 16384, and at the most so many times. */
const DEVICES = { tiles: 2 ** 27, most: 4 };

export const USUAL_CHUNK_SIDE = 512;
export const LEAST_MEMORY_MIB = 256;

/** Large enough for an erosion's usual passes to fit one recording, and small enough for any device's buffers. */
export const GPU_CHUNK_SIDES = { least: 256, most: 2048 };
/** A round trip to the device costs much more than a redone tile, so margins are wider than on the workers. */
export const GPU_MARGIN_PER_SIDE = 1 / 8;

/** The most tiles in the window of a chunk of this side. Margins are rounded up a little. */
export function windowTiles(side: number): number {
  return (Math.ceil(side * (1 + 2 * GPU_MARGIN_PER_SIDE)) + 32) ** 2;
}

/** A map of one chunk, and no larger than this, is done sooner than a worker could start. */
const TINY_SIDE = 256;

/** Whether all the work is done on the calling thread. */
export function isTiny(size: Size, chunkSide: number): boolean {
  return tilesIn(size) <= Math.min(TINY_SIDE, chunkSide) ** 2;
}

/** What a design takes all through a run: on the calling thread, and on each worker, which has its own copy. */
export interface DesignBytes {
  own: number;
  worker: number;
}

interface Demands {
  threads: number;
  chunkSide: number;
  size: Size;
  /** Bytes of the largest plan on the calling thread. */
  plan: number;
  /** Bytes by which its heap grows. */
  heap?: number;
  design?: DesignBytes;
  /** The side of a GPU's chunks, if there is one. */
  gpuSide?: number;
}

export interface GpuBudget {
  /** How many threads open the device. */
  devices: number;
  /** How many chunks are on their way through it at once, which is a multiple of that, and their side. */
  lanes: number;
  side: number;
}

export interface Budget {
  threads: number;
  chunkSide: number;
  gpu?: GpuBudget;
  /** Bytes for layers. The rest go to scratch files. */
  layers: number;
  /** Bytes for everything but layers. It is more than the whole budget if that is too small. */
  overhead: number;
}

/** Throws an InputError if the user allowed fewer MiB than the whole process needs. */
export function checkMemory(memory: number | undefined, bytes: number, purpose = "this run"): void {
  if (memory === undefined || bytes <= memory * MIB) return;
  throw new InputError(`memory must be at least ${Math.ceil(bytes / MIB)} for ${purpose}, got ${memory}`);
}

/** Half of the memory that is free, or 2 GiB if we may not ask. */
export function defaultMemory(): number {
  if (Deno.permissions.querySync({ name: "sys", kind: "systemMemoryInfo" }).state !== "granted") return 2048 * MIB;
  const { available, free } = Deno.systemMemoryInfo();
  // In a container the machine's free memory may be far above the limit at which we would be killed.
  const limit = process.constrainedMemory() || Infinity;
  return Math.max(LEAST_MEMORY_MIB * MIB, Math.min(available || free, limit) / 2);
}

/**
 * Gives workers up to two thirds of what the plan leaves, a GPU up to half of the rest, and layers the remainder. When
 * memory is short, chunks shrink to their usual size, and then threads go.
 */
export function shareMemory(memory: number, demands: Demands): Budget {
  const { size, plan, heap = 0, gpuSide, design = { own: 0, worker: 0 } } = demands;
  let overhead = BASE_BYTES + plan + heap + design.own + (gpuSide ? GPU_BYTES : 0);
  const forWorkers = (memory - overhead) * 2 / 3;
  const perWorker = (side: number): number =>
    WORKER_BYTES + WORKER_BYTES_PER_TILE * Math.min(side * side, tilesIn(size)) + WORKER_BYTES_PER_COLUMN * size.width +
    (isTiny(size, side) ? 0 : design.worker);
  let { chunkSide } = demands;
  while (chunkSide > USUAL_CHUNK_SIDE && demands.threads * perWorker(chunkSide) > forWorkers) {
    chunkSide = Math.max(USUAL_CHUNK_SIDE, chunkSide >> 1);
  }
  const threads = clamp(Math.floor(forWorkers / perWorker(chunkSide)), 1, demands.threads);
  overhead += threads * perWorker(chunkSide);

  const gpu = gpuSide ? shareForGpu((memory - overhead) / 2, size, gpuSide, threads) : undefined;
  if (gpu) overhead += gpuBytes(gpu);
  // The plans of earlier steps may still wait to be collected while the next is made.
  return { threads, chunkSide, gpu, layers: Math.max(0, memory - overhead - 2 * plan), overhead };
}

/** Beyond the first GPU_BYTES. */
function gpuBytes({ devices, lanes, side }: GpuBudget): number {
  return (devices - 1) * GPU_BYTES +
    windowTiles(side) * (devices * DEVICE_BYTES_PER_TILE + lanes * LANE_BYTES_PER_TILE);
}

/** Lanes and devices go before chunks shrink, since smaller chunks need more round trips. */
function shareForGpu(memory: number, size: Size, widest: number, threads: number): GpuBudget {
  const devices = clamp(Math.floor(tilesIn(size) / DEVICES.tiles), 1, DEVICES.most);
  const lanes = devices * Math.ceil(clamp(threads >> 1, LANES.least, LANES.most) / devices);
  const budget = { devices, lanes, side: Math.min(widest, Math.max(size.width, size.height)) };
  while (budget.lanes > LANES.least && gpuBytes(budget) > memory) {
    if (budget.lanes === budget.devices) budget.lanes = --budget.devices;
    else budget.lanes -= budget.devices;
  }
  if (gpuBytes(budget) > memory) budget.devices = 1;
  while (budget.side > GPU_CHUNK_SIDES.least && gpuBytes(budget) > memory) budget.side >>= 1;
  return budget;
}
