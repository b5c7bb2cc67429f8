// From a shape to weathered rock. Scaling, erosion and fracture are done together on each chunk.
import scaleSource from "../../shaders/scale.wgsl" with { type: "text" };
import { wgslConstants } from "../compute/device.ts";
import { type Round, runPasses } from "../compute/passes.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { copyRect, crop, type Grid } from "../grid/grid.ts";
import { changeInKernel, inSlices, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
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

export interface Scaling {
  factor: number;
  ceiling: number;
}

export function scale({ data }: Grid<"i32">, { factor, ceiling }: Scaling): void {
  for (const slice of inSlices(data)) {
    changeInKernel([slice], ([cells]) => kernels.scaleRock(cells, slice.length, factor, ceiling, WALL));
  }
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

/** A window of a shape, as rock. */
function rockOf(shape: Layer<"u16" | "i32">, window: Rect, mapHeight: number): Grid<"i32"> {
  const inside = read(shape, overlap(window, whole(shape)));
  const rock = { ...window, data: allocate("i32", tilesIn(window), true).fill(WALL) };
  copyRect(inside, rock, inside);
  scale(rock, { factor: mapHeight * ROCK_UNIT / SHAPE_TOP, ceiling: mapHeight * ROCK_UNIT });
  return rock;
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
      const share = shareOf(job);
      const window = grow({ ...chunk, width: even(chunk.width) }, margin(job));
      const wide = share.mapHeight
        ? rockOf(job.from, window, share.mapHeight)
        : read(job.from as Layer<"i32">, window, WALL);
      if (share.erosion?.passes) erode(wide, share.erosion);
      const rock = crop(wide, chunk);
      if (share.fracture) fracture(rock, share.fracture);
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
