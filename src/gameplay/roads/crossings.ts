// Makes fords and the abutments of bridges, at the places that narrows.ts has found.
import type { Crossing, Passage } from "../../design/works.ts";
import { distance, grow, type Point, type Rect } from "../../grid/rect.ts";
import type { Course } from "./grade.ts";
import { type Land, Use } from "./land.ts";
import { cornersOf, keyOf, lineTo, pointsIn, stepped, stepsBetween } from "./line.ts";
import type { Narrows } from "./narrows.ts";
import type { Link } from "./network.ts";
import { DRY } from "./rules.ts";
import { FORD_LEVEL } from "./strip.ts";
import { isRuled } from "./water.ts";

/** Players' widest bridge is of stone. */
const WIDEST_BRIDGE = 3;
/** How far the ground must lie below a bridge. */
const CLEARANCE = 10;
/** A ford's sides fall away under the water by so much a tile, for so many tiles. */
const SILL = { slope: 12, tiles: 4 };

/** Large ships need this, and so a ford stops them. */
const SHIP_DEPTH = -20;
/** Water that floats them is not forded within so many tiles of a canal's portal, or of what players have on it. */
const SHIPWAY = { canal: 128, kept: 24 };

export function linkOver(site: Narrows): Link {
  return { site, length: distance(...site.heads), cost: site.cost, isBuilt: false };
}

/** The tiles of a road from one corner of its middle to a later one along an axis. */
function tilesBetween(from: Point, to: Point, axis: Point, lanes: number): Rect {
  const half = lanes >> 1;
  return axis.x === 1
    ? { x: from.x, y: from.y - half, width: to.x - from.x, height: lanes }
    : { x: from.x - half, y: from.y, width: lanes, height: to.y - from.y };
}

/** Whether a ford would cut large ships off from a canal. */
export function blocksCanal({ kind, bed, deck }: Narrows, canals: readonly Passage[]): boolean {
  return kind === "ford" && bed <= SHIP_DEPTH &&
    canals.some(({ portals }) => portals.some(({ lip }) => distance(lip, deck[0]) <= SHIPWAY.canal));
}

/** Whether a ford would close a way for large ships that players have dug, or moor or build on. */
export function blocksPlayers(land: Land, { kind, bed, middle, deck: [from, to], axis }: Narrows): boolean {
  if (kind !== "ford" || bed > SHIP_DEPTH) return false;
  if (isRuled((x, y) => land.height(x, y), middle, axis)) return true;
  const near = cornersOf(grow(tilesBetween(from, to, axis, 0), SHIPWAY.kept));
  return near.some(({ x, y }) => land.height(x, y) <= SHIP_DEPTH && land.isKept(x, y));
}

/** Whether nothing that is kept lies on a crossing's line, and no road on its deck. */
export function isFree(land: Land, { heads, deck: [from, to], axis }: Narrows, lanes: number): boolean {
  const whole = grow(tilesBetween(...heads, axis, lanes), 2), deck = grow(tilesBetween(from, to, axis, lanes), 1);
  return cornersOf(whole).every(({ x, y }) => !land.isKept(x, y)) &&
    cornersOf(deck).every(({ x, y }) => land.use(x, y) < Use.edge);
}

export function crossingCourse({ kind, heads, deck: [from, to], axis, level }: Narrows, lanes: number): Course {
  const isFord = kind === "ford";
  const deck = tilesBetween(from, to, axis, lanes);
  const levels = isFord ? [deck] : [
    tilesBetween(stepped(from, axis, -1), from, axis, lanes),
    tilesBetween(to, stepped(to, axis, 1), axis, lanes),
  ];
  const parts = [[heads[0], ...lineTo(heads[0], isFord ? to : from)], [heads[1], ...lineTo(heads[1], to)]];
  return {
    parts,
    pins: new Map(levels.flatMap(cornersOf).map(({ x, y }) => [keyOf(x, y), level])),
    bare: new Set(isFord ? [] : pointsIn(deck).map(({ x, y }) => keyOf(x, y))),
  };
}

/** The tiles under a bridge and beside it, whose corners must stay low. Its ends are not among those corners. */
export function gapOf({ deck: [from, to], axis }: Narrows, lanes: number): Rect {
  return tilesBetween(stepped(from, axis, 1), stepped(to, axis, -1), axis, lanes + 2);
}

/** Does what is left once the road has its heights. */
export function finishCrossing(land: Land, site: Narrows, lanes: number): Crossing {
  const { kind, deck: [from, to], axis } = site;
  const isFord = kind === "ford";
  if (isFord) bankUp(land, site, lanes);
  else clearUnder(land, site, lanes);
  for (const tile of pointsIn(grow(tilesBetween(from, to, axis, lanes), 1))) land.fell(tile);
  const [near, far] = isFord ? [stepped(from, axis, -1), stepped(to, axis, 1)] : [from, to];
  return {
    kind,
    lanes: isFord ? lanes : Math.min(lanes, WIDEST_BRIDGE),
    ends: [{ ...near, height: land.height(near.x, near.y) }, { ...far, height: land.height(far.x, far.y) }],
    span: stepsBetween(near, far),
  };
}

/** Slopes the river's bed up to a ford from both sides. Nothing is raised above the ford, so no boat is stopped. */
function bankUp(land: Land, { deck: [from, to], axis }: Narrows, lanes: number): void {
  for (let out = 1; out <= SILL.tiles; out++) {
    const height = FORD_LEVEL - SILL.slope * out;
    for (const { x, y } of cornersOf(tilesBetween(from, to, axis, lanes + 2 * out))) {
      if (land.height(x, y) < height && !land.isKept(x, y)) land.setHeight(x, y, height);
    }
  }
  for (const corner of cornersOf(tilesBetween(from, to, axis, lanes))) land.close(corner);
}

function clearUnder(land: Land, site: Narrows, lanes: number): void {
  const gap = gapOf(site, lanes), highest = Math.max(DRY, site.level - CLEARANCE);
  for (const corner of cornersOf(gap)) {
    if (land.height(corner.x, corner.y) > highest) land.setHeight(corner.x, corner.y, highest);
    land.close(corner);
  }
  land.reserve(gap);
}
