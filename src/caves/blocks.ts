// The map is cut into blocks, and each is allotted an exact amount of every ore. A block can then be filled by itself.
import type { Engine, Stage } from "../compute/stage.ts";
import { unfilled } from "../grid/grid.ts";
import { fillInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { chance, randomBits } from "../grid/random.ts";
import { type Point, square } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { TOO_DEEP_TO_MINE } from "../wurm/mesh.ts";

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
export function allotter(rooms: number[], ore: Ore, veinSize: number, key: number): (block: number) => Allowance {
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

/** Where the rock is high enough for players to mine. */
export interface Mineable {
  /** 1 for each such tile. */
  layer: Layer<"u8">;
  /** How many there are in each block of veins, in reading order. */
  counts: number[];
}

export const mineableStage: Stage<{ rock: Layer<"i32">; layer: Layer<"u8">; floor: number }, number> = {
  module: import.meta.url,
  name: "mineable",
  start: ({ rock, layer, floor }) => (chunk) => {
    const flags = unfilled("u8", chunk);
    let count = 0;
    fillInKernel([flags.data], [read(rock, chunk).data], ([out, at]) => {
      count = kernels.flagAbove(out, at, flags.data.length, floor);
    });
    write(layer, flags);
    return count;
  },
};

export async function findMineable(engine: Engine, rock: Layer<"i32">, waterHeight: number): Promise<Mineable> {
  const layer = engine.layer("u8", rock);
  const job = { rock, layer, floor: (waterHeight + TOO_DEEP_TO_MINE) * ROCK_UNIT };
  return { layer, counts: await engine.sweep(mineableStage, job, rock, { share: 1, chunk: square(BLOCK) }) };
}
