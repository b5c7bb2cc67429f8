// On a server, an old oak or willow turns the plants around it to grass. Here they get their room from the start.
import { pick, randomKey } from "../grid/random.ts";
import { copyRect, type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { grow, holds, overlap } from "../grid/rect.ts";
import { GROUND, IS_PLANT, SPECIES } from "../wurm/tiles.ts";

/** How many tiles an oak or a willow kills over, in each direction. */
export const TREE_REACH = 2;

/** Each square of this side has one post, at which an oak or a willow may clear the ground for itself. */
const SQUARE = 5;

export const NEEDS_ROOM = [SPECIES.oak, SPECIES.willow];
/** What grows in place of one that has no room, so that the wood stays a wood. */
const STAND_IN = SPECIES.linden;

/** Posts keep to one corner of their squares, which puts each beyond the reach of the next. */
function isPost(key: number, x: number, y: number): boolean {
  const column = Math.floor(x / SQUARE), row = Math.floor(y / SQUARE);
  const places = SQUARE - TREE_REACH;
  const place = pick(key, column, row, places * places);
  return x === column * SQUARE + place % places && y === row * SQUARE + Math.floor(place / places);
}

export function needsRoom(type: number): boolean {
  return NEEDS_ROOM.includes(type);
}

/** Gives a function that tells whether a tile is a post. */
export function postFinder(seed: bigint): (x: number, y: number) => boolean {
  const key = randomKey(seed, "stands");
  return (x, y) => isPost(key, x, y);
}

/** Whether the plant at `i` is the only one within its reach. */
function standsAlone({ data, width }: Grid<"u8">, i: number): boolean {
  for (let row = i - TREE_REACH * width; row <= i + TREE_REACH * width; row += width) {
    for (let j = row - TREE_REACH; j <= row + TREE_REACH; j++) if (IS_PLANT[data[j]] && j !== i) return false;
  }
  return true;
}

function clearAround(types: Grid<"u8">, postX: number, postY: number): void {
  const area = overlap(types, grow({ x: postX, y: postY, width: 1, height: 1 }, TREE_REACH));
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, i = indexIn(types, x, y); x < area.x + area.width; x++, i++) {
      if (IS_PLANT[types.data[i]] && (x !== postX || y !== postY)) types.data[i] = GROUND.grass;
    }
  }
}

/** The middle of `crowded`, less TREE_REACH tiles on each side, with every oak and willow standing clear. */
export function spaced(crowded: Grid<"u8">, seed: bigint): Grid<"u8"> {
  const { data, width } = crowded;
  const key = randomKey(seed, "stands");
  const types = unfilled("u8", grow(crowded, -TREE_REACH));
  copyRect(crowded, types, types);
  for (const species of NEEDS_ROOM) {
    for (let i = data.indexOf(species); i >= 0; i = data.indexOf(species, i + 1)) {
      const x = crowded.x + i % width, y = crowded.y + Math.floor(i / width);
      if (isPost(key, x, y)) clearAround(types, x, y);
      else if (holds(types, { x, y }) && types.data[indexIn(types, x, y)] === species && !standsAlone(crowded, i)) {
        types.data[indexIn(types, x, y)] = STAND_IN;
      }
    }
  }
  return types;
}
