// Telling that a file has changed, without reading it.
import { unlessMissing } from "./errors.ts";

/** Empty if there is no such file. */
export function stampOf(path: string): string {
  const info = unlessMissing(() => Deno.statSync(path));
  return info ? [info.ino, info.size, info.mtime?.getTime()].join(":") : "";
}

/** 0 if there is no such file. */
export function changedAt(path: string): number {
  return unlessMissing(() => Deno.statSync(path))?.mtime?.getTime() ?? 0;
}
