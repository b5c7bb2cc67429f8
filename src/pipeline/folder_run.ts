import { join } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { WorldFolder } from "../folder/world_folder.ts";
import { square } from "../grid/rect.ts";
import type { Resolved } from "../settings/resolve.ts";
import { type Choice, needsShaders } from "./choice.ts";

/** A locked world folder, and a run whose scratch files are in it. */
export interface FolderRun extends Disposable {
  folder: WorldFolder;
  run: Run;
}

/** The two steps that belong to the folder and not to the table, in the table's unit of cost. */
const FOLDER_COSTS = { checks: 0, saving: 20 };

export async function openFolderRun(
  { settings, warnings }: Resolved,
  options: RunOptions & { out?: string },
  choice: Choice,
): Promise<FolderRun> {
  using stack = new DisposableStack();
  const folder = stack.use(new WorldFolder(options.out ?? join("maps", settings.mapName)));
  const size = square(settings.mapSize);
  const run = stack.use(
    await Run.open(options, { size, costs: FOLDER_COSTS, shaders: needsShaders(choice), scratch: folder.scratch }),
  );
  for (const warning of warnings) run.tell("warning", warning);
  const opened = stack.move();
  return { folder, run, [Symbol.dispose]: () => opened.dispose() };
}
