// Cuts a portal for each exit that a picture has drawn, as for a tunnel's mark, but just where it is drawn.
import { clamp } from "../../base/numbers.ts";
import { LEAST_HEADROOM, STEEPEST_CAVE_FLOOR } from "../../wurm/caves.ts";
import { CAVE, GROUND } from "../../wurm/tiles.ts";
import { setCaveType } from "../passages/bore.ts";
import { Earthworks } from "../passages/earthworks.ts";
import { faceOf } from "../passages/entrance.ts";
import { across, AROUND, cornersOf, keysBetween, SIDES, xOf, yOf } from "../passages/keys.ts";
import { cornersIn, middleAt, type Mouth, RAMP, tilesIn } from "../passages/portal.ts";
import { TRAFFIC } from "../passages/rules.ts";
import type { Site } from "../passages/site.ts";

const MOST_LANES = 3;
/** In tiles: the level ground before a lip, the longest cutting to it, and how far its tunnel's roof is looked at. */
const LEVEL = 2, LONGEST_CUTTING = 16, ROOF_REACH = 8;

/** Whether a tile is an exit that has been cut, or that came whole. */
export function isEntrance(site: Site, tile: number): boolean {
  return site.caveType(tile) === CAVE.exit && cornersOf(tile).every((corner) => site.finished.has(corner));
}

/** Whether an entrance can be entered from a side: there is rock before it, a cave behind, and no other entrance. */
function canFace(site: Site, tile: number, inward: number): boolean {
  return site.caveType(tile) === CAVE.exit && !site.isOpen(tile - inward) && site.isOpen(tile + inward) &&
    !AROUND.some((step) => isEntrance(site, tile + step));
}

/** The row of exits that starts at a tile, with its lip as high as the ground and the rock over its tunnel allow. */
function mouthAt(site: Site, tile: number, inward: number): Mouth {
  let lanes = 1;
  while (lanes < MOST_LANES && canFace(site, tile + lanes * across(inward), inward)) lanes++;
  const mouth = { corner: tile - Math.min(0, inward), inward, lanes, height: 0 };
  const isAfloat = [0, -LEVEL].some((depth) => site.height(middleAt(mouth, depth)) < 0);
  const { lowest, highest, face } = TRAFFIC[isAfloat ? "boats" : "carts"];
  const sill = middleAt(mouth, 1), own = new Set(cornersIn(mouth, 0, 1));
  const roofs = keysBetween(sill, sill, ROOF_REACH, ROOF_REACH).filter((near) => site.isOpen(near))
    .flatMap(cornersOf).filter((corner) => !own.has(corner)).map((corner) => {
      const tiles = Math.max(Math.abs(xOf(corner) - xOf(sill)), Math.abs(yOf(corner) - yOf(sill)));
      return site.rockHeight(corner) - LEAST_HEADROOM + STEEPEST_CAVE_FLOOR * Math.max(0, tiles - lanes);
    });
  const height = Math.min(site.height(middleAt(mouth, -1)), site.height(sill) - face, ...roofs);
  return { ...mouth, height: clamp(height, lowest, highest) };
}

/** The open tiles that stand where an entrance needs rock: before it, and at each end of its row. */
function straysRound(site: Site, mouth: Mouth): number[] {
  const row = tilesIn(mouth, 0, 1);
  return tilesIn(mouth, -1, 1, 1).filter((tile) => site.isOpen(tile) && !row.includes(tile));
}

/** A straight cutting, which climbs from the level ground before the lip. A channel stays at its depth. */
function cuttingOf(site: Site, mouth: Mouth): Map<number, number> {
  const heights = new Map<number, number>();
  for (let out = 1; out <= LONGEST_CUTTING; out++) {
    const bed = mouth.height + (mouth.height < 0 ? 0 : RAMP * Math.max(0, out - LEVEL));
    const high = cornersIn(mouth, -out, -out).filter((corner) => site.height(corner) > bed && !site.isHeld(corner));
    if (high.length === 0) break;
    for (const corner of high) heights.set(corner, bed);
  }
  return heights;
}

/**
 * Makes an entrance of the exit at a tile and of those beside it to the east or south. Gives how many open tiles it
 * walled up for that, or nothing if no entrance can be there. The corners of other entrances are `finished`.
 */
export function cutEntrance(site: Site, tile: number, key: number): number | undefined {
  const fall = (mouth: Mouth): number => site.height(middleAt(mouth, 2)) - site.height(middleAt(mouth, -1));
  const [mouth] = SIDES.filter((inward) => canFace(site, tile, inward))
    .map((inward) => mouthAt(site, tile, inward))
    .filter((each) => !cornersIn(each, 0, 1).some((corner) => site.isHeld(corner)))
    .sort((a, b) => straysRound(site, a).length - straysRound(site, b).length || fall(b) - fall(a));
  if (!mouth) return;

  const works = new Earthworks(site, key);
  const { face } = TRAFFIC[mouth.height < 0 ? "boats" : "carts"];
  works.shape(new Map([...cuttingOf(site, mouth), ...faceOf(mouth, face, 0)]));
  works.bare(mouth, 1);
  works.cover();
  const strays = straysRound(site, mouth);
  for (const stray of strays) setCaveType(site, stray, CAVE.wall);
  for (const inner of tilesIn(mouth, 1, 2)) setCaveType(site, inner, CAVE.reinforcedFloor);
  for (const exit of tilesIn(mouth, 0, 1)) works.lay(exit, GROUND.hole);
  for (const corner of cornersIn(mouth, 0, 1)) site.finished.add(corner);
  return strays.length;
}
