// Cuts a portal: its pad and its face, and the approach that leads to them.
import { GROUND } from "../../wurm/tiles.ts";
import { type Approach, reachedFrom } from "./approach.ts";
import type { Earthworks } from "./earthworks.ts";
import { exactly, grade, type Level } from "./grade.ts";
import { cornersOf, keysBetween } from "./keys.ts";
import { cornersIn, FORECOURT, middleAt, type Mouth, PAD, type PortalSite, RAMP, tilesIn } from "./portal.ts";
import type { Traffic } from "./rules.ts";
import type { Site } from "./site.ts";

export interface Entrance {
  portal: PortalSite;
  approach: Approach;
}

/** On a steeper one, riders regain no stamina. */
const APPROACH_SLOPE = 20;
/** A track is shown as far as its ground has moved by more than this. */
const UNSEEN_MOVE = 3;

function allAt(corners: number[], height: number): [corner: number, height: number][] {
  return corners.map((corner) => [corner, height]);
}

/** The level lip and the level top of an entrance, with `wings` more corners at each side. */
export function faceOf(mouth: Mouth, face: number, wings: number): Map<number, number> {
  const lip = allAt(cornersIn(mouth, 0, 0, wings), mouth.height);
  return new Map([...lip, ...allAt(cornersIn(mouth, 1, 1, wings), mouth.height + face)]);
}

function tilesRound(corner: number, { halfWidth }: Traffic): number[] {
  return keysBetween(corner, corner, halfWidth, halfWidth - 1);
}

/** The heights of the pad and the approach, unless what is held there leaves no gentle ones. */
function bedOf(
  site: Site,
  traffic: Traffic,
  mouth: Mouth,
  { stations }: Approach,
  isFixed: (corner: number) => boolean,
): Map<number, number> | undefined {
  const tiles = new Set([
    ...tilesIn(mouth, -PAD, 0, 1),
    ...stations.flatMap(({ corner }) => tilesRound(corner, traffic)),
  ]);
  if (traffic.isAfloat) {
    const dredged = (corner: number): number =>
      Math.min(site.height(corner), isFixed(corner) ? Infinity : mouth.height);
    return new Map([...tiles].flatMap(cornersOf).map((corner) => [corner, dredged(corner)]));
  }
  const near = new Map<number, number[]>();
  for (const { corner, height } of stations) {
    // Where the way lies on gentle ground, that is left as it is.
    const footprint = keysBetween(corner, corner, traffic.halfWidth, traffic.halfWidth);
    const isOnGround = height === site.height(corner) &&
      footprint.every((each) => Math.abs(site.height(each) - height) < RAMP);
    for (const each of footprint) near.set(each, [...near.get(each) ?? [], isOnGround ? site.height(each) : height]);
  }
  const pad = new Set(cornersIn(mouth, -PAD, 0, 1));
  const levelAt = (corner: number): Level => {
    if (pad.has(corner)) return exactly(mouth.height);
    if (isFixed(corner)) return exactly(site.height(corner));
    const heights = near.get(corner)!;
    return { wanted: heights.reduce((sum, height) => sum + height) / heights.length, least: 1, most: traffic.highest };
  };
  return grade(tiles, levelAt, [APPROACH_SLOPE]);
}

/** Says whether it could. `isOwn` tells the corners of the passage itself. */
export function cutPortal(
  site: Site,
  works: Earthworks,
  traffic: Traffic,
  { portal, approach }: Entrance,
  isOwn: (corner: number) => boolean,
): boolean {
  const face = faceOf(portal, traffic.face, 1);
  if (cornersIn(portal, -PAD, 1, 1).some((corner) => works.fixed.has(corner))) return false;
  const isFixed = (corner: number): boolean => isOwn(corner) || works.fixed.has(corner) || site.isHeld(corner);
  const bed = bedOf(site, traffic, portal, approach, isFixed);
  if (!bed) return false;
  const top = portal.height + traffic.face;
  const hollows = cornersIn(portal, 2, portal.throat + portal.lanes).filter((corner) => site.height(corner) < top);
  works.shape(new Map([...bed, ...allAt(hollows, top), ...face]));
  return true;
}

/** A cart's approach, as far out as its ground has moved. */
function trackOf(site: Site, works: Earthworks, traffic: Traffic, { portal, approach }: Entrance): number[] {
  const tiles = approach.stations.map(({ corner }) => tilesRound(corner, traffic));
  const isMoved = (tile: number): boolean => cornersOf(tile).some((corner) => works.moved(corner) > UNSEEN_MOVE);
  const track = tiles.slice(0, tiles.findLastIndex((round) => round.some(isMoved)) + 1).flat();
  const isFree = (tile: number): boolean => !cornersOf(tile).some((corner) => site.isHeld(corner));
  return [...track.filter(isFree), ...tilesIn(portal, -PAD, 0, 1)];
}

/** Once all of the ground has moved: lays tracks, paves the forecourts, bares the faces and opens the holes. */
export function finishPortals(site: Site, works: Earthworks, traffic: Traffic, entrances: Entrance[]): void {
  const portals = entrances.map(({ portal }) => portal);
  const tracks = traffic.isAfloat ? [] : entrances.flatMap((entrance) => trackOf(site, works, traffic, entrance));
  const paving = traffic.isAfloat ? [] : portals.flatMap((portal) => tilesIn(portal, -FORECOURT, 0));
  works.bed(tracks.flatMap(cornersOf));
  for (const portal of portals) works.bare(portal, 2);
  works.cover();
  for (const tile of tracks) works.lay(tile, GROUND.packedDirt);
  for (const tile of paving) works.lay(tile, GROUND.cobblestone);
  for (const tile of portals.flatMap((portal) => tilesIn(portal, 0, 1))) works.lay(tile, GROUND.hole);
}

/** Whether the ground, as it now is, leads from the lip as far as the approach was to. */
export function isReached(site: Site, traffic: Traffic, { portal, approach: { leadsTo } }: Entrance): boolean {
  return reachedFrom(site, middleAt(portal, -FORECOURT), traffic.passes, leadsTo).length >= leadsTo;
}
