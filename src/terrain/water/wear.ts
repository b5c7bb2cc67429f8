// The tiles take the plan's heights, and the coast stays where it is.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { copyRect, type Grid, indexIn, rowsOf, unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { rangeOf } from "../../grid/range.ts";
import { grow, overlap, type Rect } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { ROCK_UNIT } from "../../heights/units.ts";

/** On the coast, land this high above the water may double its height. */
const SHORE_RISE = 20;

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

function wearRow(rock: Int32Array, worn: Float32Array, inland: Float32Array, { water, strength }: Wear): void {
  for (let i = 0; i < rock.length; i++) {
    if (inland[i] <= 0) continue;
    const given = (rock[i] - water) / ROCK_UNIT;
    // Beside the sea, land may sink almost to the water, but it rises only by degrees.
    const coastal = given <= 0 ? given : clamp(worn[i], given / (1 + given), given * (1 + given / SHORE_RISE));
    const wanted = coastal + smoothstep(0.8, 1, inland[i]) * (Math.max(0.5, worn[i]) - coastal);
    rock[i] += Math.floor(strength * smoothstep(0, 0.3, inland[i]) * ROCK_UNIT * (wanted - given) + 0.5);
  }
}

export const wearStage: Stage<Wear> = {
  module: import.meta.url,
  name: "wear",
  start: (job) => (chunk) => {
    if (!hasLand(job, chunk)) return;
    const rock = read(job.rock, chunk);
    const worn = resampledGrid(job.worn, job.rock, chunk), inland = resampledGrid(job.inland, job.rock, chunk);
    for (const [row, y] of rowsOf(rock)) {
      const start = indexIn(chunk, chunk.x, y);
      wearRow(row, worn.subarray(start), inland.subarray(start), job);
    }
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
