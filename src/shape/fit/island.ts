// A place of any size and height as a playable island.
import { InputError } from "../../base/errors.ts";
import type { Engine } from "../../compute/stage.ts";
import type { Guide } from "../../design/guide.ts";
import type { Layer } from "../../grid/layer.ts";
import { METRES, type Scale } from "../../heights/field.ts";
import { SHAPE_TOP } from "../../heights/units.ts";
import type { Only } from "../../settings/table.ts";
import { spreadLevels } from "../levels.ts";
import { tileMetres } from "./ground.ts";
import { ISLAND_SCALE_SETTINGS, islandScale } from "./island_scale.ts";
import { checkTerraces, placed, type Placing, PLACING_SETTINGS } from "./placing.ts";
import { redraw, REDRAWING_SETTINGS } from "./redrawing.ts";
import { setInSea, SINKING_SETTINGS } from "./sinking.ts";

export const ISLAND_FIT_SETTINGS = [
  ...ISLAND_SCALE_SETTINGS,
  ...PLACING_SETTINGS,
  ...SINKING_SETTINGS,
  ...REDRAWING_SETTINGS,
] as const;

/** A level of an 8-bit picture, in those of a 16-bit one. */
const EIGHT_BIT_STEP = 257;

function scaleNote({ path, field, ground }: Placing, { seaLevel, metres }: Scale): string {
  const figure = (value: number, digits = 3): number => Number(value.toPrecision(digits));
  const tile = tileMetres(field, ground);
  const across = tile ? `${figure(tile)} m` : `${figure((field.width - 1) / (ground.width - 1))} of its samples`;
  const unit = METRES.world.unit / metres;
  const up = field.scale ? `${figure(unit * field.scale.metres)} m` : `${figure(unit)} of its levels`;
  return `${path} is an island, with the sea at ${figure(seaLevel, 5)}. A tile stands for ${across}, and a unit of ` +
    `height for ${up}. --sea-level and --height-scale change the sea and the heights.`;
}

export async function asIsland(
  engine: Engine,
  placing: Placing,
  settings: Only<typeof ISLAND_FIT_SETTINGS>,
  guide?: Guide,
): Promise<Layer<"u16">> {
  const { path, field, ground } = placing;
  const { relief, levels, gain } = await spreadLevels(engine, field);
  const { lowest, highest } = relief;
  if (lowest === highest) throw new InputError(`${path} cannot be an island: every sample of it is ${lowest}`);
  const scale = islandScale(field, relief, settings);
  if (scale.seaLevel >= highest) {
    throw new InputError(`seaLevel is ${scale.seaLevel}, but ${path} rises only to ${highest}, so there is no island`);
  }
  engine.note(scaleNote(placing, scale));

  const levelsPerSample = SHAPE_TOP / (highest - lowest);
  const seaLevel = (scale.seaLevel - lowest) * levelsPerSample;
  const factor = scale.metres / METRES.world.unit / levelsPerSample;
  checkTerraces(engine, placing, EIGHT_BIT_STEP * gain * factor, settings);
  const shape = await placed(engine, { ...placing, levels, gain }, settings);
  await setInSea(engine, { shape, ground, seaLevel, factor }, settings);
  if (guide) await redraw(engine, shape, guide, settings);
  return shape;
}
