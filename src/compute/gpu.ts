// The calling thread's end of the GPU. It only passes messages: the workers copy, and the device's thread waits.
//
//   a worker packs a recording into a staging buffer → the device's thread runs it
//     → a worker checks a sample → workers finish the parts
import type { Rect } from "../grid/rect.ts";
import { windowTiles } from "./budget.ts";
import { openTask, runTask } from "./device.ts";
import type { Assignment } from "./pool.ts";
import { checkTask, finishTask, packTask, stagingBytes } from "./staging.ts";
import { allEnded } from "./sweep.ts";
import { Thread } from "./thread.ts";

/** Far longer than a driver takes to unload. */
const UNLOADING_MS = 250;

/**
 * The device goes with its thread, which unloads the driver as it ends. A process that exits meanwhile can crash in the
 * driver. A worker's end cannot be awaited, so a timer keeps the process alive. Nothing else waits for it.
 */
function close(thread: Thread): void {
  thread[Symbol.dispose]();
  setTimeout(() => {}, UNLOADING_MS);
}

export class Gpu {
  /** One for each lane, made when first needed. The system gives memory only to the part that is used. */
  readonly #stagingBuffers: SharedArrayBuffer[] = [];

  /** Opens the fastest adapter, or gives undefined if there is none that will do. */
  static async open(options: { software: boolean }, thread = new Thread()): Promise<Gpu | undefined> {
    using stack = new DisposableStack();
    const name = await stack.adopt(thread, close).call(openTask, options);
    if (name === undefined) return undefined;
    stack.move();
    return new Gpu(thread, name);
  }

  private constructor(private readonly thread: Thread, readonly name: string) {}

  /**
   * Does one chunk, of at most `side` a side, and gives the results of its `parts`. It rejects if the device fails, or
   * disagrees with the CPU kernel. A lane holds one chunk at a time.
   */
  async doChunk(
    assignment: Assignment,
    { lane, side, chunk, parts }: { lane: number; side: number; chunk: Rect; parts: Rect[] },
  ): Promise<unknown[]> {
    const staging = this.#stagingBuffers[lane] ??= new SharedArrayBuffer(stagingBytes(windowTiles(side)));
    const { recording, downloads } = await assignment.call(packTask, { staging, chunk });
    await this.thread.call(runTask, { lane, staging, recording });
    const downloaded = { staging, chunk, downloads };
    await assignment.call(checkTask, downloaded);
    return await allEnded(...parts.map((part) => assignment.call(finishTask, { ...downloaded, part })));
  }

  [Symbol.dispose](): void {
    close(this.thread);
  }
}
