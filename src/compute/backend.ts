// Whether a run takes a GPU.
import { InputError } from "../base/errors.ts";
import { exists, remove } from "../base/files.ts";
import type { GpuBudget } from "./budget.ts";
import { Gpu } from "./gpu.ts";
import type { RunOptions } from "./options.ts";

/** What a run would ask of a GPU. */
export interface ShaderWork {
  /** The tiles that would go to the device and back, counted at each trip. */
  tiles: number;
  /** What the CPU kernels would take for them, on one core. */
  seconds: number;
  /** A file that exists while the device is held, so that the next run can tell if this one died meanwhile. */
  mark?: string;
}

/** Loading a driver and compiling the shaders. On an H200 it cost about half this, perhaps with the shaders cached. */
const OPENING_SECONDS = 0.25;
/** What a device's thread spent on a tile there, for each trip: it is all copying, however fast the device. */
const TRIP_SECONDS = 3.7e-9;

function repaysGpu({ tiles, seconds }: ShaderWork, threads: number, { devices }: GpuBudget): boolean {
  return seconds / threads > devices * OPENING_SECONDS + tiles * TRIP_SECONDS / devices;
}

/** `release` closes the GPU and removes its marker file. */
export interface HeldGpu {
  gpu: Gpu;
  release(): void;
}

export async function takeGpu(
  work: ShaderWork,
  { backend = "auto", threads, budget }: { backend?: RunOptions["backend"]; threads: number; budget: GpuBudget },
  warn: (text: string) => void,
): Promise<HeldGpu | undefined> {
  const { mark } = work;
  const unmark = (): void => mark === undefined ? undefined : remove(mark);
  if (mark !== undefined && exists(mark)) {
    unmark();
    warn("The last run into this folder died while it was using the GPU, so this one uses the CPU.");
    return undefined;
  }
  if (backend === "cpu" || (backend === "auto" && !repaysGpu(work, threads, budget))) return undefined;

  using stack = new DisposableStack();
  if (mark !== undefined) Deno.writeTextFileSync(mark, "");
  stack.defer(unmark);
  const opening = Gpu.open({ software: backend === "gpu", budget });
  const gpu = await (backend === "gpu" ? opening : opening.catch(() => undefined));
  if (gpu) {
    stack.use(gpu);
    const held = stack.move();
    return { gpu, release: () => held.dispose() };
  }
  if (backend === "auto") return undefined;
  throw new InputError("backend is gpu, but WebGPU found no adapter: install a graphics driver, or use auto or cpu");
}
