// How a source's heights become 16-bit samples.
import type { Extremes } from "../../grid/range.ts";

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
