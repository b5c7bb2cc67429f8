// Takes new ore into the old caves, in solid rock that no tunnel touches.
import { IS_PLAIN_ROCK } from "../caves/ore.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Mark } from "../design/marks.ts";
import { type Region, regionIn, regionMaker } from "../design/region.ts";
import { withArena } from "../grid/arena.ts";
import { blank, type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow } from "../grid/rect.ts";
import { type Meshes, typeOf } from "../wurm/mesh.ts";
import { CAVE } from "../wurm/tiles.ts";

type CaveMeshes = Pick<Meshes, "cave" | "resources">;

interface CaveJob {
  /** Changed in place. */
  after: CaveMeshes;
  fresh: CaveMeshes;
  kept: Layer<"u8">;
  /** Whether all of the map takes the new ore. If not, only the new islands do, and the veins under the marks. */
  everywhere: boolean;
  raised?: Layer<"u8">;
  marks: readonly Mark<"ore">[];
}

/** Whether a tile is kept, or has a kept one among the eight around it. */
function isBesideKept({ data, width }: Grid<"u8">, i: number): boolean {
  for (let row = i - width; row <= i + width; row += width) if (data[row - 1] | data[row] | data[row + 1]) return true;
  return false;
}

/** Sets a tile of `taken` where a mark asks for the ore that the tile has in `fresh`. */
function takeVeins(taken: Grid<"u8">, fresh: Int32Array, region: Region, ore: number): void {
  // Whatever its noise, the region is no farther out than this.
  const depths = regionIn({ ...region, waves: [] }, taken);
  for (const [row, y] of depths ? rowsOf(depths) : []) {
    for (let k = 0, i = indexIn(taken, depths!.x, y); k < row.length; k++, i++) {
      if (row[k] >= -region.wander && typeOf(fresh[i]) === ore) taken.data[i] = 1;
    }
  }
}

export const caveStage: Stage<CaveJob> = {
  module: import.meta.url,
  name: "revised caves",
  margin: () => 1,
  start({ after, fresh, kept, everywhere, raised, marks }) {
    const regionOf = regionMaker(kept.width, 0n);
    const regions = marks.map((mark) => regionOf({ edge: "exact", ...mark }));
    return (chunk) => {
      const cave = read(after.cave, chunk), resources = read(after.resources, chunk);
      const newCave = read(fresh.cave, chunk).data, newResources = read(fresh.resources, chunk).data;
      const near = read(kept, grow(chunk, 1));
      const taken = raised ? read(raised, chunk) : blank("u8", chunk);
      if (everywhere) taken.data.fill(1);
      else regions.forEach((region, n) => withArena(() => takeVeins(taken, newCave, region, CAVE[marks[n].ore])));
      for (let y = chunk.y, i = 0; y < chunk.y + chunk.height; y++) {
        for (let x = chunk.x; x < chunk.x + chunk.width; x++, i++) {
          const type = typeOf(newCave[i]), old = typeOf(cave.data[i]);
          if (type === old || !taken.data[i] || !IS_PLAIN_ROCK[old] || isBesideKept(near, indexIn(near, x, y))) {
            continue;
          }
          // The floor and the ceiling stay, and so does the half of the resources that belongs to the surface.
          cave.data[i] = (type << 24) | (cave.data[i] & 0xffffff);
          resources.data[i] = (newResources[i] & ~0xffff) | (resources.data[i] & 0xffff);
        }
      }
      write(after.cave, cave);
      write(after.resources, resources);
    };
  },
};

export async function mergeCaves(engine: Engine, job: CaveJob): Promise<void> {
  await engine.sweep(caveStage, job, job.kept, { share: 1 });
}
