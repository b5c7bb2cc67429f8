// The steps that a run can have, and what each is expected to cost.
import type { Costs } from "../compute/progress.ts";
import type { Settings } from "../settings/table.ts";

/** About how many nanoseconds a tile each takes on one core. Only the ratios matter, and only to the progress bar. */
function costs(settings: Settings): Record<Step, number> {
  return {
    "checks": 1,
    "paint": 20,
    "shape": { noise: 40 + 5 * settings.heightMapIterations, continents: 200, landslide: 100 }[settings.shape],
    "rock erosion": 5 + 2 * settings.erosionIterations,
    "fracture": 25,
    "valleys": 80,
    "dirt": 10,
    "land slide": 60,
    "dirt erosion": 5 + 5 * settings.dirtErosionIterations,
    "rivers": 30,
    "heightmap.png": 40,
    "ore": 35,
    "biomes": settings.forestCover > 0 ? 160 : 100,
    "playability": 40,
    "pictures": 160,
    "saving": 20,
  };
}

export type Step =
  | "checks"
  | "paint"
  | "shape"
  | "rock erosion"
  | "fracture"
  | "valleys"
  | "dirt"
  | "land slide"
  | "dirt erosion"
  | "rivers"
  | "heightmap.png"
  | "ore"
  | "biomes"
  | "playability"
  | "pictures"
  | "saving";

export function costsOf(settings: Settings, steps: readonly Step[]): Costs<Step> {
  return Object.fromEntries(Object.entries(costs(settings)).filter(([step]) => steps.includes(step as Step)));
}
