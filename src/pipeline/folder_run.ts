import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import { temporaryFolder } from "../base/temporary.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { DESIGN_FILE } from "../folder/layout.ts";
import { isAsWritten } from "../folder/ownership.ts";
import { WORK_FOLDER } from "../folder/record.ts";
import { WorldFolder } from "../folder/world_folder.ts";
import { square } from "../grid/rect.ts";
import { readingBytes } from "../heights/open.ts";
import type { Resolved } from "../settings/resolve.ts";
import { filesIn, NO_DESIGN } from "../settings/table.ts";
import { type Choice, takes } from "./choice.ts";
import { type Designed, openDesign } from "./designs.ts";
import { fullPlace } from "./perform.ts";
import { SAVING_COST, setupFor } from "./setup.ts";

/** A locked world folder, and a run that writes to it. */
export interface FolderRun extends Disposable {
  folder: WorldFolder;
  run: Run;
  designed: Designed;
  /** The folder that the user chose for scratch files, if they are not in the world's. */
  scratch?: string;
}

export async function openFolderRun(
  resolved: Resolved,
  options: RunOptions & { out?: string; scratch?: string },
  choice: Choice,
): Promise<FolderRun> {
  const { settings, warnings } = resolved;
  const { out = join("maps", settings.mapName) } = options;
  const inFolder = join(out, DESIGN_FILE);
  const isFound = takes(choice, "marks") && !settings.design && !resolved.ownDesign && exists(inFolder);
  // Our copy belongs to the world that is there, and applies only where that world's settings name it.
  const isOurCopy = isFound && await isAsWritten(out, DESIGN_FILE, { signal: options.signal });
  const designed = await openDesign(resolved, isFound && !isOurCopy ? inFolder : undefined);
  using stack = new DisposableStack();
  const folder = stack.use(new WorldFolder(out));
  const { scratch } = options;
  const layers = scratch === undefined ? folder.scratch : join(stack.use(temporaryFolder(scratch)).path, "layers");
  const request = { settings, have: designed.have, place: fullPlace(square(settings.mapSize)) };
  const setup = setupFor(choice, request, designed.design?.bytes.length);
  const plan = Math.max(
    setup.plan ?? 0,
    await readingBytes([...filesIn("heightmap", settings.heightmap), ...filesIn("rockmap", settings.rockmap)]),
  );
  const shaders = setup.shaders && { ...setup.shaders, mark: join(folder.path, WORK_FOLDER, "gpu-in-use") };
  const run = stack.use(
    await Run.open(options, { ...setup, plan, costs: { saving: SAVING_COST }, shaders, scratch: layers }),
  );
  for (const warning of warnings) run.tell("warning", warning);
  const designFile = designed.design?.path;
  for (const source of [designFile, designed.have.sketchFile?.path]) if (source) folder.addSource(source);
  if (isOurCopy) {
    run.tell(
      "note",
      `${inFolder} is a copy of the last world's design, and is not used. To use it, give it as --design.`,
    );
  } else if (isFound) run.tell("note", `The design is your ${inFolder}. To do without it, use --design ${NO_DESIGN}.`);
  const opened = stack.move();
  return { folder, run, designed, scratch, [Symbol.dispose]: () => opened.dispose() };
}
