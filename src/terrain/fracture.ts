// Random vertical noise, strongest on the peaks. The rule is in shaders/fracture.wgsl and assembly/rock.ts.
import source from "../../shaders/fracture.wgsl" with { type: "text" };
import type { Command } from "../compute/stage.ts";
import type { Grid } from "../grid/grid.ts";
import { changeInKernel, kernels } from "../grid/kernels.ts";
import { randomKey } from "../grid/random.ts";
import type { Point } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const FRACTURE_SETTINGS = [
  "mapHeight",
  "fractureSeed",
  "moreLand",
  "erosionFracture",
  "heightMapPeaks",
] as const;
type FractureSettings = Only<typeof FRACTURE_SETTINGS>;

export interface Fracture {
  key: number;
  /** Where the peaks band starts. */
  peaks: number;
  /** The whole width of the noise in that band, and below it. */
  strong: number;
  weak: number;
  floor: number;
  ceiling: number;
  /** Added to a tile's position before it is hashed. */
  origin: Point;
}

export function fractureOf(settings: FractureSettings, origin: Point = { x: 0, y: 0 }): Fracture | undefined {
  if (settings.erosionFracture === 0) return undefined;
  const ceiling = settings.mapHeight * ROCK_UNIT;
  const span = (strength: number): number => Math.ceil(settings.erosionFracture * strength * ROCK_UNIT);
  return {
    key: randomKey(settings.fractureSeed, "fracture"),
    peaks: Math.ceil(ceiling * (100 - settings.heightMapPeaks) / 100),
    strong: span(5),
    weak: span(0.5),
    floor: settings.moreLand ? -WALL : 0,
    ceiling,
    origin,
  };
}

export function fractureOnGpu({ key, peaks, strong, weak, floor, ceiling, origin }: Fracture): Command {
  const params = Int32Array.of(key, peaks, strong, weak, floor, ceiling, origin.x, origin.y);
  return { source, dispatches: ["fracture"], params };
}

export function fracture({ data, x, y, width, height }: Grid<"i32">, how: Fracture): void {
  const { key, peaks, strong, weak, floor, ceiling, origin } = how;
  const place = [origin.x + x, origin.y + y, width, height] as const;
  changeInKernel([data], ([cells]) => kernels.fractureRock(cells, ...place, key, peaks, strong, weak, floor, ceiling));
}
