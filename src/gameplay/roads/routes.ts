// Which roads are wanted.
import type { Subject } from "../../compute/options.ts";
import type { Titled } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { typeNamed } from "../../design/names.ts";
import { inTiles } from "../../design/outline.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { GROUND } from "../../wurm/tiles.ts";
import type { Build } from "./rules.ts";

export interface Route extends Subject {
  /** What messages call it. */
  title: string;
  name?: string;
  /** In tiles. */
  points: Point[];
  /** A paving. */
  type: number;
  build: Build;
  /** Whether it is wanted only if its points share a land mass. */
  isOptional?: boolean;
}

/** For each corner of a straight road between its points, while it is found and graded. Measured, with room to spare. */
const BYTES_PER_CORNER = 500;

/** Roads are laid one at a time. */
export function longestRoadBytes(marks: readonly Titled<"road">[], side: number): number {
  const cornersOf = (mark: Titled<"road">): number => (Math.max(2, mark.lanes ?? 2) + 1) * lengthOf(mark, side);
  return BYTES_PER_CORNER * marks.reduce((most, mark) => Math.max(most, cornersOf(mark)), 0);
}

/** A mark that states its lanes or its crossing is a winding road in any world. */
export function buildOf(hasRule: boolean, { lanes, crossing }: Partial<Build> = {}): Build {
  const winds = hasRule || lanes !== undefined || crossing !== undefined;
  return { lanes: lanes ?? 2, crossing: crossing ?? (winds ? "ford" : "none"), winds };
}

export function routesOf(marks: readonly Titled<"road">[] | undefined, side: number, winds: boolean): Route[] {
  return (marks ?? []).map(({ title, index, name, points, type = "cobblestone", lanes, crossing }) => ({
    title,
    index,
    name,
    points: points.map((point) => inTiles(point, side)),
    type: typeNamed(type),
    build: buildOf(winds, { lanes, crossing }),
  }));
}

export type Town = Point & { kingdom: string };

/** A road's point this near to a spawn mark, in tiles, is meant for that spawn. */
const AT_SPAWN = 8;

/** A spawn moves to the nearest good site, and takes with it the points of winding roads that were drawn to its mark. */
export function followingSpawns(routes: Route[], marked: readonly Point[], spawns: readonly Point[]): Route[] {
  const nearest = (points: readonly Point[], to: Point): Point | undefined =>
    points.toSorted((a, b) => distance(a, to) - distance(b, to))[0];
  const followed = (point: Point): Point => {
    const mark = nearest(marked, point);
    const spawn = mark && distance(mark, point) <= AT_SPAWN && nearest(spawns, mark);
    return spawn && nearest(marked, spawn) === mark ? { x: spawn.x, y: spawn.y } : point;
  };
  return routes.map((route) => route.build.winds ? { ...route, points: route.points.map(followed) } : route);
}

/**
 * The fewest and shortest routes that join the spawns, by Prim's method. Spawns on one tile count as one. A route
 * whose length is infinite is given only where no other joins its ends.
 */
export function routesBetween(
  spawns: readonly Town[],
  build: Build,
  lengthBetween: (from: Town, to: Town) => number = distance,
): Route[] {
  const joined = spawns.slice(0, 1), left = spawns.slice(1);
  const routes: Route[] = [];
  let pairs: { from: Town; to: Town; length: number; line: number }[] = [];
  while (left.length > 0) {
    const newest = joined.at(-1)!;
    for (const to of left) {
      pairs.push({ from: newest, to, length: lengthBetween(newest, to), line: distance(newest, to) });
    }
    const { from, to, line } = pairs.toSorted((a, b) => a.length - b.length || a.line - b.line)[0];
    left.splice(left.indexOf(to), 1);
    pairs = pairs.filter((pair) => pair.to !== to);
    if (line === 0) continue;
    joined.push(to);
    routes.push({
      title: `the route from ${from.kingdom} to ${to.kingdom}`,
      points: [from, to].map(({ x, y }) => ({ x, y })),
      type: GROUND.cobblestone,
      build,
      isOptional: build.winds,
    });
  }
  return routes;
}
