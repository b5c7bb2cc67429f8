// Goes to and fro among the few blocks that have a cave, on one thread, since a floor depends on all of its tunnel.
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { withArena } from "../../grid/arena.ts";
import { blank, indexIn } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow, overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { IS_ENTRANCE } from "../../wurm/caves.ts";
import { type Meshes, typeOf } from "../../wurm/mesh.ts";
import { IS_OPEN_CAVE } from "../../wurm/tiles.ts";

/** What is known of the system of caves that a tile belongs to, as bits. */
export const Trait = {
  /** It was dug for a mark, and is finished. */
  built: 1,
  /** It has an entrance that the pictures give whole, as a played world's do. */
  played: 2,
  drawn: 4,
  /** It has a lip that is deep enough for ships, or one that is not. */
  wet: 8,
  dry: 16,
  hasExit: 32,
} as const;

/** Whether a tile's cave is held to the rules for new ones. A played world's may break them, and loses nothing. */
export function isNew(traits: number): boolean {
  return (traits & (Trait.built | Trait.played | Trait.drawn)) === Trait.drawn;
}

export interface CaveLayers extends Meshes {
  traits: Layer<"u8">;
}

/** The words of a block and of the tiles round it. */
export interface Window extends Record<keyof Meshes, Int32Array> {
  block: Rect;
  width: number;
  traits: Uint8Array;
}

/** Changes a tile of a cave or an entrance, its corners or the tiles beside it. `i` is its index in the window. */
export type Visit = (window: Window, i: number, x: number, y: number) => void;

const MARGIN = 2;

function isCave(top: number, cave: number): boolean {
  return Boolean(IS_OPEN_CAVE[typeOf(cave)] || IS_ENTRANCE[typeOf(top)]);
}

/** Clears the traits, and gives its chunk if that has a cave. */
export const caveBlocksStage: Stage<Pick<CaveLayers, "top" | "cave" | "traits">, Rect[]> = {
  module: import.meta.url,
  name: "cave blocks",
  start: (job) => (chunk) => {
    write(job.traits, blank("u8", chunk));
    const top = read(job.top, chunk).data;
    return read(job.cave, chunk).data.some((word, i) => isCave(top[i], word)) ? [chunk] : [];
  },
};

/** Visits a block until its caves stay as they are, and says whether they changed. */
function settleBlock(layers: CaveLayers, block: Rect, visit: Visit): boolean {
  const rect = grow(block, MARGIN);
  const [top, rock, cave, resources] = [layers.top, layers.rock, layers.cave, layers.resources]
    .map((layer) => read(layer, rect));
  const traits = read(layers.traits, rect);
  const words = { top: top.data, rock: rock.data, cave: cave.data, resources: resources.data };
  const window = { ...words, block, width: rect.width, traits: traits.data };
  const tiles: number[] = [];
  for (let y = block.y; y < block.y + block.height; y++) {
    for (let i = indexIn(cave, block.x, y), end = i + block.width; i < end; i++) {
      if (isCave(top.data[i], cave.data[i]) && !(traits.data[i] & Trait.built)) tiles.push(i);
    }
  }
  const before = cave.data.slice(), traitsBefore = traits.data.slice();
  let rounds = 0;
  do {
    before.set(cave.data);
    traitsBefore.set(traits.data);
    for (const i of tiles) visit(window, i, rect.x + i % rect.width, rect.y + Math.floor(i / rect.width));
    // A change runs far in the direction of the visit, and one tile against it.
    tiles.reverse();
    rounds++;
  } while (cave.data.some((word, i) => word !== before[i] || traits.data[i] !== traitsBefore[i]));
  write(layers.top, top);
  write(layers.cave, cave);
  write(layers.resources, resources);
  write(layers.traits, traits);
  return rounds > 1;
}

/** Visits every tile that is not built, and again wherever a neighbouring block has changed, until nothing does. */
export async function settle(engine: Engine, layers: CaveLayers, blocks: Rect[], visit: Visit): Promise<void> {
  const waiting = new Set(blocks);
  for (const block of waiting) {
    waiting.delete(block);
    const hasChanged = withArena(() => settleBlock(layers, block, visit));
    const touches = (other: Rect): boolean => other !== block && tilesIn(overlap(other, grow(block, MARGIN))) > 0;
    if (hasChanged) blocks.filter(touches).forEach((other) => waiting.add(other));
    await nextTurn();
    engine.advance(0);
  }
}
