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
