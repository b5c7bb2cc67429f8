// Which heights get a contour, and how many is too many.
import { InputError } from "../base/errors.ts";
import { roundNumberFrom } from "../base/numbers.ts";
import { counted } from "../base/text.ts";
import type { Extremes } from "../grid/range.ts";

/** With no interval given, there are at most this many levels. */
const USUAL_LEVELS = 30;
const MOST_LEVELS = 2 ** 16;
/** About 90 MB of GeoJSON, or 35 MB of SVG, which is as much as a browser will draw. */
export const MOST_POINTS = 5_000_000;

/** Without the stray last digits of a product such as 3 × 0.1. */
export function tidy(value: number): number {
  return Number(value.toPrecision(14));
}

export function usualInterval({ lowest, highest }: Extremes): number {
  return highest > lowest ? roundNumberFrom((highest - lowest) / USUAL_LEVELS) : 1;
}

/** The numbers of the levels that have ground both below them, and at or above them. */
export function levelNumbers({ lowest, highest }: Extremes, interval: number): number[] {
  const first = Math.floor(lowest / interval) + 1;
  const last = Math.floor(highest / interval);
  const length = last - first + 1;
  // Levels are counted in 32 bits.
  if (length <= MOST_LEVELS && Math.max(-first, last) < 2 ** 31 - 1) return Array.from({ length }, (_, i) => first + i);
  const enough = Math.max(usualInterval({ lowest, highest }), roundNumberFrom(Math.max(-lowest, highest) / 2 ** 30));
  throw new InputError(
    `an interval of ${interval} is too fine for heights from ${lowest} to ${highest}, ` +
      `which may have at most ${counted(MOST_LEVELS, "level")}: try --interval ${enough}`,
  );
}
