export interface Extremes {
  lowest: number;
  highest: number;
}

/** Only three kinds of array, since V8 slows a loop several times over once it has seen more than four. */
export function rangeOf(values: Float32Array | Float64Array | Int32Array): Extremes {
  let lowest = values[0];
  let highest = lowest;
  for (let i = 1; i < values.length; i++) {
    if (values[i] < lowest) lowest = values[i];
    if (values[i] > highest) highest = values[i];
  }
  return { lowest, highest };
}
