// A heightmap in a ZIP or gzip file, as elevation data is handed out. Nothing is unpacked to the user's disk by name.
// @ts-types="npm:@types/yauzl@3.4.0"
import type { Entry, ZipFile } from "npm:yauzl@3.4.0";
import { createReadStream } from "node:fs";
import { createGunzip } from "node:zlib";
import { basename, Buffer, crc32, extname, pipeline } from "../../base/deps.ts";
import { InputError, messageOf } from "../../base/errors.ts";
import { byteSize, counted, MIB, printable, quote, shortList } from "../../base/text.ts";
import { nextTurn } from "../../compute/sweep.ts";
import {
  type Contents,
  fileContents,
  MOST_COMPANION_BYTES,
  PIECE_BYTES,
  sliceOf,
  textBeside,
  withExtension,
} from "./contents.ts";

/** Twice the largest tiles that are handed out, which are ASCII grids of 6000 × 6000. */
const MOST_UNPACKED_BYTES = 512 * MIB;
const MOST_ENTRIES = 10_000;
const MOST_NAMED = 3;

const HEIGHTS = /\.(hgt|tiff?|asc)$/i;
/** macOS adds one of these for each file. */
const RESOURCE_FORK = /(^|\/)\._/;

/** Undefined if the file, which begins with `start`, is no archive. */
export async function archiveContents(path: string, start: Uint8Array): Promise<Contents | undefined> {
  const open = /^504b0304/.test(start.toHex()) ? zipContents : /^1f8b08/.test(start.toHex()) ? gzipContents : undefined;
  const contents = await open?.(path).catch((error) => Promise.reject(unreadable(path, error)));
  if (!contents || contents.length <= MOST_UNPACKED_BYTES) return contents;
  throw new InputError(
    `${path} says that it unpacks to ${byteSize(contents.length)}, and at most ${byteSize(MOST_UNPACKED_BYTES)} is ` +
      "read from an archive: unpack it yourself, or download it again if that is not its size",
  );
}

function unreadable(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = printable(messageOf(error));
  return new InputError(`${path} cannot be unpacked: ${cause}. Unpack it yourself, or download it again`);
}

/** Stops as soon as more comes out than was declared, so a bomb cannot get past the limit by lying. */
async function* checked(path: string, length: number, pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let passed = 0;
  try {
    for await (const piece of pieces) {
      passed += piece.length;
      if (passed > length) throw new Error(`it holds more than the ${counted(length, "byte")} that it declares`);
      yield piece;
      // The stream may run on microtasks alone, and then no Ctrl-C would arrive until its end.
      if (passed % MIB < piece.length) await nextTurn();
    }
    if (passed < length) throw new Error("it is cut short");
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function gzipContents(path: string): Promise<Contents> {
  const file = fileContents(path);
  const inner = path.replace(/\.gz(ip)?$/i, "");
  // The last four bytes give the unpacked length.
  const length = Buffer.from(await sliceOf(file, Math.max(0, file.length - 4), 4)).readUInt32LE();
  const unpack = (): AsyncIterable<Uint8Array> =>
    pipeline(createReadStream(path), createGunzip({ chunkSize: PIECE_BYTES }), () => {});
  return {
    path,
    name: basename(inner),
    length,
    isPacked: true,
    pieces: () => checked(path, length, unpack()),
    companion: (extension) => Promise.resolve(textBeside(inner, extension)),
  };
}

async function openZip(path: string): Promise<Disposable & { zip: ZipFile }> {
  // @ts-types="npm:@types/yauzl@3.4.0"
  const { openPromise } = await import("npm:yauzl@3.4.0");
  const zip = await openPromise(path, { autoClose: false });
  return { zip, [Symbol.dispose]: () => zip.close() };
}

async function* entryPieces(path: string, entry: Entry): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted()) throw new Error("it has a password");
  using opened = await openZip(path);
  let sum = 0;
  for await (const piece of await opened.zip.openReadStreamPromise(entry)) {
    sum = crc32(piece, sum);
    yield piece;
  }
  if (sum !== entry.crc32) throw new Error("its checksum is wrong");
}

async function zipContents(path: string): Promise<Contents> {
  using opened = await openZip(path);
  if (opened.zip.entryCount > MOST_ENTRIES) throw new Error(`it has ${counted(opened.zip.entryCount, "file")}`);
  const entries = await Array.fromAsync(opened.zip.eachEntry());
  const heights = onlyHeightmap(path, entries);
  const piecesOf = (entry: Entry): AsyncIterable<Uint8Array> =>
    checked(path, entry.uncompressedSize, entryPieces(path, entry));

  async function companion(extension: string): Promise<string | undefined> {
    const name = withExtension(heights.fileName, extension).toLowerCase();
    const entry = entries.find(({ fileName }) => fileName.toLowerCase() === name);
    if (!entry || entry.uncompressedSize > MOST_COMPANION_BYTES) return undefined;
    return new TextDecoder().decode(Buffer.concat(await Array.fromAsync(piecesOf(entry))));
  }
  const { fileName, uncompressedSize: length } = heights;
  return { path, name: basename(fileName), length, isPacked: true, pieces: () => piecesOf(heights), companion };
}

function onlyHeightmap(path: string, entries: readonly Entry[]): Entry {
  const found = entries.filter(({ fileName }) => HEIGHTS.test(extname(fileName)) && !RESOURCE_FORK.test(fileName));
  if (found.length === 1) return found[0];
  if (found.length === 0) throw notPackable(path);
  const names = shortList(found.map(({ fileName }) => quote(fileName)), MOST_NAMED);
  throw new InputError(`${path} holds ${names}: unpack it, and name the heights that you want`);
}

export function notPackable(path: string): InputError {
  return new InputError(
    `${path} is an archive with no .hgt, GeoTIFF or .asc in it: unpack it, or export the heights as one of those or PNG`,
  );
}
