// From a source's samples to the levels of a shape, which run from the sea floor to mapHeight.
import { clamp } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { blank } from "../grid/grid.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Extremes } from "../grid/range.ts";
import { tilesIn } from "../grid/rect.ts";
import { type HeightField, inMetres, isSmall, METRES, readHeights, type Scale, WHITE } from "../heights/field.ts";
import { checkFlatSea, coastAdvice, short } from "../heights/plausibility.ts";
import type { Sea } from "../heights/sea.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { SHAPE_TOP } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";
import { toShape } from "./to_shape.ts";

export const LEVEL_SETTINGS = ["mapHeight", "waterHeight", "heightEncoding", "heightScale", "seaLevel"] as const;
export type LevelSettings = Only<typeof LEVEL_SETTINGS>;

/** How deep a sea is that we make up, as a share of waterHeight. */
export const OPEN_SEA = 0.6;

export interface Levels {
  /** The field's own layer, if that will do. */
  levels: Layer<"u16">;
  /** Levels for each sample of a 16-bit picture. */
  gain: number;
  /** Whether the source has a known scale and sea level, which the levels keep. */
  isMeasured: boolean;
  coastAdvice: string;
}

/** A sample stands (sample − `seaLevel`) × `factor` units above the water. */
interface Measuring extends Pick<LevelSettings, "mapHeight" | "waterHeight"> {
  field: HeightField;
  to: Layer<"u16">;
  seaLevel: number;
  factor: number;
}

/** Counts the chunk's heights that are outside the range, and those that are exactly at the sea's level. */
export const measureStage: Stage<Measuring, { clipped: number; awash: number }> = {
  module: import.meta.url,
  name: "measure",
  start: ({ field, to, seaLevel, factor, waterHeight, mapHeight }) => (chunk) => {
    const samples = readHeights(field, chunk).data;
    const shape = blank("u16", chunk);
    let clipped = 0, awash = 0;
    for (let i = 0; i < samples.length; i++) {
      const height = (samples[i] - seaLevel) * factor;
      const exact = (height + waterHeight) * SHAPE_TOP / mapHeight;
      if (exact < -0.5 || exact > SHAPE_TOP + 0.5) clipped++;
      if (height === 0) awash++;
      // Away from the water line, because saving truncates toward it.
      shape.data[i] = clamp(height < 0 ? Math.floor(exact) : Math.ceil(exact), 0, SHAPE_TOP);
    }
    write(to, shape);
    return { clipped, awash };
  },
};

export const spreadStage: Stage<{ field: HeightField; to: Layer<"u16">; white: number }> = {
  module: import.meta.url,
  name: "spread",
  start: ({ field, to, white }) => (chunk) => write(to, toShape(readHeights(field, chunk), white)),
};

export function isScaleGiven({ heightScale, seaLevel }: LevelSettings): boolean {
  return heightScale !== 0 || seaLevel !== 0;
}

/** The settings' scale over the source's. A picture that has only a sea level keeps the steepness that it had. */
export function scaleOf({ scale, origin }: HeightField, settings: LevelSettings): Scale | undefined {
  if (!isScaleGiven(settings)) return scale;
  const usual = settings.mapHeight * METRES.world.unit / (WHITE[origin] ?? SHAPE_TOP);
  return {
    metres: settings.heightScale || (scale?.metres ?? usual),
    seaLevel: settings.seaLevel || (scale?.seaLevel ?? 0),
  };
}

/** Levels with no scale run from the sea floor to mapHeight. */
export function scaleOnMap(field: HeightField, settings: LevelSettings): Scale {
  const perLevel = settings.mapHeight / (WHITE[field.origin] ?? SHAPE_TOP);
  return scaleOf(field, settings) ??
    { metres: perLevel * METRES.world.unit, seaLevel: settings.waterHeight / perLevel };
}

/** The map's sea in a field's terms. It is deeper for heights that will be scaled down, so that ships still float. */
export function seaOnMap(field: HeightField, highest: number, settings: LevelSettings): Sea {
  const { mapHeight, waterHeight } = settings;
  const scale = scaleOnMap(field, settings);
  const shrinking = Math.max(1, inMetres(highest, scale) / METRES.world.unit / (mapHeight - waterHeight));
  return { ...scale, depth: OPEN_SEA * waterHeight * METRES.world.unit * shrinking, floodsFlat: true };
}

export async function levelsOf(
  engine: Engine,
  path: string,
  field: HeightField,
  settings: LevelSettings,
): Promise<Levels> {
  const { mapHeight, waterHeight } = settings;
  const sweeping = { share: 0.05, local: isSmall(field) };
  const relief = extremesOf(await measureHeights(engine, field, sweeping));
  const scale = scaleOf(field, settings);
  const white = WHITE[field.origin] ?? SHAPE_TOP;
  const plain = { gain: 1, isMeasured: false, coastAdvice: coastAdvice(path, field, relief, scale) };
  if (!scale && field.layer.kind === "u16") return { ...plain, levels: field.layer as Layer<"u16"> };

  const to = engine.layer("u16", field);
  if (!scale) {
    await engine.sweep(spreadStage, { field, to, white }, field, sweeping);
    return { ...plain, levels: to };
  }

  // `packed` asks for plain levels, which a world's heights then become: cut to the range, and open to the refit.
  const isMeasured = field.origin !== "world" || settings.heightEncoding !== "packed" || isScaleGiven(settings);
  const { seaLevel } = scale;
  const trueFactor = scale.metres / METRES.world.unit;
  const peak = (relief.highest - seaLevel) * trueFactor;
  const factor = trueFactor * (isMeasured ? shrinkToFit(engine, path, peak, settings) : 1);
  const job = { field, to, seaLevel, factor, mapHeight, waterHeight };
  const counts = await engine.sweep(measureStage, job, field, sweeping);
  const total = (kind: "clipped" | "awash"): number => counts.reduce((sum, count) => sum + count[kind], 0);
  const finished = { seaLevel, metres: factor * METRES.world.unit };
  if (field.origin !== "world") checkFlatSea(engine, path, total("awash") / tilesIn(field), finished);
  const clipped = total("clipped");
  if (clipped > 0) {
    engine.warn(
      `${path} has ${counted(clipped, "height")} outside this map's range of ${-waterHeight} to ` +
        `${mapHeight - waterHeight}, and cut off there. ` +
        "Raise waterHeight for more depth, and mapHeight for more height.",
    );
  }
  return { ...plain, levels: to, gain: factor * SHAPE_TOP / mapHeight, isMeasured };
}

/** Levels that run from the field's lowest sample to its highest. */
export async function spreadLevels(
  engine: Engine,
  field: HeightField,
): Promise<Pick<Levels, "levels" | "gain"> & { relief: Extremes }> {
  const sweeping = { share: 0.05, local: isSmall(field) };
  const relief = extremesOf(await measureHeights(engine, field, sweeping));
  const factor = SHAPE_TOP / (relief.highest - relief.lowest);
  const to = engine.layer("u16", field);
  const job = { field, to, seaLevel: relief.lowest, factor, mapHeight: SHAPE_TOP, waterHeight: 0 };
  await engine.sweep(measureStage, job, field, sweeping);
  return { relief, levels: to, gain: factor * (WHITE[field.origin] ?? SHAPE_TOP) / SHAPE_TOP };
}

/** What heights must be multiplied by for `peak` to fit under mapHeight. */
function shrinkToFit(engine: Engine, path: string, peak: number, { mapHeight, waterHeight }: LevelSettings): number {
  const room = mapHeight - waterHeight;
  if (peak <= room) return 1;
  const [metres, roomMetres] = [peak, room].map((height) => short(height * METRES.world.unit));
  engine.note(
    `${path} rises ${metres} m above the sea, and this map has room for ${roomMetres} m, so its heights are ` +
      `scaled down to ${(100 * room / peak).toPrecision(3)}%. Raise mapHeight to keep more of them.`,
  );
  return room / peak;
}
