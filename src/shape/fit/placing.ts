// Laying a source's levels on the map.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { blur } from "../../grid/blur.ts";
import { blank } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow, overlap, type Rect, square, whole } from "../../grid/rect.ts";
import { resampledChunk } from "../../grid/resample.ts";
import type { HeightField } from "../../heights/field.ts";
import { setting } from "../../heights/reading.ts";
import { SHAPE_TOP } from "../../heights/units.ts";
import type { Only } from "../../settings/table.ts";
import type { Levels } from "../levels.ts";
import { resampledShape, toShape } from "../to_shape.ts";
import { checkEnlargement, fitsMap } from "./ground.ts";

export const PLACING_SETTINGS = ["heightmapSmoothing"] as const;
type PlacingSettings = Only<typeof PLACING_SETTINGS>;

/** Half the distance between two levels of an 8-bit picture. */
const HALF_STEP = 128;

export interface Placing {
  path: string;
  field: HeightField;
  /** The samples along the map, and where the field lies among them. */
  side: number;
  ground: Rect;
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
    const x = chunk.x + Math.max(0, ground.x), y = chunk.y + Math.max(0, ground.y);
    write(to, { ...resampledShape(from, ground, { ...chunk, x: x - ground.x, y: y - ground.y }), x, y });
  },
};

/** The source's levels over `ground`, in a layer of the map's size that is ours to change. */
export async function placed(
  engine: Engine,
  { path, field, levels, gain, side, ground }: Pick<Levels, "levels" | "gain"> & Placing,
  settings: PlacingSettings,
): Promise<Layer<"u16">> {
  checkEnlargement(engine, path, field, ground);
  if (levels !== field.layer && !field.borrowed) engine.release(field.layer);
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
  const map = whole(square(side));
  if (borrowed || [samples, ground].some(({ width, height }) => width !== map.width || height !== map.height)) {
    const to = engine.layer("u16", map);
    const chunk = resampledChunk(samples, ground, engine.chunkSide);
    await engine.sweep(fitStage, { from: samples, to, ground }, overlap(ground, map), { share: 0.2, chunk });
    replaceBy(to);
  }
  return samples;
}

/** `step` is the units from one 8-bit level to the next. */
export function checkTerraces(engine: Engine, { path, field }: Placing, step: number, settings: PlacingSettings): void {
  if (!field.terraced || settings.heightmapSmoothing > 0) return;
  engine.warn(
    `${path} has only 8 bits of height, so slopes will be terraces ${Math.round(step)} units high. ` +
      `Save it at 16 bits, or smooth it with ${setting("heightmapSmoothing", 8)}.`,
  );
}
