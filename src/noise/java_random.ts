// java.util.Random, as the Java API specifies it. Its 48 bits are kept in halves of 24, since BigInt is far slower.
const MULTIPLIER = 0x5deece66d;
const HALF = 2 ** 24, MASK = HALF - 1;
const LOW = MULTIPLIER % HALF, HIGH = MULTIPLIER / HALF | 0;

function nextLow(low: number): number {
  return (Math.imul(low, LOW) + 11) & MASK;
}

function nextHigh(low: number, high: number): number {
  const carry = (low * LOW + 11) / HALF | 0;
  return (Math.imul(low, HIGH) + Math.imul(high, LOW) + carry) & MASK;
}

/** `new java.util.Random(seed)::nextInt`, for a bound that is not a power of two. */
export function javaRandom(seed: bigint): (bound: number) => number {
  let low = Number(BigInt.asUintN(24, seed)) ^ LOW, high = Number(BigInt.asUintN(24, seed >> 24n)) ^ HIGH;
  return (bound) => {
    for (;;) {
      high = nextHigh(low, high);
      low = nextLow(low);
      const bits = (high << 7) | (low >> 17);
      const value = bits % bound;
      // Draws from the last, partial run of `bound` values would favour the low ones.
      if (bits - value <= 2 ** 31 - bound) return value;
    }
  };
}
