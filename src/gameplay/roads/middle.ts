// From the short moves of a way to every corner of a road's middle. The whole way is tried as one run, straight or
// curved, and split wherever the ground does not allow that (after Douglas and Peucker).
import { clamp } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { cornersAlong, curveThrough, type Tangents, unit } from "./curve.ts";
import { type Land, Use } from "./land.ts";
import type { RoadContext } from "./leg.ts";
import { lineTo, stepsBetween } from "./line.ts";
import { CLIMB, CLOSED, STEEP_CLIMB } from "./rules.ts";
import type { Way, Waypoint } from "./search.ts";

/** How far a straight run may lie from the way that it stands for, in tiles. */
const STRAY = 2.5;
/** How much cut or fill a run may need. */
const MOST_LAG = 10;
/** A curve through no more waypoints gets a second try, closer to them, before it is split. */
const SHORT_RUN = 24;

/** The corners of a run after its first waypoint, or the index of the waypoint at which to split it. */
type Run = (first: number, last: number) => Point[] | number;

/** `ends` are the directions in which the way should set off and arrive, where that matters. */
export function middleOf({ land, build }: RoadContext, way: Way, ends: Tangents): Point[] {
  const runOf = build.winds ? curvedRuns(land, way, build.lanes, ends) : straightRuns(land, way);
  const middle: Point[] = [way[0]];
  const runs = [[0, way.length - 1]];
  for (let run = runs.pop(); run; run = runs.pop()) {
    const [first, last] = run;
    const made = last - first <= 1 ? lineTo(way[first], way[last]) : runOf(first, last);
    if (typeof made === "number") runs.push([made, last], [first, made]);
    else for (const corner of made) middle.push(corner);
  }
  return middle;
}

function straightRuns(land: Land, way: Way): Run {
  return (first, last) => {
    const { index, away } = farthest(way, first, last);
    if (away > STRAY) return index;
    return fits(land, way[first], way[last]) ? lineTo(way[first], way[last]) : (first + last) >> 1;
  };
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

function curvedRuns(land: Land, way: Way, lanes: number, ends: Tangents): Run {
  const isShared = (k: number): boolean => land.use(way[k].x, way[k].y) === Use.middle;
  const tangentAt = (k: number): Point | undefined =>
    isShared(k) ? undefined : unit(way[Math.max(0, k - 2)], way[Math.min(way.length - 1, k + 2)]);
  return (first, last) => {
    const shared = nearestToMiddle(first, last, isShared);
    if (shared !== undefined) return shared;
    if (stepsBetween(way[first], way[last]) === 0) return (first + last) >> 1;
    const points = way.slice(first, last + 1);
    const tangents: Tangents = [
      first > 0 ? tangentAt(first) : ends[0],
      last < way.length - 1 ? tangentAt(last) : ends[1],
    ];
    let faults: number[] = [];
    for (const isLoose of last - first > SHORT_RUN ? [true] : [true, false]) {
      const { corners, sources } = cornersAlong(curveThrough(land, points, tangents, isLoose));
      faults = faultsOf(land, lanes, corners, way[first], way[last]).map((k) => first + sources[k]);
      if (faults.length === 0) return corners;
    }
    return clamp(faults[faults.length >> 1], first + 1, last - 1);
  };
}

/** Of the indices between two, the one nearest to their middle that passes a test. */
function nearestToMiddle(first: number, last: number, test: (k: number) => boolean): number | undefined {
  for (let low = (first + last) >> 1, high = low + 1; low > first || high < last; low--, high++) {
    if (low > first && test(low)) return low;
    if (high < last && test(high)) return high;
  }
}

/** How many steps it takes to get clear of an earlier road, at a junction. */
const JUNCTION = 5;

/** The indices of the corners at which a curve cannot be built, or only with much cut or fill. */
function faultsOf(land: Land, lanes: number, corners: Point[], from: Waypoint, to: Waypoint): number[] {
  const faults: number[] = [];
  // A curve is shorter than its way, and must not be steeper for that.
  const climb = Math.abs(to.height - from.height) > CLIMB * corners.length ? STEEP_CLIMB : CLIMB;
  const first = land.use(from.x, from.y) === Use.none ? 0 : JUNCTION;
  const last = corners.length - 1 - (land.use(to.x, to.y) === Use.none ? 0 : JUNCTION);
  let { height } = from;
  for (let k = 0; k < corners.length; k++) {
    const { x, y } = corners[k];
    const ground = land.height(x, y), relief = land.reliefFor(lanes, x, y), use = land.use(x, y);
    height = clamp(ground, height - climb, height + climb);
    const isOnGround = Math.abs(height - ground) <= MOST_LAG + relief / 6;
    const isClear = use === Use.none || ((k < first || k > last) && relief <= 2 * CLIMB);
    if (relief !== CLOSED && isOnGround && isClear) continue;
    faults.push(k);
    height = ground;
  }
  if (faults.length === 0 && Math.abs(height - to.height) > 2 * MOST_LAG) faults.push(corners.length >> 1);
  return faults;
}
