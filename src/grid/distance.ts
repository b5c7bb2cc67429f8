import type { Size } from "./rect.ts";

const FAR = 1e12;

/** The parabolas that are lowest somewhere: each one's cell and value, and where it takes over from the one before. */
interface Envelope {
  cells: Int32Array;
  floors: Float64Array;
  starts: Float64Array;
}

/** Each cell's distance to the nearest one for which `isSource` holds, by Felzenszwalb and Huttenlocher's method. */
export function distanceField({ width, height }: Size, isSource: (index: number) => boolean): Float32Array {
  const squared = new Float64Array(width * height);
  const most = Math.max(width, height);
  const envelope = { cells: new Int32Array(most), floors: new Float64Array(most), starts: new Float64Array(most) };
  for (let i = 0; i < squared.length; i++) squared[i] = isSource(i) ? 0 : FAR;
  for (let x = 0; x < width; x++) lowerEnvelope(squared, x, width, height, envelope);
  for (let y = 0; y < height; y++) lowerEnvelope(squared, y * width, 1, width, envelope);
  const distances = new Float32Array(squared.length);
  for (let i = 0; i < squared.length; i++) distances[i] = Math.sqrt(squared[i]);
  return distances;
}

/** Along one line of the grid, replaces each value by the least of (another's value + the square of the way to it). */
function lowerEnvelope(values: Float64Array, start: number, stride: number, count: number, envelope: Envelope): void {
  const { cells, floors, starts } = envelope;
  let last = -1;
  for (let i = 0; i < count; i++) {
    const floor = values[start + i * stride];
    let from = -Infinity;
    for (; last >= 0; last--) {
      from = (floor + i * i - floors[last] - cells[last] * cells[last]) / (2 * (i - cells[last]));
      if (from > starts[last]) break;
    }
    cells[++last] = i;
    floors[last] = floor;
    starts[last] = from;
  }
  for (let i = 0, k = 0; i < count; i++) {
    while (k < last && starts[k + 1] < i) k++;
    values[start + i * stride] = floors[k] + (i - cells[k]) * (i - cells[k]);
  }
}
