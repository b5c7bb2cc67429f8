// Takes new ore into the old caves, in solid rock that no tunnel touches.
import type { Engine, Stage } from "../compute/stage.ts";
import type { Mark } from "../design/marks.ts";
import { type Grid, indexIn } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow } from "../grid/rect.ts";
import { type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE } from "../wurm/tiles.ts";
import { IS_PLAIN_ROCK } from "./kept.ts";

type CaveMeshes = Pick<Meshes, "cave" | "resources">;

interface CaveJob {
  /** Changed in place. */
  after: CaveMeshes;
  fresh: CaveMeshes;
  kept: Layer<"u8">;
  /** Whether all of the map takes the new ore. If not, only the new islands do, and the veins of the marked ores. */
  everywhere: boolean;
  raised?: Layer<"u8">;
  markedOres: number[];
}

/** Whether a tile is kept, or has a kept one among the eight around it. */
function isBesideKept({ data, width }: Grid<"u8">, i: number): boolean {
  for (let row = i - width; row <= i + width; row += width) if (data[row - 1] | data[row] | data[row + 1]) return true;
  return false;
}

export const caveStage: Stage<CaveJob> = {
  module: import.meta.url,
  name: "revised caves",
  margin: () => 1,
  start: ({ after, fresh, kept, everywhere, raised, markedOres }) => (chunk) => {
    const cave = read(after.cave, chunk), resources = read(after.resources, chunk);
    const newCave = read(fresh.cave, chunk).data, newResources = read(fresh.resources, chunk).data;
    const near = read(kept, grow(chunk, 1));
    const isNew = raised && read(raised, chunk).data;
    for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
      for (let x = chunk.x; x < chunk.x + chunk.width; x++, i++) {
        const type = typeOf(newCave[i]), old = typeOf(cave.data[i]);
        if (type === old || !IS_PLAIN_ROCK[old] || !(everywhere || isNew?.[i] || markedOres.includes(type))) continue;
        if (isBesideKept(near, indexIn(near, x, y))) continue;
        // The floor and the ceiling stay, and so does the half of the resources that belongs to the surface.
        cave.data[i] = (type << 24) | (cave.data[i] & 0xffffff);
        resources.data[i] = (newResources[i] & ~0xffff) | (resources.data[i] & 0xffff);
      }
    }
    write(after.cave, cave);
    write(after.resources, resources);
  },
};

export async function mergeCaves(
  engine: Engine,
  job: Omit<CaveJob, "markedOres">,
  marks: readonly Mark<"ore">[],
): Promise<void> {
  await engine.sweep(caveStage, { ...job, markedOres: marks.map(({ ore }) => CAVE[ore]) }, job.kept, { share: 1 });
}
