// Flags and arguments that several commands have.
import { PICTURE_NAMES, type PictureName, RUN_OPTIONS } from "../api/running.ts";
import { InputError } from "../base/errors.ts";
import { list, quote } from "../base/text.ts";
import { Resolver } from "../settings/resolve.ts";
import type { Arguments, Flag, Flags } from "./command.ts";
import type { Terminal } from "./terminal.ts";

const OUTPUT_FLAGS = {
  json: { type: "boolean", help: "Print the result as JSON" },
  quiet: { type: "boolean", help: "Print no progress, notes or summary; only warnings, errors and --json" },
} as const satisfies Flags;

const { backend, ...WORKER_FLAGS } = RUN_OPTIONS;

/** For a command that runs no shader. */
export const CPU_FLAGS = { ...WORKER_FLAGS, ...OUTPUT_FLAGS } as const satisfies Flags;
export const RUN_FLAGS = { backend, ...CPU_FLAGS } as const satisfies Flags;

type RequiredPath = Flag & { type: "path"; ifMissing: string };

export function fileFlag(extensions: string): RequiredPath {
  return { type: "path", help: `The file to write: ${extensions}`, ifMissing: `name a ${extensions} file` };
}

export function folderFlag(help: string, ifMissing: string): RequiredPath {
  return { type: "path", shown: "DIR", help, ifMissing };
}

export const WORLD_FLAG = { type: "path", shown: "DIR", help: "The world folder (default maps/<mapName>)" } as const;

export const SCRATCH_FLAG = {
  type: "path",
  shown: "DIR",
  help: "Where to keep what does not fit in memory (default: in the world folder)",
} as const;

export const REPLACE_FLAG = { type: "boolean", help: "Replace files that are already there" } as const;

export const PICTURES_FLAG = {
  type: "path",
  isText: true,
  shown: "LIST",
  help: `Which pictures to write: all (the default), none, or some of ${PICTURE_NAMES.join(",")}`,
} as const;

/** Reads --pictures, adding to `problems` if it cannot. */
export function pictureList(text = "all", problems: string[]): readonly PictureName[] {
  if (text === "all" || text === "none") return text === "all" ? PICTURE_NAMES : [];
  const names = text.split(",").map((name) => name.trim().replace(/\.png$/, "") as PictureName);
  if (names.every((name) => PICTURE_NAMES.includes(name))) return names;
  problems.push(`--pictures must be all, none, or a list of ${list(PICTURE_NAMES, "or")}, got ${quote(text)}`);
  return [];
}

/** The file's settings under the flags'. Throws an InputError with every problem, the other flags' included. */
export function gatherSettings(args: Omit<Arguments, "flags">, file: string | undefined, terminal: Terminal): Resolver {
  const resolver = new Resolver();
  try {
    if (file !== undefined) resolver.add(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    resolver.problems.push(...error.problems);
  }
  for (const { name, value, flag } of args.settings) resolver.set(name, value, flag);
  resolver.problems.push(...args.problems);
  for (const text of resolver.warnings) terminal.message({ kind: "warning", text });
  resolver.resolve();
  return resolver;
}
