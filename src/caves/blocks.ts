// The map is cut into blocks, and each is allotted an exact amount of every ore. A block can then be filled by itself.
import { chance, randomBits } from "../grid/random.ts";
import type { Point } from "../grid/rect.ts";

export const BLOCK = 256;

/** An ore's type, and the share of all tiles that it has. */
export interface Ore {
  type: number;
  share: number;
}

export interface Allowance {
  veins: number;
  tiles: number;
}

/** `tiles` of ore, to be spread over `room` tiles of rock. */
interface Quota {
  tiles: number;
  room: number;
  veinSize: number;
}

/** The whole veins that fall between `from` and `to` of the room. `offset`, from 0 to 1, is one for all parts. */
export function allowanceIn({ tiles, room, veinSize }: Quota, from: number, to: number, offset: number): Allowance {
  const veins = Math.max(1, Math.round(tiles / veinSize));
  const first = Math.floor(from * veins / room + offset), end = Math.floor(to * veins / room + offset);
  return { veins: end - first, tiles: Math.round(end * tiles / veins) - Math.round(first * tiles / veins) };
}

/** The index in reading order of the block whose north-west tile is `corner`. */
export function blockAt(corner: Point, mapSize: number): number {
  return (corner.y * (mapSize / BLOCK) + corner.x) / BLOCK;
}

/** Gives a function for a block's allowance of one ore, by its room. Each ore has its own order of blocks. */
export function allotter(
  rooms: readonly number[],
  ore: Ore,
  veinSize: number,
  key: number,
): (block: number) => Allowance {
  const blocks = rooms.length;
  // `blocks` is a power of two, so any odd multiplier shuffles them.
  const turnOf = (block: number): number =>
    (block * (randomBits(key, ore.type, 0) % blocks | 1) + randomBits(key, ore.type, 1)) % blocks;
  const roomBefore = new Float64Array(blocks + 1);
  rooms.forEach((room, block) => roomBefore[turnOf(block) + 1] = room);
  for (let turn = 0; turn < blocks; turn++) roomBefore[turn + 1] += roomBefore[turn];
  const quota = { tiles: ore.share * roomBefore[blocks], room: roomBefore[blocks], veinSize };
  return (block) =>
    allowanceIn(quota, roomBefore[turnOf(block)], roomBefore[turnOf(block) + 1], chance(key, ore.type, 2));
}
