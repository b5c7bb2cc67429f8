// Asking whose a file is, outside any run.
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import { square } from "../grid/rect.ts";
import { ourFiles } from "./world_folder.ts";

export async function withEngine<T>(options: RunOptions, check: (engine: Engine) => Promise<T>): Promise<T> {
  using run = await Run.open(options, { size: square(1), local: true });
  return await run.step("checks", check);
}

export async function isAsWritten(folder: string, file: string, options: RunOptions): Promise<boolean> {
  const names = await withEngine(options, (engine) => ourFiles(engine, folder, (name) => name === file));
  return names.length > 0;
}
