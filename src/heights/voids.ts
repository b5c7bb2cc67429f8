// Filling the samples that a file has no height for. The map is halved until no void is left, each sample being the
// mean of those below it that have a height. On the way back, each void takes its height from the level above. So a
// small void follows its rim closely, a large one is smooth, and no step needs more than a window.
import type { Engine, Stage } from "../compute/stage.ts";
import { blank, type Grid, indexIn, rowOf, rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow } from "../grid/rect.ts";
import { isSmall } from "./field.ts";
import { LARGEST_HEIGHT } from "./units.ts";

/** What elevation files use for "no data", whether or not they say so. */
const USUAL_MARKS = [-9999, -32767, -32768];

interface Levels {
  fine: Layer<"f32">;
  coarse: Layer<"f32">;
}

export const markVoidsStage: Stage<Layer<"f32">, number> = {
  module: import.meta.url,
  name: "mark voids",
  start: (layer) => (chunk) => {
    const grid = read(layer, chunk);
    const { data } = grid;
    let voids = 0;
    for (let i = 0; i < data.length; i++) {
      if (Math.abs(data[i]) <= LARGEST_HEIGHT && (data[i] >= 0 || !USUAL_MARKS.includes(data[i]))) continue;
      data[i] = NaN;
      voids++;
    }
    if (voids > 0) write(layer, grid);
    return voids;
  },
};

/** Gives the number of voids that are left in the chunk of `coarse`. */
export const halveStage: Stage<Levels, number> = {
  module: import.meta.url,
  name: "halve",
  start: ({ fine, coarse }) => (chunk) => {
    const below = read(fine, { x: 2 * chunk.x, y: 2 * chunk.y, width: 2 * chunk.width, height: 2 * chunk.height }, NaN);
    const means = blank("f32", chunk);
    let voids = 0;
    for (const [row, y] of rowsOf(means)) voids += halveRow(rowOf(below, 2 * y), rowOf(below, 2 * y + 1), row);
    write(coarse, means);
    return voids;
  },
};

function halveRow(north: Float32Array, south: Float32Array, means: Float32Array): number {
  let voids = 0;
  for (let x = 0; x < means.length; x++) {
    let sum = 0, count = 0;
    for (let corner = 0; corner < 4; corner++) {
      const height = (corner < 2 ? north : south)[2 * x + (corner & 1)];
      if (Number.isNaN(height)) continue;
      sum += height;
      count++;
    }
    means[x] = sum / count;
    if (count === 0) voids++;
  }
  return voids;
}

export const patchStage: Stage<Levels> = {
  module: import.meta.url,
  name: "patch",
  start: ({ fine, coarse }) => (chunk) => {
    const grid = read(fine, chunk);
    if (!grid.data.includes(NaN)) return;
    const half = { x: chunk.x >> 1, y: chunk.y >> 1, width: (chunk.width >> 1) + 1, height: (chunk.height >> 1) + 1 };
    const above = read(coarse, grow(half, 1), "nearest");
    for (const [row, y] of rowsOf(grid)) {
      for (let i = 0; i < row.length; i++) if (Number.isNaN(row[i])) row[i] = between(above, chunk.x + i, y);
    }
    write(fine, grid);
  },
};

/** A fine sample is a quarter of the way from its own coarse one to the next. */
function between(coarse: Grid<"f32">, x: number, y: number): number {
  const { data, width } = coarse;
  const i = indexIn(coarse, x >> 1, y >> 1);
  const across = x & 1 ? 1 : -1, down = y & 1 ? width : -width;
  return (9 * data[i] + 3 * data[i + across] + 3 * data[i + down] + data[i + across + down]) / 16;
}

/** In place. At least one sample must have a height. */
export async function fillVoids(engine: Engine, fine: Layer<"f32">): Promise<void> {
  const coarse = engine.layer("f32", { width: Math.ceil(fine.width / 2), height: Math.ceil(fine.height / 2) });
  const local = isSmall(fine);
  const left = await engine.sweep(halveStage, { fine, coarse }, coarse, { local });
  if (left.some((count) => count > 0)) await fillVoids(engine, coarse);
  await engine.sweep(patchStage, { fine, coarse }, fine, { local });
  engine.release(coarse);
}

/** Makes every void NaN, and gives their number. */
export async function markVoids(engine: Engine, layer: Layer<"f32">): Promise<number> {
  const counts = await engine.sweep(markVoidsStage, layer, layer, { local: isSmall(layer) });
  return counts.reduce((sum, count) => sum + count);
}
