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
  alongColumns(squared, width);
  for (let y = 0; y < height; y++) lowerEnvelope(squared, y * width, width, envelope);
  const distances = new Float32Array(squared.length);
  for (let i = 0; i < squared.length; i++) distances[i] = Math.sqrt(squared[i]);
  return distances;
}

/** Replaces each FAR by the square of the way to a 0 in its column, if it has one. That needs only a scan each way. */
function alongColumns(values: Float64Array, width: number): void {
  for (let i = width; i < values.length; i++) if (values[i - width] + 1 < values[i]) values[i] = values[i - width] + 1;
  for (let i = values.length - width - 1; i >= 0; i--) {
    if (values[i + width] + 1 < values[i]) values[i] = values[i + width] + 1;
  }
  for (let i = 0; i < values.length; i++) if (values[i] < FAR) values[i] *= values[i];
}

/** Along one row of the grid, replaces each value by the least of (another's value + the square of the way to it). */
function lowerEnvelope(values: Float64Array, start: number, count: number, envelope: Envelope): void {
  const { cells, floors, starts } = envelope;
  let last = -1;
  for (let i = 0; i < count; i++) {
    const floor = values[start + i];
    // Sources on both sides hide this one from every other cell.
    if (floor === 0 && i > 0 && i < count - 1 && values[start + i - 1] === 0 && values[start + i + 1] === 0) continue;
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
    if (values[start + i] === 0) continue;
    while (k < last && starts[k + 1] < i) k++;
    values[start + i] = floors[k] + (i - cells[k]) * (i - cells[k]);
  }
}
