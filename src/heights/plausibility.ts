// Signs that a file has been misread, whatever its format. Each comes with the setting that would put it right.
import type { Engine } from "../compute/stage.ts";
import type { Extremes } from "../grid/range.ts";
import type { Scale } from "./field.ts";
import { type HeightFile, setting } from "./reading.ts";
import { SHAPE_TOP } from "./units.ts";

/** No ground on Earth is this many metres from the sea's level. */
export const EARTHLY_METRES = 11000;

/** A depth that stays under water after fracture. */
const SAILING_METRES = 5;

/** `waterLine` is the sample that the sea's surface would have. */
export function checkCoast(engine: Engine, path: string, relief: Extremes, waterLine: number, scale?: Scale): void {
  const { lowest, highest } = relief;
  if (lowest < waterLine && highest >= waterLine) return;
  const lacking = highest < waterLine ? "no land" : "no water";
  const finding = `${path} has ${lacking}: its samples run from ${short(lowest)} to ${short(highest)}, ` +
    `and the water line is at ${short(waterLine)}.`;
  if (lowest === highest) return engine.warn(finding);
  const fits = [setting("seaLevel", likelySea(relief))];
  if (!scale) fits.push(`${setting("heightScale", likelyScale(relief))}, the metres in one sample`);
  engine.warn(`${finding} Try ${fits.join(" and ")}.`);
}

function likelySea({ lowest, highest }: Extremes): number {
  const middle = (SHAPE_TOP + 1) / 2;
  return lowest < middle && middle < highest ? middle : short(lowest + (highest - lowest) / 10);
}

/** Small whole numbers are usually metres, and larger ones tenths. */
function likelyScale({ highest }: Extremes): number {
  return highest <= 1 ? 300 : highest < EARTHLY_METRES ? 1 : 0.1;
}

/** Most elevation data has no sea floor, and gives the sea's surface instead. That would become a plain awash. */
export function checkFlatSea(engine: Engine, path: string, shareAwash: number, { seaLevel, metres }: Scale): void {
  if (shareAwash < 0.05) return;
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

export function checkProportions(engine: Engine, { path, width, height }: HeightFile): void {
  const stretch = Math.max(width / height, height / width);
  if (stretch < 1.02) return;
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
