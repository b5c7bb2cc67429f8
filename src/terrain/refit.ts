// Stretching the fractured rock so that its highest point is mapHeight, as Kenabil's generator does.
import type { Engine } from "../compute/stage.ts";
import type { Layer } from "../grid/layer.ts";
import { highestOf } from "../heights/survey.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";
import { scaleStage } from "./rock.ts";

export const REFIT_SETTINGS = ["refit", "shape", "erosionFracture", "mapHeight"] as const;
export type RefitSettings = Only<typeof REFIT_SETTINGS>;

export function isRefitted({ refit, shape, erosionFracture }: RefitSettings): boolean {
  // The other shapes set their own heights.
  return erosionFracture > 0 && (refit === "always" || (refit === "auto" && shape === "noise"));
}

/** Changes the rock in place. */
export async function refit(engine: Engine, rock: Layer<"i32">, { mapHeight }: RefitSettings): Promise<void> {
  const ceiling = mapHeight * ROCK_UNIT;
  const highest = await highestOf(engine, rock);
  // Stretching nearly flat ground would turn the fracture noise itself into mountains.
  if (highest < ceiling / 16) return;
  const factor = ceiling / (highest - 2 * ROCK_UNIT);
  await engine.sweep(scaleStage, { from: rock, to: rock, factor, ceiling }, rock, { share: 1 });
}
