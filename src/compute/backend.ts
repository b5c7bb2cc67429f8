// Whether a run takes a GPU.
import { InputError } from "../base/errors.ts";
import { exists, remove } from "../base/files.ts";
import { Gpu } from "./gpu.ts";
import type { RunOptions } from "./options.ts";

/** What a run would ask of a GPU. */
export interface ShaderWork {
  tiles: number;
  /** What the CPU kernels would take on one core, for all the tiles. */
  seconds: number;
  /** A file that exists while the device is held, so that the next run can tell if this one died meanwhile. */
  mark?: string;
}

/** Loading a driver and compiling the shaders. */
const OPENING_SECONDS = 1;
/** What the device's thread spends on a tile, however fast the device. */
const HOST_SECONDS_PER_TILE = 12e-9;

function repaysGpu({ tiles, seconds }: ShaderWork, threads: number): boolean {
  return seconds / threads > OPENING_SECONDS + tiles * HOST_SECONDS_PER_TILE;
}

/** `release` closes the GPU and removes its marker file. */
export interface HeldGpu {
  gpu: Gpu;
  release(): void;
}

export async function takeGpu(
  work: ShaderWork,
  { backend = "auto", threads }: { backend?: RunOptions["backend"]; threads: number },
  warn: (text: string) => void,
): Promise<HeldGpu | undefined> {
  const { mark } = work;
  const unmark = (): void => mark === undefined ? undefined : remove(mark);
  if (mark !== undefined && exists(mark)) {
    unmark();
    warn("The last run into this folder died while it was using the GPU, so this one uses the CPU.");
    return undefined;
  }
  if (backend === "cpu" || (backend === "auto" && !repaysGpu(work, threads))) return undefined;

  using stack = new DisposableStack();
  if (mark !== undefined) Deno.writeTextFileSync(mark, "");
  stack.defer(unmark);
  const opening = Gpu.open({ software: backend === "gpu" });
  const gpu = await (backend === "gpu" ? opening : opening.catch(() => undefined));
  if (gpu) {
    stack.use(gpu);
    const held = stack.move();
    return { gpu, release: () => held.dispose() };
  }
  if (backend === "auto") return undefined;
  throw new InputError("backend is gpu, but WebGPU found no adapter: install a graphics driver, or use auto or cpu");
}
