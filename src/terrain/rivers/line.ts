// A river's centre line while it is being shaped. A marked one can have millions of stations, so they lie in flat
// arrays, and are changed in place.
import { smoothstep } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";

/** A place on a centre line. `size` runs from 0 for a new river to 1 at the mouth of the largest. */
export interface Station extends Point {
  size: number;
}

/** An entry in each for each station. */
export type Line = Record<keyof Station, Float64Array>;

/** How many stations before and after one give the line's direction there. */
const HEADING_REACH = 3;

function blankLine(length: number): Line {
  return { x: new Float64Array(length), y: new Float64Array(length), size: new Float64Array(length) };
}

function put(line: Line, k: number, { x, y, size }: Station): void {
  line.x[k] = x;
  line.y[k] = y;
  line.size[k] = size;
}

export function lineOf(stations: readonly Station[]): Line {
  const line = blankLine(stations.length);
  stations.forEach((station, k) => put(line, k, station));
  return line;
}

export function stationOf({ x, y, size }: Line, k: number): Station {
  return { x: x[k], y: y[k], size: size[k] };
}

export function stationsOf(line: Line): Station[] {
  return Array.from(line.x, (_, k) => stationOf(line, k));
}

function between(a: Station, b: Station, t: number): Station {
  return { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y), size: a.size + t * (b.size - a.size) };
}

/** Visits a station every `step` tiles along some lines that are joined end to end, and then their last. */
function walk(lines: readonly Line[], step: number, visit: (station: Station) => void): void {
  let from = stationOf(lines[0], 0);
  let way = 0;
  for (const line of lines) {
    for (let k = 0; k < line.x.length; k++) {
      const to = stationOf(line, k);
      const length = distance(from, to);
      for (; way < length; way += step) visit(between(from, to, way / length));
      way -= length;
      from = to;
    }
  }
  visit(from);
}

/** One line along all of `lines`. */
export function evenlySpaced(lines: readonly Line[], step: number): Line {
  let count = 0, next = 0;
  walk(lines, step, () => count++);
  const spaced = blankLine(count);
  walk(lines, step, (station) => put(spaced, next++, station));
  return spaced;
}

function smoothOnce(values: Float64Array): void {
  let before = values[0];
  for (let k = 1; k < values.length - 1; k++) {
    const here = values[k];
    const middle = before + 0.5 * (values[k + 1] - before);
    values[k] = here + 0.5 * (middle - here);
    before = here;
  }
}

/** The ends stay where they are. */
export function smooth(line: Line, passes: number): void {
  for (let pass = 0; pass < passes; pass++) [line.x, line.y, line.size].forEach(smoothOnce);
}

/** Swings a line from side to side, in bends that grow with the river's width. The last point stays. */
export function meander(
  line: Line,
  widthOf: (size: number) => number,
  sway: (phase: number, station: Station) => number,
  step: number,
): void {
  const last = line.x.length - 1;
  // The latest stations as they were before they swung, oldest first.
  const passed: Station[] = [];
  let phase = 0;
  for (let k = 0; k <= last; k++) {
    if (passed.push(stationOf(line, k)) > HEADING_REACH + 1) passed.shift();
    const before = passed[0], after = stationOf(line, Math.min(last, k + HEADING_REACH));
    const bend = 22 + 4.5 * widthOf(line.size[k]);
    phase += step / bend;
    const swing = 0.25 * bend * sway(phase, passed.at(-1)!) * smoothstep(0, 6, last - k) /
      (distance(before, after) || 1);
    line.x[k] -= swing * (after.y - before.y);
    line.y[k] += swing * (after.x - before.x);
  }
}

/** The index of the first of the nearest places. */
export function nearest({ x, y }: Record<keyof Point, ArrayLike<number>>, point: Point): number {
  let best = 0, least = Infinity;
  for (let k = 0; k < x.length; k++) {
    const way = distance({ x: x[k], y: y[k] }, point);
    if (way >= least) continue;
    best = k;
    least = way;
  }
  return best;
}

/** Unlike Float32Array.from with a function, this makes no list of the values on the way. */
export function floatsOf(values: Float64Array, convert: (value: number, k: number) => number): Float32Array {
  const floats = new Float32Array(values.length);
  values.forEach((value, k) => floats[k] = convert(value, k));
  return floats;
}

/** The tiles along a line from its first point to each. */
export function waysAlong({ x, y }: Record<keyof Point, Float32Array>): Float32Array {
  const ways = new Float32Array(x.length);
  for (let k = 1; k < x.length; k++) {
    ways[k] = ways[k - 1] + distance({ x: x[k - 1], y: y[k - 1] }, { x: x[k], y: y[k] });
  }
  return ways;
}

export function unit(x: number, y: number): Point {
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}

/** The direction of a line from one point to another, either of which may be beyond its ends. */
export function heading({ x, y }: Record<keyof Point, ArrayLike<number>>, from: number, to: number): Point {
  const first = Math.max(0, from), last = Math.min(x.length - 1, to);
  return unit(x[last] - x[first], y[last] - y[first]);
}

/** `direction`, turned to the right by an angle that has this `tangent`. */
export function turned({ x, y }: Point, tangent: number): Point {
  return unit(x - tangent * y, y + tangent * x);
}

export function ahead(from: Point, direction: Point, tiles: number): Point {
  return { x: from.x + tiles * direction.x, y: from.y + tiles * direction.y };
}
