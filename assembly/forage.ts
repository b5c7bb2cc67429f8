// The bits of flags.map that a tile can ever have.
import { firstLanes, heightsOf, lookUp } from "./lanes";

const MULTIPLIER: u64 = 0x5deece66d;

/** Sets every bit if `new java.util.Random(seed).nextInt(2)` is 0. */
function isHeads(seed: u64): i32 {
  return i32(((seed ^ MULTIPLIER) * MULTIPLIER + 11) >> 47 & 1) - 1;
}

/**
 * Sets `bit` in the flags of each tile that is higher than its type's entry of `floors`, and whose index on the map,
 * times `multiplier`, seeds a heads. `first` is the index of the first tile, on a map of `side`.
 */
export function seedCrop(
  flags: usize,
  words: usize,
  floors: usize,
  first: i32,
  side: i32,
  width: i32,
  height: i32,
  bit: i32,
  multiplier: i32,
): void {
  const step = u64(multiplier);
  for (let y = 0; y < height; y++) {
    for (let x = 0, i = y * width; x < width; x += 4, i += 4) {
      const four = v128.load(words + 4 * i);
      const grows = i32x4.gt_s(heightsOf(four), lookUp(floors, i32x4.shr_u(four, 24)));
      if (!v128.any_true(grows)) continue;
      const seed = u64(first + y * side + x) * step;
      const heads = i32x4(isHeads(seed), isHeads(seed + step), isHeads(seed + 2 * step), isHeads(seed + 3 * step));
      const old = v128.load(flags + 4 * i);
      v128.store(
        flags + 4 * i,
        firstLanes(width - x, v128.or(old, v128.and(v128.and(grows, heads), i32x4.splat(bit))), old),
      );
    }
  }
}
