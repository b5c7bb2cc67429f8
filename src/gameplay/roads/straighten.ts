// Turns a way's short moves into long straight runs, by Douglas and Peucker's method, where the ground allows.
import { clamp } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import { lineTo, stepsBetween } from "./line.ts";
import { CLIMB, CLOSED } from "./rules.ts";
import type { Waypoint } from "./search.ts";

/** How far a run may lie from the way that it stands for, in tiles. */
const STRAY = 2.5;
/** How much cut or fill it may need. */
const MOST_LAG = 10;

/** Every corner of the road's middle, in order. */
export function straightened(land: Land, way: Waypoint[]): Point[] {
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
