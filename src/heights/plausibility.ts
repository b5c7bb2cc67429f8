// Signs that a file has been misread, whatever its format. Each comes with the setting that would put it right.
import type { Run } from "../compute/run.ts";
import type { Engine } from "../compute/stage.ts";
import type { Extremes } from "../grid/range.ts";
import type { Size } from "../grid/rect.ts";
import { type HeightField, pickHeights, type Scale, WHITE } from "./field.ts";
import { setting } from "./reading.ts";
import { FLAT_SHARE } from "./sea.ts";
import type { HeightStatistics } from "./statistics.ts";
import { SHAPE_TOP } from "./units.ts";

/** No ground on Earth is this many metres from the sea's level. */
export const EARTHLY_METRES = 11000;

/** A depth that stays under water after fracture. */
const SAILING_METRES = 5;

/** A map with a smaller percentage of land, or of water, has none to speak of. */
const LEAST_PERCENT = { land: 0.01, water: 1 };

/** Ground that is stretched less than this one way looks as it did. */
export const UNSEEN_STRETCH = 1.02;

const SAMPLE_SIDE = 128;

/** What a source's samples are, and the settings that would give it a coast, in case its world turns out to have none. */
export function coastAdvice(path: string, field: HeightField, relief: Extremes, scale?: Scale): string {
  const { lowest, highest } = relief;
  if (lowest === highest) return `Every sample of ${path} is ${short(lowest)}.`;
  // Levels that use a fair part of their range are steep enough as they are.
  const white = WHITE[field.origin] ?? SHAPE_TOP;
  const metres = scale || highest - lowest > white / 4 ? undefined : likelyScale(relief, white);
  const fits = [setting("seaLevel", short(likelySea(field, relief)))];
  if (metres) fits.push(`${setting("heightScale", metres)}, the metres in one sample`);
  return `The samples of ${path} run from ${short(lowest)} to ${short(highest)}. Try ${fits.join(" and ")}.`;
}

/** A level with both land and water, which is clear above a sea that is drawn as one flat height. */
export function likelySea(field: HeightField, { lowest, highest }: Extremes): number {
  const spread = (side: number): Int32Array =>
    new Int32Array(SAMPLE_SIDE).map((_, i) => (i + 0.5) * side / SAMPLE_SIDE);
  const samples = pickHeights(field, spread(field.width), spread(field.height)).toSorted();
  const run = Math.floor(FLAT_SHARE * samples.length);
  const flat = samples.find((sample, i) => i < samples.length / 2 && sample < highest && sample === samples[i + run]);
  const middle = (SHAPE_TOP + 1) / 2;
  const isOffset = lowest < middle && middle < highest && highest - lowest < SHAPE_TOP / 4;
  const level = isOffset ? middle : flat ?? samples[Math.floor(samples.length / 5)];
  const bed = flat ?? lowest;
  return Math.max(level < highest ? level : (lowest + highest) / 2, bed + (highest - bed) / 50);
}

/** Small whole numbers are usually metres, and larger ones tenths. */
function likelyScale({ highest }: Extremes, white: number): number {
  return white === 1 ? 1000 : highest < EARTHLY_METRES ? 1 : 0.1;
}

/** Warns of a finished world that is all land or all water. One that is not from a heightmap has no `advice`. */
export function checkCoast(run: Pick<Run, "tell">, { landPercent }: HeightStatistics, advice?: string): void {
  if (!advice || (landPercent >= LEAST_PERCENT.land && landPercent <= 100 - LEAST_PERCENT.water)) return;
  const almost = landPercent % 100 === 0 ? "" : "almost ";
  run.tell("warning", `This world has ${almost}no ${landPercent < 50 ? "land" : "water"}. ${advice}`);
}

/** A sea that is drawn as its surface would become a plain awash. `metres` are those of the finished world. */
export function checkFlatSea(engine: Engine, path: string, shareAwash: number, { seaLevel, metres }: Scale): void {
  if (shareAwash < FLAT_SHARE) return;
  engine.warn(
    `${Math.round(100 * shareAwash)}% of ${path} is exactly at the sea's level, which counts as land. If that is the ` +
      `sea, ${setting("seaLevel", short(seaLevel + SAILING_METRES / metres))} puts it ${SAILING_METRES} m under water.`,
  );
}

export function checkMetres(engine: Engine, path: string, { lowest, highest }: Extremes): void {
  if (Math.max(-lowest, highest) <= EARTHLY_METRES) return;
  engine.warn(
    `${path} runs from ${short(lowest)} to ${short(highest)}, which is not likely to be in metres. ` +
      "Check --height-encoding and --raw-byte-order, or give the metres in one unit with --height-scale.",
  );
}

export function checkProportions(engine: Engine, path: string, { width, height }: Size): void {
  const stretch = Math.max(width / height, height / width);
  if (stretch < UNSEEN_STRETCH) return;
  const direction = width > height ? "from north to south" : "from west to east";
  engine.note(
    `${path} is ${width} × ${height}, so it is stretched ${stretch.toFixed(2)} times ${direction}. ` +
      "Crop or pad it to a square to keep its shapes.",
  );
}

/** To six figures, for a message. */
export function short(value: number): number {
  return Number(value.toPrecision(6));
}
