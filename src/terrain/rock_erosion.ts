// Rock creeps down slopes that are neither gentle nor cliffs.
// The rule is in shaders/rock_erosion.wgsl and its twin assembly/rock_erosion.ts.
import shader from "../../shaders/rock_erosion.wgsl" with { type: "text" };
import { flowWords, inKernelMemory, kernels } from "../compute/kernels.ts";
import { repeated, type Round, runPasses } from "../compute/passes.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const ROCK_EROSION_SETTINGS = [
  "mapHeight",
  "erosionIterations",
  "erosionMinSlope",
  "erosionMaxSlope",
  "erosionMaxSediment",
] as const;
export type RockErosionSettings = Only<typeof ROCK_EROSION_SETTINGS>;

/** A tile's next height depends on its neighbours' choices, and those on their neighbours. */
const REACH = 2;

interface Erosion {
  minSlope: number;
  maxSlope: number;
  /** The part of a drop that moves, in 1/65536. */
  rate: number;
}

function erode({ data, width, height }: Grid<"i32">, { minSlope, maxSlope, rate, passes }: Erosion & Round): void {
  inKernelMemory([data, flowWords(width)], ([cells, flows]) => {
    for (let pass = 0; pass < passes; pass++) {
      // Each pass leaves a wider rim of the window wrong, and the next need not visit that.
      kernels.erodeRockOnce(cells, flows, width, height, 1 + REACH * pass, minSlope, maxSlope, rate);
    }
  });
}

const margin = ({ passes }: Round): number => REACH * passes;

export const rockErosionStage: Stage<Erosion & Round> = {
  module: import.meta.url,
  name: "rock erosion",
  margin,
  start: (job) => (chunk) => {
    // At an odd width, a row's last vector could run on into tiles of the next row that still matter.
    const rock = read(job.from, grow({ ...chunk, width: even(chunk.width) }, margin(job)), WALL);
    erode(rock, job);
    write(job.to, rock, chunk);
  },
  onGpu: (job, chunk) => ({
    shader,
    dispatches: repeated(["shed", "settle"], job.passes),
    params: Int32Array.of(job.minSlope, job.maxSlope, job.rate),
    window: read(job.from, grow(chunk, margin(job)), WALL),
    output: job.to,
  }),
};

export function erodeRock(engine: Engine, rock: Layer<"i32">, settings: RockErosionSettings): Promise<Layer<"i32">> {
  const erosion: Erosion = {
    minSlope: Math.floor(settings.erosionMinSlope * ROCK_UNIT),
    maxSlope: Math.ceil(settings.erosionMaxSlope * ROCK_UNIT),
    rate: Math.round(65536 * settings.erosionMaxSediment / settings.mapHeight),
  };
  return runPasses(engine, rockErosionStage, erosion, rock, { passes: settings.erosionIterations, reach: REACH });
}
