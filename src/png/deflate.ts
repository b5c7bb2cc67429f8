// Deflate (RFC 1951) for the rows of a picture, several times faster than zlib's quickest. Some rows share one Huffman
// code, made from a sample, for literals and for runs of whole eights. assembly/deflate.ts goes through the bytes.
import { kernels } from "../grid/kernels.ts";

const LONGEST_CODE = 14;
const END_OF_BLOCK = 256;
const SYMBOLS = 286;
const LONGEST_RUN = 32;
/** This many bytes of every so many are counted. The primes keep the sample from following the rows. */
const SAMPLE = { bytes: 509, every: 4093 };
/** The order in which a block's header gives the lengths of the codes for code lengths. */
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const HEADER_BYTES = 256;
/** fflate, which many JavaScript readers of PNG use, loses whatever literals a block has in a row beyond this many. */
const BLOCK_BYTES = 2 ** 17;

/** For each run, in eights from 1: its symbol, and the extra bits that follow that. */
const RUNS = Array.from({ length: LONGEST_RUN }, (_, i) => {
  const beyond = 8 * (i + 1) - 3;
  const extraBits = Math.max(0, 29 - Math.clz32(beyond));
  return { symbol: 257 + 4 * extraBits + (beyond >> extraBits), extraBits, extra: beyond & ((1 << extraBits) - 1) };
});

/** Huffman's method with two queues: the leaves in order, and the nodes as they are made. */
function codeLengths(counts: Int32Array): Uint8Array {
  const leaves = counts.map((count, symbol) => (count << 9) | symbol).sort();
  const weights = new Int32Array(2 * SYMBOLS - 1);
  const parents = new Int32Array(weights.length);
  leaves.forEach((leaf, i) => weights[i] = leaf >> 9);
  for (let made = SYMBOLS, leaf = 0, node = SYMBOLS; made < weights.length; made++) {
    for (let child = 0; child < 2; child++) {
      const lightest = leaf < SYMBOLS && (node === made || weights[leaf] <= weights[node]) ? leaf++ : node++;
      weights[made] += weights[lightest];
      parents[lightest] = made;
    }
  }
  const depths = new Uint8Array(weights.length);
  for (let i = weights.length - 2; i >= 0; i--) depths[i] = depths[parents[i]] + 1;
  // The rarest is the deepest. Evening out the counts makes the tree shallower.
  if (depths[0] > LONGEST_CODE) return codeLengths(counts.map((count) => (count >> 1) + 1));
  const lengths = new Uint8Array(SYMBOLS);
  leaves.forEach((leaf, i) => lengths[leaf & 511] = depths[i]);
  return lengths;
}

/** Deflate sends a Huffman code from its highest bit, and all else from the lowest. */
function reversed(code: number, length: number): number {
  let bits = 0;
  for (let i = 0; i < length; i++) bits = (bits << 1) | ((code >> i) & 1);
  return bits;
}

function canonicalCodes(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(SYMBOLS);
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code <<= 1) {
    for (let at = lengths.indexOf(length); at >= 0; at = lengths.indexOf(length, at + 1)) {
      codes[at] = reversed(code++, length);
    }
  }
  return codes;
}

class BitWriter {
  position = 0;

  constructor(private readonly out: Uint8Array) {}

  put(bits: number, count: number): void {
    for (let i = 0; i < count; i++, this.position++) {
      const at = this.position >> 3;
      const shift = this.position & 7;
      this.out[at] = (shift === 0 ? 0 : this.out[at]) | (((bits >> i) & 1) << shift);
    }
  }
}

/** Lengths are sent in four bits each. The one distance, 1, has a code of one bit. */
function writeHeader(writer: BitWriter, lengths: Uint8Array): void {
  const notLastButDynamic = 0b100;
  writer.put(notLastButDynamic, 3);
  writer.put(SYMBOLS - 257, 5);
  writer.put(0, 5);
  writer.put(HEADER_ORDER.length - 4, 4);
  for (const length of HEADER_ORDER) writer.put(length < 16 ? 4 : 0, 3);
  for (const length of [...lengths, 1]) writer.put(reversed(length, 4), 4);
}

/** The most bytes that `deflate` makes of so many. */
export function deflatedBound(length: number): number {
  return HEADER_BYTES * Math.ceil(length / BLOCK_BYTES) + Math.ceil(length * LONGEST_CODE / 8);
}

/** The words of scratch that `deflate` needs. */
export const TABLE_WORDS = 256 + LONGEST_RUN;

/** Makes blocks that share a code, are not the last, and end on a byte boundary. All three places are in the kernels' memory. */
export function deflate(bytes: number, length: number, table: number, out: number): Uint8Array {
  const { buffer } = kernels.memory;
  const entries = new Int32Array(buffer, table, TABLE_WORDS).fill(0);
  for (let start = 0; start < length; start += SAMPLE.every) {
    kernels.countSymbols(bytes + start, Math.min(SAMPLE.bytes, length - start), table);
  }
  // Whatever the sample missed needs a code too, and none is so rare as to need a longer one than there is.
  const least = 1 + (length * SAMPLE.bytes / SAMPLE.every >> LONGEST_CODE);
  const counts = new Int32Array(SYMBOLS).fill(least);
  for (let literal = 0; literal < 256; literal++) counts[literal] += entries[literal];
  RUNS.forEach(({ symbol }, i) => counts[symbol] += entries[256 + i]);

  const lengths = codeLengths(counts);
  const codes = canonicalCodes(lengths);
  for (let literal = 0; literal < 256; literal++) entries[literal] = (codes[literal] << 8) | lengths[literal];
  RUNS.forEach(({ symbol, extraBits, extra }, i) => {
    const bits = codes[symbol] | (extra << lengths[symbol]);
    entries[256 + i] = (bits << 8) | (lengths[symbol] + extraBits + 1);
  });

  const writer = new BitWriter(new Uint8Array(buffer, out));
  for (let start = 0; start < length; start += BLOCK_BYTES) {
    writeHeader(writer, lengths);
    const count = Math.min(BLOCK_BYTES, length - start);
    writer.position = kernels.writeSymbols(bytes + start, count, table, out, writer.position);
    writer.put(codes[END_OF_BLOCK], lengths[END_OF_BLOCK]);
  }
  // An empty stored block, whose lengths start at the next whole byte.
  writer.put(0, 3);
  writer.put(0, -writer.position & 7);
  writer.put(0xffff0000, 32);
  return new Uint8Array(buffer, out, writer.position >> 3);
}
