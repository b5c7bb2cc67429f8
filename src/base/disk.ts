// How much room a disk has.
import { statfsSync } from "./deps.ts";
import { InputError } from "./errors.ts";
import { byteSize } from "./text.ts";

/** Undefined if we may not ask, or the disk does not say. */
export function freeSpace(folder: string): number | undefined {
  if (Deno.permissions.querySync({ name: "sys", kind: "statfs" }).state !== "granted") return undefined;
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network and virtual file systems report no size at all.
  return blocks > 0 ? bavail * bsize : undefined;
}

/** Throws an InputError unless `folder` has room for so many more bytes. */
export function checkRoom(folder: string, bytes: number): void {
  const free = freeSpace(folder) ?? Infinity;
  if (free >= bytes) return;
  throw new InputError(
    `This needs up to ${byteSize(bytes)} of disk, but ${folder} has ${byteSize(free)} free. ` +
      "Make room, or choose another disk with --out.",
  );
}
