// File operations that the runtime does only in part.
import { dirname, join } from "./deps.ts";
import { InputError, unlessMissing } from "./errors.ts";
import { patiently } from "./moves.ts";

/** Fills `bytes` from `position` and returns the part that was filled, which is short only at the end of the file. */
export function readAt(file: Deno.FsFile, position: number, bytes: Uint8Array): Uint8Array {
  file.seekSync(position, Deno.SeekMode.Start);
  let filled = 0;
  while (filled < bytes.length) {
    const count = file.readSync(bytes.subarray(filled));
    if (count === null) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

export function writeAll(file: Deno.FsFile, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
}

export function writeAt(file: Deno.FsFile, position: number, bytes: Uint8Array): void {
  file.seekSync(position, Deno.SeekMode.Start);
  writeAll(file, bytes);
}

/** Waits until a file is on the disk, so that a power cut cannot swap good files for empty ones. */
export async function flush(path: string): Promise<void> {
  using file = await patiently(path, () => Deno.openSync(path, { write: true }));
  await file.syncData();
}

/** The first `count` bytes of a file, or all of a shorter one. */
export function readStart(path: string, count: number): Uint8Array {
  using file = Deno.openSync(path);
  return readAt(file, 0, new Uint8Array(count));
}

/** Whether anything has this name, a link to nowhere included. */
export function exists(path: string): boolean {
  return unlessMissing(() => Deno.lstatSync(path)) !== undefined;
}

export function remove(path: string): void {
  unlessMissing(() => Deno.removeSync(path, { recursive: true }));
}

/** The length of a file that the user named, which must be an ordinary file: a pipe could block for ever. */
export function inputFileSize(path: string): number {
  const info = unlessMissing(() => Deno.statSync(path));
  if (!info) throw new InputError(`${path}: no such file`);
  if (!info.isFile) {
    throw new InputError(`${path} is ${info.isDirectory ? "a folder" : "a device or pipe"}, not a file`);
  }
  return info.size;
}

/** The sorted names in a folder. Anything else has none. */
export function namesIn(folder: string): string[] {
  return unlessMissing(() => [...Deno.readDirSync(folder)].map(({ name }) => name).sort()) ?? [];
}

/** `name`, with a number after it if the folder has that already. */
export function freeName(folder: string, name: string): string {
  let free = name;
  for (let n = 2; exists(join(folder, free)); n++) free = `${name}-${n}`;
  return free;
}

/** Returns the outermost folder that had to be made. It looks no farther up than it must: we may not be allowed to. */
export function makeFolders(path: string): string | undefined {
  try {
    Deno.mkdirSync(path);
    return path;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return undefined;
    if (error instanceof Deno.errors.NotADirectory) {
      throw new InputError(`${path} cannot be made: part of that path is a file`);
    }
    if (!(error instanceof Deno.errors.NotFound) || dirname(path) === path) throw error;
    const outermost = makeFolders(dirname(path));
    Deno.mkdirSync(path, { recursive: true });
    return outermost ?? path;
  }
}

/** Removes `path` and its parents up to `outermost`, for as long as they are empty. */
export function removeEmptyFolders(path: string, outermost = path): void {
  try {
    if (!Deno.lstatSync(path).isDirectory) return;
    Deno.removeSync(path);
  } catch {
    return; // It is gone, or something has been put there.
  }
  if (path !== outermost) removeEmptyFolders(dirname(path), outermost);
}

/** Tells that a file has changed, without reading it. Empty if there is no such file. */
export function stampOf(path: string): string {
  const info = unlessMissing(() => Deno.statSync(path));
  return info ? [info.ino, info.size, info.mtime?.getTime()].join(":") : "";
}

/** 0 if there is no such file. */
export function changedAt(path: string): number {
  return unlessMissing(() => Deno.statSync(path))?.mtime?.getTime() ?? 0;
}

/**
 * Takes the system's lock on a file, making it if need be, or gives undefined if someone else holds it. The lock ends
 * when it is disposed of or the process dies, so none is ever left behind.
 */
export function tryLock(path: string): Disposable | undefined {
  const file = unlessMissing(() => Deno.openSync(path, { write: true, create: true }));
  // The last holder may have removed the file between our opening it and our locking it.
  if (file?.tryLockSync(true) && unlessMissing(() => Deno.statSync(path))?.ino === file.statSync().ino) {
    return {
      [Symbol.dispose](): void {
        using held = file;
        // Closing is not enough while a child process that is just starting has a copy of the handle.
        held.unlockSync();
      },
    };
  }
  file?.close();
  return undefined;
}
