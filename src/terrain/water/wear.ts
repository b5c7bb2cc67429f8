// The tiles take the plan's heights, and the coast stays where it is.
import type { Stage } from "../../compute/stage.ts";
import { copyRect, type Grid, unfilled } from "../../grid/grid.ts";
import { changeInKernel, kernels } from "../../grid/kernels.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { rangeOf } from "../../grid/range.ts";
import { grow, overlap, type Rect } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";

export interface Wear {
  rock: Layer<"i32">;
  /** Heights above the water, over the whole map. */
  worn: Grid<"f32">;
  /** On the same grid: 0 at sea, and 1 a few cells from it. */
  inland: Grid<"f32">;
  water: number;
  /** From 0 to 1. */
  strength: number;
}

export const wearStage: Stage<Wear> = {
  module: import.meta.url,
  name: "wear",
  start: (job) => (chunk) => {
    if (!hasLand(job, chunk)) return;
    const rock = read(job.rock, chunk);
    const worn = resampledGrid(job.worn, job.rock, chunk), inland = resampledGrid(job.inland, job.rock, chunk);
    changeInKernel(
      [rock.data, worn, inland],
      ([at, planned, ways]) => kernels.wearRock(at, planned, ways, worn.length, job.water, job.strength),
    );
    write(job.rock, rock);
  },
};

/** Whether any cell that the chunk's tiles depend on is near land. */
function hasLand({ inland, rock }: Wear, { x, y, width, height }: Rect): boolean {
  const across = inland.width / rock.width, down = inland.height / rock.height;
  const under = {
    x: Math.floor(x * across),
    y: Math.floor(y * down),
    width: Math.ceil(width * across),
    height: Math.ceil(height * down),
  };
  const cells = overlap(inland, grow(under, 4));
  const part = unfilled("f32", cells);
  copyRect(inland, part, cells);
  return rangeOf(part.data).highest > 0;
}
