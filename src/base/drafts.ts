// The one way to write files: as drafts, which take their real names once all of them are whole.
import { dirname, join } from "./deps.ts";
import { unlessMissing } from "./errors.ts";
import { Exchange } from "./exchange.ts";
import { flush, writeAll } from "./files.ts";
import { checkTarget, isSource, type TargetOptions } from "./guard.ts";
import { type Move, moveAll } from "./moves.ts";
import { isWithin } from "./paths.ts";
import { discardAbandoned, temporaryFolder } from "./temporary.ts";

/** Takes the next part of a file. */
export type Put = (part: Uint8Array | string) => void;

/** Writes one file by its parts. */
export type Fill = (put: Put) => void | Promise<void>;

/** Writes several files, each at the place that `draftOf` gives for it. */
type FillAll = (draftOf: (file: string) => string) => void | Promise<void>;

export interface DraftOptions extends TargetOptions {
  /** Files of an earlier run that go when these come, unless they are a source. */
  stale?: readonly string[];
}

/** Puts right what a killed run left in the files' folders, and throws an InputError unless each may be written. */
export function checkTargets(paths: readonly string[], options: TargetOptions): void {
  for (const folder of new Set(paths.map((path) => dirname(path)))) discardAbandoned(folder);
  for (const path of paths.toReversed()) checkTarget(path, options);
}

/** Where a file's draft goes: with that of the last file if it can, but a rename cannot cross to another disk. */
function homeOf(folder: string, main: string): string {
  if (folder === main) return main;
  const diskOf = (path: string): number | undefined => unlessMissing(() => Deno.statSync(path).dev);
  return isWithin(folder, main) && [undefined, diskOf(main)].includes(diskOf(folder)) ? main : folder;
}

/**
 * Makes all of the files or none. Until `fill` has ended and each can take its place, whatever was there stays. The last
 * is there only when the others are whole.
 */
export async function createAll(paths: readonly string[], fill: FillAll, options: DraftOptions = {}): Promise<void> {
  checkTargets(paths, options);
  const last = paths.at(-1)!;
  const all = [...options.stale?.filter((path) => !isSource(path, options.source)) ?? [], ...paths];
  const folders = [...new Set(all.map((path) => dirname(path)))];
  const homes = new Map(folders.map((folder) => [folder, homeOf(folder, dirname(last))]));
  using stack = new DisposableStack();
  const exchanges = new Map<string, Exchange>();
  for (const [home, files] of Map.groupBy(all, (path) => homes.get(dirname(path))!)) {
    exchanges.set(home, new Exchange(stack.use(temporaryFolder(home)).path, files));
  }
  const draftOf = (path: string): string => exchanges.get(homes.get(dirname(path))!)!.draftOf(path);

  await fill(draftOf);
  for (const path of paths) await flush(draftOf(path));
  for (const path of paths) checkTarget(path, options);
  // One file takes its place in one rename.
  if (all.length === 1) return await moveAll([{ from: draftOf(last), to: last, shownAs: last }]);
  const moves: Move[][] = [];
  for (const exchange of exchanges.values()) moves.push(await exchange.begin());
  await moveAll(moves.flat());
}

/** Makes the named files in one folder. The `stale` ones are named within it too. */
export function createFiles(
  folder: string,
  names: readonly string[],
  fill: FillAll,
  options: DraftOptions = {},
): Promise<void> {
  const pathOf = (name: string): string => join(folder, name);
  const stale = options.stale?.map(pathOf);
  return createAll(names.map(pathOf), (draftOf) => fill((name) => draftOf(pathOf(name))), { ...options, stale });
}

export function createFile(path: string, fill: Fill, options?: TargetOptions): Promise<void> {
  return createAll([path], (draftOf) => fillDraft(draftOf(path), fill), options);
}

export async function fillDraft(draft: string, fill: Fill): Promise<void> {
  using file = Deno.createSync(draft);
  await fill((part) => writeAll(file, typeof part === "string" ? new TextEncoder().encode(part) : part));
}
