// The tiles that a revision leaves alone, with their corners, because something stands there.
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow, holds, overlap, type Point, type Rect, square } from "../grid/rect.ts";
import { IS_PLAIN_ROCK } from "../caves/ore.ts";
import { type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE, GROUND, IS_PAVING, typeSet } from "../wurm/tiles.ts";
import type { Revision } from "./copy.ts";
import { findNaturalGravel, readGravel } from "./gravel.ts";

/** The values of the layer. A later one covers an earlier. */
export const KEPT = {
  none: 0,
  tunnels: 1,
  paving: 2,
  items: 3,
  players: 4,
  spawns: 5,
  buildings: 6,
  deeds: 7,
} as const;

/** How many tiles a design would have changed, had nothing stood there. */
export interface Spared {
  /** Open caves, entrances, and walls that are reinforced or clad. */
  tunnels: number;
  /** With fields, lawns and enchanted ground. */
  paving: number;
  /** Where they lie on the ground. */
  items: number;
  /** Where they logged out. */
  players: number;
  /** The ground around each spawn point. */
  spawns: number;
  /** With fences and bridges. */
  buildings: number;
  deeds: number;
}

export const NOTHING_SPARED: Readonly<Spared> = {
  tunnels: 0,
  paving: 0,
  items: 0,
  players: 0,
  spawns: 0,
  buildings: 0,
  deeds: 0,
};

const IS_TUNNEL = typeSet((_, id) => !IS_PLAIN_ROCK[id] && id !== CAVE.lavaWall);
const IS_MADE = typeSet(({ name }, id) => IS_PAVING[id] === 1 || /hole|door|field|lawn|enchanted/.test(name));

/** A spawn point keeps as much ground as the smallest deed has. */
const SPAWN_REACH = 5;

/** Places of one KEPT value: rectangles, or tiles as y · side + x in rising order. */
type Places = [kept: number, places: Rect[] | Int32Array];

/** A world may have no caves yet. */
type Levels = Pick<Meshes, "top"> & Partial<Pick<Meshes, "cave">>;

interface KeptJob extends Levels {
  kept: Layer<"u8">;
  places: Places[];
  /** 1 for each tile of the old map whose gravel is natural, unless all is or none. */
  gravel: Layer<"u8"> | "all" | "none";
  offset: Point;
}

/** The index of the first of the rising `values` that is at least `least`. */
function firstFrom(values: Int32Array, least: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

function mark(tiles: Grid<"u8">, side: number, [kept, places]: Places): void {
  if (Array.isArray(places)) {
    for (const { x, y, width, height } of places.map((place) => overlap(place, tiles))) {
      for (let row = y; row < y + height; row++) {
        tiles.data.fill(kept, indexIn(tiles, x, row), indexIn(tiles, x + width, row));
      }
    }
    return;
  }
  const [first, end] = [tiles.y, tiles.y + tiles.height].map((row) => firstFrom(places, row * side));
  for (const tile of places.subarray(first, end)) {
    const x = tile % side, y = Math.floor(tile / side);
    if (holds(tiles, { x, y })) tiles.data[indexIn(tiles, x, y)] = kept;
  }
}

export const keptStage: Stage<KeptJob> = {
  module: import.meta.url,
  name: "kept",
  start: ({ top, cave, kept, places, gravel, offset }) => (chunk) => {
    const tiles = unfilled("u8", chunk);
    const above = read(top, chunk).data, below = cave && read(cave, chunk).data;
    const natural = typeof gravel === "string"
      ? allocate("u8", above.length).fill(+(gravel === "all"))
      : read(gravel, { ...chunk, x: chunk.x - offset.x, y: chunk.y - offset.y }).data;
    for (let i = 0; i < above.length; i++) {
      const type = typeOf(above[i]);
      const isMade = type === GROUND.gravel ? 1 - natural[i] : IS_MADE[type];
      tiles.data[i] = below && IS_TUNNEL[typeOf(below[i])] ? KEPT.tunnels : isMade * KEPT.paving;
    }
    for (const each of places) mark(tiles, top.width, each);
    write(kept, tiles);
  },
};

type Standing = Pick<Revision, "world" | "old" | "built" | "occupied" | "offset">;

function placesOf({ built, occupied: { items, players, spawns } }: Standing): Places[] {
  return [
    [KEPT.items, items],
    [KEPT.players, players],
    [KEPT.spawns, spawns.map(({ x, y }) => grow({ x, y, ...square(1) }, SPAWN_REACH))],
    [KEPT.buildings, built?.tiles.toSorted() ?? []],
    [KEPT.deeds, built?.deeds ?? []],
  ];
}

export async function findKept(engine: Engine, revision: Standing, { top, cave }: Levels): Promise<Layer<"u8">> {
  const { world, old, offset = { x: 0, y: 0 } } = revision;
  const natural = await findNaturalGravel(engine, world, old.top);
  const gravel = typeof natural === "string" ? natural : await readGravel(engine, natural, 0.5);
  const kept = engine.layer("u8", top);
  await engine.sweep(keptStage, { top, cave, kept, places: placesOf(revision), gravel, offset }, kept, { share: 0.5 });
  if (typeof gravel !== "string") engine.release(gravel);
  return kept;
}

const BLOCK_BITS = 6;
const MOST_BLOCKS = 2048;

/** Gives a function that tells whether a tile is kept, for a caller that asks of many near each other. */
export function keptReader(kept: Layer<"u8">): (x: number, y: number) => boolean {
  const blocks = new Map<number, Grid<"u8">>();
  return (x, y) => {
    const column = x >> BLOCK_BITS, row = y >> BLOCK_BITS;
    const key = (row << 16) | column;
    if (!blocks.has(key)) {
      if (blocks.size === MOST_BLOCKS) blocks.clear();
      const block = { x: column << BLOCK_BITS, y: row << BLOCK_BITS, ...square(1 << BLOCK_BITS) };
      // Not from the arena, since it outlives the caller's task.
      blocks.set(key, { ...block, data: read(kept, block).data.slice() });
    }
    const block = blocks.get(key)!;
    return block.data[indexIn(block, x, y)] !== KEPT.none;
  };
}
