// Streams the pixels of any valid PNG, a row at a time, so that a picture never has to fit in memory.
import { createInflate, pipeline, Readable } from "../base/deps.ts";
import { MIB } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { nextTurn } from "../compute/sweep.ts";
import { allocate, type Arrays, withArena } from "../grid/arena.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { COLOUR_TYPE, FILTER, paeth } from "./format.ts";
import { damaged, imageData, type Png } from "./header.ts";

/** Pixels at x, x + step, x + 2 · step… of row y. An interlaced picture gives each row in up to four parts. */
interface PngRow {
  x: number;
  y: number;
  step: number;
  /** Four samples a pixel, each scaled to 0 to 65535. It is reused for the next row. */
  rgba: Uint16Array;
}

/** The first column and row of each pass, and the steps between them. */
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/** Some encoders pad the last row. More than this after it is not padding. */
const MOST_SURPLUS_BYTES = 2 ** 20;

export async function readPng(png: Png, onRow: (row: PngRow) => void): Promise<void> {
  using file = Deno.openSync(png.path);
  const rows = rowDecoder(png, onRow);
  let wanted = rows.next().value;
  let filled = 0, surplus = 0;
  for await (const bytes of inflated(file, png)) {
    let used = 0;
    while (wanted && used < bytes.length) {
      const part = bytes.subarray(used, used + wanted.length - filled);
      wanted.set(part, filled);
      used += part.length;
      filled += part.length;
      if (filled === wanted.length) [wanted, filled] = [rows.next().value, 0];
    }
    surplus += bytes.length - used;
    if (surplus > MOST_SURPLUS_BYTES) throw damaged(png.path, "it holds more pixels than its header says");
  }
  if (wanted) throw damaged(png.path, "it holds fewer pixels than its header says");
}

async function* inflated(file: Deno.FsFile, png: Png): AsyncGenerator<Uint8Array> {
  let sinceTurn = 0;
  try {
    const pieces = pipeline(Readable.from(imageData(file, png)), createInflate({ chunkSize: 2 ** 18 }), () => {});
    for await (const bytes of pieces) {
      yield bytes;
      sinceTurn += bytes.length;
      if (sinceTurn < MIB) continue;
      // The stream runs on microtasks alone, so without this no Ctrl-C would arrive until the picture's end.
      await nextTurn();
      sinceTurn = 0;
    }
  } catch (error) {
    const { code, message } = error as { code?: string; message: string };
    throw code?.startsWith("Z_") ? damaged(png.path, `its pixels do not decompress (${message})`) : error;
  }
}

/** Yields the buffer that it wants filled with the next row as stored, and decodes that when resumed. */
function* rowDecoder(png: Png, onRow: (row: PngRow) => void): Generator<Uint8Array, undefined> {
  const bits = png.channels * png.depth;
  const expand = expander(png);
  for (const [x, firstRow, step, rowStep] of png.interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const count = Math.ceil((png.width - x) / step);
    if (count <= 0) continue;
    const samples = new Uint16Array(count * png.channels), rgba = new Uint16Array(4 * count);
    let row = new Uint8Array(1 + Math.ceil(count * bits / 8));
    let above = row.slice();
    for (let y = firstRow; y < png.height; y += rowStep) {
      yield row;
      if (row[0] > FILTER.paeth) throw damaged(png.path, `row ${y} has an unknown filter`);
      unfilter(row[0], row.subarray(1), above.subarray(1), Math.ceil(bits / 8));
      unpack(row.subarray(1), png.depth, samples);
      expand(samples, rgba);
      onRow({ x, y, step, rgba });
      [row, above] = [above, row];
    }
  }
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, size: number): void {
  const { length } = row;
  if (filter === FILTER.sub) {
    for (let i = size; i < length; i++) row[i] += row[i - size];
  } else if (filter === FILTER.up) {
    for (let i = 0; i < length; i++) row[i] += above[i];
  } else if (filter === FILTER.average) {
    for (let i = 0; i < length; i++) row[i] += (i < size ? 0 : row[i - size]) + above[i] >> 1;
  } else if (filter === FILTER.paeth) {
    for (let i = 0; i < length; i++) row[i] += i < size ? above[i] : paeth(row[i - size], above[i], above[i - size]);
  }
}

function unpack(bytes: Uint8Array, depth: number, samples: Uint16Array): void {
  if (depth === 8) return samples.set(bytes);
  const mask = (1 << depth) - 1;
  for (let i = 0, bit = 0; i < samples.length; i++, bit += depth) {
    samples[i] = depth === 16 ? bytes[2 * i] << 8 | bytes[2 * i + 1] : bytes[bit >> 3] >> 8 - depth - (bit & 7) & mask;
  }
}

function expander(png: Png): (samples: Uint16Array, rgba: Uint16Array) => void {
  const { channels, palette = new Uint8Array(), transparency = new Uint8Array() } = png;
  if (png.colourType === COLOUR_TYPE.indexed) {
    return (indices, rgba) => {
      for (let i = 0; i < indices.length; i++) {
        const entry = indices[i];
        if (3 * entry + 2 >= palette.length) throw damaged(png.path, "a pixel's colour is not in its palette");
        for (let c = 0; c < 3; c++) rgba[4 * i + c] = 257 * palette[3 * entry + c];
        rgba[4 * i + 3] = entry < transparency.length ? 257 * transparency[entry] : 65535;
      }
    };
  }

  const scale = 65535 / ((1 << png.depth) - 1);
  const next = channels >= 3 ? 1 : 0;
  const hasAlpha = channels % 2 === 0;
  // Without an alpha channel, one colour may be named as transparent.
  const [clearRed, clearGreen, clearBlue] = [0, next, 2 * next].map((c) =>
    transparency.length === 2 * channels ? transparency[2 * c] << 8 | transparency[2 * c + 1] : -1
  );
  return (samples, rgba) => {
    for (let i = 0, o = 0; i < samples.length; i += channels, o += 4) {
      const red = samples[i], green = samples[i + next], blue = samples[i + 2 * next];
      rgba[o] = red * scale;
      rgba[o + 1] = green * scale;
      rgba[o + 2] = blue * scale;
      if (hasAlpha) rgba[o + 3] = samples[i + channels - 1] * scale;
      else rgba[o + 3] = red === clearRed && green === clearGreen && blue === clearBlue ? 0 : 65535;
    }
  };
}

/**
 * Decodes a picture into a layer, with `convert` making one value of each pixel. Pixels beyond the layer are dropped.
 * `share` is how much of the current step this is.
 */
export function readPngInto<K extends "u8" | "u16" | "f32">(
  engine: Engine,
  png: Png,
  layer: Layer<K>,
  share: number,
  convert: (rgba: Uint16Array, values: Arrays[K]) => void,
): Promise<void> {
  const { width, kind } = layer;
  const values = allocate(kind, width), empty = allocate(kind, width);
  let unreported = 0;
  return readPng(png, ({ x, y, step, rgba }) => {
    const count = Math.max(0, Math.ceil((width - x) / step));
    const rect = { x: 0, y, width, height: 1 };
    if (y >= layer.height) return;
    convert(rgba, values.subarray(0, count) as Arrays[K]);
    withArena(() => {
      // The passes that start at column 0 are the first to touch their rows.
      const row = x === 0 ? { ...rect, data: empty } : read(layer, rect);
      for (let i = 0; i < count; i++) row.data[x + i * step] = values[i];
      write(layer, row);
    });
    if ((unreported += count) < 2 ** 18) return;
    engine.advance(share * unreported / width / layer.height);
    unreported = 0;
  });
}
