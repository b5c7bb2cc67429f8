// Work so small that starting a pool of workers would take longer than doing it.
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { square } from "../grid/rect.ts";

/** Does `work` on the calling thread, with its layers in memory. A signal can stop it between any two chunks. */
export async function smallRun<T>({ signal }: RunOptions, work: (engine: Engine) => Promise<T>): Promise<T> {
  using run = await Run.open({ signal }, { size: square(1), costs: { work: 1 } });
  return await run.step("work", (engine) =>
    work({
      ...engine,
      sweep: (stage, job, area, options) => engine.sweep(stage, job, area, { ...options, local: true }),
    }));
}
