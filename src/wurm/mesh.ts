// The five .map files: a 1024-byte header, then a big-endian 32-bit word for each tile, row by row.
import { InputError } from "../base/errors.ts";
import { fileKind } from "../base/file_kind.ts";
import { inputFileSize, readStart, writeAll } from "../base/files.ts";
import { counted } from "../base/text.ts";
import type { Layer } from "../grid/layer.ts";

export const MESH_FILES = {
  top: "top_layer.map",
  rock: "rock_layer.map",
  cave: "map_cave.map",
  resources: "resources.map",
  flags: "flags.map",
} as const;

export type MeshName = keyof typeof MESH_FILES;

/** Rock at this height or lower cannot be mined. */
export const TOO_DEEP_TO_MINE = -25;

/** A world as the mesh files' words, in those files or in memory. Many have no flags. */
export type Meshes = Record<Exclude<MeshName, "flags">, Layer<"i32">>;

export type AllMeshes = Record<MeshName, Layer<"i32">>;

export const HEADER_BYTES = 1024;
const MAGIC = [0x47, 0x4a, 0x21, 0x98, 0xb2, 0x78, 0x1b, 0x9d];
const SIZE_LEVELS = { least: 8, most: 15 };

/** The height of a cave tile that nobody has dug. */
export const SOLID_CAVE_HEIGHT = -100;

/** The server's file offsets overflow on a larger map. */
export const LARGEST_SERVER_SIZE = 16384;

export function tileWord(type: number, data: number, height: number): number {
  return (type << 24) | (data << 16) | (height & 0xffff);
}

export function typeOf(word: number): number {
  return word >>> 24;
}

export function dataOf(word: number): number {
  return (word >> 16) & 255;
}

export function heightOf(word: number): number {
  return (word << 16) >> 16;
}

export function withHeight(word: number, height: number): number {
  return (word & ~0xffff) | (height & 0xffff);
}

function meshBytes(size: number): number {
  return HEADER_BYTES + 4 * size * size;
}

export function isMeshSize(size: number): boolean {
  const level = Math.log2(size);
  return Number.isInteger(level) && level >= SIZE_LEVELS.least && level <= SIZE_LEVELS.most;
}

function meshLayer(path: string, size: number): Layer<"i32"> {
  return { kind: "i32", width: size, height: size, store: { path, offset: HEADER_BYTES, bigEndian: true } };
}

/** Makes a mesh file of zeros. Where the file system allows, they take no room until they are overwritten. */
export function createMesh(path: string, size: number): Layer<"i32"> {
  using file = Deno.openSync(path, { write: true, createNew: true });
  writeAll(file, Uint8Array.of(...MAGIC, 0, 31 - Math.clz32(size)));
  file.truncateSync(meshBytes(size));
  return meshLayer(path, size);
}

/** Throws an InputError if the header or the length is wrong. */
export function openMesh(path: string): Layer<"i32"> {
  const length = inputFileSize(path);
  const start = readStart(path, 10);
  const [version, level] = start.subarray(8);
  if (start.length < 10 || fileKind(start) !== "mesh") {
    throw new InputError(`${path} does not start as a Wurm mesh file does`);
  }
  if (version !== 0) throw new InputError(`${path} is mesh version ${version}, and the game writes only version 0`);
  const size = 2 ** level;
  if (!isMeshSize(size)) throw new InputError(`${path} says it is 2^${level} tiles a side, not 256 to 32768`);
  if (length !== meshBytes(size)) {
    const lengths = `${counted(length, "byte")} long, and a map of ${size} takes ${counted(meshBytes(size), "byte")}`;
    throw new InputError(`${path} is ${lengths}`);
  }
  return meshLayer(path, size);
}
