// Floors and ceilings for pictured caves, within the server's limits.
import {
  cornersOf,
  edgesOf,
  IS_TUNNEL,
  LEAST_HEADROOM,
  LOWEST_CAVE_FLOOR,
  STEEPEST_CAVE_FLOOR,
} from "../../wurm/caves.ts";
import { dataOf, heightOf, SOLID_CAVE_HEIGHT, tileWord, typeOf, withHeight } from "../../wurm/mesh.ts";
import { CAVE, IS_OPEN_CAVE } from "../../wurm/tiles.ts";
import { TRAFFIC } from "../passages/rules.ts";
import { TUNNEL } from "./picture.ts";
import { isNew, Trait, type Visit, type Window } from "./settle.ts";

export const LOWEST_CEILING = LOWEST_CAVE_FLOOR + LEAST_HEADROOM;
const MOST_HEADROOM = 255;

export function tilesAt(corner: number, width: number): number[] {
  return cornersOf(corner - width - 1, width);
}

/** The server takes the lowest edge of the rock. Of equals, the one with the least tunnel round it is the way out. */
export function lipOf({ rock, cave, width }: Window, i: number): number[] {
  const tunnelsAt = (corner: number): number =>
    tilesAt(corner, width).filter((tile) => IS_TUNNEL[typeOf(cave[tile])]).length;
  const ranked = edgesOf(i, width).map((edge) => {
    const [low, high] = edge.map((corner) => heightOf(rock[corner])).sort((a, b) => a - b);
    return { edge, low, high, tunnels: tunnelsAt(edge[0]) + tunnelsAt(edge[1]) };
  });
  return ranked.sort((a, b) => a.low - b.low || a.high - b.high || a.tunnels - b.tunnels)[0].edge;
}

function lipUnder(window: Window, i: number): number[] {
  return typeOf(window.cave[i]) === CAVE.exit ? lipOf(window, i) : [];
}

export function hasRoom(window: Window, i: number): boolean {
  const lip = lipUnder(window, i);
  return cornersOf(i, window.width).every((corner) =>
    heightOf(window.rock[corner]) >= (lip.includes(corner) ? LOWEST_CAVE_FLOOR : LOWEST_CEILING)
  );
}

export function setCorner(cave: Int32Array, corner: number, floor: number, headroom: number): void {
  cave[corner] = tileWord(typeOf(cave[corner]), headroom, floor);
}

/** Whether a corner of the `i`th tile is a lip, which alone has no headroom, or any corner of a new entrance. */
function isFixed({ cave, traits, width }: Window, i: number, corner: number): boolean {
  if (heightOf(cave[corner]) === SOLID_CAVE_HEIGHT) return false;
  if (dataOf(cave[corner]) === 0) return true;
  return isNew(traits[i]) && tilesAt(corner, width).some((tile) => typeOf(cave[tile]) === CAVE.exit);
}

/** Gives each exit its lip, and a floor that is level with that. */
const sill: Visit = (window, i) => {
  const { top, rock, cave, width } = window;
  if (typeOf(cave[i]) !== CAVE.exit) return;
  const lip = lipOf(window, i);
  for (const corner of lip) {
    setCorner(cave, corner, heightOf(rock[corner]), 0);
    top[corner] = withHeight(top[corner], heightOf(rock[corner]));
  }
  const height = Math.min(...lip.map((corner) => heightOf(rock[corner])));
  for (const corner of cornersOf(i, width).filter((corner) => !isFixed(window, i, corner))) {
    const dug = heightOf(cave[corner]) === SOLID_CAVE_HEIGHT ? Infinity : heightOf(cave[corner]);
    setCorner(cave, corner, Math.min(dug, height), TUNNEL.height);
  }
};

/** A cave that opens only onto deep water is a canal. Any other follows the rock. */
const dig: Visit = (window, i) => {
  const { rock, cave, traits, width } = window;
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const isCanal = (traits[i] & (Trait.wet | Trait.dry)) === Trait.wet;
  for (const corner of cornersOf(i, width).filter((corner) => !isFixed(window, i, corner))) {
    const roof = heightOf(rock[corner]);
    const dug = heightOf(cave[corner]) === SOLID_CAVE_HEIGHT ? Infinity : heightOf(cave[corner]);
    const floor = Math.min(dug, Math.max(LOWEST_CAVE_FLOOR, isCanal ? -Infinity : roof - TUNNEL.depth));
    setCorner(cave, corner, floor, isCanal ? Math.min(TRAFFIC.boats.headroom, roof - floor) : TUNNEL.height);
  }
};

/** Lowers each corner to within a step of its tile's lowest. */
const deepen: Visit = (window, i) => {
  const { cave, width } = window;
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const corners = cornersOf(i, width);
  const most = Math.min(...corners.map((corner) => heightOf(cave[corner]))) + STEEPEST_CAVE_FLOOR;
  for (const corner of corners) {
    if (heightOf(cave[corner]) > most && !isFixed(window, i, corner)) cave[corner] = withHeight(cave[corner], most);
  }
};

/** Raises each corner to within a step of its tile's highest, as far as the rock over it allows. */
const ramp: Visit = (window, i) => {
  const { rock, cave, width } = window;
  if (!IS_OPEN_CAVE[typeOf(cave[i])]) return;
  const corners = cornersOf(i, width);
  const least = Math.max(...corners.map((corner) => heightOf(cave[corner]))) - STEEPEST_CAVE_FLOOR;
  for (const corner of corners) {
    const floor = Math.min(least, heightOf(rock[corner]) - dataOf(cave[corner]));
    if (heightOf(cave[corner]) < floor && !isFixed(window, i, corner)) cave[corner] = withHeight(cave[corner], floor);
  }
};

/** An exit's ceiling meets the rock. */
const openUp: Visit = ({ rock, cave, width }, i) => {
  if (typeOf(cave[i]) !== CAVE.exit) return;
  for (const corner of cornersOf(i, width)) {
    const floor = heightOf(cave[corner]);
    setCorner(cave, corner, floor, Math.min(MOST_HEADROOM, heightOf(rock[corner]) - floor));
  }
};

/** After the first `deepen` only entrances are out of step. The floors climb to them, and sink where rock is low. */
export const FLOOR_VISITS = [sill, dig, deepen, ramp, deepen, openUp];
