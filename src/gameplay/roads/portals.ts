// How a road gets to a cart tunnel's portals, and what it paves there.
import type { Passage, Portal } from "../../design/works.ts";
import { enclosing, grow, holds, type Point, square } from "../../grid/rect.ts";
import type { Stop } from "./cells.ts";
import { type Course, type RoadHeights, SHOULDER } from "./grade.ts";
import type { Land } from "./land.ts";
import { cornerOf, cornersOf, keyOf, lineTo, NEIGHBOURS, pointsIn } from "./line.ts";
import type { Bore, Link } from "./network.ts";
import type { RoadPlan } from "./plan.ts";
import { DRY, ROAD_SLOPE, tilesAround } from "./rules.ts";
import { GENTLE } from "./stops.ts";

/** The farthest that a head may be from its forecourt, in steps. */
const LONGEST_LEAD = 24;
/** The cost of a tile of tunnel. It has no bends or climbs, and so is a little less than a tile of new road. */
const TUNNEL_COST = 0.8;

/** Where a passage does not keep the ground over it, it has rock to spare for a cutting of this depth and its bed. */
const DEEPEST_CUT = 160;

/** The corners at which a road, or its shoulders, would cut too deep over a passage. */
export function cutsInto(land: Land, passages: readonly Passage[], heights: RoadHeights): Point[] {
  const deep: Point[] = [];
  for (const [key, height] of passages.length > 0 ? heights : []) {
    const corner = cornerOf(key);
    if (land.height(corner.x, corner.y) - height > DEEPEST_CUT) deep.push(corner);
  }
  return deep.filter((corner) => passages.some((passage) => isOver(corner, passage)));
}

function isOver(corner: Point, { course, lanes }: Passage): boolean {
  const tiles = course.map((point) => ({ ...point, ...square(1) }));
  return tiles.slice(1).some((tile, k) => holds(grow(enclosing([tiles[k], tile]), lanes + SHOULDER), corner));
}

function spanOf(land: Land, tile: Point): number {
  const heights = cornersOf({ ...tile, ...square(1) }).map(({ x, y }) => land.height(x, y));
  return Math.min(...heights) < DRY ? Infinity : Math.max(...heights) - Math.min(...heights);
}

/** Whether a tile is wet, or too steep with corners that cannot be moved to mend that. */
function isUnfit(land: Land, tile: Point): boolean {
  const span = spanOf(land, tile);
  return span === Infinity ||
    (span > ROAD_SLOPE && cornersOf({ ...tile, ...square(1) }).some(({ x, y }) => land.isKept(x, y)));
}

/** The shortest line from a forecourt to open ground, by a breadth-first search that tries straight on first. */
function leadFrom(
  land: Land,
  plan: RoadPlan,
  { forecourt, outward }: Portal,
  lanes: number,
): [Point[], Stop] | undefined {
  const onward = ({ x, y }: Point): number => (x * outward.x + y * outward.y) / (Math.abs(x) + Math.abs(y));
  const steps = NEIGHBOURS.filter((step) => onward(step) >= 0).sort((a, b) => onward(b) - onward(a));
  const lines = [[forecourt]], seen = new Set<number>();
  for (const line of lines) {
    const corner = line.at(-1)!;
    if (land.reliefFor(lanes, corner.x, corner.y) <= GENTLE) {
      const cell = plan.cellsNear(corner).find((cell) => land.sees(corner, plan.siteOf(cell)));
      if (cell !== undefined) return [line, { x: corner.x, y: corner.y, cell }];
    }
    for (const step of line.length > LONGEST_LEAD ? [] : steps) {
      const next = { x: corner.x + step.x, y: corner.y + step.y };
      if (seen.has(keyOf(next.x, next.y))) continue;
      seen.add(keyOf(next.x, next.y));
      if (!pointsIn(tilesAround(next, 1)).some((tile) => isUnfit(land, tile))) lines.push([...line, next]);
    }
  }
}

/** `lanes` are those of the widest road. There is no link if a portal has no way to open ground. */
export function linkThrough(land: Land, plan: RoadPlan, { portals, length }: Passage, lanes: number): Link | undefined {
  const [near, far] = portals.map((portal) => leadFrom(land, plan, portal, lanes));
  if (!near || !far) return undefined;
  const approaches = [near, far].map(([line], k) => [...line.toReversed(), ...lineTo(line[0], portals[k].lip)]);
  const outside = approaches[0].length + approaches[1].length;
  const site: Bore = { kind: "tunnel", portals, heads: [near[1], far[1]], approaches };
  return { site, length: length + outside, cost: TUNNEL_COST * length + outside, isBuilt: false };
}

/** A road narrows to what its portals have room for, and stops at their lips. */
export function boreCourse(land: Land, { portals, approaches }: Bore, lanes: number): Course {
  const bare = portals.flatMap(({ lip, outward }, k) => {
    const isInside = ({ x, y }: Point): boolean => (x + 0.5 - lip.x) * outward.x + (y + 0.5 - lip.y) * outward.y < 0;
    const tiles = approaches[k].flatMap((corner) => pointsIn(tilesAround(corner, lanes)));
    return tiles.filter((tile) => isInside(tile) || isUnfit(land, tile));
  });
  return { parts: approaches, pins: new Map(), bare: new Set(bare.map(({ x, y }) => keyOf(x, y))) };
}
