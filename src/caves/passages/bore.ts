// The part of a passage that is underground: its tiles, its floor and ceiling, and its lining.
import { STEEPEST_CAVE_FLOOR } from "../../wurm/caves.ts";
import { dataOf, tileWord, typeOf, withHeight } from "../../wurm/mesh.ts";
import { CAVE } from "../../wurm/tiles.ts";
import { NEVER_MINED } from "../ore.ts";
import type { Course } from "./course.ts";
import { exactly, grade, type Level } from "./grade.ts";
import { AROUND, cornersOf, EAST, keysBetween, SIDES, SOUTH } from "./keys.ts";
import { cornersIn, tilesIn } from "./portal.ts";
import { COVER, type Gauge, STRIDE } from "./rules.ts";
import { Claim, type Site } from "./site.ts";
import { highestFloor } from "./stretch.ts";

/** Its tiles in their order, each with how many tiles along it is. */
export type Bore = Map<number, number>;

/** The floor takes the first of these slopes that it can. */
const SLOPES = [4, 8, 12, 16, STEEPEST_CAVE_FLOOR];

/** The heading into each node, and last that out of the last one. */
export function headingsOf({ portals, nodes }: Course): number[] {
  const between = nodes.slice(1).map((node, k) => (node - nodes[k]) / STRIDE);
  return [portals[0].inward, ...between, portals[1] ? -portals[1].inward : between.at(-1)!];
}

/** The tile in the inner corner of a bend at a node. */
function insideOfBend(node: number, into: number, out: number, lanes: number): number {
  const beyond = (side: number): number => side > 0 ? lanes * side : side;
  return node + beyond(-into) + beyond(out);
}

function canWiden(site: Site, gauge: Gauge, tile: number): boolean {
  const isFree = (near: number): boolean => site.claim(near) <= Claim.surface && site.caveType(near) !== CAVE.exit;
  const hasRoom = (corner: number): boolean => site.isDug(corner) || highestFloor(site, gauge, corner) >= gauge.lowest;
  return site.canMine(tile) && AROUND.every((step) => isFree(tile + step)) && cornersOf(tile).every(hasRoom);
}

/** Opens one more tile wherever two would meet only at a corner, and says whether it could. */
function mendDiagonals(site: Site, bore: Bore): boolean {
  const isOpen = (tile: number): boolean => bore.has(tile) || site.isOpen(tile);
  for (const [tile, along] of bore) {
    for (const [east, south] of [[EAST, SOUTH], [EAST, -SOUTH], [-EAST, SOUTH], [-EAST, -SOUTH]]) {
      if (!isOpen(tile + east + south) || isOpen(tile + east) || isOpen(tile + south)) continue;
      const between = [tile + east, tile + south].find((each) => site.canMine(each) && !isBesideExit(site, each));
      if (between === undefined || AROUND.some((step) => site.claim(between + step) === Claim.all)) return false;
      bore.set(between, along);
    }
  }
  return true;
}

function isBesideExit(site: Site, tile: number): boolean {
  return AROUND.some((step) => site.caveType(tile + step) === CAVE.exit);
}

/** There is none if it would run into its own entrance, or meet another cave only at a corner. */
export function boreOf(site: Site, gauge: Gauge, course: Course): Bore | undefined {
  const { portals: [first, second], nodes } = course;
  const { lanes } = gauge;
  const bore: Bore = new Map();
  const add = (tiles: number[], along: number): void =>
    tiles.forEach((tile) => bore.has(tile) || bore.set(tile, along));
  for (let depth = 0; depth < first.throat; depth++) add(tilesIn(first, depth, depth + 1), depth);
  const headings = headingsOf(course);
  let along = first.throat;
  nodes.forEach((node, k) => {
    for (let back = k === 0 ? 0 : STRIDE - 1; back >= 0; back--) {
      const square = node - back * headings[k];
      add(keysBetween(square, square, 0, lanes - 1), along++);
    }
    const inside = insideOfBend(node, headings[k], headings[k + 1], lanes);
    if (headings[k] !== headings[k + 1] && canWiden(site, gauge, inside)) add([inside], along);
  });
  for (let depth = (second?.throat ?? 0) - 1; depth >= 0; depth--) add(tilesIn(second, depth, depth + 1), along++);
  if (!mendDiagonals(site, bore)) return;
  const isWalled = course.portals.every((portal) =>
    tilesIn(portal, -1, 2, 1).filter((tile) => bore.has(tile)).length === 2 * lanes
  );
  return isWalled ? bore : undefined;
}

/** An even climb from lip to lip, as far as the rock and other caves allow one. */
export function floorOf(site: Site, gauge: Gauge, { portals }: Course, bore: Bore): Map<number, number> | undefined {
  const [from, to] = [portals[0].height, portals.at(-1)!.height];
  const length = bore.values().reduce((a, b) => Math.max(a, b));
  const wanted = new Map<number, number>();
  for (const [tile, along] of bore) {
    for (const corner of cornersOf(tile)) {
      if (!wanted.has(corner)) wanted.set(corner, from + (to - from) * along / length);
    }
  }
  const sills = new Map(portals.flatMap((portal) => cornersIn(portal, 0, 1).map((corner) => [corner, portal.height])));
  const levelAt = (corner: number): Level => {
    if (sills.has(corner)) return exactly(sills.get(corner)!);
    if (site.isDug(corner)) return exactly(site.floor(corner));
    return { wanted: wanted.get(corner)!, least: gauge.lowest, most: highestFloor(site, gauge, corner) };
  };
  return grade(bore.keys(), levelAt, SLOPES);
}

/** Keeps the corner's heights, and the half of the resources that belongs to the surface. */
export function setCaveType(site: Site, tile: number, type: number, actions = NEVER_MINED): void {
  site.cave.set(tile, (type << 24) | (site.cave.get(tile) & 0xffffff));
  site.resources.set(tile, (actions << 16) | (site.resources.get(tile) & 0xffff));
}

/** The floor is reinforced throughout, which keeps an entrance from closing and lets players pave it. */
export function dig(site: Site, gauge: Gauge, { portals }: Course, bore: Bore, floors: Map<number, number>): void {
  const { cave, rock } = site;
  const sills = new Set(portals.flatMap((portal) => cornersIn(portal, 0, 1)));
  for (const [corner, floor] of [...floors].filter(([corner]) => !site.isDug(corner))) {
    const headroom = sills.has(corner) ? site.rockHeight(corner) - floor : gauge.headroom;
    cave.set(corner, tileWord(typeOf(cave.get(corner)), headroom, floor));
    const least = floor + dataOf(cave.get(corner)) + (sills.has(corner) ? 0 : COVER);
    if (site.rockHeight(corner) < least) rock.set(corner, withHeight(rock.get(corner), least));
  }
  for (const tile of bore.keys()) if (!site.isOpen(tile)) setCaveType(site, tile, CAVE.reinforcedFloor);
  for (const tile of portals.flatMap((portal) => tilesIn(portal, 0, 1))) setCaveType(site, tile, CAVE.exit);
}

/** Reinforces the walls round some tiles, but for a vein that players have reached. Only plain wall caves in. */
export function lineWalls(site: Site, tiles: Iterable<number>): void {
  const isPlayersVein = (wall: number): boolean =>
    site.caveType(wall) !== CAVE.wall && SIDES.some((side) => site.claim(wall + side) === Claim.cave);
  for (const tile of tiles) {
    for (const wall of AROUND.map((step) => tile + step)) {
      if (site.canMine(wall) && !isPlayersVein(wall)) setCaveType(site, wall, CAVE.reinforcedWall);
    }
  }
}
