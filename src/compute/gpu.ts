// The calling thread's end of the GPU. It only passes messages: the workers copy, and the device's threads wait.
//
//   a worker packs a recording into a staging buffer → a device's thread runs it
//     → a worker checks a sample → workers finish the parts
import type { Rect } from "../grid/rect.ts";
import { type GpuBudget, windowTiles } from "./budget.ts";
import { openTask, runTask } from "./device.ts";
import type { Assignment } from "./pool.ts";
import { checkTask, finishTask, packTask, stagingBytes } from "./staging.ts";
import { allEnded } from "./sweep.ts";
import { Thread } from "./thread.ts";

/** Far longer than a driver takes to unload. */
const UNLOADING_MS = 250;

/**
 * A device goes with its thread, which unloads the driver as it ends. A process that exits meanwhile can crash in the
 * driver. A worker's end cannot be awaited, so a timer keeps the process alive, and keeps one end from the next.
 */
function close([thread, ...others]: readonly Thread[]): void {
  if (!thread) return;
  thread[Symbol.dispose]();
  setTimeout(() => close(others), UNLOADING_MS);
}

/** It holds one chunk at a time, and always goes to the same thread. */
interface Lane {
  /** Made when first needed. The system gives memory only to the part that is used. */
  staging?: SharedArrayBuffer;
  free: Promise<unknown>;
}

export class Gpu {
  readonly #lanes: Lane[];
  #turn = 0;

  /**
   * Opens the fastest adapter, or gives undefined if there is none that will do. Most of a chunk's time on the device's
   * thread goes in copying, so a large map opens it on several, one after another, and does with as many as succeed.
   */
  static async open(
    { software, budget }: { software: boolean; budget: GpuBudget },
    startThread = (): Thread | Promise<Thread> => new Thread(),
  ): Promise<Gpu | undefined> {
    using stack = new DisposableStack();
    const threads = stack.adopt([await startThread()], close);
    const name = await threads[0].call(openTask, { software });
    if (name === undefined) return undefined;
    const opened = [threads[0]];
    while (threads.length < budget.devices) {
      const thread = await startThread();
      threads.push(thread);
      if (await thread.call(openTask, { software }).catch(() => undefined) === name) opened.push(thread);
    }
    return new Gpu(opened, name, budget, stack.move());
  }

  private constructor(
    private readonly threads: readonly Thread[],
    readonly name: string,
    readonly budget: GpuBudget,
    private readonly held: Disposable,
  ) {
    this.#lanes = Array.from({ length: budget.lanes }, () => ({ free: Promise.resolve() }));
  }

  /**
   * Does one chunk, of at most the budget's side, and gives the results of its `parts`. It rejects if the device fails,
   * or disagrees with the CPU kernel. The lanes take chunks in turn, so that the threads get equal shares.
   */
  doChunk(assignment: Assignment, chunk: Rect, parts: Rect[]): Promise<unknown[]> {
    const number = this.#turn++ % this.#lanes.length;
    const lane = this.#lanes[number];
    const done = lane.free.then(async () => {
      const staging = lane.staging ??= new SharedArrayBuffer(stagingBytes(windowTiles(this.budget.side)));
      const { recording, downloads } = await assignment.call(packTask, { staging, chunk });
      await this.threads[number % this.threads.length].call(runTask, { lane: number, staging, recording });
      const downloaded = { staging, chunk, downloads };
      await assignment.call(checkTask, downloaded);
      return await allEnded(...parts.map((part) => assignment.call(finishTask, { ...downloaded, part })));
    });
    lane.free = done.catch(() => {});
    return done;
  }

  [Symbol.dispose](): void {
    this.held[Symbol.dispose]();
  }
}
