// From the cells that carry enough water to smooth, winding centre lines.
import { smoothstep } from "../../base/numbers.ts";
import { Random } from "../../grid/random.ts";
import { distance } from "../../grid/rect.ts";
import type { Drainage } from "../../hydrology/drainage.ts";
import { NONE } from "../../hydrology/flood.ts";
import type { Only } from "../../settings/table.ts";
import { cellAt, type Cells, placeOf } from "./cells.ts";
import { type DrainedLand, feedersOf } from "./land.ts";
import {
  evenlySpaced,
  floatsOf,
  type Line,
  lineOf,
  meander,
  nearest,
  smooth,
  type Station,
  stationOf,
  stationsOf,
} from "./line.ts";
import { laneOf, winding } from "./living.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** The catchment, in cells, at which a river begins when riverDensity is 50. */
const SOURCE_CATCHMENT = 170;
/** Above this, a river's valley would be a gorge, so it stays dry. */
const HIGHEST_SOURCE = 240;
/** A living river begins up to so many cells farther up its valley, as a brook. */
const BROOK_CELLS = 9;
const HIGHEST_BROOK = 150;
const FEWEST_CELLS = 10;
export const SOURCE_WIDTH = 3;
/** On a sketch's coarser cells, rivers with a smaller catchment would be too close together to tell apart. */
const SKETCH_CATCHMENT = 40;

export const LEAST_STEP = 3;

/** Tiles between points. */
export function stepOn({ spacing }: Cells): number {
  return Math.max(LEAST_STEP, spacing);
}

/** A chain of cells from a source to a mouth, and the river that it flows into. */
interface Reach {
  cells: number[];
  joins?: number;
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

/** Ends a tributary on its river, where it first comes near. It is no deeper than the river is there. */
function joined(tributary: Line, river: Line, step: number): Line {
  const stations = stationsOf(tributary);
  const end = nearest(river, stations.at(-1)!);
  const stretch = lineOf(stationsOf(river).slice(Math.max(0, end - 40), end + 40));
  const meeting = (station: Station): Station => stationOf(stretch, nearest(stretch, station));
  const first = stations.findIndex((station) => distance(station, meeting(station)) < 2 * step);
  const kept = first < 0 ? stations : stations.slice(0, first + 1);
  const junction = meeting(kept.at(-1)!);
  const ended = [...kept, { ...junction, size: kept.at(-1)!.size }];
  return lineOf(ended.map((station) => ({ ...station, size: Math.min(station.size, junction.size) })));
}

/**
 * Given the `lakeStreams`, which are wet whatever their catchment, the rivers are living ones: they go on up to their
 * springs, and wind where the land is low.
 */
export function traceRivers(
  land: DrainedLand,
  { riverDensity, riverWidth, riverDepth }: Only<["riverDensity", "riverWidth", "riverDepth"]>,
  key: number,
  lakeStreams?: Uint8Array,
): River[] {
  const isLiving = lakeStreams !== undefined;
  const { cells, heights, drainage } = land;
  const { receivers, spill, catchment } = drainage;
  const { coarseness } = cells;
  const step = stepOn(cells);
  const usual = SOURCE_CATCHMENT * 2500 / (riverDensity * riverDensity);
  const source = coarseness === 1 ? usual : Math.max(SKETCH_CATCHMENT, usual / (coarseness * coarseness));
  const isWet = (cell: number): boolean =>
    spill[cell] >= 0 && ((catchment[cell] >= source && heights[cell] <= HIGHEST_SOURCE) || lakeStreams?.[cell] === 1);
  const reaches = reachesOf(drainage, isWet, FEWEST_CELLS / coarseness);
  const largest = reaches.reduce((most, reach) => Math.max(most, catchment[reach.cells.at(-1)!]), 0);
  const sizeOf = (cell: number): number =>
    Math.sqrt(Math.max(0, catchment[cell] - source) / Math.max(1, largest - source));
  const widthOf = (size: number): number =>
    SOURCE_WIDTH + (riverWidth - SOURCE_WIDTH) * size * (isLiving ? Math.sqrt(Math.sqrt(size)) : 1);
  const noise = new Random(key).noise();
  const lines: Line[] = [];

  return reaches.map(({ cells: wet, joins }, n): River => {
    const brook = feedersOf(land, wet[0], isLiving ? BROOK_CELLS / coarseness : 0, HIGHEST_BROOK);
    const chain = [...brook.reverse(), ...wet];
    const route = chain.map((cell) => ({ ...placeOf(cells, cell), size: sizeOf(cell) }));
    const end = route.at(-1)!;
    const lane = isLiving ? laneOf(cells, key, end) : 3.7 * n;
    // A spring is narrow, however much water its dry valley would bring.
    route.forEach((station, k) => station.size *= smoothstep(0, FEWEST_CELLS - 1, k));
    for (let cell = receivers[chain.at(-1)!]; cell !== NONE; cell = joins === undefined ? receivers[cell] : NONE) {
      route.push({ ...placeOf(cells, cell), size: end.size });
    }
    const coarse = lineOf(route);
    smooth(coarse, 3);
    const course = evenlySpaced([coarse], step);
    smooth(course, 4);
    const sway = (phase: number, { x, y }: Station): number =>
      isLiving
        ? winding(noise, phase, lane) * (1 - 0.5 * smoothstep(60, 220, heights[cellAt(cells, x, y)]))
        : noise(phase, lane);
    meander(course, widthOf, sway, step);
    smooth(course, 1);
    const line = lines[n] = joins === undefined ? course : joined(course, lines[joins], step);
    return {
      x: new Float32Array(line.x),
      y: new Float32Array(line.y),
      width: floatsOf(line.size, (size, k) => widthOf(size) * (1 + 0.15 * noise(k / 9, -lane - 2))),
      depth: floatsOf(line.size, (size) => LEAST_DEPTH + (riverDepth - LEAST_DEPTH) * size),
      mouth: joins === undefined ? nearest(line, end) : line.x.length - 1,
      ...joins !== undefined && { joins },
    };
  });
}
