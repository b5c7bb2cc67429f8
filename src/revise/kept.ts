// The tiles that a revision leaves alone, with their corners, because players made something there.
import type { Engine, Stage } from "../compute/stage.ts";
import { ourFiles } from "../folder/world_folder.ts";
import { type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { holds, overlap, square } from "../grid/rect.ts";
import { ORES } from "../caves/ore.ts";
import { MESH_FILES, type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE, GROUND, IS_PAVING, typeSet } from "../wurm/tiles.ts";
import type { Built } from "../wurm/zones.ts";
import type { Revision } from "./copy.ts";

/** The values of the layer. A later one covers an earlier. */
export const KEPT = { none: 0, tunnels: 1, paving: 2, buildings: 3, deeds: 4 } as const;

/** How many tiles a design would have changed, had players not made something there. */
export interface Spared {
  /** Open caves, entrances, and walls that are reinforced or clad. */
  tunnels: number;
  /** With fields, lawns and enchanted ground. */
  paving: number;
  /** With fences and bridges. */
  buildings: number;
  deeds: number;
}

export const NOTHING_SPARED: Readonly<Spared> = { tunnels: 0, paving: 0, buildings: 0, deeds: 0 };

const NATURAL_WALLS: number[] = [CAVE.wall, ...Object.values(ORES)];
/** Rock that nobody has dug, strengthened or faced, and that may become any ore. */
export const IS_PLAIN_ROCK = typeSet((_, id) => NATURAL_WALLS.includes(id));

const IS_TUNNEL = typeSet((_, id) => !IS_PLAIN_ROCK[id] && id !== CAVE.lavaWall);
const IS_MADE = typeSet(({ name }, id) => IS_PAVING[id] === 1 || /hole|door|field|lawn|enchanted/.test(name));

interface KeptJob extends Pick<Meshes, "top" | "cave"> {
  kept: Layer<"u8">;
  built?: Built;
  /** Scree and shingle are gravel too, and nothing tells them from a path but knowing that nobody has played. */
  isUnplayed: boolean;
}

export const keptStage: Stage<KeptJob> = {
  module: import.meta.url,
  name: "kept",
  start({ top, cave, kept, built, isUnplayed }) {
    const isMade = IS_MADE.with(GROUND.gravel, +!isUnplayed);
    return (chunk) => {
      const tiles = unfilled("u8", chunk);
      const { data } = tiles;
      const above = read(top, chunk).data, below = read(cave, chunk).data;
      for (let i = 0; i < data.length; i++) {
        data[i] = IS_TUNNEL[typeOf(below[i])] ? KEPT.tunnels : isMade[typeOf(above[i])] * KEPT.paving;
      }
      for (const tile of built?.tiles ?? []) {
        const x = tile % top.width, y = Math.floor(tile / top.width);
        if (holds(chunk, { x, y })) data[indexIn(chunk, x, y)] = KEPT.buildings;
      }
      for (const deed of built?.deeds ?? []) {
        const { x, y, width, height } = overlap(deed, chunk);
        for (let row = y; row < y + height; row++) {
          data.fill(KEPT.deeds, indexIn(chunk, x, row), indexIn(chunk, x + width, row));
        }
      }
      write(kept, tiles);
    };
  },
};

export async function findKept(
  engine: Engine,
  { world, built }: Revision,
  { top, cave }: Meshes,
): Promise<Layer<"u8">> {
  const ours = await ourFiles(engine, world, (name) => name === MESH_FILES.top);
  const kept = engine.layer("u8", top);
  await engine.sweep(keptStage, { top, cave, kept, built, isUnplayed: ours.length > 0 }, kept, { share: 1 });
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
