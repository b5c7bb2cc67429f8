// Finds where rivers can be crossed: for each square of the map, the best straight line along an axis.
//
//   heads[0]        deck[0]       deck[1]        heads[1]
//      ●───────╮                             ╭───────●
//       ramp    ╰──────●~~~~~~~~~~~~~●──────╯  ramp
//
// A ford's deck is its level floor. A bridge's is the gap between the edges of its abutments.
import type { Engine, Stage } from "../../compute/stage.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { type Layer, read } from "../../grid/layer.ts";
import {
  cut,
  distance,
  enclosing,
  grow,
  inReadingOrder,
  overlap,
  type Point,
  type Rect,
  square,
} from "../../grid/rect.ts";
import { heightOf, typeOf } from "../../wurm/mesh.ts";
import { IS_ENTRANCE } from "../../wurm/caves.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { LAND, type RoadCells, WATER } from "./cells.ts";
import { lineTo, pointsIn, stepped } from "./line.ts";
import { CLIMB, CLOSED, DRY } from "./rules.ts";
import type { Stop } from "./stops.ts";
import { EAST_WEST, type Heights, NORTH_SOUTH, openSides, WATER_REACH, WIDEST_RIVER } from "./water.ts";

export interface Narrows {
  kind: "ford" | "bridge";
  /** One step from the first bank toward the second. */
  axis: Point;
  /** Where the ramps meet the ground. */
  heads: [Stop, Stop];
  deck: [Point, Point];
  /** The deck's height. */
  level: number;
  /** The lowest corner of the river's bed. */
  bed: number;
  /** In tiles of new road on level ground. */
  cost: number;
}

/** Carts wade to −7, and small boats need −5. */
export const FORD_LEVEL = -6;
/** The deepest water that is filled for a ford. */
const DEEPEST_FORD = -120;
/** Wider water that opens into the sea or a lake is a part of it, and is not forded. */
const WIDEST_MOUTH = 20;
/** The longest bridge that players can build. */
const LONGEST_SPAN = 38;
/** A rope bridge may sag only to 5. */
const LOWEST_DECK = 20;
/** The most that a bridge's banks may differ by. */
const MOST_TILT = 120;

/** A line has room for the widest road: so many corners on each side. */
const HALF = 2;
const LONGEST_RAMP = 16;
/** A head has no more relief across the road, and no more slope along it, and is no further above its ramp. */
const HEAD = { across: 120, along: 100, lag: 120 };
/**
 * What a crossing costs beside its length: in itself, for each tile of its deck, and for the square of those. Whoever
 * asks for a bridge would like to get one.
 */
const COSTS = { ford: { each: 20, tile: 0.5, squared: 0.1 }, bridge: { each: 4, tile: 0.3, squared: 0.02 } };
/** For a unit of cut or fill along a tile. */
const EARTH_COST = 0.03;

/** At most so many squares lie along the map's side, each with one crossing. */
const MOST_SQUARES = 256;
/** How many lines are tried across a square, along each axis. */
const LINES = 8;
export const NARROWS_BYTES = 400 * MOST_SQUARES * MOST_SQUARES;

interface Ramp {
  head: number;
  earth: number;
}

/** A strip of ground along an axis. Places on it are steps from `origin`. */
class Strip {
  readonly #data: Int32Array;
  readonly #first: number;
  readonly #along: number;
  readonly #aside: number;

  constructor(words: Grid<"i32">, private readonly origin: Point, readonly axis: Point) {
    this.#data = words.data;
    this.#first = indexIn(words, origin.x, origin.y);
    this.#along = axis.x + axis.y * words.width;
    this.#aside = axis.y + axis.x * words.width;
  }

  at(k: number): Point {
    return stepped(this.origin, this.axis, k);
  }

  height(k: number, aside = 0): number {
    return heightOf(this.#data[this.#first + k * this.#along + aside * this.#aside]);
  }

  isWet(k: number): boolean {
    for (let aside = 0; aside <= HALF; aside++) {
      if (this.height(k, aside) < DRY || this.height(k, -aside) < DRY) return true;
    }
    return false;
  }

  /** The last wet place in a direction, past any islet that is too small to turn on. */
  shore(way: number): number | undefined {
    let last = 0;
    for (let k = 1; k - last <= 2 * HALF + 2; k++) {
      if (this.isWet(way * k)) last = k;
      if (last > WIDEST_RIVER) return undefined;
    }
    return way * last;
  }

  /** Where a ramp that leaves `level` at `foot` meets the ground, with the earth that it moves. */
  ramp(foot: number, way: number, level: number): Ramp | undefined {
    let height = level, earth = 0;
    let nearest: Ramp | undefined;
    for (let n = 1; n <= LONGEST_RAMP; n++) {
      const k = foot + way * n, ground = this.height(k);
      if (this.isWet(k + way * HALF)) break;
      height = Math.max(height - CLIMB, Math.min(ground, height + CLIMB));
      earth += Math.abs(this.height(k, -HALF) - height) / 2 + Math.abs(this.height(k, HALF) - height) / 2;
      if (n <= HALF + 1 || !this.#isEasy(k)) continue;
      const lag = Math.abs(height - ground);
      if (lag === 0) return { head: k, earth };
      // On a high bank the ramp never catches up, and the road goes on in a cutting as it turns aside.
      if (lag <= HEAD.lag) nearest ??= { head: k, earth: earth + lag * LONGEST_RAMP };
    }
    return nearest;
  }

  #isEasy(k: number): boolean {
    return Math.abs(this.height(k, -HALF) - this.height(k, HALF)) <= HEAD.across &&
      Math.abs(this.height(k - 1) - this.height(k + 1)) <= HEAD.along;
  }
}

/** Places on a strip. */
interface Deck {
  first: number;
  last: number;
  level: number;
}

/** Each end is at the top of its bank, or as near to that as the longest span allows. */
function bridgeOver(strip: Strip, shores: [number, number]): Deck | undefined {
  let first = shores[0] - 1, last = shores[1] + 1;
  if (last - first > LONGEST_SPAN) return undefined;
  const isSteep = (k: number, way: number): boolean =>
    strip.height(k + way) - strip.height(k) > CLIMB && !strip.isWet(k + way * (HALF + 2));
  while (last - first < LONGEST_SPAN) {
    const mayFirst = isSteep(first, -1), mayLast = isSteep(last, 1);
    if (mayFirst && (!mayLast || strip.height(first) <= strip.height(last))) first--;
    else if (mayLast) last++;
    else break;
  }
  const a = strip.height(first), b = strip.height(last);
  return Math.abs(a - b) > MOST_TILT ? undefined : { first, last, level: Math.max(LOWEST_DECK, (a + b) >> 1) };
}

type Line = Omit<Narrows, "heads"> & { heads: [Point, Point]; middle: Point; width: number };

function lineOver(strip: Strip, kind: Narrows["kind"]): Line | undefined {
  const end = strip.shore(1), start = end === undefined ? end : strip.shore(-1);
  if (start === undefined || end === undefined || end - start >= WIDEST_RIVER) return undefined;
  let deepest = 0, fill = 0;
  for (let k = start; k <= end; k++) {
    if (strip.height(k) < strip.height(deepest)) deepest = k;
    fill += Math.abs(strip.height(k) - FORD_LEVEL);
  }
  const bed = strip.height(deepest), isFord = kind === "ford";
  if (isFord && bed < DEEPEST_FORD) return undefined;
  const deck = isFord ? { first: start, last: end, level: FORD_LEVEL } : bridgeOver(strip, [start, end]);
  if (!deck) return undefined;
  const { first, last, level } = deck;
  // An abutment ends in a level tile.
  const landing = isFord ? 0 : 1;
  const near = strip.ramp(first - landing, -1, level), far = strip.ramp(last + landing, 1, level);
  if (!near || !far) return undefined;
  const span = last - first, { each, tile, squared } = COSTS[kind];
  const earth = near.earth + far.earth + (isFord ? fill : 0);
  return {
    kind,
    axis: strip.axis,
    heads: [strip.at(near.head), strip.at(far.head)],
    deck: [strip.at(first), strip.at(last)],
    level,
    bed,
    cost: far.head - near.head + each + tile * span + squared * span * span + EARTH_COST * earth,
    middle: strip.at(deepest),
    width: end + 1 - start,
  };
}

/** Adds some of the lines that step from dry ground into the water within a square. */
function addLines(lines: Line[], words: Grid<"i32">, area: Rect, axis: Point, kind: Narrows["kind"]): void {
  const { data } = words, along = axis.x + axis.y * words.width, side = area.width;
  for (let aside = 0; aside < side; aside += side / LINES) {
    const x = area.x + aside * axis.y, y = area.y + aside * axis.x;
    for (let k = 0, i = indexIn(words, x, y); k < side; k++, i += along) {
      if (heightOf(data[i]) >= DRY || heightOf(data[i - along]) < DRY) continue;
      const line = lineOver(new Strip(words, stepped({ x, y }, axis, k), axis), kind);
      if (line) lines.push(line);
    }
  }
}

/** Whether a square has water, with land in it or just to its west or north. */
function hasShore({ cellSide, across, links }: RoadCells, { x, y, width }: Rect): boolean {
  const west = x / cellSide, north = y / cellSide, count = width / cellSide;
  let within = 0, near = 0;
  for (let v = Math.max(0, north - 1); v < north + count; v++) {
    for (let u = Math.max(0, west - 1); u < west + count; u++) {
      near |= links[v * across + u];
      if (u >= west && v >= north) within |= links[v * across + u];
    }
  }
  return (within & WATER) !== 0 && (near & LAND) !== 0;
}

/** Players can build no bridge beside lava or a cave's entrance. */
function hasHazard(words: Grid<"i32">, { deck: [from, to] }: Line): boolean {
  const tiles = grow({ ...from, width: to.x - from.x, height: to.y - from.y }, HALF + 1);
  return pointsIn(tiles).some(({ x, y }) => {
    const type = typeOf(words.data[indexIn(words, x, y)]);
    return type === GROUND.lava || IS_ENTRANCE[type] === 1;
  });
}

/** Gives a head the nearest cell whose site is on its own bank. */
function stopAt(
  heightAt: Heights,
  { cellSide, across, area, siteX, siteY, relief }: RoadCells,
  head: Point,
): Stop | undefined {
  const home = { x: Math.floor(head.x / cellSide), y: Math.floor(head.y / cellSide), ...square(1) };
  const sites = pointsIn(overlap(grow(home, 1), area)).map(({ x, y }) => y * across + x)
    .filter((cell) => relief[cell] !== CLOSED).map((cell) => ({ x: siteX[cell], y: siteY[cell], cell }));
  const isSeen = (site: Point): boolean =>
    lineTo(head, site).every(({ x, y }) => Math.min(heightAt(x, y), heightAt(x + 1, y), heightAt(x, y + 1)) >= DRY);
  const site = sites.sort((a, b) => distance(a, head) - distance(b, head)).find(isSeen);
  return site && { ...head, cell: site.cell };
}

function bestIn(words: Grid<"i32">, area: Rect, { kind, cells }: NarrowsJob): Narrows | undefined {
  const lines: Line[] = [];
  for (const axis of [EAST_WEST, NORTH_SOUTH]) addLines(lines, words, area, axis, kind);
  const heightAt: Heights = (x, y) => heightOf(words.data[indexIn(words, x, y)]);
  for (const line of lines.sort((a, b) => a.cost - b.cost)) {
    const { middle, width, heads, ...narrows } = line;
    if (kind === "ford" && openSides(heightAt, middle, line.axis, width) >= (width > WIDEST_MOUTH ? 1 : 2)) continue;
    const [near, far] = heads.map((head) => stopAt(heightAt, cells, head));
    if (near && far && near.cell !== far.cell && !hasHazard(words, line)) return { ...narrows, heads: [near, far] };
  }
}

interface NarrowsJob {
  top: Layer<"i32">;
  cells: RoadCells;
  kind: Narrows["kind"];
}

function squareSideOn({ width }: Layer<"i32">): number {
  return Math.max(16, width / MOST_SQUARES);
}

export const narrowsStage: Stage<NarrowsJob, Narrows[]> = {
  module: import.meta.url,
  name: "narrows",
  start: (job) => (chunk) => {
    const shores = cut(chunk, square(squareSideOn(job.top))).filter((area) => hasShore(job.cells, area));
    if (shores.length === 0) return [];
    const beyondWater = Math.max(WATER_REACH, LONGEST_SPAN + LONGEST_RAMP + 2 * job.cells.cellSide + 2 * HALF);
    const words = read(job.top, grow(enclosing(shores), WIDEST_RIVER + beyondWater + 2));
    return shores.flatMap((area) => bestIn(words, area, job) ?? []);
  },
};

/** Smaller chunks would be mostly margin. */
const LEAST_CHUNK = 512;

export async function findNarrows(engine: Engine, job: NarrowsJob, share: number): Promise<Narrows[]> {
  const all: Narrows[] = [], side = squareSideOn(job.top);
  const chunk = square(side * Math.ceil(Math.max(LEAST_CHUNK, engine.chunkSide) / side));
  await engine.sweep(narrowsStage, job, job.top, { share, chunk, consume: (found) => void all.push(...found) });
  return all.sort((a, b) => inReadingOrder(a.deck[0], b.deck[0]) || a.axis.x - b.axis.x);
}
