// Dirt washes toward lower dirt, across a little bare rock if need be.
// The rule is in shaders/dirt_erosion.wgsl and, for the CPU, in assembly/dirt_erosion.ts.
import source from "../../shaders/dirt_erosion.wgsl" with { type: "text" };
import { wgslConstants } from "../compute/device.ts";
import { flowWords, inKernelMemory, kernelGrid, kernels } from "../grid/kernels.ts";
import { repeated, type Round, runPasses } from "../compute/passes.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { crop, type Grid } from "../grid/grid.ts";
import { type Layer, readInto, write } from "../grid/layer.ts";
import { even, grow, overlap, type Rect, tilesIn, whole } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const DIRT_EROSION_SETTINGS = ["dirtErosionIterations", "snowHeight"] as const;
type DirtErosionSettings = Only<typeof DIRT_EROSION_SETTINGS>;

const BARE_STEPS = 3;
/** How far one pass sees, in tiles. */
export const WASH_REACH = BARE_STEPS + 2;

interface Erosion extends Round {
  rock: Layer<"i32">;
  snowLine: number;
}

function eroded(job: Erosion, chunk: Rect): Grid<"i32"> {
  const window = grow(chunk, margin(job));
  const { width, height } = window;
  const tiles = tilesIn(window);
  return inKernelMemory([tiles, tiles, tiles, tiles, flowWords(window)], ([cells, bedrock, spare, walkers, flows]) => {
    const dirt = kernelGrid("i32", cells, window);
    readInto(job.from, dirt);
    readInto(job.rock, kernelGrid("i32", bedrock, window), WALL);
    let levels = cells, next = spare;
    kernels.toLevels(levels, next, bedrock, tiles);
    for (let pass = 0; pass < job.passes; pass++) {
      const inset = BARE_STEPS + 1 + WASH_REACH * pass;
      kernels.erodeDirtOnce(levels, next, bedrock, walkers, flows, width, height, inset, job.snowLine, BARE_STEPS);
      [levels, next] = [next, levels];
    }
    kernels.toDirt(levels, cells, bedrock, tiles);
    return crop(dirt, chunk);
  });
}

const shader = wgslConstants({ BARE_STEPS }) + source;

/** The outermost tiles do not give, since a walk from there could leave the window; so it is wider by a walk. */
const margin = ({ passes }: Round): number => even(WASH_REACH * passes + BARE_STEPS);

export const dirtErosionStage: Stage<Erosion> = {
  module: import.meta.url,
  name: "dirt erosion",
  margin,
  shader: {
    record: (job, chunk) => ({
      // Beyond the map nothing moves, so the rim that a walk looks at is enough there.
      window: overlap(grow(chunk, margin(job)), grow(whole(job.to), BARE_STEPS + 1)),
      commands: [
        { upload: job.from, into: "cells", outside: 0, narrow: true },
        { upload: job.rock, into: "bedrock", outside: WALL },
        { source: shader, dispatches: repeated(["shed", "settle"], job.passes), params: Int32Array.of(job.snowLine) },
        { download: 16 },
      ],
    }),
    cpu: (job, chunk) => [eroded(job, chunk)],
  },
  start: ({ to }) => (_, [dirt]) => write(to, dirt),
};

export async function erodeDirt(
  engine: Engine,
  rock: Layer<"i32">,
  dirt: Layer<"i32">,
  settings: DirtErosionSettings,
): Promise<Layer<"i32">> {
  const erosion = { rock, snowLine: settings.snowHeight * ROCK_UNIT };
  const passes = settings.dirtErosionIterations;
  if (passes === 0) return dirt;
  return (await runPasses(engine, dirtErosionStage, erosion, dirt, { passes, reach: WASH_REACH })).layer;
}
