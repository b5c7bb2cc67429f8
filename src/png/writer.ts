// Writes a PNG of any size. Workers draw and deflate bands of rows, each ending on a byte boundary, and the bands are
// joined into one zlib stream under a combined checksum.
import { Buffer, crc32, deflateRawSync, deflateSync, zlib } from "../base/deps.ts";
import { writeAll } from "../base/files.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { type Address, addressOf, load } from "../compute/thread.ts";
import { allocate, withArena } from "../grid/arena.ts";
import { cut, type Rect, type Size } from "../grid/rect.ts";
import { COLOUR_TYPE, FILTER, PNG_SIGNATURE } from "./format.ts";

const FORMATS = {
  grey8: { bytes: 1, depth: 8, colourType: COLOUR_TYPE.grey },
  grey16: { bytes: 2, depth: 16, colourType: COLOUR_TYPE.grey },
  rgb: { bytes: 3, depth: 8, colourType: COLOUR_TYPE.rgb },
  rgba: { bytes: 4, depth: 8, colourType: COLOUR_TYPE.rgba },
};
const INDEXED = { bytes: 1, depth: 8, colourType: COLOUR_TYPE.indexed };

/** A picture that can be drawn a rectangle at a time. */
export interface Picture<Job> extends Address {
  /** `draw` gives 0xRRGGBB for rgb, 0xRRGGBBAA for rgba, 0 to 255 for grey8, 0 to 65535 for grey16, and for a palette an index into it. */
  format: "grey8" | "grey16" | "rgb" | "rgba" | { palette: readonly number[] };
  draw(job: Job, rect: Rect): Uint8Array | Uint16Array | Int32Array;
}

/** Fixed, so that a picture's bytes do not depend on the chunk size or the number of threads. */
const BAND_ROWS = 128;
/** A band is drawn in strips of this many columns, which bounds the windows that a picture reads. */
const STRIP_COLUMNS = 2048;

const ADLER_MODULUS = 65521;

interface Band {
  /** A whole IDAT chunk. */
  chunk: Uint8Array;
  /** The Adler-32 sums and the length of the rows before they were deflated. */
  a: number;
  b: number;
  length: number;
}

function layoutOf(format: Picture<never>["format"]): { bytes: number; depth: number; colourType: number } {
  return typeof format === "string" ? FORMATS[format] : INDEXED;
}

export const bandStage: Stage<{ picture: Address; job: unknown }, Band> = {
  module: import.meta.url,
  name: "band",
  async start({ picture, job }) {
    const loaded = await load<Picture<unknown>>(picture);
    return (band) => encodeBand(loaded, job, band);
  },
};

function encodeBand<Job>(picture: Picture<Job>, job: Job, band: Rect): Band {
  const size = layoutOf(picture.format).bytes;
  const stride = 1 + size * band.width;
  const rows = allocate("u8", stride * band.height);
  for (const strip of cut(band, { width: STRIP_COLUMNS, height: band.height })) {
    withArena(() => {
      const pixels = picture.draw(job, strip);
      for (let row = 0; row < strip.height; row++) {
        const start = row * stride + 1 + size * (strip.x - band.x);
        pack(pixels.subarray(row * strip.width, (row + 1) * strip.width), size, rows.subarray(start));
      }
    });
  }
  // Differences between neighbours are small in a smooth picture, and mean nothing between palette entries.
  if (size > 1) { for (let start = 0; start < rows.length; start += stride) filterRow(rows, start, stride, size); }
  const deflated = deflateRawSync(rows, {
    strategy: zlib.Z_RLE,
    memLevel: 9,
    finishFlush: zlib.Z_SYNC_FLUSH,
    chunkSize: 2 ** 18,
  });
  return { chunk: pngChunk("IDAT", deflated), ...adler32(rows), length: rows.length };
}

function pack(pixels: Uint8Array | Uint16Array | Int32Array, size: number, out: Uint8Array): void {
  if (size === 1) out.set(pixels);
  else if (size === 2) packGrey(pixels, out);
  else if (size === 3) packColour(pixels, out);
  else packWords(pixels, out);
}

function packWords(pixels: ArrayLike<number>, out: Uint8Array): void {
  const words = new DataView(out.buffer, out.byteOffset);
  for (let i = 0; i < pixels.length; i++) words.setInt32(4 * i, pixels[i]);
}

function packGrey(pixels: ArrayLike<number>, out: Uint8Array): void {
  for (let i = 0; i < pixels.length; i++) {
    out[2 * i] = pixels[i] >> 8;
    out[2 * i + 1] = pixels[i];
  }
}

function packColour(pixels: ArrayLike<number>, out: Uint8Array): void {
  for (let i = 0; i < pixels.length; i++) {
    out[3 * i] = pixels[i] >> 16;
    out[3 * i + 1] = pixels[i] >> 8;
    out[3 * i + 2] = pixels[i];
  }
}

function filterRow(rows: Uint8Array, start: number, stride: number, size: number): void {
  rows[start] = FILTER.sub;
  for (let i = start + stride - 1; i > start + size; i--) rows[i] -= rows[i - size];
}

/** zlib offers its Adler-32 only as the end of a stream, so this makes one that stores the bytes uncompressed. */
function adler32(bytes: Uint8Array): { a: number; b: number } {
  const stream = deflateSync(bytes, { level: 0, chunkSize: bytes.length + 1024 });
  return { a: stream.readUInt16BE(stream.length - 2), b: stream.readUInt16BE(stream.length - 4) };
}

function bigEndian(word: number): number[] {
  return [word >>> 24, word >> 16 & 255, word >> 8 & 255, word & 255];
}

function pngChunk(type: string, data: ArrayLike<number>): Uint8Array {
  const chunk = new Uint8Array(12 + data.length);
  const end = 8 + data.length;
  chunk.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  chunk.set(data, 8);
  chunk.set(bigEndian(crc32(chunk.subarray(4, end))), end);
  return chunk;
}

/** All that comes before the first band. */
function opening(format: Picture<never>["format"], { width, height }: Size): Uint8Array[] {
  const { depth, colourType } = layoutOf(format);
  const zlibHeader = [0x78, 0x01];
  const palette = typeof format === "object" && format.palette.flatMap((colour) => bigEndian(colour).slice(1));
  return [
    Uint8Array.from(PNG_SIGNATURE),
    pngChunk("IHDR", [...bigEndian(width), ...bigEndian(height), depth, colourType, 0, 0, 0]),
    ...palette ? [pngChunk("PLTE", palette)] : [],
    pngChunk("IDAT", zlibHeader),
  ];
}

/** All that comes after the last band, given the Adler-32 sums of them all. */
function closing({ a, b }: Pick<Band, "a" | "b">): Uint8Array[] {
  const emptyFinalBlock = [0x03, 0x00];
  return [pngChunk("IDAT", [...emptyFinalBlock, ...bigEndian(b << 16 | a)]), pngChunk("IEND", [])];
}

/** Hands the bytes of a PNG to `put`, a piece at a time. `share` is how much of the current step this is. */
export async function encodePng<Job>(
  engine: Engine,
  picture: Picture<Job>,
  job: Job,
  { width, height, share }: Size & { share: number },
  put: (bytes: Uint8Array) => void,
): Promise<void> {
  opening(picture.format, { width, height }).forEach((bytes) => put(bytes));
  let a = 1, b = 0;
  await engine.sweep(bandStage, { picture: addressOf(picture), job }, { width, height }, {
    share,
    chunk: { width, height: BAND_ROWS },
    consume(band): void {
      put(band.chunk);
      b = (b + band.b + band.length * (a + ADLER_MODULUS - 1)) % ADLER_MODULUS;
      a = (a + band.a + ADLER_MODULUS - 1) % ADLER_MODULUS;
    },
  });
  closing({ a, b }).forEach((bytes) => put(bytes));
}

/** A PNG of one small rectangle of a picture, made on the calling thread. */
export function pngOf<Job>(picture: Picture<Job>, job: Job, rect: Rect): Uint8Array<ArrayBuffer> {
  const band = encodeBand(picture, job, rect);
  return Buffer.concat([...opening(picture.format, rect), band.chunk, ...closing(band)]);
}

export async function writePng<Job>(
  engine: Engine,
  picture: Picture<Job>,
  job: Job,
  { path, ...size }: Size & { path: string; share: number },
): Promise<void> {
  using file = Deno.createSync(path);
  await encodePng(engine, picture, job, size, (bytes) => writeAll(file, bytes));
}
