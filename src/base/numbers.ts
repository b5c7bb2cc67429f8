export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** 0 up to `from`, 1 from `to` on, and an S-curve between. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = (value - from) / (to - from);
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

export function percent(part: number, total: number): number {
  return total === 0 ? 0 : Number((100 * part / total).toFixed(4));
}

/** The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `value`. */
export function roundNumberFrom(value: number): number {
  const exponent = Math.floor(Math.log10(value));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((round) => round >= value)!;
}
