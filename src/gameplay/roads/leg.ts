// The way between two stops. The plan's corridor of cells is followed a stretch at a time, so that no search is large.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { grow, type Point, type Rect } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import type { RoadPlan } from "./plan.ts";
import { SHARED_COST } from "./rules.ts";
import { Search, type Waypoint } from "./search.ts";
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
export async function findLeg(context: RoadContext, from: Stop, to: Stop): Promise<Waypoint[] | undefined> {
  for (let tries = 0; tries < MOST_CORRIDORS; tries++) {
    const way = await followCorridor(context, from, to, context.plan.corridor(from.cell, to.cell));
    if (way) return way;
  }
}

async function followCorridor(
  context: RoadContext,
  from: Point,
  to: Point,
  corridor: number[],
): Promise<Waypoint[] | undefined> {
  const { engine, land, plan } = context;
  const way: Waypoint[] = [{ x: from.x, y: from.y, height: land.height(from.x, from.y) }];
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
  { land, plan }: RoadContext,
  from: Waypoint,
  to: Point,
  cells: number[],
  isExact: boolean,
): Waypoint[] | undefined {
  const bounds = boundsOf([from, to, ...cells.map((cell) => plan.siteOf(cell))]);
  // A cell's site may be out of a road's reach, so only the last must be met exactly.
  const slack = isExact ? 0 : plan.cellSide;
  const within = (margin: number, rate: number, isShared: boolean): Waypoint[] | undefined =>
    new Search(land, { from, to, slack, rate, isShared, window: grow(bounds, margin + plan.cellSide) }).run();
  const mayShare = [from, to].every(({ x, y }) => land.use(x, y) === Use.middle) &&
    cells.filter((cell) => !plan.hasRoad(cell)).length <= MOST_GAP;
  const rate = HEURISTIC_WEIGHT * plan.rateOf(cells);
  return (mayShare ? within(MARGIN.wide, SHARED_COST, true) : undefined) ??
    within(MARGIN.usual, rate, false) ?? within(MARGIN.wide, rate, false);
}

function boundsOf(points: Point[]): Rect {
  const xs = points.map(({ x }) => x), ys = points.map(({ y }) => y);
  const x = Math.min(...xs), y = Math.min(...ys);
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}
