// How a source's heights become 16-bit samples.
import { InputError } from "../base/errors.ts";
import type { Extremes } from "../grid/range.ts";
import { inMetres, type Scale } from "../heights/field.ts";

export const TOP_SAMPLE = 65535;
export const MIDDLE_SAMPLE = 32768;

/** Sample n stands for the height `base` + n × `step`, in the source's units. */
export interface Encoding {
  base: number;
  step: number;
}

/** From black to white. A picture's samples are 16-bit already, and any other encoding would lose some. */
export function upToWhite(white: number): Encoding {
  return { base: 0, step: white / TOP_SAMPLE };
}

export function overFullRange({ lowest, highest }: Extremes): Encoding {
  return { base: lowest, step: (highest - lowest) / TOP_SAMPLE || 1 };
}

/** The finest encoding that has `seaLevel` at the middle sample. */
export function aboutSeaLevel({ lowest, highest }: Extremes, seaLevel: number): Encoding {
  const step = Math.max((highest - seaLevel) / (TOP_SAMPLE - MIDDLE_SAMPLE), (seaLevel - lowest) / MIDDLE_SAMPLE) || 1;
  return { base: seaLevel - MIDDLE_SAMPLE * step, step };
}

/** From `min` to `max` metres above the sea, whatever the heights are. It refuses any that would be cut off. */
export function overFixedRange(relief: Extremes, scale: Scale, [min, max]: readonly [number, number]): Encoding {
  const lowest = inMetres(relief.lowest, scale), highest = inMetres(relief.highest, scale);
  const step = (max - min) / TOP_SAMPLE;
  // Within half a step, a height is rounded as any other is. So a sidecar's own range, which is rounded, passes.
  if (lowest < min - step / 2 || highest > max + step / 2) {
    const needed = `${Math.floor(1000 * lowest) / 1000} to ${Math.ceil(1000 * highest) / 1000}`;
    throw new InputError(`range must cover the heights, which run from ${needed} m, got ${min} to ${max}`);
  }
  return { base: scale.seaLevel + min / scale.metres, step: step / scale.metres };
}
