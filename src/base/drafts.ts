// The one way to write files: as drafts, which take their real names once all of them are whole.
import { basename, dirname, join } from "./deps.ts";
import { InputError, unlessMissing } from "./errors.ts";
import { remove, writeAll } from "./files.ts";

export interface TargetOptions {
  /** The user's --force. It is left out where they have none to give. */
  replace?: boolean;
  /** What the files are made from. If it is a path, not even `replace` writes over it. */
  source?: unknown;
}

/** Takes the next part of a file. */
export type Put = (part: Uint8Array | string) => void;

/** Throws an InputError unless a file may be written at `path`. */
export function checkTarget(path: string, { replace, source }: TargetOptions): void {
  try {
    if (Deno.lstatSync(path).isDirectory) throw new InputError(`${path} is a folder, not a file`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    if (!(error instanceof Deno.errors.NotADirectory)) throw error;
    throw new InputError(`${path} cannot be made: part of that path is a file`);
  }
  const real = (name: string): string | undefined => unlessMissing(() => Deno.realPathSync(name));
  if (typeof source === "string" && real(path) !== undefined && real(path) === real(source)) {
    throw new InputError(`${path} is the source, and is left as it is: choose another --out`);
  }
  if (replace) return;
  throw new InputError(
    `${path} already exists, and is left as it is: choose another name${replace === false ? ", or use --force" : ""}`,
  );
}

/** Makes the named files in a folder. `fill` is told where to write each. If it fails, the folder keeps what it had. */
export async function createFiles(
  folder: string,
  names: readonly string[],
  fill: (draftOf: (name: string) => string) => void | Promise<void>,
  options: TargetOptions = {},
): Promise<void> {
  const check = (): void => names.forEach((name) => checkTarget(join(folder, name), options));
  check();
  Deno.mkdirSync(folder, { recursive: true });
  const drafts = Deno.makeTempDirSync({ dir: folder, prefix: ".terrane-", suffix: ".part" });
  try {
    await fill((name) => join(drafts, name));
    for (const name of names) await flush(join(drafts, name));
    check();
    for (const name of names) Deno.renameSync(join(drafts, name), join(folder, name));
  } finally {
    remove(drafts);
  }
}

/** Makes one file from the parts that `fill` puts. */
export function createFile(
  path: string,
  fill: (put: Put) => void | Promise<void>,
  options?: TargetOptions,
): Promise<void> {
  return createFiles(dirname(path), [basename(path)], async (draftOf) => {
    using file = Deno.createSync(draftOf(basename(path)));
    await fill((part) => writeAll(file, bytesOfPart(part)));
  }, options);
}

export function bytesOfPart(part: Uint8Array | string): Uint8Array {
  return typeof part === "string" ? new TextEncoder().encode(part) : part;
}

/** Waits until a file is on the disk, so that a power cut cannot swap good files for empty ones. */
export async function flush(path: string): Promise<void> {
  using file = Deno.openSync(path, { write: true });
  await file.syncData();
}
