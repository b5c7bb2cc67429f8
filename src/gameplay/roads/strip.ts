// Fits a ford or a bridge to one straight line across a river.
//
//   heads[0]        deck[0]       deck[1]        heads[1]
//      ●───────╮                             ╭───────●
//       ramp    ╰──────●~~~~~~~~~~~~~●──────╯  ramp
//
// A ford's deck is its level floor. A bridge's is the gap between the edges of its abutments.
import { clamp } from "../../base/numbers.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import type { Point } from "../../grid/rect.ts";
import { heightOf } from "../../wurm/mesh.ts";
import { stepped } from "./line.ts";
import { CLIMB, DRY } from "./rules.ts";
import { WIDEST_RIVER } from "./water.ts";

export interface Line {
  kind: "ford" | "bridge";
  /** One step from the first bank toward the second. */
  axis: Point;
  /** Where the ramps meet the ground. */
  heads: [Point, Point];
  deck: [Point, Point];
  /** The deck's height. */
  level: number;
  /** The lowest corner of the river's bed, and its height. */
  middle: Point;
  bed: number;
  /** Of the water, in corners. */
  width: number;
  /** In tiles of new road on level ground. */
  cost: number;
}

/** Carts wade to −7, and small boats need −5. */
export const FORD_LEVEL = -6;
/** The deepest water that is filled for a ford. */
const DEEPEST_FORD = -120;
/** The longest bridge that players can build. */
const LONGEST_SPAN = 38;
/** A rope bridge may sag only to 5. */
const LOWEST_DECK = 20;
/** The most that a bridge's banks may differ by. */
const MOST_TILT = 120;

/** A line has room for the widest road: so many corners on each side. */
export const HALF = 2;
const LONGEST_RAMP = 16;
/** The farthest from the water that a line reads the ground. */
export const LINE_REACH = LONGEST_SPAN + LONGEST_RAMP + 2 * HALF;
/** A head has no more relief across the road, and no more slope along it, and is no further above its ramp. */
const HEAD = { across: 120, along: 100, lag: 120 };
/**
 * What a crossing costs beside its length: in itself, for each tile of its deck, and for the square of those. Whoever
 * asks for a bridge would like to get one.
 */
const COSTS = { ford: { each: 20, tile: 0.5, squared: 0.1 }, bridge: { each: 4, tile: 0.3, squared: 0.02 } };
/** For a unit of cut or fill along a tile. */
const EARTH_COST = 0.03;

interface Ramp {
  head: number;
  earth: number;
}

/** A strip of ground along an axis. Places on it are steps from `origin`. */
export class Strip {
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
      height = clamp(ground, height - CLIMB, height + CLIMB);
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

export function lineOver(strip: Strip, kind: Line["kind"]): Line | undefined {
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
