// Makes a passage along a course, in the site's drafts, and commits all of it or none.
import type { Passage } from "../../design/works.ts";
import { enclosing, grow, type Rect, square } from "../../grid/rect.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { type Approach, findApproach } from "./approach.ts";
import { type Bore, boreOf, dig, floorOf, headingsOf, line } from "./bore.ts";
import type { Course } from "./course.ts";
import { Earthworks } from "./earthworks.ts";
import { middleOf } from "./ends.ts";
import { cutPortal, isReached, pavePortal } from "./entrance.ts";
import { cornersOf, keysBetween, pointOf } from "./keys.ts";
import { cornersIn, type Mouth, PAD, portalOf, tilesIn } from "./portal.ts";
import { type Gauge, STRIDE } from "./rules.ts";
import type { Site } from "./site.ts";

/** Why a course could not be built: the approach to one of its portals, or its floor. */
export type Setback = { cause: "approach"; end: number } | { cause: "floor" };

export type Built = Omit<Passage, "kind" | "name">;

/** A road's cutting never lowers the rock by more. */
const ROAD_CUTTING = 200;

function rectOf(tiles: number[]): Rect {
  return enclosing(tiles.map((tile) => ({ ...pointOf(tile), ...square(1) })));
}

/** The portals, and each run of strides that has little rock over it. */
function keepsOf(site: Site, { lanes }: Gauge, course: Course): Rect[] {
  const { portals, nodes } = course;
  const headings = headingsOf(course);
  const keeps = portals.map((portal) => rectOf(tilesIn(portal, 0, portal.throat + lanes, 1)));
  const isThin = (corner: number): boolean =>
    site.isDug(corner) && site.rockHeight(corner) - site.ceiling(corner) < ROAD_CUTTING;
  let lastThin = -1;
  for (let k = 1; k < nodes.length; k++) {
    if (!keysBetween(nodes[k - 1], nodes[k], 1, lanes + 1).some(isThin)) continue;
    const stride = grow(rectOf(keysBetween(nodes[k - 1], nodes[k], 0, lanes - 1)), 1);
    const isRunningOn = lastThin === k - 1 && headings[k - 1] === headings[k];
    keeps.push(isRunningOn ? enclosing([keeps.pop()!, stride]) : stride);
    lastThin = k;
  }
  return keeps;
}

/** A road that crossed a canal's channel would fill it. */
function channelOf({ halfWidth }: Gauge, mouth: Mouth, { stations }: Approach): Rect[] {
  const corners = stations.map(({ corner }) => corner);
  const pieces = Map.groupBy(corners, (_, k) => Math.floor(k / STRIDE)).values();
  return [rectOf(tilesIn(mouth, -PAD, 0, 1)), ...pieces.map((piece) => grow(rectOf(piece), halfWidth))];
}

function describe(site: Site, gauge: Gauge, course: Course, approaches: Approach[]): Built {
  const { nodes } = course;
  const { lanes } = gauge;
  const headings = headingsOf(course);
  const portals = course.portals.map(portalOf);
  const bends = nodes.filter((_, k) => headings[k] !== headings[k + 1]).map((node) => middleOf(node, gauge));
  const [first, second] = portals.map(({ lip: { x, y } }) => ({ x, y }));
  const length = course.portals.reduce((sum, { throat }) => sum + throat, STRIDE * (nodes.length - 1) + lanes);
  const { outward } = portals[0];
  const last = second ?? { x: first.x - length * outward.x, y: first.y - length * outward.y };
  const channels = gauge.isAfloat
    ? course.portals.flatMap((mouth, end) => channelOf(gauge, mouth, approaches[end]))
    : [];
  const keeps = [...keepsOf(site, gauge, course), ...channels];
  return { lanes, portals, course: [first, ...bends, last], length, keeps };
}

/** Cuts the portals and their approaches, or says which could not be. */
function cutPortals(site: Site, works: Earthworks, gauge: Gauge, course: Course, bore: Bore): Approach[] | number {
  const { portals } = course;
  const own = new Set([...bore.keys()].flatMap(cornersOf));
  for (const corner of portals.flatMap((portal) => cornersIn(portal, 0, 2, 2))) own.add(corner);
  const isOwn = (corner: number): boolean => own.has(corner);
  const approaches: Approach[] = [];
  for (const [end, portal] of portals.entries()) {
    const approach = findApproach(site, gauge, portal, isOwn);
    if (!approach || !cutPortal(site, works, gauge, { portal, approach }, isOwn)) return end;
    approaches.push(approach);
  }
  const cutOff = portals.findIndex((portal, end) => !isReached(site, gauge, portal, approaches[end]));
  return cutOff < 0 ? approaches : cutOff;
}

/** `key` is for random numbers. The caller commits what is built, and a setback leaves nothing. */
export function build(site: Site, gauge: Gauge, course: Course, key: number): Built | Setback {
  const { portals } = course;
  const isMine = portals.length === 1;
  const bore = boreOf(site, gauge, course);
  if (!bore) return { cause: "floor" };
  const works = new Earthworks(site, key);
  const approaches = cutPortals(site, works, gauge, course, bore);
  const floors = typeof approaches === "number" ? undefined : floorOf(site, gauge, course, bore);
  if (typeof approaches === "number" || !floors) {
    site.discard();
    return typeof approaches === "number" ? { cause: "approach", end: approaches } : { cause: "floor" };
  }

  works.cover();
  portals.forEach((portal, end) => {
    if (!gauge.isAfloat) pavePortal(site, works, gauge, portal, approaches[end]);
  });
  for (const tile of portals.flatMap((portal) => tilesIn(portal, 0, 1))) works.lay(tile, GROUND.hole);
  dig(site, gauge, course, bore, floors);
  // Players are to dig on from a mine, which they cannot do through a reinforced wall.
  line(site, isMine ? tilesIn(portals[0], 0, 2) : bore.keys());
  for (const corner of works.fixed) site.finished.add(corner);
  return describe(site, gauge, course, approaches);
}
