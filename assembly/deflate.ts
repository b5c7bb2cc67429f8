// Deflate for the rows of a picture, which repeat nothing but the byte before. It looks at eight bytes at a time: they
// either lengthen a run, or are eight literals. src/png/deflate.ts makes the codes.

/** A table has a word for each literal, and then for each length of run, in eights. */
const RUNS: usize = 4 * 255;
const LONGEST_RUN: usize = 32;

/** How many eights from `at` repeat the byte before, up to the longest run. */
function runAt(at: usize, end: usize): usize {
  let eights: usize = 0;
  while (eights < LONGEST_RUN && at + 8 <= end && load<u64>(at) === load<u64>(at - 1)) {
    at += 8;
    eights++;
  }
  return eights;
}

function count(entry: usize): void {
  store<i32>(entry, load<i32>(entry) + 1);
}

/** Adds to `counts` how often each entry of the table is used for the bytes, of which the first is only looked at. */
export function countSymbols(bytes: usize, length: usize, counts: usize): void {
  for (let at = bytes + 1, end = bytes + length; at + 8 <= end;) {
    const eights = runAt(at, end);
    if (eights > 0) count(counts + RUNS + 4 * eights);
    else for (let i: usize = 0; i < 8; i++) count(counts + 4 * load<u8>(at + i));
    at += 8 * max(1, eights);
  }
}

/**
 * Writes the codes of the bytes at bit `start` of `out`, and gives the bit after them. An entry of `codes` has its
 * bits above its length, which is in the low byte. A literal's are at most 14, so that four fit a store.
 */
export function writeSymbols(bytes: usize, length: usize, codes: usize, out: usize, start: usize): usize {
  let to = out + (start >> 3);
  let filled = u64(start & 7);
  let waiting = u64(load<u8>(to) & ((1 << (start & 7)) - 1));
  for (let at = bytes, end = bytes + length; at < end;) {
    const eights = at === bytes ? 0 : runAt(at, end);
    if (eights > 0 || at === bytes || at + 8 > end) {
      const code = load<u32>(eights > 0 ? codes + RUNS + 4 * eights : codes + 4 * load<u8>(at));
      waiting |= u64(code >> 8) << filled;
      filled += code & 255;
      at += max(1, 8 * eights);
    } else {
      const first = fourCodes(codes, at);
      waiting |= (first >> 6) << filled;
      filled += first & 63;
      store<u64>(to, waiting);
      to += usize(filled >> 3);
      waiting >>= filled & 56;
      filled &= 7;

      const second = fourCodes(codes, at + 4);
      waiting |= (second >> 6) << filled;
      filled += second & 63;
      at += 8;
    }
    store<u64>(to, waiting);
    to += usize(filled >> 3);
    waiting >>= filled & 56;
    filled &= 7;
  }
  return 8 * (to - out) + usize(filled);
}

/** The codes of four literals end to end, above their length in the low six bits. */
function fourCodes(codes: usize, at: usize): u64 {
  const a = load<u32>(codes + 4 * load<u8>(at)), b = load<u32>(codes + 4 * load<u8>(at, 1));
  const c = load<u32>(codes + 4 * load<u8>(at, 2)), d = load<u32>(codes + 4 * load<u8>(at, 3));
  // A shift takes only the low bits of its count, which are the length.
  const firstPair = u64((a >> 8) | ((b >> 8) << a));
  const secondPair = u64((c >> 8) | ((d >> 8) << c));
  return ((firstPair | (secondPair << u64(a + b))) << 6) | u64((a + b + c + d) & 63);
}
