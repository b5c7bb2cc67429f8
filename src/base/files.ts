// File operations that the runtime does only in part.
import { InputError, unlessMissing } from "./errors.ts";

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
