import { join } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { WORK_FOLDER } from "../folder/record.ts";
import { WorldFolder } from "../folder/world_folder.ts";
import { square } from "../grid/rect.ts";
import type { Resolved } from "../settings/resolve.ts";
import { type Choice, setupFor } from "./choice.ts";
import { fullPlace } from "./perform.ts";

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
  const setup = setupFor(choice, { settings, have: {}, place: fullPlace(square(settings.mapSize)) });
  const shaders = setup.shaders && { ...setup.shaders, mark: join(folder.path, WORK_FOLDER, "gpu-in-use") };
  const run = stack.use(
    await Run.open(options, { ...setup, costs: FOLDER_COSTS, shaders, scratch: folder.scratch }),
  );
  for (const warning of warnings) run.tell("warning", warning);
  const opened = stack.move();
  return { folder, run, [Symbol.dispose]: () => opened.dispose() };
}
