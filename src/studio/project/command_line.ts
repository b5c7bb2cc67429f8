// The command that does what the main button does, when run in the studio's folder.
import { extname, fileURLToPath, join } from "../../base/deps.ts";
import { exists } from "../../base/files.ts";
import { shellWord } from "../../base/text.ts";
import { DEFAULT_SETTINGS_FILE, NO_SETTINGS_FILE } from "../../settings/file.ts";
import { kebabCase } from "../../settings/table.ts";
import type { RenderRequest } from "./editor.ts";
import { valuesOf } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** The program that is running, which need not be installed. In a packed release its name ends in .js. */
const PROGRAM = new URL(`../../../cli${extname(import.meta.url)}`, import.meta.url);

/** `design` is a file that holds the marks. */
export function renderCommand(home: StudioFolder, { given, settings, world }: RenderRequest, design?: string): string {
  // The command would read that file by itself, mistakes and all.
  const operand = exists(join(home.root, DEFAULT_SETTINGS_FILE)) ? [NO_SETTINGS_FILE] : [];
  const out = world === `maps/${settings.mapName}` ? undefined : world;
  return commandOf(["render", ...operand], { ...valuesOf(home, given), design, out });
}

export function reviseCommand(home: StudioFolder, request: RenderRequest, out: string, design?: string): string {
  const operand = request.world.startsWith("-") ? `./${request.world}` : request.world;
  return commandOf(["revise", operand], { ...valuesOf(home, request.given), design, out });
}

function commandOf(words: readonly string[], values: Record<string, string | undefined>): string {
  // Joined by =, so that a value which starts with a dash is not taken for a flag.
  const flags = Object.entries(values).filter(([, value]) => value)
    .map(([name, value]) => `--${kebabCase(name)}=${value}`);
  const program = PROGRAM.protocol === "file:" ? fileURLToPath(PROGRAM) : PROGRAM.href;
  return ["deno", "run", "-A", program, ...words, ...flags].map((word) => shellWord(word)).join(" ");
}
