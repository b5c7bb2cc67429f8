// A user's heightmap as the shape. It gets no border fade and no compression.
import { InputError } from "../base/errors.ts";
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { blur } from "../grid/blur.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { grow, overlap, type Rect, type Size, square, tilesIn, whole } from "../grid/rect.ts";
import { resampledChunk } from "../grid/resample.ts";
import { openHeightFiles, type SeaOf } from "../heights/open.ts";
import { checkProportions } from "../heights/plausibility.ts";
import { type HeightFile, setting } from "../heights/reading.ts";
import { SHAPE_TOP } from "../heights/units.ts";
import { hasMend } from "../settings/generators.ts";
import { filesIn, type Only, type Settings } from "../settings/table.ts";
import { isScaleGiven, LEVEL_SETTINGS, levelsOf, OPEN_SEA, seaOnMap } from "./levels.ts";
import { groundWithin, marginsStage } from "./margins.ts";
import { resampledShape, toShape } from "./to_shape.ts";

export const IMPORT_SETTINGS = [
  "mapSize",
  "generator",
  ...LEVEL_SETTINGS,
  "resample",
  "heightmapSmoothing",
  "rawByteOrder",
  "rawWidth",
] as const;
type ImportSettings = Only<typeof IMPORT_SETTINGS>;

/** Half the distance between two levels of an 8-bit picture. */
const HALF_STEP = 128;

/** Whether a picture has a pixel for each tile, or for each corner. The last row and column of the latter are dropped. */
export function fitsMap({ width, height }: Size, mapSize: number): boolean {
  return [width, height].every((side) => side === mapSize || side === mapSize + 1);
}

/** Checks the header of the heightmap that a map is to be made from. */
export async function openHeightmap(path: string, settings: Settings): Promise<HeightFile> {
  // A classic world from a grey PNG keeps its bytes, unless a newer setting is asked for.
  const ignoresAlpha = settings.style === "classic" && !isScaleGiven(settings);
  const seaOf: SeaOf = (field, highest) => seaOnMap(field, highest, settings);
  const source = await openHeightFiles(filesIn("heightmap", path), { ...settings, ignoresAlpha }, seaOf);
  const { mapSize, resample } = settings;
  if (resample || fitsMap(source, mapSize)) return source;
  const fitting = [256, 512, 1024, 2048, 4096, 8192, 16384, 32768].find((size) => fitsMap(source, size));
  throw new InputError(
    `${source.path} is ${source.width} × ${source.height}, but the map is ${mapSize} × ${mapSize}: ` +
      `scale it to fit with --resample (resample=true)${fitting ? `, or use --size ${fitting}` : ""}`,
  );
}

interface Conversion {
  from: Layer<"u16">;
  to: Layer<"u16">;
}

/** Blurs, but keeps each height among those that would round to its 8-bit level: terraces go and ridges stay. */
export const unterraceStage: Stage<Conversion & { passes: number; halfStep: number }> = {
  module: import.meta.url,
  name: "unterrace",
  margin: ({ passes }) => passes,
  start: ({ from, to, passes, halfStep }) => (chunk) => {
    const levels = read(from, overlap(grow(chunk, passes), whole(from)));
    const heights = blank("f32", levels);
    const { data } = heights;
    data.set(levels.data);
    for (let pass = 0; pass < passes; pass++) {
      blur(heights);
      for (let i = 0; i < data.length; i++) {
        data[i] = clamp(data[i], levels.data[i] - halfStep, levels.data[i] + halfStep);
      }
    }
    write(to, toShape(heights, SHAPE_TOP), chunk);
  },
};

/** Sweeps the part of `to` that the source is to cover. */
export const fitStage: Stage<Conversion & { ground: Rect }> = {
  module: import.meta.url,
  name: "fit",
  start: ({ from, to, ground }) => (chunk) => {
    if (fitsMap(from, to.width) && fitsMap(ground, to.width)) return write(to, read(from, chunk));
    const levels = resampledShape(from, ground, chunk);
    write(to, { ...levels, x: ground.x + chunk.x, y: ground.y + chunk.y });
  },
};

interface Imported {
  shape: Layer<"u16">;
  /** Whether it has the heights that the finished surface is to have. */
  isMeasured: boolean;
  coastAdvice: string;
}

export async function importShape(engine: Engine, source: HeightFile, settings: ImportSettings): Promise<Imported> {
  const field = await source.read(engine, 0.5);
  const { levels, gain, ...meaning } = await levelsOf(engine, source.path, field, settings);
  if (levels !== field.layer && !field.borrowed) engine.release(field.layer);
  const size = square(settings.mapSize);
  const keepsProportions = field.spacing !== undefined && hasMend(settings, "true proportions");
  const ground = keepsProportions ? groundWithin(field, settings.mapSize) : whole(size);
  const hasMargins = tilesIn(ground) < tilesIn(size);
  if (!keepsProportions && !fitsMap(source, settings.mapSize)) checkProportions(engine, source);
  if (field.terraced && settings.heightmapSmoothing === 0) {
    const step = Math.round(gain * settings.mapHeight / 255);
    engine.warn(
      `${source.path} has only 8 bits of height, so slopes will be terraces ${step} units high. ` +
        `Save it at 16 bits, or smooth it with ${setting("heightmapSmoothing", 8)}.`,
    );
  }

  let samples = levels;
  let borrowed = levels === field.layer && field.borrowed;
  const replaceBy = (next: Layer<"u16">): void => {
    if (!borrowed) engine.release(samples);
    [samples, borrowed] = [next, false];
  };

  if (settings.heightmapSmoothing > 0) {
    const halfStep = HALF_STEP * (field.terraced ? gain : 1);
    const job = { from: samples, to: engine.layer("u16", samples), passes: settings.heightmapSmoothing, halfStep };
    await engine.sweep(unterraceStage, job, samples, { share: 0.2 });
    replaceBy(job.to);
  }
  if (borrowed || hasMargins || samples.width !== size.width || samples.height !== size.height) {
    const to = engine.layer("u16", size);
    const chunk = resampledChunk(samples, ground, engine.chunkSide);
    await engine.sweep(fitStage, { from: samples, to, ground }, ground, { share: 0.2, chunk });
    replaceBy(to);
  }
  if (hasMargins) {
    engine.note(
      `The ground of ${source.path} is not square. It keeps its proportions on ${ground.width} × ${ground.height} ` +
        "tiles, and falls off to the sea beside them. Crop it to a square to fill the map.",
    );
    const floor = (1 - OPEN_SEA) * SHAPE_TOP * settings.waterHeight / settings.mapHeight;
    await engine.sweep(marginsStage, { shape: samples, ground, floor }, size, { share: 0.05 });
  }
  return { shape: samples, ...meaning };
}
