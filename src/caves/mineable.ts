// Where the rock is high enough for players to mine.
import type { Engine, Stage } from "../compute/stage.ts";
import { rowOf, rowsOf, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { square } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { TOO_DEEP_TO_MINE } from "../wurm/mesh.ts";
import { BLOCK } from "./blocks.ts";

export interface Mineable {
  /** 1 for each such tile. */
  layer: Layer<"u8">;
  /** How many there are in each block of veins, in reading order. */
  counts: number[];
}

function flagRow(rock: Int32Array, floor: number, out: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < out.length; i++) count += out[i] = (floor - rock[i]) >>> 31;
  return count;
}

export const mineableStage: Stage<{ rock: Layer<"i32">; layer: Layer<"u8">; floor: number }, number> = {
  module: import.meta.url,
  name: "mineable",
  start: ({ rock, layer, floor }) => (chunk) => {
    const heights = read(rock, chunk);
    const flags = unfilled("u8", chunk);
    const count = rowsOf(flags).reduce((sum, [row, y]) => sum + flagRow(rowOf(heights, y), floor, row), 0);
    write(layer, flags);
    return count;
  },
};

export async function findMineable(engine: Engine, rock: Layer<"i32">, waterHeight: number): Promise<Mineable> {
  const layer = engine.layer("u8", rock);
  const job = { rock, layer, floor: (waterHeight + TOO_DEEP_TO_MINE) * ROCK_UNIT };
  return { layer, counts: await engine.sweep(mineableStage, job, rock, { share: 1, chunk: square(BLOCK) }) };
}
