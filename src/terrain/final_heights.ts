// Rock and dirt straight from a surface picture and a rock picture. They skip the shape, whose range would clip them.
import { clamp } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { unfilled } from "../grid/grid.ts";
import { write } from "../grid/layer.ts";
import type { Size } from "../grid/rect.ts";
import { type HeightField, isSmall, METRES, readHeights, type Scale } from "../heights/field.ts";
import { coastAdvice } from "../heights/plausibility.ts";
import type { HeightFile } from "../heights/reading.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { ROCK_UNIT } from "../heights/units.ts";
import { type LevelSettings, scaleOf, scaleOnMap } from "../shape/levels.ts";
import type { Terrain } from "./terrain.ts";

const MESH_RANGE = { min: -32768, max: 32767 };

interface Scaled extends Scale {
  field: HeightField;
}

function scaled(field: HeightField, settings: LevelSettings): Scaled {
  return { field, ...scaleOnMap(field, settings) };
}

function heightOfSample(sample: number, { seaLevel, metres }: Scale): number {
  return Math.round((sample - seaLevel) * metres / METRES.world.unit);
}

interface FinalJob {
  surface: Scaled;
  bedrock: Scaled;
  terrain: Terrain;
  waterHeight: number;
}

/** Counts the tiles whose rock was above the surface, and those with a height that no mesh file can hold. */
export const finalHeightsStage: Stage<FinalJob, { lowered: number; clipped: number }> = {
  module: import.meta.url,
  name: "final heights",
  start: ({ surface, bedrock, terrain, waterHeight }) => (chunk) => {
    const tops = readHeights(surface.field, chunk).data, bottoms = readHeights(bedrock.field, chunk).data;
    const rock = unfilled("i32", chunk), dirt = unfilled("i32", chunk);
    const { min, max } = MESH_RANGE;
    let lowered = 0, clipped = 0;
    for (let i = 0; i < tops.length; i++) {
      const top = heightOfSample(tops[i], surface), bottom = heightOfSample(bottoms[i], bedrock);
      if (bottom > top) lowered++;
      if (top > max || Math.min(top, bottom) < min) clipped++;
      const height = clamp(top, min, max);
      const rockHeight = clamp(bottom, min, height);
      rock.data[i] = (rockHeight + waterHeight) * ROCK_UNIT;
      dirt.data[i] = height - rockHeight;
    }
    write(terrain.rock, rock);
    write(terrain.dirt, dirt);
    return { lowered, clipped };
  },
};

export async function readFinalHeights(
  engine: Engine,
  { heightFile, rockFile }: Record<"heightFile" | "rockFile", HeightFile>,
  size: Size,
  settings: LevelSettings,
): Promise<Terrain & { coastAdvice: string }> {
  const surface = scaled(await heightFile.read(engine, 0.4), settings);
  const bedrock = scaled(await rockFile.read(engine, 0.4), settings);
  const sweeping = { share: 0.1, local: isSmall(size) };
  const relief = extremesOf(await measureHeights(engine, surface.field, sweeping));
  const advice = coastAdvice(heightFile.path, surface.field, relief, scaleOf(surface.field, settings));

  const terrain = { rock: engine.layer("i32", size), dirt: engine.layer("i32", size) };
  const job = { surface, bedrock, terrain, waterHeight: settings.waterHeight };
  const counts = await engine.sweep(finalHeightsStage, job, size, sweeping);
  for (const { field } of [surface, bedrock]) if (!field.borrowed) engine.release(field.layer);

  const total = (kind: "lowered" | "clipped"): number => counts.reduce((sum, count) => sum + count[kind], 0);
  engine.note(`With ${rockFile.path} as the rock, the heights are final: nothing erodes, digs or levels them.`);
  if (total("lowered") > 0) {
    engine.note(`On ${counted(total("lowered"), "tile")} the rock was above the surface, and is lowered to it.`);
  }
  if (total("clipped") > 0) {
    engine.warn(
      `On ${counted(total("clipped"), "tile")} a height is outside a mesh file's range of ${MESH_RANGE.min} to ` +
        `${MESH_RANGE.max}, and is cut off there. Check heightScale and seaLevel.`,
    );
  }
  return { ...terrain, coastAdvice: advice };
}
