// The rivers that a design's marks ask for, and those on the floors of canyons.
import { smoothstep } from "../../base/numbers.ts";
import type { Mark } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { inTiles } from "../../design/outline.ts";
import type { Grid } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { drain, type Drainage } from "../../hydrology/drainage.ts";
import { cellAt, type Cells, cellTiles, placeOf } from "./cells.ts";
import { LEAST_STEP, SOURCE_WIDTH, stepOn } from "./courses.ts";
import { type DrainedLand, wayDown } from "./land.ts";
import {
  ahead,
  evenlySpaced,
  floatsOf,
  heading,
  type Line,
  lineOf,
  meander,
  nearest,
  smooth,
  type Station,
  stationOf,
  stationsOf,
} from "./line.ts";
import { eased, enlivened, winding } from "./living.ts";
import { type Course, LEAST_DEPTH, type River } from "./river.ts";

/** A river mark's bends are smaller than a generated river's, so that it keeps to its stroke. */
const SWAY = 0.8;
/** A living one that is wider than this swings by less for its width, for the same reason. */
const WINDING_WIDTH = 14;
/** It has no valley to give it bends, so its own are those of a narrower river, made deeper, up to a limit. */
const LOOPS = { ofWidth: 0.6, depth: 1.5, deepest: 1.8 };
/** The share of its width that a river has at its source. */
const SOURCE_SIZE = 0.35;
const CAPTURE_CELLS = 7;
/** How far a river may go straight on from a gorge, to find a way down. */
const EXIT_CELLS = 14;

/** A station is 20 bytes of a river. The rest is for the lines that shape it, or for a worker's copies of it. */
const STATION_BYTES = 100;
/** For its arrays themselves, however short, and its gully. */
const RIVER_BYTES = 5000;
/** The share of the map's side that a river is expected to run on for, from its stroke to deep water. */
const OUTFLOW = 1 / 8;

/** What a thread needs to work with these marks' rivers. */
export function markedRiverBytes(marks: readonly Mark<"river">[], side: number): number {
  const tiles = marks.reduce((sum, mark) => sum + lengthOf(mark, side) + OUTFLOW * side, 0);
  return RIVER_BYTES * marks.length + STATION_BYTES * tiles / LEAST_STEP;
}

/** What the rivers of a map have in common. */
export interface RiverRules {
  riverWidth: number;
  /** At their mouths. */
  depth: number;
  key: number;
  isLiving: boolean;
}

/** A line along `points`, with the size that a river has as it grows from its source. */
function growing(points: readonly Point[], step: number): Line {
  const line = evenlySpaced([lineOf(points.map((point) => ({ ...point, size: 1 })))], step);
  const { length } = line.size;
  for (let k = 0; k < length; k++) line.size[k] = SOURCE_SIZE + (1 - SOURCE_SIZE) * Math.sqrt((k + 1) / length);
  return line;
}

/** The way that any `drainage` takes from `end` to deep water, and the place on it where the sea begins. */
function outflowFrom(end: Point, cells: Cells, drainage?: Drainage): { outflow: Line; mouth: Point } {
  const start = cellAt(cells, end.x, end.y);
  const onward = drainage ? wayDown(drainage, start) : [start];
  const outflow = lineOf(onward.map((cell) => ({ ...placeOf(cells, cell), size: 1 })));
  smooth(outflow, 3);
  return {
    outflow,
    mouth: placeOf(cells, onward.find((cell) => drainage && drainage.spill[cell] < 0) ?? onward.at(-1)!),
  };
}

function riverAlong(line: Line, mouth: Point, depth: number, widthOf: (size: number, k: number) => number): River {
  return {
    x: new Float32Array(line.x),
    y: new Float32Array(line.y),
    width: floatsOf(line.size, widthOf),
    depth: floatsOf(line.size, (size) => LEAST_DEPTH + (depth - LEAST_DEPTH) * size),
    mouth: nearest(line, mouth),
  };
}

/** Each follows its stroke, and then any `drainage` to deep water. One that begins in water has no spring. */
export function markedRivers(
  marks: readonly Mark<"river">[],
  { cells, drainage, isDry }: { cells: Cells; drainage?: Drainage; isDry(place: Point): boolean },
  { riverWidth, depth, key, isLiving }: RiverRules,
): River[] {
  const side = cells.map.width * cells.spacing;
  const step = stepOn(cells);
  const noise = new Random(key).noise();
  const cellOf = ({ x, y }: Point): number => cellAt(cells, x, y);
  const ends = new Set(marks.map(({ points }) => cellOf(inTiles(points.at(-1)!, side))));
  return marks.map((mark) => {
    const fullWidth = Math.max(SOURCE_WIDTH, mark.width === undefined ? riverWidth : mark.width * side);
    const widthOf = (size: number): number => Math.max(SOURCE_WIDTH, fullWidth * size);
    const stroke = growing(mark.points.map((point) => inTiles(point, side)), step);
    const source = stationOf(stroke, 0), end = stationOf(stroke, stroke.size.length - 1);
    const { outflow, mouth } = outflowFrom(end, cells, drainage);
    const course = evenlySpaced([stroke, outflow], step);
    smooth(course, 8);
    // Its own place chooses its bends, so that they stay when other marks come and go.
    const lane = source.x + source.y / 7;
    const sway = (phase: number, station: Station): number =>
      isLiving
        ? eased(winding(noise, phase, lane) / LOOPS.deepest * LOOPS.depth) * freedom(station, [source, end], fullWidth)
        : SWAY * noise(phase, lane);
    meander(course, (size) => widthOf(size) * (isLiving ? LOOPS.ofWidth : 1), sway, step);
    smooth(course, 2);
    const line = course.x.length > 1 ? course : lineOf([stationOf(course, 0), end]);
    const river = riverAlong(line, mouth, depth, (size, k) => widthOf(size) * (1 + 0.12 * noise(k / 9, -source.x)));
    if (!isLiving) return river;
    // A stroke may be drawn on out to sea.
    while (drainage && river.mouth > 0 && drainage.spill[cellOf(stationOf(line, river.mouth - 1))] < 0) river.mouth--;
    const hasSpring = isDry(source) && !ends.has(cellOf(source));
    return enlivened(river, (phase) => noise(phase, -lane), { hasSpring, keptAt: nearest(line, end) });
  });
}

/** From 0 at the ends of a stroke, which a river must pass through, to the greatest sway that keeps it near. */
function freedom(station: Point, ends: readonly Point[], width: number): number {
  const way = Math.min(...ends.map((end) => distance(station, end)));
  return LOOPS.deepest * smoothstep(0, 12 + width, way) * Math.min(1, Math.sqrt(WINDING_WIDTH / width));
}

/** The nearest place straight on from a gorge whose water does not run back up it, as the drainage might have it. */
function exitOf(floor: Line, cells: Cells, drainage: Drainage): Point {
  const last = floor.x.length - 1;
  const end = stationOf(floor, last);
  const onward = heading(floor, last - 6, last);
  const isBehind = ({ x, y }: Point): boolean => (x - end.x) * onward.x + (y - end.y) * onward.y < 0;
  for (let count = 1; count * cells.coarseness <= EXIT_CELLS; count++) {
    const exit = ahead(end, onward, count * cellTiles(cells));
    const way = wayDown(drainage, cellAt(cells, exit.x, exit.y)).slice(0, EXIT_CELLS);
    if (!way.some((cell) => isBehind(placeOf(cells, cell)))) return exit;
  }
  return end;
}

/** Each keeps to the floor of its gorge, and then follows the `drainage` to deep water. */
export function gorgeRivers(courses: readonly Course[], { cells, drainage }: DrainedLand, rules: RiverRules): River[] {
  const step = stepOn(cells);
  const noise = new Random(rules.key).noise();
  return courses.map(({ points, width }) => {
    const floor = growing(points, step);
    const gorge = floor.x.length;
    const end = stationOf(floor, gorge - 1);
    const { outflow, mouth } = outflowFrom(exitOf(floor, cells, drainage), cells, drainage);
    const widthOf = (size: number): number => Math.max(SOURCE_WIDTH, Math.min(0.8 * width, rules.riverWidth) * size);
    const below = evenlySpaced([lineOf([end]), outflow], step);
    smooth(below, 6);
    meander(below, widthOf, (phase) => winding(noise, phase, end.x) * smoothstep(0, 1, phase), step);
    const line = lineOf([...stationsOf(floor), ...stationsOf(below)]);
    const plain = { ...riverAlong(line, mouth, rules.depth, widthOf), gorge };
    const river = rules.isLiving ? enlivened(plain, (phase) => noise(phase, -end.x), { hasSpring: true }) : plain;
    for (let k = 0; k < gorge; k++) river.width[k] = Math.min(river.width[k], Math.max(SOURCE_WIDTH, width));
    return river;
  });
}

/**
 * Drains the map with the marked rivers as outlets, which are `ways` from each cell. Their sides are sunk, so that they
 * capture nearby streams.
 */
export function drainedInto(
  crossed: Grid<"u8">,
  ways: Float32Array,
  heights: Float32Array,
  outlets: Uint8Array,
  key: number,
): Drainage {
  const sunk = ways.map((way, cell) =>
    way === 0 ? -1 : way < CAPTURE_CELLS ? Math.min(heights[cell], way / 10) : heights[cell]
  );
  return drain(crossed, sunk, outlets.map((outlet, cell) => outlet | crossed.data[cell]), key);
}

/** The nearest point of any of the rivers, and which of them it is on. */
function junctionFor(end: Point, rivers: readonly River[]): Point & { joins: number } {
  const points = rivers.map((river, joins) => {
    const k = nearest(river, end);
    return { x: river.x[k], y: river.y[k], joins };
  });
  return points.reduce((best, point) => distance(point, end) < distance(best, end) ? point : best);
}

/** Carries each generated river that ends at a marked one, on one of the `crossed` cells, into its channel. */
export function joinedTo(marked: readonly River[], rivers: River[], cells: Cells, crossed: Uint8Array): River[] {
  return rivers.map((river) => {
    if (river.joins !== undefined) return { ...river, joins: marked.length + river.joins };
    const { x, y, width, depth } = river;
    const end = { x: x.at(-1)!, y: y.at(-1)! };
    if (!crossed[cellAt(cells, end.x, end.y)]) return river;
    const junction = junctionFor(end, marked);
    const ended = (values: Float32Array, last = values.at(-1)!): Float32Array => Float32Array.from([...values, last]);
    const line = { x: ended(x, junction.x), y: ended(y, junction.y), width: ended(width), depth: ended(depth) };
    return { ...line, mouth: x.length, joins: junction.joins };
  });
}
