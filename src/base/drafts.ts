// The one way to write files: as drafts, which take their real names once all of them are whole.
import { dirname, join } from "./deps.ts";
import { exists, writeAll } from "./files.ts";
import { checkTarget, type TargetOptions } from "./guard.ts";
import { type Move, moveAll, patiently } from "./moves.ts";
import { temporaryFolder } from "./temporary.ts";

export { checkTarget };

/** Takes the next part of a file. */
export type Put = (part: Uint8Array | string) => void;

/** Writes one file by its parts. */
export type Fill = (put: Put) => void | Promise<void>;

/** Writes several files, each at the place that `draftOf` gives for it. */
type FillAll = (draftOf: (file: string) => string) => void | Promise<void>;

/** Makes all of the files or none. Until `fill` has ended and each can take its place, whatever was there stays. */
export async function createAll(paths: readonly string[], fill: FillAll, options: TargetOptions = {}): Promise<void> {
  const check = (): void => paths.forEach((path) => checkTarget(path, options));
  check();
  using stack = new DisposableStack();
  // Beside the real files, because a rename cannot cross from one disk to another.
  const folders = new Map<string, string>();
  for (const parent of new Set(paths.map((path) => dirname(path)))) {
    folders.set(parent, stack.use(temporaryFolder(parent)).path);
  }
  const numbers = new Map(paths.map((path, i) => [path, i]));
  const draftOf = (path: string): string => join(folders.get(dirname(path))!, String(numbers.get(path)));

  await fill(draftOf);
  for (const path of paths) await flush(draftOf(path));
  check();
  await moveAll(paths.flatMap((path): Move[] => {
    const into = { from: draftOf(path), to: path, shownAs: path };
    // An old file is set aside, to be put back if a later move fails. The last has none after it.
    const isKept = exists(path) && path !== paths.at(-1);
    return isKept ? [{ from: path, to: `${draftOf(path)}.old`, shownAs: path }, into] : [into];
  }));
}

/** Makes the named files in one folder. */
export function createFiles(
  folder: string,
  names: readonly string[],
  fill: FillAll,
  options?: TargetOptions,
): Promise<void> {
  const pathOf = (name: string): string => join(folder, name);
  return createAll(names.map(pathOf), (draftOf) => fill((name) => draftOf(pathOf(name))), options);
}

export function createFile(path: string, fill: Fill, options?: TargetOptions): Promise<void> {
  return createAll([path], (draftOf) => fillDraft(draftOf(path), fill), options);
}

export async function fillDraft(draft: string, fill: Fill): Promise<void> {
  using file = Deno.createSync(draft);
  await fill((part) => writeAll(file, typeof part === "string" ? new TextEncoder().encode(part) : part));
}

/** Waits until a file is on the disk, so that a power cut cannot swap good files for empty ones. */
export async function flush(path: string): Promise<void> {
  using file = await patiently(path, () => Deno.openSync(path, { write: true }));
  await file.syncData();
}
