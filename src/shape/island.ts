// The noise island: octaves, faded at the border, then compressed so that peaks stand out of a low body of land.
import fadeSource from "../../shaders/fade.wgsl" with { type: "text" };
import { changeInKernel, fillInKernel, kernels } from "../grid/kernels.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { rangeOf } from "../grid/range.ts";
import { square, tilesIn } from "../grid/rect.ts";
import { SHAPE_TOP } from "../heights/units.ts";
import { octavesOnGpu, ONE, sampleOctaves, sampleWave, type Wave, wave } from "../noise/waves.ts";
import type { Only } from "../settings/table.ts";

export const ISLAND_SETTINGS = [
  "mapSize",
  "heightSeed",
  "normalizeSeed",
  "mapResolution",
  "landscapeResolution",
  "heightMapIterations",
  "heightMapMinEdge",
  "heightMapBorderWeight",
  "heightMapCompression",
  "moreLand",
] as const;
type IslandSettings = Only<typeof ISLAND_SETTINGS>;

/** How many octaves use mapResolution; the rest use landscapeResolution. */
const BROAD_OCTAVES = 3;

function islandOctaves(settings: IslandSettings, scale: number): Wave[] {
  return Array.from({ length: settings.heightMapIterations }, (_, k) => {
    const resolution = k < BROAD_OCTAVES ? settings.mapResolution : settings.landscapeResolution;
    return wave(settings.heightSeed + BigInt(k), 2 * resolution * scale / (1 << k));
  });
}

interface NoiseJob {
  /** Each counts half as much as the one before. */
  octaves: Wave[];
  /** ONE keeps negative sums and shifts the whole up. 0 cuts them off. */
  lift: number;
  /** The width of the border that is 0, and of the fade inside it. */
  minEdge: number;
  fadeWidth: number;
  /** Gets heights from 0 to ONE. */
  output: Layer<"i32">;
}

/** Gives the chunk's highest. */
export const noiseStage: Stage<NoiseJob, number> = {
  module: import.meta.url,
  name: "noise",
  shader: {
    record: ({ octaves, lift, minEdge, fadeWidth, output }, chunk) => ({
      window: chunk,
      commands: [
        ...octavesOnGpu(octaves, chunk, [-lift, ONE]),
        {
          source: fadeSource,
          dispatches: ["fade_to_edge"],
          params: Int32Array.of(lift, output.width, minEdge, fadeWidth),
        },
        { download: 32 },
      ],
    }),
    cpu({ octaves, lift, minEdge, fadeWidth, output }, chunk) {
      const { x, y, width, height } = chunk;
      const heights = sampleOctaves(octaves, chunk, [-lift, ONE]);
      changeInKernel(
        [heights.data],
        ([sums]) => kernels.fadeToEdge(sums, x, y, width, height, lift, output.width, minEdge, fadeWidth),
      );
      return [heights];
    },
  },
  start: ({ output }) => (_, [heights]) => {
    write(output, heights);
    return rangeOf(heights.data).highest;
  },
};

interface CompressionJob {
  heights: Layer<"i32">;
  top: number;
  ripple: Wave;
  compression: number;
  shape: Layer<"u16">;
}

export const compressionStage: Stage<CompressionJob> = {
  module: import.meta.url,
  name: "compression",
  start: (job) => (chunk) => {
    const shape = unfilled("u16", chunk);
    fillInKernel(
      [shape.data],
      [read(job.heights, chunk).data, sampleWave(job.ripple, chunk).data],
      ([out, heights, ripples]) =>
        kernels.compressToShape(out, heights, ripples, tilesIn(chunk), job.top, job.compression, SHAPE_TOP),
    );
    write(job.shape, shape);
  },
};

export async function noiseIsland(engine: Engine, settings: IslandSettings, side: number): Promise<Layer<"u16">> {
  const size = square(side);
  const scale = side / settings.mapSize;
  const heights = engine.layer("i32", size);
  const shape = engine.layer("u16", size);
  const noise = {
    octaves: islandOctaves(settings, scale),
    lift: settings.moreLand ? ONE : 0,
    minEdge: Math.floor(settings.heightMapMinEdge * scale),
    fadeWidth: Math.max(1, Math.floor(side / settings.heightMapBorderWeight)),
    output: heights,
  };
  const tops = await engine.sweep(noiseStage, noise, size, { share: 0.8 });

  const top = Math.max(1, rangeOf(Int32Array.from(tops)).highest);
  const ripple = wave(settings.normalizeSeed, settings.landscapeResolution * scale / 4);
  const compression = settings.heightMapCompression;
  await engine.sweep(compressionStage, { heights, top, ripple, compression, shape }, size, { share: 0.2 });
  engine.release(heights);
  return shape;
}
