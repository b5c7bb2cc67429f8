// Where a delta can be built: in open sea, where it closes no strait and buries no other river's way out.
import { distance, type Point } from "../../grid/rect.ts";
import { cellAt, placeOf } from "./cells.ts";
import { type DrainedLand, wayDown } from "./land.ts";
import { ahead, heading, turned, waysAlong } from "./line.ts";
import { FRONT_TILES } from "./profile.ts";
import type { River } from "./river.ts";

/** From the apex to the front is some tiles and so many of the river's widths, on a map of 2048 or more. */
const LENGTH = { tiles: 54, widths: 4 };
/** This share of that lies on the old land. */
const INLAND = 0.36;
/** No arm crosses ground that is higher than this. */
export const HIGHEST_DELTA = 90;
/** The tangents of the angles, from the river's heading, in which the delta may point. */
const AXES = [0, -0.3, 0.3, -0.7, 0.7, -1.3, 1.3];
/** Those of the rays, from its axis, along which there must be sea, and along which there had better be. */
const RAYS = { open: [-0.3, 0, 0.3], fan: [-1.6, -0.8, -0.35, 0, 0.35, 0.8, 1.6] };

/** The sea stays deep for this far from the map's edge. */
const BORDER_TILES = 24;

export interface DeltaSite {
  /** The index of its river, and the points of that at which it first forks and at which it leaves its old course. */
  index: number;
  apex: number;
  shore: number;
  /** The river's width there. */
  width: number;
  /** Tiles from the apex to the front, and the direction of the middle of that. */
  length: number;
  axis: Point;
  /** The river's way from the foot of the front to deep water. */
  beyond: Point[];
  /** From 0 to 1, by how much of the fan is sea, and how shallow that is. */
  room: number;
  /** The tiles that marsh may reach from a place. */
  clearance(place: Point): number;
}

/** Gives a function for the tiles that marsh may reach from a place, if its front is to leave boats their ways. */
function clearanceAround({ cells }: DrainedLand, others: readonly River[]): (place: Point) => number {
  const width = cells.map.width * cells.spacing, height = cells.map.height * cells.spacing;
  const outlets = others.filter(({ joins }) => joins === undefined).map(({ x, y }) => ({ x: x.at(-1)!, y: y.at(-1)! }));
  return (place) => {
    const toBorder = Math.min(place.x, place.y, width - place.x, height - place.y) - BORDER_TILES;
    return outlets.reduce((least, end) => Math.min(least, distance(end, place)), toBorder) - FRONT_TILES;
  };
}

/** The best way for a delta to lie at a river's mouth, if there is any. */
export function deltaSite(
  land: DrainedLand,
  rivers: readonly River[],
  index: number,
  width: number,
): DeltaSite | undefined {
  const { cells, heights, drainage } = land;
  const river = rivers[index];
  const length = (LENGTH.tiles + LENGTH.widths * width) *
    Math.min(1, Math.sqrt(cells.map.width * cells.spacing / 2048));
  const foot = 1.15 * length + FRONT_TILES;
  const ways = waysAlong(river);
  if (ways[river.mouth] < 1.3 * length) return undefined;
  const clearance = clearanceAround(land, rivers.filter((other) => other !== river));
  const cellOf = ({ x, y }: Point): number => cellAt(cells, x, y);
  const isSea = (place: Point): boolean => drainage.spill[cellOf(place)] < 0;
  const roomAt = (place: Point): number =>
    isSea(place) && clearance(place) > 0 ? 1 / (1 - heights[cellOf(place)] * cells.scale / 600) : 0;

  function siteFrom(shore: number, tangent: number): DeltaSite | [] {
    const apex = ways.findIndex((way) => way >= ways[shore] - INLAND * length);
    const origin = { x: river.x[apex], y: river.y[apex] };
    const axis = turned(heading(river, apex, shore + 1), tangent);
    const along = (rays: number[], ways: number[]): Point[] =>
      rays.flatMap((ray) => ways.map((way) => ahead(origin, turned(axis, ray), way)));
    if (!along(RAYS.open, [length, 1.2 * length, foot]).every(isSea)) return [];
    const middle = along([0], [0.4, 0.6, 0.8, 1].map((share) => share * length));
    if (middle.some((place) => clearance(place) < 0 || heights[cellOf(place)] > HIGHEST_DELTA)) return [];
    const beyond = wayDown(drainage, cellOf(ahead(origin, axis, foot + 8))).map((cell) => placeOf(cells, cell));
    if (distance(beyond.at(-1)!, origin) < length + FRONT_TILES) return [];
    const fan = along(RAYS.fan, [0.65 * length, 0.85 * length, length]);
    const room = fan.reduce((sum, place) => sum + roomAt(place), 0) / fan.length - 0.08 * Math.abs(tangent) -
      0.25 * (ways[shore] - ways[river.mouth]) / length;
    return { index, apex, shore, width, length, axis, beyond, room, clearance };
  }

  // A river may end in an inlet, with the open sea some way on.
  const shores = [0, 0.25, 0.5, 0.8].map((share) =>
    ways.findLastIndex((way) => way <= ways[river.mouth] + share * length)
  );
  return shores.flatMap((shore) => AXES.flatMap((tangent) => siteFrom(shore, tangent))).sort((a, b) =>
    b.room - a.room
  )[0];
}
