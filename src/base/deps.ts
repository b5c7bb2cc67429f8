// Packages are named in full, with their versions, because an import by URL ignores our deno.json. That is also why
// the lint rule no-import-prefix is off.
export { Buffer } from "node:buffer";
export { parseArgs } from "node:util";
export { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
export { createHash } from "node:crypto";
export { statfsSync } from "node:fs";
export { setImmediate } from "node:timers";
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

export function loadResvg(): Promise<typeof import("npm:@resvg/resvg-wasm@2.6.2")> {
  return import("npm:@resvg/resvg-wasm@2.6.2");
}

/** What resvg needs: its own code, and a typeface, upright and in italics. */
export interface ResvgFiles {
  wasm: Uint8Array<ArrayBuffer>;
  fonts: Uint8Array[];
}

/** They are read from where Deno keeps packages, since importing bytes takes an unstable flag. */
export async function readResvgFiles(): Promise<ResvgFiles> {
  // Only an import makes Deno fetch a package.
  await import("npm:@expo-google-fonts/alegreya@0.4.2/metadata.json", { with: { type: "json" } });
  const [wasm, ...fonts] = [
    "npm:@resvg/resvg-wasm@2.6.2/index_bg.wasm",
    "npm:@expo-google-fonts/alegreya@0.4.2/700Bold/Alegreya_700Bold.ttf",
    "npm:@expo-google-fonts/alegreya@0.4.2/700Bold_Italic/Alegreya_700Bold_Italic.ttf",
  ].map((file) => Deno.readFileSync(urlOf(file)));
  return { wasm, fonts };
}

/** In a packed release a package goes by its bare name, and `deno pack` rewrites only the names that are imported. */
function urlOf(file: string): URL {
  const packed = import.meta.url.endsWith(".js");
  return new URL(import.meta.resolve(packed ? file.replace(/^npm:(@?[^@]+)@[^/]+/, "$1") : file));
}
