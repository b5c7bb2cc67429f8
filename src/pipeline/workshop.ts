import { join } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { WorldFolder } from "../folder/world_folder.ts";
import { square } from "../grid/rect.ts";
import type { Resolved } from "../settings/resolve.ts";
import { costsOf, type Step } from "./steps.ts";

/** A locked world folder, and a run whose scratch files are in it. */
export interface Workshop extends Disposable {
  folder: WorldFolder;
  run: Run<Step>;
}

export async function openWorkshop(
  { settings, warnings }: Resolved,
  options: RunOptions & { out?: string },
  steps: readonly Step[],
): Promise<Workshop> {
  using stack = new DisposableStack();
  const folder = stack.use(new WorldFolder(options.out ?? join("maps", settings.mapName)));
  const run = stack.use(
    await Run.open(options, {
      size: square(settings.mapSize),
      costs: costsOf(settings, steps),
      shaders: steps.includes("shape"),
      scratch: folder.scratch,
    }),
  );
  for (const warning of warnings) run.tell("warning", warning);
  const opened = stack.move();
  return { folder, run, [Symbol.dispose]: () => opened.dispose() };
}
