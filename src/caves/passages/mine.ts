// A mine's course: a portal in the nearest slope, a straight gallery, and the vein at its end.
import { chance } from "../../grid/random.ts";
import { distance } from "../../grid/rect.ts";
import { setCaveType } from "./bore.ts";
import type { Course } from "./course.ts";
import { type End, middleOf, nodesNear, originFor } from "./ends.ts";
import { cornersOf, keysBetween, SIDES, xOf, yOf } from "./keys.ts";
import { type PortalSite, tilesIn } from "./portal.ts";
import { type Gauge, STRIDE, TRAFFIC } from "./rules.ts";
import type { Site } from "./site.ts";
import { stretchBetween } from "./stretch.ts";

export const MINE_GAUGE: Gauge = { ...TRAFFIC.carts, lanes: 2 };
/** How far from its point a mine is sought. */
export const MINE_REACH = 160;
/** In strides. */
const GALLERY = 2;
/** A slope rises at least this much over the top of the portal. */
const LEAST_RISE = 20;
/** What a portal costs for each tile from its point. */
const FROM_POINT = 1.4;
/** A vein is this many tiles deep behind the gallery's end, and has this share of the tiles beside those. */
const VEIN = { depth: 3, ragged: 0.6 };

/** Whether a level gallery and its vein have untouched rock to lie in. */
function hasRoom(site: Site, portal: PortalSite, node: number): boolean {
  const end = node + (GALLERY * STRIDE + VEIN.depth) * portal.inward;
  const stretch = stretchBetween(site, MINE_GAUGE, node, end);
  if (typeof stretch === "string" || stretch.isBesidePlayers || stretch.highest < portal.height) return false;
  return keysBetween(node, end, 1, MINE_GAUGE.lanes).every((tile) => site.canMine(tile) && !site.finished.has(tile));
}

export function findMine(site: Site, end: End): Course | undefined {
  const nodes = nodesNear(site, originFor(end.point, MINE_GAUGE), end.point, MINE_REACH)
    .map((node) => ({ node, far: FROM_POINT * distance(middleOf(node, MINE_GAUGE), end.point) }))
    .filter(({ far }) => far <= FROM_POINT * MINE_REACH)
    .sort((a, b) => a.far - b.far);
  let best: Course | undefined;
  let least = Infinity;
  for (const { node, far } of nodes) {
    if (far >= least) break;
    for (const inward of SIDES) {
      const portal = end.portalBefore(node, inward);
      if (!portal || portal.rise < LEAST_RISE || far + portal.cost >= least || !hasRoom(site, portal, node)) continue;
      best = { portals: [portal], nodes: Array.from({ length: GALLERY + 1 }, (_, k) => node + k * STRIDE * inward) };
      least = far + portal.cost;
    }
  }
  return best;
}

/** `length` is that of the gallery, and `key` is for random numbers. */
export function layVein(
  site: Site,
  { portals: [portal] }: Course,
  { length, ore, key }: { length: number; ore: number; key: number },
  actionsAt: (type: number, x: number, y: number) => number,
): void {
  const core = tilesIn(portal, length, length + VEIN.depth);
  const isPicked = (tile: number): boolean => chance(key, xOf(tile), yOf(tile)) < VEIN.ragged;
  const fringe = tilesIn(portal, length - 1, length + VEIN.depth, 1).filter((tile) =>
    site.canMine(tile) && isPicked(tile)
  );
  for (const tile of [...core, ...fringe]) {
    setCaveType(site, tile, ore, actionsAt(ore, xOf(tile), yOf(tile)));
    for (const corner of cornersOf(tile)) site.finished.add(corner);
  }
}
