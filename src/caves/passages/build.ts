// Makes a passage along a course, in the site's drafts.
import type { Passage } from "../../design/works.ts";
import { enclosing, grow, type Rect, square } from "../../grid/rect.ts";
import { findApproach } from "./approach.ts";
import { type Bore, boreOf, dig, floorOf, headingsOf, lineWalls } from "./bore.ts";
import type { Course } from "./course.ts";
import { Earthworks } from "./earthworks.ts";
import { middleOf } from "./ends.ts";
import { cutPortal, type Entrance, finishPortals, isReached } from "./entrance.ts";
import { cornersOf, keysBetween, pointOf } from "./keys.ts";
import { cornersIn, PAD, portalOf, tilesIn } from "./portal.ts";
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
function channelOf({ halfWidth }: Gauge, { portal, approach }: Entrance): Rect[] {
  const corners = approach.stations.map(({ corner }) => corner);
  const pieces = Map.groupBy(corners, (_, k) => Math.floor(k / STRIDE)).values();
  return [rectOf(tilesIn(portal, -PAD, 0, 1)), ...pieces.map((piece) => grow(rectOf(piece), halfWidth))];
}

function describe(site: Site, gauge: Gauge, course: Course, entrances: Entrance[]): Built {
  const { nodes } = course;
  const { lanes } = gauge;
  const headings = headingsOf(course);
  const portals = course.portals.map(portalOf);
  const bends = nodes.filter((_, k) => headings[k] !== headings[k + 1]).map((node) => middleOf(node, gauge));
  const [first, second] = portals.map(({ lip: { x, y } }) => ({ x, y }));
  const length = course.portals.reduce((sum, { throat }) => sum + throat, STRIDE * (nodes.length - 1) + lanes);
  const { outward } = portals[0];
  const last = second ?? { x: first.x - length * outward.x, y: first.y - length * outward.y };
  const channels = gauge.isAfloat ? entrances.flatMap((entrance) => channelOf(gauge, entrance)) : [];
  const keeps = [...keepsOf(site, gauge, course), ...channels];
  return { lanes, portals, course: [first, ...bends, last], length, keeps };
}

function cutPortals(
  site: Site,
  works: Earthworks,
  gauge: Gauge,
  { portals }: Course,
  bore: Bore,
): Entrance[] | Setback {
  const faces = portals.flatMap((portal) => cornersIn(portal, 0, 2, 2));
  const own = new Set([...bore.keys().flatMap(cornersOf), ...faces]);
  const isOwn = (corner: number): boolean => own.has(corner);
  const entrances: Entrance[] = [];
  for (const [end, portal] of portals.entries()) {
    const approach = findApproach(site, gauge, portal, isOwn);
    if (!approach || !cutPortal(site, works, gauge, { portal, approach }, isOwn)) return { cause: "approach", end };
    entrances.push({ portal, approach });
  }
  finishPortals(site, works, gauge, entrances);
  const end = entrances.findIndex((entrance) => !isReached(site, gauge, entrance));
  return end < 0 ? entrances : { cause: "approach", end };
}

/** `key` is for random numbers. The caller commits the site's drafts, or after a setback discards them. */
export function build(site: Site, gauge: Gauge, course: Course, key: number): Built | Setback {
  const bore = boreOf(site, gauge, course);
  if (!bore) return { cause: "floor" };
  const works = new Earthworks(site, key);
  const entrances = cutPortals(site, works, gauge, course, bore);
  if ("cause" in entrances) return entrances;
  const floors = floorOf(site, gauge, course, bore);
  if (!floors) return { cause: "floor" };

  dig(site, gauge, course, bore, floors);
  // Players are to dig on from a mine, which they cannot do through a reinforced wall.
  const isMine = entrances.length === 1;
  lineWalls(site, isMine ? tilesIn(entrances[0].portal, 0, 2) : bore.keys());
  for (const corner of works.fixed) site.finished.add(corner);
  return describe(site, gauge, course, entrances);
}
