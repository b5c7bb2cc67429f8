// On a server, an old oak or willow turns the plants around it to grass. Here they get their room from the start.
import { copyRect, type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { pick, randomKey } from "../grid/random.ts";
import { grow, holds, overlap } from "../grid/rect.ts";
import { GROUND, IS_PLANT, SPECIES } from "../wurm/tiles.ts";

/** How many tiles an oak or a willow kills over, in each direction. */
export const TREE_REACH = 2;

/** Each square of this side has one site, at which an oak or a willow may clear the ground for itself. */
const SQUARE = 5;

export const NEEDS_ROOM: readonly number[] = [SPECIES.oak, SPECIES.willow];
/** What grows in place of one that has no room, so that the wood stays a wood. */
const STAND_IN = SPECIES.linden;

/** Tells whether a tile is a site. Sites keep to one corner of their squares, out of each other's reach. */
export function treeSiteFinder(seed: bigint): (x: number, y: number) => boolean {
  const key = randomKey(seed, "stands");
  const places = SQUARE - TREE_REACH;
  return (x, y) => {
    const column = Math.floor(x / SQUARE), row = Math.floor(y / SQUARE);
    const place = pick(key, column, row, places * places);
    return x === column * SQUARE + place % places && y === row * SQUARE + Math.floor(place / places);
  };
}

/** Whether the plant at `i` is the only one within its reach. */
function standsAlone({ data, width }: Grid<"u8">, i: number): boolean {
  for (let row = i - TREE_REACH * width; row <= i + TREE_REACH * width; row += width) {
    for (let j = row - TREE_REACH; j <= row + TREE_REACH; j++) if (IS_PLANT[data[j]] && j !== i) return false;
  }
  return true;
}

function clearAround(types: Grid<"u8">, siteX: number, siteY: number): void {
  const area = overlap(types, grow({ x: siteX, y: siteY, width: 1, height: 1 }, TREE_REACH));
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x, i = indexIn(types, x, y); x < area.x + area.width; x++, i++) {
      if (IS_PLANT[types.data[i]] && (x !== siteX || y !== siteY)) types.data[i] = GROUND.grass;
    }
  }
}

/** The middle of `crowded`, less TREE_REACH tiles on each side, with every oak and willow standing clear. */
export function spaced(crowded: Grid<"u8">, seed: bigint): Grid<"u8"> {
  const { data, width } = crowded;
  const isSite = treeSiteFinder(seed);
  const types = unfilled("u8", grow(crowded, -TREE_REACH));
  copyRect(crowded, types, types);
  for (const species of NEEDS_ROOM) {
    for (let i = data.indexOf(species); i >= 0; i = data.indexOf(species, i + 1)) {
      const x = crowded.x + i % width, y = crowded.y + Math.floor(i / width);
      if (isSite(x, y)) clearAround(types, x, y);
      else if (holds(types, { x, y }) && types.data[indexIn(types, x, y)] === species && !standsAlone(crowded, i)) {
        types.data[indexIn(types, x, y)] = STAND_IN;
      }
    }
  }
  return types;
}
