// Where a road really goes through. Coasts and rivers are natural, so whoever chose its points could not know of them.
import { clamp } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Stop } from "./cells.ts";
import { SHOULDER } from "./grade.ts";
import { type Land, Use } from "./land.ts";
import type { RoadContext } from "./leg.ts";
import { DRY } from "./rules.ts";

/** A point may move by this share of the map's side, and on any map by so many tiles. */
const REACH = { share: 0.015, least: 8 };
/** For a winding road it may move further, to get out of a lake: by this share, up to so many tiles. */
const FAR_REACH = { share: 0.06, most: 256 };
/** A stop needs ground with no more relief, so that there is room to turn. */
export const GENTLE = 160;
/** An earlier road counts as this many tiles nearer, so that a new one meets it and does not end on its shoulder. */
const PULL = SHOULDER + 2;

function nearReach(side: number): number {
  return Math.max(REACH.least, Math.round(REACH.share * side));
}

export function reachOf({ land: { side }, build }: RoadContext): number {
  return Math.max(nearReach(side), build.winds ? Math.min(FAR_REACH.most, Math.round(FAR_REACH.share * side)) : 0);
}

export function cornerNear({ x, y }: Point, side: number): Point {
  return { x: clamp(Math.round(x), 0, side - 1), y: clamp(Math.round(y), 0, side - 1) };
}

/** The nearest good ground, on the given land mass if there is one. */
export function stopNear(context: RoadContext, point: Point, reach: number, mass?: number): Stop | undefined {
  const { land, plan, network, build: { lanes } } = context;
  if (mass !== undefined && !network.isNear(mass, point, reach)) return undefined;
  let best: Stop | undefined, least = Infinity;
  const consider = (x: number, y: number): void => {
    if (land.height(x, y) < DRY) return;
    const corner = { x, y }, isRoad = land.use(x, y) === Use.middle;
    const away = distance(point, corner), score = away - (isRoad ? PULL : 0);
    if (away > reach || score >= least || (!isRoad && land.reliefFor(lanes, x, y) > GENTLE)) return;
    const cell = plan.cellsNear(corner).find((cell) =>
      (mass === undefined || network.massOf(cell) === mass) && land.sees(corner, plan.siteOf(cell))
    );
    if (cell !== undefined) [best, least] = [{ x, y, cell }, score];
  };
  consider(point.x, point.y);
  for (let ring = 1; ring <= Math.min(reach, least + PULL); ring++) {
    for (let k = -ring; k < ring; k++) {
      consider(point.x + k, point.y - ring);
      consider(point.x + ring, point.y + k);
      consider(point.x - k, point.y + ring);
      consider(point.x - ring, point.y - k);
    }
  }
  return best;
}

/** Stops that are all on one land mass if they can be: the nearest ground may be an islet, or a river's far bank. */
export function onOneMass(context: RoadContext, points: Point[], nearest: Stop[]): Stop[] {
  const { land, network, build } = context;
  for (const mass of new Set(nearest.map(({ cell }) => network.massOf(cell)))) {
    const stops: Stop[] = [];
    for (const [k, stop] of nearest.entries()) {
      const reach = nearReach(land.side) + (build.winds ? Math.round(distance(stop, points[k])) : 0);
      const moved = network.massOf(stop.cell) === mass ? stop : stopNear(context, points[k], reach, mass);
      if (!moved) break;
      stops.push(moved);
    }
    if (stops.length === points.length) return stops;
  }
  return nearest;
}

/** What is wrong with the ground at a point. */
export function troubleAt(land: Land, { x, y }: Point): string {
  if (land.height(x, y) < DRY) return "in the water";
  if (land.isKept(x, y, 1)) return "on ground that must be kept";
  return land.relief(x, y) > GENTLE ? "on steep ground or at the water's edge" : "cut off by water or cliffs";
}
