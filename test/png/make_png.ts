// A PNG encoder for every layout, written apart from the product's so that the two cannot share a mistake.
import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

export interface Layout {
  colour: keyof typeof COLOUR_TYPES;
  depth: number;
  interlaced?: boolean;
  /** The chunks between the header and the pixels. */
  chunks?: Record<string, number[]>;
}

export const COLOUR_TYPES = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 };
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

const word = (value: number): number[] => [value >>> 24, value >> 16 & 255, value >> 8 & 255, value & 255];

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(data)]);
  return Buffer.concat([Uint8Array.from(word(data.length)), body, Uint8Array.from(word(crc32(body)))]);
}

/** A file with sound checksums around any rows at all. */
export function wrapPng(width: number, height: number, layout: Layout, rows: Uint8Array): Uint8Array {
  const { colour, depth, interlaced, chunks = {} } = layout;
  return Uint8Array.from(Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [...word(width), ...word(height), depth, COLOUR_TYPES[colour], 0, 0, interlaced ? 1 : 0]),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, data)),
    chunk("IDAT", deflateSync(rows, { level: 1 })),
    chunk("IEND", []),
  ]));
}

/** A square picture, from the samples of each pixel. */
export function makePng(side: number, layout: Layout, samplesAt: (x: number, y: number) => number[]): Uint8Array {
  const { depth } = layout;
  const rows: Uint8Array[] = [];
  const channels = samplesAt(0, 0).length;
  for (const [left, top, across, down] of layout.interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < side && left < side; y += down) {
      const row = new Uint8Array(1 + Math.ceil(Math.ceil((side - left) / across) * channels * depth / 8));
      for (let x = left, bit = 8; x < side; x += across) {
        for (const sample of samplesAt(x, y)) {
          if (depth === 16) row[bit >> 3] = sample >> 8;
          bit += depth;
          row[bit - 1 >> 3] |= sample << (-bit & 7);
        }
      }
      rows.push(row);
    }
  }
  return wrapPng(side, side, layout, Buffer.concat(rows));
}

export function makeRaw(side: number, littleEndian: boolean, at: (x: number, y: number) => number): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * side * side));
  for (let i = 0; i < side * side; i++) view.setUint16(2 * i, at(i % side, Math.floor(i / side)), littleEndian);
  return new Uint8Array(view.buffer);
}
