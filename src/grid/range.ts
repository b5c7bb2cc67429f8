export interface Extremes {
  lowest: number;
  highest: number;
}

/** NaN is passed over. Only three kinds of array, since V8 slows a loop several times over beyond four. */
export function rangeOf(values: ArrayLike<number>): Extremes {
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
  }
  return { lowest, highest };
}

/** Several times as quick as `some`, which calls a function for each value. */
export function isAnyAbove(values: Int32Array, level: number): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] > level) return true;
  return false;
}
