// The chunks of a PNG file: everything about the picture but its pixels.
import { crc32 } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { fileKind, KIND_BYTES } from "../base/file_kind.ts";
import { inputFileSize, readAt } from "../base/files.ts";
import type { Size } from "../grid/rect.ts";
import { COLOUR_TYPE, PNG_SIGNATURE } from "./format.ts";

/** The largest map, as a picture of its corners. */
export const MAX_PICTURE_SIDE = 32769;

export interface Png extends Size {
  path: string;
  /** Bits a sample. */
  depth: number;
  channels: number;
  colourType: number;
  interlaced: boolean;
  /** The contents of the PLTE and tRNS chunks. */
  palette?: Uint8Array;
  transparency?: Uint8Array;
  /** Where the first IDAT chunk starts. */
  dataStart: number;
}

const LAYOUTS = new Map<number, { channels: number; depths: number[] }>([
  [COLOUR_TYPE.grey, { channels: 1, depths: [1, 2, 4, 8, 16] }],
  [COLOUR_TYPE.rgb, { channels: 3, depths: [8, 16] }],
  [COLOUR_TYPE.indexed, { channels: 1, depths: [1, 2, 4, 8] }],
  [COLOUR_TYPE.greyAlpha, { channels: 2, depths: [8, 16] }],
  [COLOUR_TYPE.rgba, { channels: 4, depths: [8, 16] }],
]);

/** Deflate cannot shrink anything by more than this. */
const BEST_COMPRESSION = 1032;
const PIECE_BYTES = 2 ** 16;

export function damaged(path: string, cause: string): InputError {
  return new InputError(`${path} is a damaged PNG: ${cause}`);
}

interface Chunk {
  type: string;
  length: number;
  /** Where its data starts. */
  start: number;
}

function* chunksFrom(file: Deno.FsFile, position: number): Generator<Chunk> {
  for (;;) {
    const head = readAt(file, position, new Uint8Array(8));
    if (head.length < 8) return;
    const length = new DataView(head.buffer).getUint32(0);
    yield { type: String.fromCharCode(...head.subarray(4)), length, start: position + 8 };
    position += 12 + length;
  }
}

/** A chunk's data, in pieces. Its checksum is tested before the last piece is given. */
function* piecesOf(file: Deno.FsFile, path: string, { type, length, start }: Chunk): Generator<Uint8Array> {
  for (let done = 0, sum = crc32(type); done < length; done += PIECE_BYTES) {
    const count = Math.min(PIECE_BYTES, length - done);
    const bytes = readAt(file, start + done, new Uint8Array(count + 4));
    if (bytes.length < count + 4) throw damaged(path, "the file is cut short");
    sum = crc32(bytes.subarray(0, count), sum);
    if (done + count === length && sum !== new DataView(bytes.buffer).getUint32(count)) {
      throw damaged(path, `the checksum of its ${type} chunk is wrong`);
    }
    yield bytes.subarray(0, count);
  }
}

/** The compressed pixels. */
export function* imageData(file: Deno.FsFile, png: Png): Generator<Uint8Array> {
  for (const chunk of chunksFrom(file, png.dataStart)) {
    if (chunk.type !== "IDAT") return;
    yield* piecesOf(file, png.path, chunk);
  }
}

/** Reads and checks the header. Gamma, colour profiles and the like are passed over: samples are taken as they are. */
export function openPng(path: string): Png {
  const fileSize = inputFileSize(path);
  using file = Deno.openSync(path);
  const kind = fileKind(readAt(file, 0, new Uint8Array(KIND_BYTES)));
  if (kind !== "png") {
    const what = fileSize === 0 ? "empty" : kind === "mesh" ? "a Wurm mesh file" : kind;
    throw new InputError(`${path} is ${what ? `${what}, ` : ""}not a PNG: export it as PNG from your editor`);
  }

  const kept: Record<string, Uint8Array | undefined> = {};
  for (const chunk of chunksFrom(file, PNG_SIGNATURE.length)) {
    if (chunk.type === "IDAT") {
      const { IHDR: header, PLTE: palette, tRNS: transparency } = kept;
      const png = { ...layoutOf(path, header), palette, transparency, dataStart: chunk.start - 8 };
      if (png.colourType === COLOUR_TYPE.indexed && !png.palette) throw damaged(path, "its palette is missing");
      if (png.width * png.height * png.channels * png.depth / 8 > fileSize * BEST_COMPRESSION) {
        throw damaged(path, `the file is too short for ${png.width} × ${png.height} pixels`);
      }
      return png;
    }
    if (!/^[a-z]{4}$/i.test(chunk.type)) throw damaged(path, "a chunk has no valid name");
    if (["IHDR", "PLTE", "tRNS"].includes(chunk.type)) {
      if (chunk.length > 3 * 256) throw damaged(path, `its ${chunk.type} chunk is too long`);
      [kept[chunk.type]] = piecesOf(file, path, chunk);
      if (chunk.type === "IHDR") layoutOf(path, kept.IHDR);
    }
  }
  throw damaged(path, "the file ends before its pixels");
}

function layoutOf(path: string, header?: Uint8Array): Omit<Png, "dataStart"> {
  if (header?.length !== 13) throw damaged(path, "its header is missing");
  const view = new DataView(header.buffer);
  const width = view.getUint32(0), height = view.getUint32(4);
  const [depth, colourType, compression, filter, interlace] = header.subarray(8);
  const layout = LAYOUTS.get(colourType);
  if (width === 0 || height === 0 || !layout?.depths.includes(depth) || compression + filter > 0 || interlace > 1) {
    throw damaged(path, "its header describes no valid picture");
  }
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new InputError(`${path} is ${width} × ${height}, and a picture's side may be at most ${MAX_PICTURE_SIDE}`);
  }
  return { path, width, height, depth, colourType, channels: layout.channels, interlaced: interlace === 1 };
}
