// The calling thread's end of the GPU. It only passes messages: the workers copy, and the device's thread waits.
//
//   a worker packs a tray → the device's thread runs it → a worker checks a sample → workers finish the parts
import type { Rect } from "../grid/rect.ts";
import { openTask, visitTask } from "./device.ts";
import type { Assignment } from "./pool.ts";
import { allEnded } from "./sweep.ts";
import { Thread } from "./thread.ts";
import { checkTask, finishTask, recordTask, TRAY_BYTES_PER_TILE, TRAY_SPARE_BYTES } from "./tray.ts";

/** Large enough for an erosion's usual passes to fit one visit, and small enough for any device's buffers. */
export const GPU_CHUNK_SIDES = { least: 256, most: 2048 };
/** A visit costs much more than a redone tile, so margins are wider than on the workers. */
export const GPU_MARGIN_PER_SIDE = 1 / 8;

/** The most tiles in the window of a chunk of this side. Margins are rounded up a little. */
export function windowTiles(side: number): number {
  return (Math.ceil(side * (1 + 2 * GPU_MARGIN_PER_SIDE)) + 32) ** 2;
}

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
  /** Made when first needed. The system gives memory only to the part of a tray that is used. */
  readonly #trays: SharedArrayBuffer[] = [];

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
   * disagrees with the shader's twin. A lane holds one chunk at a time.
   */
  async visit(
    assignment: Assignment,
    { lane, side, chunk, parts }: { lane: number; side: number; chunk: Rect; parts: Rect[] },
  ): Promise<unknown[]> {
    const tray = this.#trays[lane] ??= new SharedArrayBuffer(
      TRAY_BYTES_PER_TILE * windowTiles(side) + TRAY_SPARE_BYTES,
    );
    const { downloads, ...recording } = await assignment.call(recordTask, { tray, chunk });
    await this.thread.call(visitTask, { lane, tray, recording });
    const loaded = { tray, chunk, downloads };
    await assignment.call(checkTask, loaded);
    return await allEnded(...parts.map((part) => assignment.call(finishTask, { ...loaded, part })));
  }

  [Symbol.dispose](): void {
    close(this.thread);
  }
}
