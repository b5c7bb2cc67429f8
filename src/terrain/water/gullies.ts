// Detail below the cells of the drainage: stripes that run down the slope, in octaves that each follow the last (after
// Clay John 2018 and Rune Johansen 2026). They are cut by shaders/gullies.wgsl, or assembly/gullies.ts.
import source from "../../../shaders/gullies.wgsl" with { type: "text" };
import { wgslConstants } from "../../compute/device.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { crop, type Grid } from "../../grid/grid.ts";
import { inKernelMemory, kernelGrid, kernels } from "../../grid/kernels.ts";
import { type Layer, readInto, write } from "../../grid/layer.ts";
import { grow, overlap, type Rect, tilesIn, whole } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";

/** Four times the stripes that cross one cell of the lattice. */
const STRIPES = 3;
/** Rounds off the forks, where the stripes of neighbouring corners cancel, and lets a weak corner leave a smooth face. */
const SOFTNESS = 16000;
/** In height a tile. Level ground stays level, and a cliff is cut no deeper than a steep slope. */
const SLOPES = { least: 7, most: 36 };
/** Only a large map has octaves wider than this. They cut its gentle ground too, which its drainage leaves blurred. */
const BROAD = { bits: 4, least: 2 };
const FINEST_BITS = 3;
const DEPTH = 0.4;

/** Params in the shader. */
interface Octave {
  key: number;
  bits: number;
  water: number;
  depth: number;
  least: number;
  most: number;
}

interface Gullies {
  key: number;
  water: number;
  /** From 0 to 1. */
  strength: number;
  /** Tiles in a cell of the drainage, which has shaped all that is wider. */
  spacing: number;
}

function octavesFor({ key, water, strength, spacing }: Gullies): Octave[] {
  const widest = Math.max(FINEST_BITS, 32 - Math.clz32(3 * spacing));
  return Array.from({ length: widest - FINEST_BITS + 1 }, (_, n) => {
    const bits = widest - n;
    const dropFor = (slope: number): number => slope * ROCK_UNIT << (bits - 1);
    const depth = Math.round(256 * DEPTH * strength);
    const least = dropFor(bits > BROAD.bits ? BROAD.least : SLOPES.least);
    return { key: key + bits | 0, bits, water, depth, least, most: dropFor(SLOPES.most) };
  });
}

kernels.prepareGullies(STRIPES, SOFTNESS);

function gullied(job: GullyJob, chunk: Rect): Grid<"i32"> {
  const window = windowOf(job, chunk);
  const { x, y, width, height } = window;
  const tiles = tilesIn(window);
  return inKernelMemory([tiles, tiles, 2 * (width + (2 << job.octaves[0].bits))], ([from, to, scratch]) => {
    readInto(job.from, kernelGrid("i32", from, window));
    const hasLand = kernels.isAnyAbove(from, tiles, job.octaves[0].water);
    for (const { key, bits, water, depth, least, most } of hasLand ? job.octaves : []) {
      kernels.cutGullyOctave(to, from, scratch, x, y, width, height, key, bits, water, depth, least, most);
      [from, to] = [to, from];
    }
    return crop(kernelGrid("i32", from, window), chunk);
  });
}

interface GullyJob {
  from: Layer<"i32">;
  to: Layer<"i32">;
  octaves: Octave[];
}

const shader = wgslConstants({ STRIPES, SOFTNESS }) + source;
const margin = ({ octaves }: GullyJob): number => 1 << (octaves[0].bits - 1);
const windowOf = (job: GullyJob, chunk: Rect): Rect => overlap(grow(chunk, margin(job)), whole(job.from));

export const gullyStage: Stage<GullyJob> = {
  module: import.meta.url,
  name: "gullies",
  margin,
  shader: {
    record: (job, chunk) => ({
      window: windowOf(job, chunk),
      commands: [
        { upload: job.from, into: "cells", outside: 0 },
        ...job.octaves.map(({ key, bits, water, depth, least, most }) => ({
          source: shader,
          dispatches: ["gully", "settle"],
          params: Int32Array.of(key, bits, water, depth, least, most),
        })),
        { download: 32 },
      ],
    }),
    cpu: (job, chunk) => [gullied(job, chunk)],
  },
  start: ({ to }) => (_, [rock]) => write(to, rock),
};

/** Gives a new layer. The given one is used up. */
export async function cutGullies(
  engine: Engine,
  from: Layer<"i32">,
  gullies: Gullies,
  share: number,
): Promise<Layer<"i32">> {
  const to = engine.layer("i32", from);
  await engine.sweep(gullyStage, { from, to, octaves: octavesFor(gullies) }, from, { share });
  engine.release(from);
  return to;
}
