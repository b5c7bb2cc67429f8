import type { Size } from "./rect.ts";

/** The distance where there is no source at all. */
const FAR = 1e6;

/** The parabolas that are lowest somewhere: each one's cell and value, and where it takes over from the one before. */
interface Envelope {
  cells: Int32Array;
  floors: Float64Array;
  starts: Float64Array;
}

/**
 * Each cell's distance to the nearest one for which `isSource` holds, by Felzenszwalb and Huttenlocher's method.
 * Distances stop at `reach`, and the less that is, the quicker they are found.
 */
export function distanceField(
  { width, height }: Size,
  isSource: (index: number) => boolean,
  reach = FAR,
): Float32Array {
  const ways = new Float32Array(width * height);
  const envelope = { cells: new Int32Array(width), floors: new Float64Array(width), starts: new Float64Array(width) };
  const far = Math.fround(reach);
  for (let start = 0; start < ways.length; start += width) scanDown(ways, start, width, isSource, far);
  for (let start = ways.length - 2 * width; start >= 0; start -= width) scanUp(ways, start, width);
  for (let start = 0; start < ways.length; start += width) alongRow(ways, start, width, envelope, far);
  return ways;
}

/** These two give each cell the way to a source in its own column. */
function scanDown(
  ways: Float32Array,
  start: number,
  width: number,
  isSource: (i: number) => boolean,
  far: number,
): void {
  for (let i = start; i < start + width; i++) {
    const way = start > 0 ? ways[i - width] + 1 : far;
    ways[i] = isSource(i) ? 0 : way < far ? way : far;
  }
}

function scanUp(ways: Float32Array, start: number, width: number): void {
  for (let i = start; i < start + width; i++) if (ways[i + width] + 1 < ways[i]) ways[i] = ways[i + width] + 1;
}

/** Gives the index of the last parabola, or −1 if no column has a source within reach. */
function lowerEnvelope(ways: Float32Array, start: number, count: number, envelope: Envelope, far: number): number {
  const { cells, floors, starts } = envelope;
  let last = -1;
  for (let i = 0; i < count; i++) {
    const way = ways[start + i];
    if (way >= far) continue;
    // Sources on both sides hide this one from every other cell.
    if (way === 0 && i > 0 && i < count - 1 && ways[start + i - 1] === 0 && ways[start + i + 1] === 0) continue;
    const floor = way * way;
    let from = -Infinity;
    for (; last >= 0; last--) {
      from = (floor + i * i - floors[last] - cells[last] * cells[last]) / (2 * (i - cells[last]));
      if (from > starts[last]) break;
    }
    cells[++last] = i;
    floors[last] = floor;
    starts[last] = from;
  }
  return last;
}

/** Turns a row's ways along their columns into ways in any direction. */
function alongRow(ways: Float32Array, start: number, count: number, envelope: Envelope, far: number): void {
  const { cells, floors, starts } = envelope;
  const last = lowerEnvelope(ways, start, count, envelope, far);
  for (let i = 0, k = 0; i < count && last >= 0; i++) {
    if (ways[start + i] === 0) continue;
    while (k < last && starts[k + 1] < i) k++;
    const squared = floors[k] + (i - cells[k]) * (i - cells[k]);
    if (squared < far * far) ways[start + i] = Math.sqrt(squared);
  }
}
