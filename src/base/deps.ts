// Packages are named in full, with their versions, because an import by URL ignores our deno.json. That is also why
// the lint rule no-import-prefix is off.
export { Buffer } from "node:buffer";
export { parseArgs } from "node:util";
export { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
export { createHash } from "node:crypto";
export { statfsSync } from "node:fs";
export { fileURLToPath } from "node:url";
export { pipeline, Readable } from "node:stream";
export { crc32, createInflate, inflateSync } from "node:zlib";
export { closest, distance } from "npm:fastest-levenshtein@1.0.16";
export { default as FlatQueue } from "npm:flatqueue@3.1.0";
export { createNoise2D } from "npm:simplex-noise@4.0.3";

/** For small pictures that are made whole. It is loaded when needed, which spares every worker its start-up. */
export function loadFastPng(): Promise<typeof import("npm:fast-png@8.0.0")> {
  return import("npm:fast-png@8.0.0");
}

export function loadGeoTiff(): Promise<typeof import("npm:geotiff@3.0.5")> {
  return import("npm:geotiff@3.0.5");
}
