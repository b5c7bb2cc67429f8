// From a shape to weathered rock. Scaling, erosion and fracture are done together on each chunk.
import scaleSource from "../../shaders/scale.wgsl" with { type: "text" };
import { wgslConstants } from "../compute/device.ts";
import { type Round, runPasses } from "../compute/passes.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { copyRect, crop, type Grid } from "../grid/grid.ts";
import { flowWords, inKernelMemory, kernelGrid, kernels } from "../grid/kernels.ts";
import { type Layer, read, readInto, write } from "../grid/layer.ts";
import { rangeOf } from "../grid/range.ts";
import { even, grow, overlap, type Rect, tilesIn, whole } from "../grid/rect.ts";
import { ROCK_UNIT, SHAPE_TOP, WALL } from "../heights/units.ts";
import { type Fracture, fracture, fractureOnGpu } from "./fracture.ts";
import { erode, erodeOnGpu, EROSION_REACH, type RockErosion } from "./rock_erosion.ts";

/** Any of the three, which are done in this order. */
export interface Weathering {
  /** Given if the rock starts as a shape. */
  mapHeight?: number;
  erosion?: RockErosion;
  fracture?: Fracture;
}

type WeatherJob = Weathering & Round<"u16">;

/** The part of the work that falls to one round. */
function shareOf({ mapHeight, erosion, fracture, first, passes }: WeatherJob): Weathering {
  return {
    mapHeight: first === 0 ? mapHeight : undefined,
    erosion: erosion && { ...erosion, passes },
    fracture: first + passes === (erosion?.passes ?? 0) ? fracture : undefined,
  };
}

/** The chunk's rock after a round's scaling and erosion. */
function eroded(job: WeatherJob, chunk: Rect): Grid<"i32"> {
  const { mapHeight, erosion } = shareOf(job);
  const window = grow({ ...chunk, width: even(chunk.width) }, margin(job));
  const tiles = tilesIn(window);
  return inKernelMemory([tiles, flowWords(window)], ([cells, flows]) => {
    const rock = kernelGrid("i32", cells, window);
    if (mapHeight) {
      const shape = read(job.from, overlap(window, whole(job.from)));
      if (tilesIn(shape) < tiles) rock.data.fill(WALL);
      copyRect(shape, rock, shape);
      kernels.scaleRock(cells, tiles, mapHeight * ROCK_UNIT / SHAPE_TOP, mapHeight * ROCK_UNIT, WALL);
    } else readInto(job.from as Layer<"i32">, rock, WALL);
    if (erosion) erode(cells, flows, window, erosion);
    return crop(rock, chunk);
  });
}

const scaleShader = wgslConstants({ SHAPE_TOP }) + scaleSource;
const margin = ({ passes }: WeatherJob): number => EROSION_REACH * passes;

/** Gives the chunk's highest rock. */
export const weatherStage: Stage<WeatherJob, number> = {
  module: import.meta.url,
  name: "rock",
  margin,
  shader: {
    isLight: ({ passes, fracture }) => passes === 0 && !fracture,
    record(job, chunk) {
      const { mapHeight, erosion, fracture } = shareOf(job);
      return {
        window: overlap(grow(chunk, margin(job)), grow(whole(job.to), 1)),
        commands: [
          { upload: job.from, into: "cells", outside: WALL },
          ...mapHeight ? [{ source: scaleShader, dispatches: ["scale"], params: Int32Array.of(mapHeight, WALL) }] : [],
          ...erosion ? [erodeOnGpu(erosion)] : [],
          ...fracture ? [fractureOnGpu(fracture)] : [],
          { download: 32 },
        ],
      };
    },
    cpu(job, chunk) {
      const rock = eroded(job, chunk), how = shareOf(job).fracture;
      if (how) fracture(rock, how);
      return [rock];
    },
  },
  start: ({ to }) => (_, [rock]) => {
    write(to, rock);
    return rangeOf(rock.data).highest;
  },
};

/** Gives the rock and its highest point. Rock that it starts from is used up, and a shape is kept. */
export async function weather(
  engine: Engine,
  from: Layer<"u16" | "i32">,
  weathering: Weathering,
): Promise<{ rock: Layer<"i32">; peak: number }> {
  const rounds = { passes: weathering.erosion?.passes ?? 0, reach: EROSION_REACH };
  const { layer, results } = await runPasses(engine, weatherStage, weathering, from, rounds);
  return { rock: layer, peak: rangeOf(Int32Array.from(results)).highest };
}
