// Hidden folders that last as long as one run. Each is locked while in use, so the next run can tell which were left
// by one that was killed.
import { join } from "./deps.ts";
import { InputError, unlessMissing } from "./errors.ts";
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
        lock.close();
        discard(path);
        if (made) removeEmptyFolders(parent, made);
      },
    };
  }
}

/** Removes those in `parent` that no run is using. */
export function discardAbandoned(parent: string): void {
  for (const name of namesIn(parent).filter((name) => name.startsWith(PREFIX) && name.endsWith(SUFFIX))) {
    try {
      using lock = tryLock(join(parent, name, "lock"));
      if (lock) remove(join(parent, name));
    } catch {
      // It is another user's, or a scanner has it open. Neither should stop this run.
    }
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
