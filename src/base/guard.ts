// What may be written over. Everything that writes asks here first.
import { join } from "./deps.ts";
import { InputError } from "./errors.ts";
import { exists, namesIn } from "./files.ts";
import { realPath } from "./paths.ts";

export interface TargetOptions {
  /** The user's --force. It is left out where they have none to give. */
  replace?: boolean;
  /** What the files are made from, or a list of such things. Not even `replace` writes over one that is a path. */
  source?: unknown;
}

/** The files of a world's folder that are the world, or that made it. The rest can be made again. */
const PART_OF_A_WORLD = /\.(map|properties)$|^(heightmap|biomemap)\.png$/i;

/** Whether writing at `path` would replace a source, or part of a source that is a world, by any name or link. */
export function isSource(path: string, source: unknown): boolean {
  const sources = [source].flat().filter((item) => typeof item === "string");
  if (sources.length === 0 || !exists(path)) return false;
  const target = realPath(path);
  return sources.flatMap(filesOf).some((file) => realPath(file) === target);
}

function filesOf(source: string): string[] {
  const parts = namesIn(source).filter((name) => PART_OF_A_WORLD.test(name));
  return [source, ...parts.map((name) => join(source, name))];
}

export function checkNotSource(path: string, source: unknown): void {
  if (isSource(path, source)) throw new InputError(`${path} is the source, and is left as it is: choose another --out`);
}

/** Throws an InputError unless a file may be written at `path`. */
export function checkTarget(path: string, { replace, source }: TargetOptions): void {
  try {
    if (Deno.lstatSync(path).isDirectory) throw new InputError(`${path} is a folder, not a file`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    if (!(error instanceof Deno.errors.NotADirectory)) throw error;
    throw new InputError(`${path} cannot be made: part of that path is a file`);
  }
  checkNotSource(path, source);
  if (replace) return;
  throw new InputError(
    `${path} already exists, and is left as it is: choose another name${replace === false ? ", or use --force" : ""}`,
  );
}
