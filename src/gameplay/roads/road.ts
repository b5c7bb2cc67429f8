// Finds and grades one road in full, and changes no ground.
import { counted } from "../../base/text.ts";
import { distance, type Point } from "../../grid/rect.ts";
import type { Stop } from "./cells.ts";
import { crossingCourse, gapOf } from "./crossings.ts";
import { unit } from "./curve.ts";
import { type Course, gradeOf, type RoadHeights } from "./grade.ts";
import { type Land, Use } from "./land.ts";
import { findLeg, type Leg, type RoadContext } from "./leg.ts";
import { cornersOf, keyOf, stepsBetween, withoutDiagonals } from "./line.ts";
import { middleOf } from "./middle.ts";
import type { Hop, Link } from "./network.ts";
import { described, obstaclesBetween, OPEN_WATERS } from "./obstacles.ts";
import { boreCourse, cutsInto } from "./portals.ts";
import { slopeOf } from "./rules.ts";
import { onOneMass, reachOf, stopNear, troubleAt } from "./stops.ts";

/** The user is told of a point that moves by more tiles. */
const NOTED_MOVE = 12;
/** A way that clashes with earlier roads is sought again, clear of those places. */
const MOST_TRIES = { straight: 4, winding: 8 };
/** The user is warned of a road that is more times as long as its line, unless that adds only a few tiles. */
const DETOUR = { times: 3, tiles: 16 };

export interface Road {
  course: Course;
  heights: RoadHeights;
  /** Those that it is the first to take. */
  links: Link[];
  notes: string[];
  warning?: string;
}

export interface Refusal {
  /** Why there is no road, as the end of a sentence. */
  reason: string;
  /** Whether water parts its points, however it might go. */
  isOverseas?: boolean;
}

/** The links of a road that is found count as built from then on. */
export async function findRoad(context: RoadContext, points: Point[]): Promise<Road | Refusal> {
  const most = context.build.winds ? MOST_TRIES.winding : MOST_TRIES.straight;
  for (let tries = 0; tries < most; tries++) {
    const links: Link[] = [];
    const road = await tryRoad(context, points, links);
    if (road && !("reason" in road)) return road;
    for (const link of links) link.isBuilt = false;
    if (road) return road;
  }
  return { reason: "it would be too steep where it meets earlier roads or other works" };
}

/** Adds to `links` those that it takes. It gives nothing if the way clashes, and closes those places to the next try. */
async function tryRoad(context: RoadContext, points: Point[], links: Link[]): Promise<Road | Refusal | undefined> {
  const { land, network, build } = context;
  const stops = stopsFor(context, points);
  if ("reason" in stops) return stops;
  const course: Course = { parts: [stops.slice(0, 1)], pins: new Map(), bare: new Set() };
  const legs: Walked[] = [];
  for (let k = 1; k < stops.length; k++) {
    const leg = await findLeg(context, stops[k - 1], stops[k]);
    if (!leg) return { reason: noWay(context, points, stops, k) };
    legs.push(extend(context, course, links, leg));
  }
  if (build.lanes === 1) {
    course.parts = course.parts.map((part) => withoutDiagonals(part, ({ x, y }) => land.use(x, y) === Use.middle));
  }
  const { heights, clashes } = gradeOf(land, course, build);
  for (const corner of cutsInto(land, context.passages, heights)) clashes.push(corner);
  const spoilt = links.filter((link) => isSpoilt(link, build.lanes, heights, clashes));
  for (const link of spoilt) network.bar(link);
  for (const corner of clashes) land.close(corner);
  if (clashes.length + spoilt.length > 0) return undefined;
  const notes = notesOn(land, points, stops);
  return { course, heights, links, notes, warning: detourOf(context, points, stops, legs) };
}

interface Walked {
  length: number;
  hasCrossed: boolean;
}

/** Adds a leg to a road's course. */
function extend(context: RoadContext, course: Course, links: Link[], { ways, hops }: Leg): Walked {
  const { parts, pins, bare } = course;
  const append = (corners: Point[]): void => corners.forEach((corner) => parts.at(-1)!.push(corner));
  const works = hops.map((hop) => worksOf(context, hop));
  let length = 0;
  ways.forEach((way, k) => {
    const before = works[k - 1]?.parts[1], after = works[k]?.parts[0];
    const middle = middleOf(context, way, [
      before && unit(before.at(-1)!, before[0]),
      after && unit(after[0], after.at(-1)!),
    ]);
    append(middle.slice(1));
    length += middle.reduce((sum, corner, n) => sum + distance(corner, middle[n - 1] ?? corner), 0);
    if (k === hops.length) return;
    const { link, to } = hops[k];
    length += link.length;
    if (link.isBuilt) return void parts.push([to]);
    link.isBuilt = true;
    links.push(link);
    append(works[k].parts[0].slice(1));
    parts.push(works[k].parts[1].toReversed());
    for (const [key, height] of works[k].pins) pins.set(key, height);
    for (const key of works[k].bare) bare.add(key);
  });
  return { length, hasCrossed: hops.some(({ link }) => link.site.kind !== "tunnel") };
}

/** The course of a link, in two parts that lead in from its heads, the nearer first. */
function worksOf({ land, build: { lanes } }: RoadContext, { link: { site }, from }: Hop): Course {
  const course = site.kind === "tunnel" ? boreCourse(land, site, lanes) : crossingCourse(site, lanes);
  return from === site.heads[0] ? course : { ...course, parts: course.parts.toReversed() };
}

/** Whether a crossing cannot have its heights, or the road runs under its own bridge. */
function isSpoilt({ site }: Link, lanes: number, heights: RoadHeights, clashes: Point[]): boolean {
  if (site.kind === "tunnel") return false;
  const reach = stepsBetween(...site.heads);
  if (clashes.some((corner) => site.heads.every((head) => stepsBetween(head, corner) <= reach))) return true;
  if ([...crossingCourse(site, lanes).pins].some(([key, height]) => heights.get(key) !== height)) return true;
  return site.kind === "bridge" && cornersOf(gapOf(site, lanes)).some(({ x, y }) => heights.has(keyOf(x, y)));
}

export function stopsFor(context: RoadContext, points: Point[]): Stop[] | Refusal {
  const { land, network, build } = context;
  const nearest: Stop[] = [];
  for (const [k, point] of points.entries()) {
    const stop = stopNear(context, point, reachOf(context));
    if (!stop) {
      const trouble = `${named(points, k)} is ${troubleAt(land, point)}`;
      return { reason: `${trouble}, with no good ground within ${reachOf(context)} tiles` };
    }
    nearest.push(stop);
  }
  const stops = onOneMass(context, points, nearest);
  const parted = stops.findIndex(({ cell }) => network.massOf(cell) !== network.massOf(stops[0].cell));
  if (parted < 0) return stops;
  const between = `${named(points, parted - 1)} and ${named(points, parted)}`;
  if (!build.winds) return { reason: `water or cliffs lie between ${between}` };
  const obstacles = obstaclesBetween(land, stops[parted - 1], stops[parted], build);
  const { cause, help } = described(obstacles);
  const isOverseas = OPEN_WATERS.some((water) => obstacles.includes(water)) && !obstacles.includes("cliffs");
  return { reason: `${between} are parted by ${cause}. Try ${help}`, isOverseas };
}

function noWay({ land, build }: RoadContext, points: Point[], stops: Stop[], k: number): string {
  const leg = `from ${named(points, k - 1)} to ${named(points, k)}`;
  const reason = `no way with slopes of at most ${slopeOf(build)} was found ${leg}`;
  if (!build.winds) return reason;
  const { cause, help } = described(obstaclesBetween(land, stops[k - 1], stops[k], build, build.crossing !== "none"));
  return `${reason}, past ${cause}. Try ${help}`;
}

/** Blames the leg that adds the most. */
function detourOf({ land, build }: RoadContext, points: Point[], stops: Stop[], legs: Walked[]): string | undefined {
  const extras = legs.map(({ length }, k) => length - distance(stops[k], stops[k + 1]));
  const length = legs.reduce((sum, leg) => sum + leg.length, 0);
  const extra = extras.reduce((sum, each) => sum + each, 0), line = length - extra;
  if (!build.winds || length <= DETOUR.times * line || extra <= DETOUR.tiles) return undefined;
  const k = extras.indexOf(Math.max(...extras));
  const { cause, help } = described(obstaclesBetween(land, stops[k], stops[k + 1], build, legs[k].hasCrossed));
  const detour = `the road is ${counted(Math.round(length), "tile")} long for a line of ${Math.round(line)}`;
  return `${detour}, because of ${cause} between ${named(points, k)} and ${named(points, k + 1)}. Try ${help}`;
}

function notesOn(land: Land, points: Point[], stops: Stop[]): string[] {
  return stops.flatMap((stop, k) => {
    const moved = Math.round(distance(stop, points[k]));
    const where = `${counted(moved, "tile")}, to (${stop.x}, ${stop.y})`;
    return moved > NOTED_MOVE ? [`${named(points, k)} is ${troubleAt(land, points[k])}, and was moved ${where}`] : [];
  });
}

function named(points: Point[], k: number): string {
  return `point ${k + 1} (${points[k].x}, ${points[k].y})`;
}
