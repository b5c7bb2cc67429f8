// Reaches into the GPU's thread before its device is opened, to watch the device or to make it misbehave.
// deno-lint-ignore-file no-explicit-any
import type { GpuBudget } from "../../src/compute/budget.ts";
import { Gpu } from "../../src/compute/gpu.ts";
import { type Task, Thread } from "../../src/compute/thread.ts";

export interface Meddling {
  /** Replaces text in the shaders. */
  miscompile?: [from: string, to: string];
  /** The device is destroyed, or gives no more buffers, once so many read-backs have been asked for. */
  loseAfter?: number;
  starveAfter?: number;
  adapter?: "none" | "hardware";
  /** The threads and lanes of a map far larger than the one at hand. */
  budget?: Partial<GpuBudget>;
}

const TALLIES = ["busBytes", "buffers", "readBacks", "largestSubmission"] as const;
const [BUS_BYTES, BUFFERS, READ_BACKS, LARGEST_SUBMISSION] = TALLIES.keys();

function around(
  owner: any,
  name: string,
  wrapper: (real: (...args: any[]) => any, self: any, ...args: any[]) => unknown,
) {
  const real = owner[name];
  owner[name] = function (...args: unknown[]) {
    return wrapper(real.bind(this), this, ...args);
  };
}

export const meddleTask: Task<Meddling & { tally: Float64Array }, void> = {
  module: import.meta.url,
  name: "meddle",
  run({ miscompile = ["", ""], loseAfter, starveAfter = Infinity, adapter, tally }) {
    let device: GPUDevice;
    let tiles = 0;
    around(navigator.gpu, "requestAdapter", async (real, _, options) => {
      const found = adapter === "none" ? null : await real(options);
      if (adapter !== "hardware") return found;
      return { info: { description: "Pretend 9000" }, requestDevice: () => found.requestDevice() };
    });
    around(GPUAdapter.prototype, "requestDevice", async (real) => device = await real());
    around(
      GPUDevice.prototype,
      "createShaderModule",
      (real, _, { code }) => real({ code: code.replace(...miscompile) }),
    );
    around(GPUDevice.prototype, "createBuffer", (real, _, wanted) => {
      tally[BUFFERS]++;
      // As when memory runs out: the call returns an invalid buffer, and the error is reported on the side.
      return real(tally[READ_BACKS] >= starveAfter ? { ...wanted, size: 2 * device.limits.maxBufferSize } : wanted);
    });
    around(GPUQueue.prototype, "writeBuffer", (real, _, buffer, offset, data) => {
      tally[BUS_BYTES] += data.byteLength;
      real(buffer, offset, data);
    });
    around(GPUBuffer.prototype, "mapAsync", (real, _, mode, offset, size) => {
      tally[BUS_BYTES] += size;
      if (++tally[READ_BACKS] === loseAfter) device.destroy();
      return real(mode, offset, size);
    });
    around(GPUComputePassEncoder.prototype, "dispatchWorkgroups", (real, _, x, y) => {
      tiles += 256 * x * y;
      real(x, y);
    });
    around(GPUQueue.prototype, "submit", (real, _, commands) => {
      tally[LARGEST_SUBMISSION] = Math.max(tally[LARGEST_SUBMISSION], tiles);
      tiles = 0;
      real(commands);
    });
  },
};

/** Meddles with every GPU that is opened until the end of the block that is `using` the result. */
export function meddle(meddling: Meddling = {}) {
  const tallies: Float64Array[] = [];
  const { open } = Gpu;
  Gpu.open = (options) =>
    open({ ...options, budget: { ...options.budget, ...meddling.budget } }, async () => {
      const thread = new Thread();
      tallies.push(new Float64Array(new SharedArrayBuffer(8 * TALLIES.length)));
      await thread.call(meddleTask, { ...meddling, tally: tallies.at(-1)! });
      return thread;
    });
  const byThread = (name: typeof TALLIES[number]) => tallies.map((tally) => tally[TALLIES.indexOf(name)]);
  return {
    byThread,
    tally: (name: typeof TALLIES[number]) => byThread(name).reduce((sum, count) => sum + count, 0),
    [Symbol.dispose]: () => void (Gpu.open = open),
  };
}
