// From the cells that carry enough water to smooth, winding centre lines.
import { smoothstep } from "../../base/numbers.ts";
import { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Drainage } from "../../hydrology/drainage.ts";
import { NONE } from "../../hydrology/flood.ts";
import type { Only } from "../../settings/table.ts";
import { type Cells, placeOf } from "./cells.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** The catchment, in cells, at which a river begins when riverDensity is 50. */
const SOURCE_CATCHMENT = 170;
/** Above this, a river's valley would be a gorge, so it stays dry. */
const HIGHEST_SOURCE = 240;
const FEWEST_CELLS = 10;
export const SOURCE_WIDTH = 3;
/** On a sketch's coarser cells, rivers with a smaller catchment would be too close together to tell apart. */
const SKETCH_CATCHMENT = 40;

/** Tiles between points. */
export function stepOn({ spacing }: Cells): number {
  return Math.max(3, spacing);
}

/** A chain of cells from a source to a mouth, and the river that it flows into. */
interface Reach {
  cells: number[];
  joins?: number;
}

/** A place on a centre line. `size` runs from 0 for a new river to 1 at the mouth of the largest. */
export interface Station extends Point {
  size: number;
}

/** Each river comes before its tributaries. At a fork, the branch with more water is the main river. */
function reachesOf(drainage: Drainage, isWet: (cell: number) => boolean, fewestCells: number): Reach[] {
  const { order, receivers, spill, catchment } = drainage;
  const upstream = new Int32Array(receivers.length).fill(NONE);
  const owners = upstream.slice();
  const reaches: Reach[] = [];
  for (const cell of order) {
    const rival = upstream[receivers[cell]];
    if (isWet(cell) && (rival === NONE || catchment[cell] > catchment[rival])) upstream[receivers[cell]] = cell;
  }
  for (const mouth of order) {
    const joins = owners[receivers[mouth]];
    const meetsSea = spill[receivers[mouth]] < 0;
    if (owners[mouth] !== NONE || !isWet(mouth) || (joins === NONE && !meetsSea)) continue;
    const cells: number[] = [];
    for (let cell = mouth; cell !== NONE; cell = upstream[cell]) cells.push(cell);
    if (cells.length < fewestCells) continue;
    for (const cell of cells) owners[cell] = reaches.length;
    reaches.push({ cells: cells.reverse(), ...!meetsSea && { joins } });
  }
  return reaches;
}

function between(a: Station, b: Station, t: number): Station {
  return { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y), size: a.size + t * (b.size - a.size) };
}

/** The ends stay where they are. */
export function smoothed(line: Station[], passes: number): Station[] {
  const once = (station: Station, k: number): Station =>
    k === 0 || k === line.length - 1 ? station : between(station, between(line[k - 1], line[k + 1], 0.5), 0.5);
  return passes === 0 ? line : smoothed(line.map(once), passes - 1);
}

export function evenlySpaced(line: Station[], step: number): Station[] {
  const spaced: Station[] = [];
  for (let k = 1, way = 0; k < line.length; k++) {
    const length = distance(line[k - 1], line[k]);
    for (; way < length; way += step) spaced.push(between(line[k - 1], line[k], way / length));
    way -= length;
  }
  return [...spaced, line.at(-1)!];
}

/** Swings a line from side to side, in bends that grow with the river's width. The last point stays. */
export function meandered(
  line: Station[],
  widthOf: (station: Station) => number,
  sway: (phase: number) => number,
  step: number,
): Station[] {
  let phase = 0;
  return line.map((station, k) => {
    const before = line[Math.max(0, k - 3)], after = line[Math.min(line.length - 1, k + 3)];
    const bend = 22 + 4.5 * widthOf(station);
    phase += step / bend;
    const swing = 0.25 * bend * sway(phase) * smoothstep(0, 6, line.length - 1 - k) / (distance(before, after) || 1);
    return { ...station, x: station.x - swing * (after.y - before.y), y: station.y + swing * (after.x - before.x) };
  });
}

export function nearest(line: readonly Point[], point: Point): number {
  return line.reduce((best, other, k) => distance(other, point) < distance(line[best], point) ? k : best, 0);
}

/** Ends a tributary on its river, where it first comes near. It is no deeper than the river is there. */
function joined(line: Station[], river: Station[], step: number): Station[] {
  const end = nearest(river, line.at(-1)!);
  const stretch = river.slice(Math.max(0, end - 40), end + 40);
  const meeting = (station: Station): Station => stretch[nearest(stretch, station)];
  const first = line.findIndex((station) => distance(station, meeting(station)) < 2 * step);
  const kept = first < 0 ? line : line.slice(0, first + 1);
  const junction = meeting(kept.at(-1)!);
  return [...kept, { ...junction, size: kept.at(-1)!.size }].map((station) => (
    { ...station, size: Math.min(station.size, junction.size) }
  ));
}

export function traceRivers(
  cells: Cells,
  heights: Float32Array,
  drainage: Drainage,
  { riverDensity, riverWidth, riverDepth }: Only<["riverDensity", "riverWidth", "riverDepth"]>,
  key: number,
): River[] {
  const { receivers, spill, catchment } = drainage;
  const { coarseness } = cells;
  const step = stepOn(cells);
  const usual = SOURCE_CATCHMENT * 2500 / (riverDensity * riverDensity);
  const source = coarseness === 1 ? usual : Math.max(SKETCH_CATCHMENT, usual / (coarseness * coarseness));
  const isWet = (cell: number): boolean =>
    catchment[cell] >= source && spill[cell] >= 0 && heights[cell] <= HIGHEST_SOURCE;
  const reaches = reachesOf(drainage, isWet, FEWEST_CELLS / coarseness);
  const largest = reaches.reduce((most, reach) => Math.max(most, catchment[reach.cells.at(-1)!]), 0);
  const sizeOf = (cell: number): number => Math.sqrt((catchment[cell] - source) / Math.max(1, largest - source));
  const widthOf = ({ size }: Station): number => SOURCE_WIDTH + (riverWidth - SOURCE_WIDTH) * size;
  const noise = new Random(key).noise();
  const lines: Station[][] = [];

  return reaches.map(({ cells: chain, joins }, n): River => {
    const route = chain.map((cell) => ({ ...placeOf(cells, cell), size: sizeOf(cell) }));
    const end = route.at(-1)!;
    // A spring is narrow, however much water its dry valley would bring.
    route.forEach((station, k) => station.size *= smoothstep(0, FEWEST_CELLS - 1, k));
    for (let cell = receivers[chain.at(-1)!]; cell !== NONE; cell = joins === undefined ? receivers[cell] : NONE) {
      route.push({ ...placeOf(cells, cell), size: end.size });
    }
    const course = smoothed(evenlySpaced(smoothed(route, 3), step), 4);
    const winding = smoothed(meandered(course, widthOf, (phase) => noise(phase, 3.7 * n), step), 1);
    const line = lines[n] = joins === undefined ? winding : joined(winding, lines[joins], step);
    return {
      x: Float32Array.from(line, ({ x }) => x),
      y: Float32Array.from(line, ({ y }) => y),
      width: Float32Array.from(line, (station, k) => widthOf(station) * (1 + 0.15 * noise(k / 9, -3.7 * n - 2))),
      depth: Float32Array.from(line, ({ size }) => LEAST_DEPTH + (riverDepth - LEAST_DEPTH) * size),
      mouth: joins === undefined ? nearest(line, end) : line.length - 1,
      ...joins !== undefined && { joins },
    };
  });
}
