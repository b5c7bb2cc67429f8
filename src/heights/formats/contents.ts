// The bytes of a heightmap, whether it is a file of its own or lies in an archive.
import { basename, Buffer, dirname, extname, join } from "../../base/deps.ts";
import { exists, inputFileSize, readAt, readStart } from "../../base/files.ts";
import type { Engine } from "../../compute/stage.ts";
import { withArena } from "../../grid/arena.ts";
import { type Layer, read, write } from "../../grid/layer.ts";

export const PIECE_BYTES = 2 ** 16;
/** No .prj or world file is longer. */
export const MOST_COMPANION_BYTES = 2 ** 16;

export interface Contents {
  /** The file that the user named, which may be the archive. */
  path: string;
  /** The heightmap's own name, without its folder. */
  name: string;
  length: number;
  /** Whether it can only be read from its start. */
  isPacked?: boolean;
  /** Its bytes in order. */
  pieces(): AsyncIterable<Uint8Array>;
  /** The text of the file that has its name with another extension, such as ".prj". */
  companion(extension: string): Promise<string | undefined>;
}

/** Gives fewer bytes than `length` only at the end of the contents. The array has its buffer to itself. */
export type Slicer = (offset: number, length: number) => Uint8Array | Promise<Uint8Array>;

export function fileContents(path: string): Contents {
  return {
    path,
    name: basename(path),
    length: inputFileSize(path),
    async *pieces() {
      using file = await Deno.open(path);
      const bytes = new Uint8Array(PIECE_BYTES);
      for (let count; (count = await file.read(bytes)) !== null;) yield bytes.slice(0, count);
    },
    companion: (extension) => Promise.resolve(textBeside(path, extension)),
  };
}

export function withExtension(name: string, extension: string): string {
  return name.slice(0, name.length - extname(name).length) + extension;
}

export function textBeside(path: string, extension: string): string | undefined {
  const names = [extension, extension.toUpperCase()].map((ending) => withExtension(basename(path), ending));
  const found = names.map((name) => join(dirname(path), name)).find(exists);
  if (!found || inputFileSize(found) > MOST_COMPANION_BYTES) return undefined;
  return new TextDecoder().decode(readStart(found, MOST_COMPANION_BYTES));
}

/** For a header: in an archive, each call unpacks all that comes before `offset`. */
export async function sliceOf(contents: Contents, offset: number, length: number): Promise<Uint8Array> {
  const slice = new Uint8Array(Math.max(0, Math.min(length, contents.length - offset)));
  if (slice.length === 0) return slice;
  if (!contents.isPacked) {
    using file = Deno.openSync(contents.path);
    return readAt(file, offset, slice);
  }
  let passed = 0;
  for await (const piece of contents.pieces()) {
    const wanted = piece.subarray(Math.max(0, offset - passed), offset + slice.length - passed);
    slice.set(wanted, Math.max(0, passed - offset));
    passed += piece.length;
    if (passed >= offset + slice.length) break;
  }
  return slice;
}

/** For the samples. What is packed is unpacked once into a layer, which keeps to the memory budget as any other does. */
export async function randomAccess(engine: Engine, contents: Contents): Promise<Disposable & { slice: Slicer }> {
  const within = (offset: number, length: number): number => Math.max(0, Math.min(length, contents.length - offset));
  if (!contents.isPacked) {
    const file = Deno.openSync(contents.path);
    return {
      slice: (offset, length) => readAt(file, offset, new Uint8Array(within(offset, length))),
      [Symbol.dispose]: () => file.close(),
    };
  }
  const layer = await unpacked(engine, contents);
  const slice: Slicer = (offset, length) => {
    const y = Math.floor(offset / PIECE_BYTES), start = offset % PIECE_BYTES;
    const end = start + within(offset, length);
    const rows = { x: 0, y, width: PIECE_BYTES, height: Math.ceil(end / PIECE_BYTES) };
    return withArena(() => read(layer, rows).data.slice(start, end));
  };
  return { slice, [Symbol.dispose]: () => engine.release(layer) };
}

async function unpacked(engine: Engine, contents: Contents): Promise<Layer<"u8">> {
  const width = PIECE_BYTES;
  const layer = engine.layer("u8", { width, height: Math.floor(contents.length / width) + 1 });
  let y = 0;
  let pending: Uint8Array = new Uint8Array();
  for await (const piece of contents.pieces()) {
    pending = Buffer.concat([pending, piece]);
    for (; pending.length >= width; pending = pending.subarray(width)) {
      write(layer, { x: 0, y: y++, width, height: 1, data: pending.subarray(0, width) });
    }
    engine.advance(0);
  }
  write(layer, { x: 0, y, width, height: 1, data: Buffer.concat([pending], width) });
  return layer;
}
