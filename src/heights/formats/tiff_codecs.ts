// The usual compressions of a TIFF, with a limit to what comes out. The geotiff package's have none, and on damaged
// data its LZW can follow a cycle until memory runs out.
import { zstdDecompressSync } from "node:zlib";
import { inflateSync } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { shellWord } from "../../base/text.ts";

/** Unpacks one block of at most `most` bytes. */
export type Codec = (packed: Uint8Array, most: number) => Uint8Array;

const CLEAR = 256, END = 257, FIRST_ENTRY = 258, MOST_ENTRIES = 4096;

/** Each entry of the dictionary is a stretch of what has already come out, so only its place is kept. */
const lzw: Codec = (packed, most) => {
  const out = new Uint8Array(most);
  const starts = new Int32Array(MOST_ENTRIES), lengths = new Int32Array(MOST_ENTRIES);
  let next = FIRST_ENTRY;
  let filled = 0;
  for (let bit = 0, bits = 9; bit + bits <= 8 * packed.length && filled < most;) {
    const at = bit >> 3;
    const window = (packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2];
    const code = (window >> (24 - bits - (bit & 7))) & ((1 << bits) - 1);
    bit += bits;
    if (code === END) break;
    if (code === CLEAR) {
      [next, bits] = [FIRST_ENTRY, 9];
      continue;
    }
    if (code >= next) throw new Error("its LZW data has a code that is not in the dictionary");
    const start = filled;
    if (code < CLEAR) out[filled++] = code;
    else for (let i = 0; i < lengths[code] && filled < most; i++) out[filled++] = out[starts[code] + i];
    if (next === MOST_ENTRIES) continue;
    // The new entry ends with the first byte of whatever comes next.
    starts[next] = start;
    lengths[next++] = filled - start + 1;
    if (next === 1 << bits && bits < 12) bits++;
  }
  return out.subarray(0, filled);
};

const deflate: Codec = (packed, most) => inflateSync(packed, { maxOutputLength: most });
const zstd: Codec = (packed, most) => zstdDecompressSync(packed, { maxOutputLength: most });

/** By the number of the compression. */
export const CODECS = new Map<number, Codec>([[5, lzw], [8, deflate], [32946, deflate], [50000, zstd]]);

export const COMPRESSION = { none: 1, jpeg: 7, packBits: 32773, lerc: 34887 };

const UNREAD: Record<number, string | undefined> = {
  2: "CCITT RLE",
  3: "CCITT Group 3",
  4: "CCITT Group 4",
  6: "old-style JPEG",
  32909: "PixarLog",
  34661: "JBIG",
  34676: "SGILog",
  34712: "JPEG 2000",
  34925: "LZMA",
  50001: "WebP",
  50002: "JPEG XL",
  52546: "JPEG XL",
};

/** Refuses one that neither we nor the package can undo. */
export function checkCompression(path: string, compression: number): void {
  if (CODECS.has(compression) || Object.values(COMPRESSION).includes(compression)) return;
  throw unreadCompression(path, UNREAD[compression] ?? `method ${compression}`);
}

export function unreadCompression(path: string, name: string): InputError {
  return new InputError(
    `${path} is compressed with ${name}, which cannot be read: ` +
      `convert it with \`gdal_translate -co COMPRESS=DEFLATE ${shellWord(path)} heights.tif\``,
  );
}
