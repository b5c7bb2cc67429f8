const MULTIPLIER = 0x5deece66dn;

/** `new java.util.Random(seed)::nextInt`, as the Java API specifies it, for a bound that is not a power of two. */
export function javaRandom(seed: bigint): (bound: number) => number {
  let state = BigInt.asUintN(48, seed ^ MULTIPLIER);
  return (bound) => {
    for (;;) {
      state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
      const bits = Number(state >> 17n);
      const value = bits % bound;
      // Draws from the last, partial run of `bound` values would favour the low ones.
      if (bits - value + bound <= 2 ** 31) return value;
    }
  };
}

const HALF = 2 ** 24;
const LOW = Number(MULTIPLIER) % HALF, HIGH = Number(MULTIPLIER >> 24n);

/** `new java.util.Random(seed).nextInt(2)` for a seed below 2⁴⁸. It works in halves of 24 bits, to need no BigInt. */
export function firstBit(seed: number): number {
  const above = seed / HALF | 0;
  const low = (seed - above * HALF) ^ LOW, high = above ^ HIGH;
  const carry = (low * LOW + 11) / HALF | 0;
  return ((Math.imul(low, HIGH) + Math.imul(high, LOW) + carry) >> 23) & 1;
}
