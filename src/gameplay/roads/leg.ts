// The way between two stops. The plan's corridor of cells is followed a stretch at a time, so that no search is large.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Passage } from "../../design/works.ts";
import { enclosing, grow, type Point, square } from "../../grid/rect.ts";
import type { Stop } from "./cells.ts";
import { type Land, Use } from "./land.ts";
import type { Hop } from "./network.ts";
import type { RoadPlan, Section, Traffic } from "./plan.ts";
import { SHARED_COST } from "./rules.ts";
import { Search, type Way, type Waypoint } from "./search.ts";

/** How far along the corridor a search aims, in tiles. The nearer, the more of the corridor's bends a road takes. */
const STRETCH = { straight: 128, winding: 64 };
/** Only this share of a stretch is kept, so that the road does not bend to touch the site that it aimed at. */
const KEPT = 0.7;
/** How far a way may stray from its corridor, in tiles: at first, and where that is not enough. */
const MARGIN = { usual: 32, wide: 96 };
/** A short cut of no more cells is not worth a new road. */
const MOST_GAP = 2;
/** How much dearer than the plan's figure a way is expected to be. */
const HEURISTIC_WEIGHT = 1.3;
/** Each new corridor avoids the place where the last one failed. */
const MOST_CORRIDORS = { straight: 4, winding: 8 };
/** How many times dearer a crossing is each time that no way is found to it or from it. */
const DOUBTED = 2;
/** The run can be stopped this often. */
const STRETCHES_A_TURN = 32;

/** What one road is found with. */
export interface RoadContext extends Traffic {
  engine: Engine;
  land: Land;
  plan: RoadPlan;
  passages: readonly Passage[];
}

/** Ways over dry land. Each but the last leads to the link that `hops` has at its index. */
export interface Leg {
  ways: Way[];
  hops: Hop[];
}

export async function findLeg(context: RoadContext, from: Stop, to: Stop): Promise<Leg | undefined> {
  const { plan, build } = context;
  const most = build.winds ? MOST_CORRIDORS.winding : MOST_CORRIDORS.straight;
  for (let tries = 0; tries < most; tries++) {
    const corridor = plan.corridor(from.cell, to.cell, context);
    if (!corridor) return undefined;
    const leg = await followSections(context, corridor.sections, from, to);
    if (leg) return leg;
  }
}

async function followSections(
  context: RoadContext,
  sections: Section[],
  from: Stop,
  to: Stop,
): Promise<Leg | undefined> {
  const leg: Leg = { ways: [], hops: [] };
  for (const { cells, hop } of sections) {
    const before = leg.hops.at(-1);
    const way = await followCells(context, cells, before?.to ?? from, hop?.from ?? to);
    if (!way) {
      // The fault may be with a link's approach, which dearer cells would not cure.
      for (const end of [before, hop]) if (end && end.link.site.kind !== "tunnel") end.link.cost *= DOUBTED;
      return undefined;
    }
    leg.ways.push(way);
    if (hop) leg.hops.push(hop);
  }
  return leg;
}

async function followCells(context: RoadContext, corridor: number[], from: Stop, to: Stop): Promise<Way | undefined> {
  const { engine, land, plan, build } = context;
  const way: Way = [{ x: from.x, y: from.y, height: land.height(from.x, from.y) }];
  const reach = Math.max(4, (build.winds ? STRETCH.winding : STRETCH.straight) / plan.cellSide);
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
  const { land, plan, build } = context;
  const corners = [from, to, ...cells.map((cell) => plan.siteOf(cell))];
  const bounds = enclosing(corners.map(({ x, y }) => ({ x, y, ...square(1) })));
  // A cell's site may be out of a road's reach, so only the last must be met exactly.
  const slack = exact ? 0 : plan.cellSide;
  const within = (margin: number, rate: number, isShared: boolean): Way | undefined =>
    new Search(land, { build, from, to, slack, rate, isShared, window: grow(bounds, margin + plan.cellSide) }).run();
  const mayShare = [from, to].every(({ x, y }) => land.use(x, y) === Use.middle) &&
    cells.filter((cell) => !plan.hasRoad(cell)).length <= MOST_GAP;
  const rate = HEURISTIC_WEIGHT * plan.rateOf(cells);
  return (mayShare ? within(MARGIN.wide, SHARED_COST, true) : undefined) ??
    within(MARGIN.usual, rate, false) ?? within(MARGIN.wide, rate, false);
}
