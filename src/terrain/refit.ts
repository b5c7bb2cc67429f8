// Stretching the fractured rock so that its highest point is mapHeight, as Kenabil's generator does.
import type { Engine, Stage } from "../compute/stage.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";
import { type Scale, scale } from "./rock.ts";

export const REFIT_SETTINGS = ["refit", "shape", "erosionFracture", "mapHeight"] as const;
export type RefitSettings = Only<typeof REFIT_SETTINGS>;

export function isRefitted({ refit, shape, erosionFracture }: RefitSettings): boolean {
  // The other shapes set their own heights.
  return erosionFracture > 0 && (refit === "always" || (refit === "auto" && shape === "noise"));
}

export const refitStage: Stage<Scale & { rock: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "refit",
  start: (job) => (chunk) => {
    const rock = read(job.rock, chunk);
    scale(rock, job);
    write(job.rock, rock);
  },
};

/** Changes the rock in place. */
export async function refit(
  engine: Engine,
  rock: Layer<"i32">,
  highest: number,
  { mapHeight }: RefitSettings,
): Promise<void> {
  const ceiling = mapHeight * ROCK_UNIT;
  // Stretching nearly flat ground would turn the fracture noise itself into mountains.
  if (highest < ceiling / 16) return;
  const factor = ceiling / (highest - 2 * ROCK_UNIT);
  await engine.sweep(refitStage, { rock, factor, ceiling }, rock, { share: 1 });
}
