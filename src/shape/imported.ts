// A user's heightmap as the shape. It gets no border fade and no compression.
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { blur } from "../grid/blur.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow, overlap, type Size, square, whole } from "../grid/rect.ts";
import { resampled, resampledChunk } from "../grid/resample.ts";
import { decodeHeights, type HeightFile } from "../heights/file.ts";
import { SHAPE_TOP, toShape } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";
import { heightOf } from "../wurm/mesh.ts";

export const IMPORT_SETTINGS = [
  "mapSize",
  "mapHeight",
  "waterHeight",
  "resample",
  "heightmapSmoothing",
  "rawByteOrder",
] as const;
export type ImportSettings = Only<typeof IMPORT_SETTINGS>;

/** Half the distance between two levels of an 8-bit picture. */
const HALF_STEP = 128;

/** Whether a picture has a pixel for each tile, or for each corner. The last row and column of the latter are dropped. */
export function fitsMap({ width, height }: Size, mapSize: number): boolean {
  return [width, height].every((side) => side === mapSize || side === mapSize + 1);
}

export function checkHeightmapSize(source: HeightFile, { mapSize, resample }: ImportSettings): void {
  if (resample || fitsMap(source, mapSize)) return;
  const fitting = [256, 512, 1024, 2048, 4096, 8192, 16384, 32768].find((size) => fitsMap(source, size));
  throw new InputError(
    `${source.path} is ${source.width} × ${source.height}, but the map is ${mapSize} × ${mapSize}: ` +
      `stretch it to fit with --resample (resample=true)${fitting ? `, or use --size ${fitting}` : ""}`,
  );
}

interface Conversion {
  from: Layer<"u16">;
  to: Layer<"u16">;
}

/** Gives how many of the chunk's heights are outside the range. */
export const meshShapeStage: Stage<{ top: Layer<"i32">; to: Layer<"u16">; settings: ImportSettings }, number> = {
  module: import.meta.url,
  name: "mesh shape",
  start: ({ top, to, settings: { waterHeight, mapHeight } }) => (chunk) => {
    const words = read(top, chunk).data;
    const shape = blank("u16", chunk);
    let clipped = 0;
    for (let i = 0; i < words.length; i++) {
      const height = heightOf(words[i]);
      const exact = (height + waterHeight) * SHAPE_TOP / mapHeight;
      if (exact < 0 || exact > SHAPE_TOP) clipped++;
      // Away from the water line, because saving truncates toward it.
      shape.data[i] = clamp(height < 0 ? Math.floor(exact) : Math.ceil(exact), 0, SHAPE_TOP);
    }
    write(to, shape);
    return clipped;
  },
};

/** Blurs, but keeps each height among those that would round to its 8-bit level: terraces go and ridges stay. */
export const unterraceStage: Stage<Conversion & { passes: number }> = {
  module: import.meta.url,
  name: "unterrace",
  margin: ({ passes }) => passes,
  start: ({ from, to, passes }) => (chunk) => {
    const levels = read(from, overlap(grow(chunk, passes), whole(from)));
    const heights = blank("f32", levels);
    const { data } = heights;
    const scratch = allocate("f32", data.length);
    data.set(levels.data);
    for (let pass = 0; pass < passes; pass++) {
      blur(heights, scratch);
      for (let i = 0; i < data.length; i++) {
        data[i] = clamp(data[i], levels.data[i] - HALF_STEP, levels.data[i] + HALF_STEP);
      }
    }
    write(to, toShape(heights, SHAPE_TOP), chunk);
  },
};

export const fitStage: Stage<Conversion> = {
  module: import.meta.url,
  name: "fit",
  start: ({ from, to }) => (chunk) =>
    write(
      to,
      fitsMap(from, to.width)
        ? read(from, chunk)
        : toShape(resampled((rect) => read(from, rect, "nearest"), from, to, chunk), SHAPE_TOP),
    ),
};

export async function importShape(engine: Engine, source: HeightFile, settings: ImportSettings): Promise<Layer<"u16">> {
  let samples = await samplesOf(engine, source, settings);
  /** Whether `samples` is the user's own file, which is not ours to reuse. */
  let borrowed = source.format === "raw";
  const replaceBy = (next: Layer<"u16">): void => {
    if (!borrowed) engine.release(samples);
    [samples, borrowed] = [next, false];
  };

  if (settings.heightmapSmoothing > 0) {
    const job = { from: samples, to: engine.layer("u16", samples), passes: settings.heightmapSmoothing };
    await engine.sweep(unterraceStage, job, samples, { share: 0.2 });
    replaceBy(job.to);
  }
  const size = square(settings.mapSize);
  if (borrowed || samples.width !== size.width || samples.height !== size.height) {
    const to = engine.layer("u16", size);
    const chunk = resampledChunk(samples, size, engine.chunkSide);
    await engine.sweep(fitStage, { from: samples, to }, size, { share: 0.2, chunk });
    replaceBy(to);
  }
  return samples;
}

async function samplesOf(engine: Engine, source: HeightFile, settings: ImportSettings): Promise<Layer<"u16">> {
  if (source.format === "raw") {
    if (settings.rawByteOrder === "auto") {
      engine.note(`${source.path} is read as ${source.byteOrder}-endian. If that is wrong, set --raw-byte-order.`);
    }
    return source.samples;
  }
  if (source.format === "png") {
    const { samples, terraced } = await decodeHeights(engine, source.png, 0.6);
    if (terraced && settings.heightmapSmoothing === 0) {
      const step = Math.round(settings.mapHeight / 255);
      engine.warn(
        `${source.path} has only 8 bits of height, so slopes will be terraces ${step} units high. ` +
          "Save it at 16 bits, or smooth it with --heightmap-smoothing 8 (heightmapSmoothing=8).",
      );
    }
    return samples;
  }
  const to = engine.layer("u16", source);
  const counts = await engine.sweep(meshShapeStage, { top: source.top, to, settings }, source, { share: 0.6 });
  const clipped = counts.reduce((sum, count) => sum + count);
  if (clipped > 0) {
    const range = `${-settings.waterHeight} to ${settings.mapHeight - settings.waterHeight}`;
    engine.warn(
      `${source.path} has ${counted(clipped, "height")} outside this map's range of ${range}, and cut off there. ` +
        "Raise waterHeight for more depth, and mapHeight for more height.",
    );
  }
  return to;
}
