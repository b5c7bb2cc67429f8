import { unlessMissing } from "./errors.ts";

/**
 * Takes the system's lock on a file, making it if need be, or gives undefined if someone else holds it. The lock ends
 * when the file is closed or the process dies, so none is ever left behind.
 */
export function tryLock(path: string): Deno.FsFile | undefined {
  const file = unlessMissing(() => Deno.openSync(path, { write: true, create: true }));
  // The last holder may have removed the file between our opening it and our locking it.
  if (file?.tryLockSync(true) && unlessMissing(() => Deno.statSync(path))?.ino === file.statSync().ino) return file;
  file?.close();
  return undefined;
}
