// From pixels to a run of IDAT chunks.
import { crc32 } from "../base/deps.ts";
import { inKernelMemory, kernelBytes, kernels } from "../grid/kernels.ts";
import { allocate } from "../grid/arena.ts";
import type { Rect } from "../grid/rect.ts";
import { deflate, deflatedBound, TABLE_WORDS } from "./deflate.ts";
import { FILTER } from "./format.ts";

/** Rows are deflated about this many bytes at a time, which the processor's cache holds. */
const BATCH_BYTES = 2 ** 19;

/** Some rows of a picture, ready to be joined to those before them. */
export interface Band {
  /** Whole IDAT chunks. */
  chunks: Uint8Array[];
  /** Of the rows before they were deflated. */
  adler: number;
  length: number;
}

/** Gathers a band's pixels, strip by strip. */
export class Rows {
  readonly #stride: number;
  readonly #bytes: Uint8Array;

  /** `size` is the bytes of a pixel. */
  constructor(private readonly band: Rect, private readonly size: number) {
    this.#stride = 1 + size * band.width;
    this.#bytes = allocate("u8", this.#stride * band.height, true);
    // Differences between neighbours are small in a smooth picture, and mean nothing between palette entries.
    for (let row = 0; row < band.height; row++) this.#bytes[row * this.#stride] = size > 1 ? FILTER.sub : FILTER.none;
  }

  add(strip: Rect, pixels: Uint8Array | Uint16Array | Int32Array): void {
    const length = this.size * strip.width;
    const packed = pack(pixels, this.size);
    for (let row = 0; row < strip.height; row++) {
      const start = row * this.#stride + 1 + this.size * (strip.x - this.band.x);
      this.#bytes.set(packed.subarray(row * length, (row + 1) * length), start);
    }
  }

  encode(): Band {
    const step = Math.ceil(BATCH_BYTES / this.#stride) * this.#stride;
    const band: Band = { chunks: [], adler: 1, length: this.#bytes.length };
    for (let start = 0; start < band.length; start += step) {
      const batch = this.#bytes.subarray(start, start + step);
      const { length } = batch;
      const scratch = [length / 4, TABLE_WORDS, deflatedBound(length) / 4];
      inKernelMemory([batch, ...scratch], ([plain, filtered, table, out]) => {
        const rows = this.size > 1 ? filtered : plain;
        if (this.size > 1) kernels.filterRows(plain, this.#stride, length / this.#stride, this.size, filtered);
        band.adler = kernels.adler32(rows, length, band.adler);
        band.chunks.push(pngChunk("IDAT", deflate(rows, length, table, out)));
      });
    }
    return band;
  }
}

function pack(pixels: Uint8Array | Uint16Array | Int32Array, size: number): Uint8Array {
  const { length } = pixels;
  if (size === 1) return pixels instanceof Uint8Array ? pixels : Uint8Array.from(pixels);
  return inKernelMemory([pixels], ([at]) => {
    if (size === 3) kernels.packColours(at, length);
    else kernels.reverseBytes(at, size * length, size);
    return kernelBytes(at, size * length);
  });
}

export function bigEndian(word: number): number[] {
  return [word >>> 24, (word >> 16) & 255, (word >> 8) & 255, word & 255];
}

export function pngChunk(type: string, data: ArrayLike<number>): Uint8Array {
  const chunk = new Uint8Array(12 + data.length);
  const end = 8 + data.length;
  chunk.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  chunk.set(data, 8);
  chunk.set(bigEndian(crc32(chunk.subarray(4, end))), end);
  return chunk;
}
