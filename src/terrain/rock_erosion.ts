// Rock creeps down slopes that are neither gentle nor cliffs.
// The rule is in shaders/rock_erosion.wgsl and, for the CPU, in assembly/rock_erosion.ts.
import source from "../../shaders/rock_erosion.wgsl" with { type: "text" };
import { kernels } from "../grid/kernels.ts";
import { repeated } from "../compute/passes.ts";
import type { Command } from "../compute/stage.ts";
import type { Size } from "../grid/rect.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const ROCK_EROSION_SETTINGS = [
  "mapHeight",
  "erosionIterations",
  "erosionMinSlope",
  "erosionMaxSlope",
  "erosionMaxSediment",
] as const;

/** A tile's next height depends on its neighbours' choices, and those on their neighbours. */
export const EROSION_REACH = 2;

export interface RockErosion {
  passes: number;
  minSlope: number;
  maxSlope: number;
  /** The part of a drop that moves, in 1/65536. */
  rate: number;
}

export function rockErosionOf(settings: Only<typeof ROCK_EROSION_SETTINGS>): RockErosion {
  return {
    passes: settings.erosionIterations,
    minSlope: Math.floor(settings.erosionMinSlope * ROCK_UNIT),
    maxSlope: Math.ceil(settings.erosionMaxSlope * ROCK_UNIT),
    rate: Math.round(65536 * settings.erosionMaxSediment / settings.mapHeight),
  };
}

export function erodeOnGpu({ passes, minSlope, maxSlope, rate }: RockErosion): Command {
  return { source, dispatches: repeated(["shed", "settle"], passes), params: Int32Array.of(minSlope, maxSlope, rate) };
}

/**
 * Erodes a window in the kernels' memory. Its width must be even: at an odd one, a row's last vector could run on into
 * tiles that still matter.
 */
export function erode(cells: number, flows: number, { width, height }: Size, how: RockErosion): void {
  for (let pass = 0; pass < how.passes; pass++) {
    // Each pass leaves a wider rim of the window wrong, and the next can skip that.
    kernels.erodeRockOnce(cells, flows, width, height, 1 + EROSION_REACH * pass, how.minSlope, how.maxSlope, how.rate);
  }
}
