// Moving files while other programs look at them. Windows will not rename a file that a viewer or a virus scanner has
// open, and a scanner opens every new one.

const TRIES = 30;
const PAUSE_MS = 100;

/** A file stayed in use for as long as we waited. */
export class BusyError extends Error {
  override name = "BusyError";
}

export interface Move {
  from: string;
  to: string;
  /** Whichever of the two the user knows. */
  shownAs: string;
}

function isBusy(error: unknown): boolean {
  // Windows calls it a denial of access or a sharing violation, by how the other program opened the file.
  return error instanceof Deno.errors.PermissionDenied || error instanceof Deno.errors.Busy ||
    (error instanceof Error && "code" in error && error.code === "EBUSY");
}

/** Does `action` to the file at `path`, trying again for a few seconds if it is in use. */
export async function patiently<T>(path: string, action: () => T): Promise<T> {
  for (let tries = 1;; tries++) {
    try {
      return action();
    } catch (cause) {
      if (!isBusy(cause)) throw cause;
      if (tries < TRIES) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      else {
        const remedy = "close any program that has it open, check its permissions, and run again";
        throw new BusyError(`${path} is in use or protected: ${remedy}`, { cause });
      }
    }
  }
}

/** Makes all of the moves, in order, or none: after a failure, those already made are undone. */
export async function moveAll(moves: readonly Move[]): Promise<void> {
  const made: Move[] = [];
  try {
    for (const move of moves) {
      await patiently(move.shownAs, () => Deno.renameSync(move.from, move.to));
      made.unshift(move);
    }
  } catch (error) {
    for (const { from, to, shownAs } of made) await patiently(shownAs, () => Deno.renameSync(to, from));
    throw error;
  }
}
