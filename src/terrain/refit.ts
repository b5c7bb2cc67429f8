// Fitting the rock to a height: stretched up to mapHeight, kept under a measured summit, or sunk under its dirt.
import type { Engine, Stage } from "../compute/stage.ts";
import { changeInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { setting } from "../heights/reading.ts";
import { measureHeights } from "../heights/statistics.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const REFIT_SETTINGS = ["refit", "shape", "erosionFracture", "mapHeight"] as const;
type RefitSettings = Only<typeof REFIT_SETTINGS>;

const NOTICEABLE_STRETCH = 1.25;

export const refitStage: Stage<{ rock: Layer<"i32">; factor: number; ceiling: number }> = {
  module: import.meta.url,
  name: "refit",
  start: (job) => (chunk) => {
    const rock = read(job.rock, chunk);
    changeInKernel([rock.data], ([cells]) => kernels.scaleRock(cells, rock.data.length, job.factor, job.ceiling, WALL));
    write(job.rock, rock);
  },
};

export function isRefitted({ refit, shape, erosionFracture }: RefitSettings): boolean {
  // The other shapes set their own heights.
  return erosionFracture > 0 && (refit === "always" || (refit === "auto" && shape === "noise"));
}

/** Changes the rock in place. `source` is the heightmap that it came from, if any. */
export async function refit(
  engine: Engine,
  { rock, peak }: { rock: Layer<"i32">; peak: number },
  { mapHeight, refit: asked }: RefitSettings,
  source?: string,
): Promise<void> {
  const ceiling = mapHeight * ROCK_UNIT;
  // Stretching nearly flat ground would turn the fracture noise itself into mountains.
  if (peak < ceiling / 16) return;
  const factor = ceiling / (peak - 2 * ROCK_UNIT);
  if (source && asked === "auto" && factor > NOTICEABLE_STRETCH) {
    engine.warn(
      `The heights of ${source} are stretched ${factor.toFixed(2)} times to reach mapHeight, which moves its coast. ` +
        `${setting("refit", "never")} keeps them.`,
    );
  }
  await engine.sweep(refitStage, { rock, factor, ceiling }, rock, { share: 1 });
}

export const flatteningStage: Stage<{ rock: Layer<"i32">; water: number; factor: number }> = {
  module: import.meta.url,
  name: "flattening",
  start: ({ rock, water, factor }) => (chunk) => {
    const heights = read(rock, chunk);
    const { data } = heights;
    for (let i = 0; i < data.length; i++) if (data[i] > water) data[i] = water + Math.floor((data[i] - water) * factor);
    write(rock, heights);
  },
};

/** Scales the land down, in place, until none is over `summit` above the water. The coast stays, and no peak is cut flat. */
export async function keepUnder(
  engine: Engine,
  rock: Layer<"i32">,
  summit: number,
  waterHeight: number,
): Promise<void> {
  const { width, height } = rock;
  const { highest } = await measureHeights(engine, { width, height, origin: "script", layer: rock }, { share: 0.5 });
  const water = waterHeight * ROCK_UNIT;
  const factor = summit * ROCK_UNIT / (highest.height - water);
  if (factor > 0 && factor < 1) await engine.sweep(flatteningStage, { rock, water, factor }, rock, { share: 0.5 });
}

/** Lowers the rock by the depth of its dirt. Measured heights are the surface's, and dirt on top would move the coast. */
export const beddingStage: Stage<{ rock: Layer<"i32">; dirt: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "bedding",
  start: ({ rock, dirt }) => (chunk) => {
    const bed = read(rock, chunk);
    const depths = read(dirt, chunk).data;
    for (let i = 0; i < depths.length; i++) bed.data[i] -= depths[i] * ROCK_UNIT;
    write(rock, bed);
  },
};
