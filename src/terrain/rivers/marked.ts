// The rivers that a design's marks ask for.
import type { Mark } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { inTiles } from "../../design/outline.ts";
import type { Grid } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { drain, type Drainage } from "../../hydrology/drainage.ts";
import { NONE } from "../../hydrology/flood.ts";
import { cellAt, type Cells, distancesFrom, placeOf } from "./cells.ts";
import { LEAST_STEP, SOURCE_WIDTH, stepOn } from "./courses.ts";
import { evenlySpaced, floatsOf, lineOf, meander, nearest, smooth, stationOf } from "./line.ts";
import { LEAST_DEPTH, type River } from "./river.ts";

/** A river mark's bends are smaller than a generated river's, so that it keeps to its stroke. */
const SWAY = 0.8;
/** The share of its width that a river has at its source. */
const SOURCE_SIZE = 0.35;
const CAPTURE_CELLS = 7;

/** A station is 16 bytes of a river. The rest is for the lines that shape it, or for a worker's copies of it. */
const STATION_BYTES = 80;
/** For its arrays themselves, however short. */
const RIVER_BYTES = 3000;
/** The share of the map's side that a river is expected to run on for, from its stroke to deep water. */
const OUTFLOW = 1 / 8;

/** What a thread needs to work with these marks' rivers. */
export function markedRiverBytes(marks: readonly Mark<"river">[], side: number): number {
  const tiles = marks.reduce((sum, mark) => sum + lengthOf(mark, side) + OUTFLOW * side, 0);
  return RIVER_BYTES * marks.length + STATION_BYTES * tiles / LEAST_STEP;
}

/** Each follows its stroke, and then any `drainage` to deep water. `depth` is at their mouths. */
export function markedRivers(
  marks: readonly Mark<"river">[],
  cells: Cells,
  drainage: Drainage | undefined,
  { riverWidth, depth }: { riverWidth: number; depth: number },
  key: number,
): River[] {
  const side = cells.map.width * cells.spacing;
  const step = stepOn(cells);
  const noise = new Random(key).noise();
  return marks.map((mark) => {
    const fullWidth = Math.max(SOURCE_WIDTH, mark.width === undefined ? riverWidth : mark.width * side);
    const widthOf = (size: number): number => Math.max(SOURCE_WIDTH, fullWidth * size);
    const stroke = evenlySpaced([lineOf(mark.points.map((point) => ({ ...inTiles(point, side), size: 1 })))], step);
    const { length } = stroke.size;
    for (let k = 0; k < length; k++) stroke.size[k] = SOURCE_SIZE + (1 - SOURCE_SIZE) * Math.sqrt((k + 1) / length);

    const source = stationOf(stroke, 0), end = stationOf(stroke, length - 1);
    const onward: number[] = [];
    for (let cell = cellAt(cells, end.x, end.y); cell !== NONE; cell = drainage?.receivers[cell] ?? NONE) {
      onward.push(cell);
    }
    const outflow = lineOf(onward.map((cell) => ({ ...placeOf(cells, cell), size: 1 })));
    smooth(outflow, 3);
    const course = evenlySpaced([stroke, outflow], step);
    smooth(course, 8);
    // Its own place chooses its bends, so that they stay when other marks come and go.
    meander(course, widthOf, (phase) => SWAY * noise(phase, source.x + source.y / 7), step);
    smooth(course, 2);
    const line = course.x.length > 1 ? course : lineOf([stationOf(course, 0), end]);
    const mouthCell = onward.find((cell) => drainage && drainage.spill[cell] < 0) ?? onward.at(-1)!;
    return {
      x: new Float32Array(line.x),
      y: new Float32Array(line.y),
      width: floatsOf(line.size, (size, k) => widthOf(size) * (1 + 0.12 * noise(k / 9, -source.x))),
      depth: floatsOf(line.size, (size) => LEAST_DEPTH + (depth - LEAST_DEPTH) * size),
      mouth: nearest(line, placeOf(cells, mouthCell)),
    };
  });
}

/** Drains the map with the marked rivers as outlets. Their sides are sunk, so that they capture nearby streams. */
export function drainedInto(crossed: Grid<"u8">, heights: Float32Array, outlets: Uint8Array, key: number): Drainage {
  const sunk = distancesFrom(crossed).map((way, cell) =>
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
