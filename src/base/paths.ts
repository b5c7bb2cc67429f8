// What a path is, whichever way it was written.
import { basename, dirname, fileURLToPath, isAbsolute, join, relative, resolve, sep } from "./deps.ts";
import { unlessMissing } from "./errors.ts";

/** A path, or a file URL. */
export type Path = string | URL;

/** The path of a file URL, whether that is an object or a string. Anything else comes back as it is. */
export function fromFileUrl<T>(given: T): T | string {
  const url = given instanceof URL || typeof given === "string" ? String(given) : "";
  return url.startsWith("file://") && URL.canParse(url) ? fileURLToPath(url) : given;
}

/** The absolute path with no links in it. It need not lead to anything yet. */
export function realPath(path: string): string {
  const real = unlessMissing(() => Deno.realPathSync(path));
  return real ?? (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
}

/** Between the paths of a setting that names several files. Windows allows no bar in a name. */
const BETWEEN_PATHS = " | ";

export function pathsOf(value: string): string[] {
  return value === "" ? [] : value.split(BETWEEN_PATHS);
}

export function joinPaths(paths: readonly string[]): string {
  return paths.join(BETWEEN_PATHS);
}

/** Whether `path` is `folder` or lies in it, once links are followed. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(realPath(resolve(folder)), realPath(resolve(path)));
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
