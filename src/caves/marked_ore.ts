// The ore that a design asks for. Each mark's veins are shared among the blocks that it covers, by the room in each.
import { list } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Titled } from "../design/marks.ts";
import { ORE_NAMES } from "../design/names.ts";
import { regionIn, regionMaker } from "../design/region.ts";
import { withArena } from "../grid/arena.ts";
import { blank, type Grid, indexIn, rowsOf, unfilled } from "../grid/grid.ts";
import { type Layer, read } from "../grid/layer.ts";
import { chance, Random, randomBits, randomKey } from "../grid/random.ts";
import { type Rect, square } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import { CAVE } from "../wurm/tiles.ts";
import { type Allowance, allowanceIn, BLOCK, blockAt } from "./blocks.ts";
import { VeinBlock } from "./veins.ts";

/** For a world whose own ore is scattered. */
const USUAL_VEIN_SIZE = 12;
const MARKS_NAMED = 5;

interface OreMarks {
  marks: readonly Titled<"ore">[];
  /** 1 for each tile that may have ore, if not all may. */
  mineable?: Layer<"u8">;
  settings: Only<readonly ["mapSize", "oreSeed", "oreVeinSize"]>;
}

export interface MarkedOre extends OreMarks {
  /** For each block in reading order, each mark's allowance by the mark's index. */
  allowances: Map<number, Allowance>[];
}

/** `room` is 1 for each tile that the mark may take, and is valid only during the call. */
type OnRoom = (index: number, room: Grid<"u8">) => void;

/**
 * Gives a function that finds the room of each mark near a block, last mark first. Marks of different ores may overlap,
 * but a mark has no room under a later one of its own ore.
 */
function roomFinder({ marks, mineable, settings }: OreMarks): (block: Rect, onRoom: OnRoom) => void {
  const regionOf = regionMaker(settings.mapSize, settings.oreSeed);
  // Nobody sees an edge underground, and a ragged one could take a rare ore across a strait.
  const regions = marks.map((mark) => regionOf({ ...mark, edge: mark.edge ?? "exact" }));
  return (block, onRoom) => {
    // A bit for each ore. Rock that cannot be mined has them all from the start.
    const claims = blank("u16", block);
    if (mineable) read(mineable, block).data.forEach((isOpen, i) => claims.data[i] = isOpen - 1);
    for (let index = marks.length - 1; index >= 0; index--) {
      withArena(() => {
        const depths = regionIn(regions[index], block);
        if (depths) onRoom(index, claim(claims, 1 << ORE_NAMES.indexOf(marks[index].ore), depths));
      });
    }
  };
}

function claim(claims: Grid<"u16">, bit: number, depths: Grid<"f32">): Grid<"u8"> {
  const room = blank("u8", depths);
  for (let y = room.y, i = 0; y < room.y + room.height; y++) {
    for (let j = indexIn(claims, room.x, y), end = j + room.width; j < end; j++, i++) {
      if (depths.data[i] < 0 || claims.data[j] & bit) continue;
      claims.data[j] |= bit;
      room.data[i] = 1;
    }
  }
  return room;
}

function countOf(flags: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < flags.length; i++) count += flags[i];
  return count;
}

/** Gives the tiles of room that each mark has in a block. */
export const oreRoomStage: Stage<OreMarks, [index: number, tiles: number][]> = {
  module: import.meta.url,
  name: "ore room",
  start(job) {
    const eachRoom = roomFinder(job);
    return (block) => {
      const rooms: [number, number][] = [];
      eachRoom(block, (index, room) => rooms.push([index, countOf(room.data)]));
      return rooms.filter(([, tiles]) => tiles > 0);
    };
  },
};

export async function allotMarkedOre(engine: Engine, job: OreMarks): Promise<MarkedOre> {
  const { marks, settings: { mapSize, oreSeed, oreVeinSize } } = job;
  const blocks = await engine.sweep(oreRoomStage, job, square(mapSize), { chunk: square(BLOCK) });
  const rooms = new Float64Array(marks.length), allotted = new Float64Array(marks.length);
  for (const block of blocks) for (const [index, tiles] of block) rooms[index] += tiles;
  warnOfRoomless(engine, marks.filter(({ percent }, index) => percent > 0 && rooms[index] === 0));

  const key = randomKey(oreSeed, "markedOre");
  const veinSize = oreVeinSize || USUAL_VEIN_SIZE;
  function allowanceOf(index: number, room: number): Allowance {
    const { percent, ore } = marks[index];
    const tiles = percent > 0 ? Math.max(1, Math.round(rooms[index] * percent / 100)) : 0;
    // A rich mark is allotted in smaller units than veins, or a block could get more than it has room for.
    const quota = { tiles, room: rooms[index], veinSize: Math.min(veinSize, 100 / percent) };
    const from = allotted[index];
    allotted[index] += room;
    const due = allowanceIn(quota, from, allotted[index], chance(key, CAVE[ore], 0)).tiles;
    return { tiles: due, veins: Math.round(due / veinSize) };
  }
  const allowances = blocks.map((block) => new Map(block.map(([index, room]) => [index, allowanceOf(index, room)])));
  return { ...job, allowances };
}

function warnOfRoomless(engine: Engine, marks: readonly Titled[]): void {
  if (marks.length === 0) return;
  const titles = marks.slice(0, MARKS_NAMED).map(({ title }) => title);
  if (marks.length > MARKS_NAMED) titles.push(`${marks.length - MARKS_NAMED} more`);
  engine.warn(
    `The ore of the design's ${list(titles, "and")} has no rock to lie in. ` +
      "Put a mark on land, where the rock is high enough to mine, and not under a later mark of the same ore.",
    marks,
  );
}

/** Gives a function that adds the marks' veins to a block, and removes the usual veins that they replace. */
export function markedVeinLayer(job: MarkedOre): (types: Grid<"u8">) => void {
  const { marks, allowances, settings: { mapSize, oreSeed } } = job;
  const key = randomKey(oreSeed, "markedOre");
  const eachRoom = roomFinder(job);
  // The usual share is laid and then taken out, because leaving it out would move every other ore.
  const kept = Uint8Array.from({ length: 256 }, (_, type) => type);
  for (const { ore, extra } of marks) if (!extra) kept[CAVE[ore]] = CAVE.wall;

  return (types) => {
    for (let i = 0; i < types.data.length; i++) types.data[i] = kept[types.data[i]];
    const shares = allowances[blockAt(types, mapSize)];
    if (!shares.values().some(({ tiles }) => tiles > 0)) return;
    const laid = blank("u8", types);
    eachRoom(types, (index, room) => {
      const allowance = shares.get(index);
      if (!allowance?.tiles) return;
      const type = CAVE[marks[index].ore];
      const random = new Random(randomBits(key + type, room.x, room.y));

      /** Lays veins on the free tiles of the room, and gives how many tiles found no place. */
      const layAmong = (isFree: (i: number) => boolean, tiles: number): number => {
        const open = unfilled("u8", room);
        for (const [row, y] of rowsOf(open)) {
          const i = indexIn(room, room.x, y), j = indexIn(types, room.x, y);
          for (let k = 0; k < row.length; k++) row[k] = room.data[i + k] && +isFree(j + k);
        }
        if (!open.data.includes(1)) return tiles;
        const block = new VeinBlock(room, random, { veinsMayTouch: true });
        block.keepTo(open.data);
        const left = block.lay(type, { ...allowance, tiles });
        const veins = block.types.data;
        for (let i = veins.indexOf(type); i >= 0; i = veins.indexOf(type, i + 1)) {
          const j = indexIn(types, room.x + i % room.width, room.y + Math.floor(i / room.width));
          types.data[j] = type;
          laid.data[j] = 1;
        }
        return left;
      };
      const left = layAmong((i) => types.data[i] === CAVE.wall, allowance.tiles);
      // Only a mark that has filled all its plain wall takes the place of the usual ores.
      if (left > 0) layAmong((i) => !laid.data[i], left);
    });
  };
}
