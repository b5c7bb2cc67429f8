// Which roads are wanted.
import type { Titled } from "../../design/marks.ts";
import { lengthOf } from "../../design/memory.ts";
import { typeNamed } from "../../design/names.ts";
import { inTiles } from "../../design/outline.ts";
import { distance, type Point } from "../../grid/rect.ts";
import { GROUND } from "../../wurm/tiles.ts";

export interface Route {
  /** What messages call it. */
  title: string;
  /** In tiles. */
  points: Point[];
  /** A paving. */
  type: number;
}

/** For each tile between a road's points, while it is found and graded. Measured, with some room to spare. */
const BYTES_PER_TILE = 1500;

/** Roads are laid one at a time. */
export function longestRoadBytes(marks: readonly Titled<"road">[], side: number): number {
  return BYTES_PER_TILE * marks.reduce((most, mark) => Math.max(most, lengthOf(mark, side)), 0);
}

export function routesOf(marks: readonly Titled<"road">[] | undefined, side: number): Route[] {
  return (marks ?? []).map(({ title, points, type = "cobblestone" }) => ({
    title,
    points: points.map((point) => inTiles(point, side)),
    type: typeNamed(type),
  }));
}

/** The fewest and shortest routes that join the spawns, by Prim's method. Spawns on one tile count as one. */
export function routesBetween(spawns: readonly (Point & { kingdom: string })[]): Route[] {
  const joined = spawns.slice(0, 1), left = spawns.slice(1);
  const routes: Route[] = [];
  while (left.length > 0) {
    const pairs = joined.flatMap((from) => left.map((to) => ({ from, to, length: distance(from, to) })));
    const { from, to, length } = pairs.reduce((best, pair) => pair.length < best.length ? pair : best);
    left.splice(left.indexOf(to), 1);
    if (length === 0) continue;
    joined.push(to);
    routes.push({
      title: `the route from ${from.kingdom} to ${to.kingdom}`,
      points: [from, to].map(({ x, y }) => ({ x, y })),
      type: GROUND.cobblestone,
    });
  }
  return routes;
}
