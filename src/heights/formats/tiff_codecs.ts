// The two usual compressions of a TIFF, with a limit to what comes out. The geotiff package's have none, and on damaged
// data its LZW can follow a cycle until memory runs out.
import { inflateSync } from "../../base/deps.ts";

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

/** By the number of the compression. */
export const CODECS = new Map<number, Codec>([[5, lzw], [8, deflate], [32946, deflate]]);
