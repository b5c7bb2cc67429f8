// Hidden folders that last as long as one run. Each is locked while in use, so the next run can tell which were left
// by one that was killed. Only their owner may enter them.
import { dirname, join, resolve } from "./deps.ts";
import { InputError, unlessMissing } from "./errors.ts";
import { pathsInExchange, settleExchange } from "./exchange.ts";
import { makeFolders, namesIn, remove, removeEmptyFolders, tryLock } from "./files.ts";

const PREFIX = ".terrane-";
const SUFFIX = ".part";

export interface TemporaryFolder extends Disposable {
  path: string;
}

/** Makes one inside `parent`. If `parent` has to be made too, it goes again unless something has been put in it. */
export function temporaryFolder(parent: string): TemporaryFolder {
  const info = unlessMissing(() => Deno.statSync(parent));
  if (info?.isDirectory === false) throw new InputError(`${parent} is a file, where a folder is needed`);
  const made = info ? undefined : makeFolders(parent);
  discardAbandoned(parent);
  while (true) {
    const path = Deno.makeTempDirSync({ dir: parent, prefix: PREFIX, suffix: SUFFIX });
    const lock = tryLock(join(path, "lock"));
    // Another run has taken it for abandoned, in the moment before it was locked.
    if (!lock) continue;
    return {
      path,
      [Symbol.dispose](): void {
        try {
          settleExchange(path);
        } catch {
          return; // It may hold the only copy of a file, which the next run puts back.
        } finally {
          lock[Symbol.dispose]();
        }
        discard(path);
        if (made) removeEmptyFolders(parent, made);
      },
    };
  }
}

/** The paths of those in `parent`, whether or not a run is using them. */
function temporaryFoldersIn(parent: string): string[] {
  const names = namesIn(parent).filter((name) => name.startsWith(PREFIX) && name.endsWith(SUFFIX));
  return names.map((name) => join(parent, name));
}

/** Removes those in `parent` that no run is using, having first put in place the files that they were exchanging. */
export function discardAbandoned(parent: string): void {
  for (const path of temporaryFoldersIn(parent)) {
    try {
      using lock = tryLock(join(path, "lock"));
      if (!lock) continue;
      settleExchange(path);
      remove(path);
    } catch {
      // It is another user's, or a scanner has it open. Neither should stop this run.
    }
  }
}

/** Whether a file is one of several that a run began to put in place, and has not finished with. */
export function isHalfExchanged(path: string): boolean {
  try {
    return temporaryFoldersIn(dirname(resolve(path))).some((work) => pathsInExchange(work).includes(resolve(path)));
  } catch {
    return false; // The folders are not ours to look in.
  }
}

/** Removes something of ours that the next run would clear away too, so a failure is no reason to stop. */
export function discard(path: string): void {
  try {
    remove(path);
  } catch {
    // A scanner has it open.
  }
}
