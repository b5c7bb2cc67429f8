// The way between two stops. The plan's corridor of cells is followed a stretch at a time, so that no search is large.
import { clamp } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { distance, enclosing, grow, type Point, square } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import { lineTo, stepsBetween } from "./line.ts";
import type { RoadPlan } from "./plan.ts";
import { CLIMB, CLOSED, SHARED_COST } from "./rules.ts";
import { Search, type Way, type Waypoint } from "./search.ts";
import type { Stop } from "./stops.ts";

/** How far along the corridor a search aims, in tiles. */
const STRETCH = 128;
/** Only this share of a stretch is kept, so that the road does not bend to touch the site that it aimed at. */
const KEPT = 0.7;
/** How far a way may stray from its corridor, in tiles: at first, and where that is not enough. */
const MARGIN = { usual: 32, wide: 96 };
/** A short cut of no more cells is not worth a new road. */
const MOST_GAP = 2;
/** How much dearer than the plan's figure a way is expected to be. */
const HEURISTIC_WEIGHT = 1.3;
/** Each new corridor avoids the place where the last one failed. */
const MOST_CORRIDORS = 4;
/** The run can be stopped this often. */
const STRETCHES_A_TURN = 32;

export interface RoadContext {
  engine: Engine;
  land: Land;
  plan: RoadPlan;
}

/** `from` and `to` must be on one land mass. */
export async function findLeg(context: RoadContext, from: Stop, to: Stop): Promise<Way | undefined> {
  for (let tries = 0; tries < MOST_CORRIDORS; tries++) {
    const way = await followCorridor(context, from, to);
    if (way) return way;
  }
}

async function followCorridor(context: RoadContext, from: Stop, to: Stop): Promise<Way | undefined> {
  const { engine, land, plan } = context;
  const corridor = plan.corridor(from.cell, to.cell);
  const way: Way = [{ x: from.x, y: from.y, height: land.height(from.x, from.y) }];
  const reach = Math.max(4, STRETCH / plan.cellSide);
  for (let first = 0, count = 0;; count++) {
    if (count % STRETCHES_A_TURN === 0) {
      await nextTurn();
      engine.advance(0);
    }
    const last = stretchEnd(plan, corridor, first, reach);
    const cells = corridor.slice(first, last + 1);
    const isFinal = last === corridor.length - 1;
    const isExact = isFinal || plan.hasRoad(corridor[last]);
    const part = findStretch(context, way.at(-1)!, isFinal ? to : plan.siteOf(corridor[last]), cells, isExact);
    if (!part) {
      // The first cells were reached, so the obstacle is in the later ones.
      plan.penalise(cells.slice(Math.floor(cells.length / 3)));
      return undefined;
    }
    const kept = isExact ? 1 : KEPT;
    way.push(...part.slice(1, Math.ceil(kept * part.length)));
    if (isFinal) return way;
    first += Math.ceil(kept * (last - first));
  }
}

/** A stretch ends early where the corridor joins or leaves an earlier road. */
function stretchEnd(plan: RoadPlan, corridor: number[], first: number, reach: number): number {
  const end = corridor.length - 1;
  const last = end - first < 1.3 * reach ? end : first + reach;
  for (let k = first + 1; k < last; k++) {
    if (plan.hasRoad(corridor[k]) && !(plan.hasRoad(corridor[k - 1]) && plan.hasRoad(corridor[k + 1]))) return k;
  }
  return last;
}

function findStretch(
  context: RoadContext,
  from: Waypoint,
  to: Point,
  cells: number[],
  exact: boolean,
): Way | undefined {
  const { land, plan } = context;
  const corners = [from, to, ...cells.map((cell) => plan.siteOf(cell))];
  const bounds = enclosing(corners.map(({ x, y }) => ({ x, y, ...square(1) })));
  // A cell's site may be out of a road's reach, so only the last must be met exactly.
  const slack = exact ? 0 : plan.cellSide;
  const within = (margin: number, rate: number, isShared: boolean): Way | undefined =>
    new Search(land, { from, to, slack, rate, isShared, window: grow(bounds, margin + plan.cellSide) }).run();
  const mayShare = [from, to].every(({ x, y }) => land.use(x, y) === Use.middle) &&
    cells.filter((cell) => !plan.hasRoad(cell)).length <= MOST_GAP;
  const rate = HEURISTIC_WEIGHT * plan.rateOf(cells);
  return (mayShare ? within(MARGIN.wide, SHARED_COST, true) : undefined) ??
    within(MARGIN.usual, rate, false) ?? within(MARGIN.wide, rate, false);
}

/** How far a run may lie from the way that it stands for, in tiles. */
const STRAY = 2.5;
/** How much cut or fill it may need. */
const MOST_LAG = 10;

/** Every corner of a road's middle. Short moves become long runs where the ground allows (Douglas and Peucker). */
export function straightened(land: Land, way: Way): Point[] {
  const middle: Point[] = [way[0]];
  const runs = [[0, way.length - 1]];
  for (let run = runs.pop(); run; run = runs.pop()) {
    const [first, last] = run;
    const { index, away } = farthest(way, first, last);
    if (last - first <= 1 || (away <= STRAY && fits(land, way[first], way[last]))) {
      for (const corner of lineTo(way[first], way[last])) middle.push(corner);
    } else {
      const split = away > STRAY ? index : (first + last) >> 1;
      runs.push([split, last], [first, split]);
    }
  }
  return middle;
}

function farthest(way: Point[], first: number, last: number): { index: number; away: number } {
  const from = way[first], to = way[last];
  const length = distance(from, to);
  let index = first, most = 0;
  for (let k = first + 1; k < last; k++) {
    const area = (way[k].x - from.x) * (to.y - from.y) - (way[k].y - from.y) * (to.x - from.x);
    const away = length > 0 ? Math.abs(area) / length : distance(from, way[k]);
    if (away <= most) continue;
    index = k;
    most = away;
  }
  return { index, away: most };
}

/** A run stays clear of earlier roads, which the way follows corner for corner. */
function fits(land: Land, from: Waypoint, to: Waypoint): boolean {
  if (Math.abs(to.height - from.height) > CLIMB * stepsBetween(from, to)) return false;
  let { height } = from;
  return lineTo(from, to).every(({ x, y }) => {
    const ground = land.height(x, y);
    height = clamp(ground, height - CLIMB, height + CLIMB);
    return Math.abs(height - ground) <= MOST_LAG && land.use(x, y) === Use.none && land.relief(x, y) !== CLOSED;
  });
}
