// Writes a PNG of any size. Workers draw and deflate bands of rows, each ending on a byte boundary, and the bands are
// joined into one zlib stream under a combined checksum.
import { Buffer } from "../base/deps.ts";
import { writeAll } from "../base/files.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { type Address, addressOf, load } from "../compute/thread.ts";
import { withArena } from "../grid/arena.ts";
import { cut, type Rect, type Size } from "../grid/rect.ts";
import { COLOUR_TYPE, PNG_SIGNATURE } from "./format.ts";
import { type Band, bigEndian, pngChunk, Rows } from "./rows.ts";

const FORMATS = {
  grey8: { bytes: 1, depth: 8, colourType: COLOUR_TYPE.grey },
  grey16: { bytes: 2, depth: 16, colourType: COLOUR_TYPE.grey },
  rgb: { bytes: 3, depth: 8, colourType: COLOUR_TYPE.rgb },
  rgba: { bytes: 4, depth: 8, colourType: COLOUR_TYPE.rgba },
};
const INDEXED = { bytes: 1, depth: 8, colourType: COLOUR_TYPE.indexed };

/** A picture that can be drawn a rectangle at a time. */
export interface Picture<Job> extends Address {
  /** `draw` gives a grey level, 0xRRGGBB, 0xRRGGBBAA, or an index into the palette. */
  format: "grey8" | "grey16" | "rgb" | "rgba" | { palette: readonly number[] };
  draw(job: Job, rect: Rect): Uint8Array | Uint16Array | Int32Array;
  /** Reads what `draw` needs of a rectangle into a job that the pictures drawn along with this one can share. */
  gather?<Shared extends Job>(job: Shared, rect: Rect): Shared;
}

/** Fixed, so that a picture's bytes do not depend on the chunk size or the number of threads. */
const BAND_ROWS = 128;
/** A band is drawn in strips of this many columns, which bounds the windows that a picture reads. */
const STRIP_COLUMNS = 2048;

const ADLER_MODULUS = 65521;

function layoutOf(format: Picture<never>["format"]): { bytes: number; depth: number; colourType: number } {
  return typeof format === "string" ? FORMATS[format] : INDEXED;
}

/** Draws the same band of several pictures, which share what they read. */
export const bandStage: Stage<{ pictures: Address[]; job: unknown }, Band[]> = {
  module: import.meta.url,
  name: "band",
  async start({ pictures, job }) {
    const loaded = await Promise.all(pictures.map(load<Picture<unknown>>));
    return (band) => encodeBands(loaded, job, band);
  },
};

function encodeBands<Job>(pictures: readonly Picture<Job>[], job: Job, band: Rect): Band[] {
  const rows = pictures.map(({ format }) => new Rows(band, layoutOf(format).bytes));
  for (const strip of cut(band, { width: STRIP_COLUMNS, height: band.height })) {
    withArena(() => {
      const shared = pictures.reduce((job, { gather }) => gather?.(job, strip) ?? job, job);
      pictures.forEach(({ draw }, n) => withArena(() => rows[n].add(strip, draw(shared, strip))));
    });
  }
  return rows.map((each) => each.encode());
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

/** All that comes after the last band, given the checksum of them all. */
function closing(adler: number): Uint8Array[] {
  const emptyFinalBlock = [0x03, 0x00];
  return [pngChunk("IDAT", [...emptyFinalBlock, ...bigEndian(adler)]), pngChunk("IEND", [])];
}

/** The checksum of all that came before, with a band after it. */
function joinAdler(before: number, { adler, length }: Band): number {
  const carried = (before & 0xffff) + ADLER_MODULUS - 1;
  const a = (carried + (adler & 0xffff)) % ADLER_MODULUS;
  const b = ((before >>> 16) + (adler >>> 16) + length * carried) % ADLER_MODULUS;
  return (b << 16) | a;
}

/** A picture, and what takes the bytes of its PNG a piece at a time. */
export interface PngTarget<Job> {
  picture: Picture<Job>;
  put(bytes: Uint8Array): void;
}

/** `share` is how much of the current step this is. */
export async function encodePngs<Job>(
  engine: Engine,
  targets: readonly PngTarget<Job>[],
  job: Job,
  { width, height, share }: Size & { share: number },
): Promise<void> {
  for (const { picture, put } of targets) opening(picture.format, { width, height }).forEach((bytes) => put(bytes));
  const adlers = targets.map(() => 1);
  const pictures = targets.map(({ picture }) => addressOf(picture));
  const consume = (bands: Band[]): void =>
    bands.forEach((band, n) => {
      for (const chunk of band.chunks) targets[n].put(chunk);
      adlers[n] = joinAdler(adlers[n], band);
    });
  const chunk = { width, height: BAND_ROWS };
  await engine.sweep(bandStage, { pictures, job }, { width, height }, { share, chunk, consume });
  targets.forEach(({ put }, n) => closing(adlers[n]).forEach((bytes) => put(bytes)));
}

export function encodePng<Job>(
  engine: Engine,
  picture: Picture<Job>,
  job: Job,
  size: Size & { share: number },
  put: (bytes: Uint8Array) => void,
): Promise<void> {
  return encodePngs(engine, [{ picture, put }], job, size);
}

/** A PNG of one small rectangle of a picture, made on the calling thread. */
export function pngOf<Job>(picture: Picture<Job>, job: Job, rect: Rect): Uint8Array<ArrayBuffer> {
  const [{ chunks, adler }] = encodeBands([picture], job, rect);
  return Buffer.concat([...opening(picture.format, rect), ...chunks, ...closing(adler)]);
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
