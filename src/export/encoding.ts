// How a source's heights become samples, and the figures that say how to read them back.
import { InputError } from "../base/errors.ts";
import type { Engine } from "../compute/stage.ts";
import type { Extremes } from "../grid/range.ts";
import type { Point } from "../grid/rect.ts";
import { inMetres, isSmall, type Scale, WHITE } from "../heights/field.ts";
import { extremesOf, measureHeights } from "../heights/statistics.ts";
import { MIDDLE_SAMPLE, type Preset, TOP_SAMPLE } from "./presets.ts";
import type { Samples, SampleSetup } from "./samples.ts";

/** Sample n stands for the height `base` + n × `step`, in the source's units. */
export interface Encoding {
  base: number;
  step: number;
}

export interface Figures {
  /** Metres between samples. */
  spacing: Point;
  /** Metres above the sea of the samples 0 and 65535; or, of files in metres, the lowest and highest height. */
  range: [number, number];
  /** The sample that the sea's surface would have. It may be a fraction, or out of range. */
  seaLevel: number;
  /** What to type into the engine for each tile, by the name of its field. */
  engine: Record<string, string | number | boolean>;
}

/** In the source's units. */
async function reliefOf(engine: Engine, { field }: Samples): Promise<Extremes> {
  return extremesOf(await measureHeights(engine, field, { share: 0.3, local: isSmall(field) }));
}

export async function chooseEncoding(engine: Engine, samples: Samples, setup: SampleSetup): Promise<Encoding> {
  const { source, scale } = samples;
  const white = WHITE[source.origin];
  // A picture's samples are 16-bit already, and any other encoding would lose some.
  if (white !== undefined && !setup.range) return { base: 0, step: white / TOP_SAMPLE };
  const relief = await reliefOf(engine, samples);
  if (setup.range) return overFixedRange(relief, scale, setup.range);
  if (setup.preset.centred) return aboutSeaLevel(relief, scale.seaLevel);
  return { base: relief.lowest, step: (relief.highest - relief.lowest) / TOP_SAMPLE || 1 };
}

/** The finest encoding that has `seaLevel` at the middle sample. */
function aboutSeaLevel({ lowest, highest }: Extremes, seaLevel: number): Encoding {
  const step = Math.max((highest - seaLevel) / (TOP_SAMPLE - MIDDLE_SAMPLE), (seaLevel - lowest) / MIDDLE_SAMPLE) || 1;
  return { base: seaLevel - MIDDLE_SAMPLE * step, step };
}

/** From `min` to `max` metres above the sea, whatever the heights are. It refuses any that would be cut off. */
function overFixedRange(relief: Extremes, scale: Scale, [min, max]: readonly [number, number]): Encoding {
  const lowest = inMetres(relief.lowest, scale), highest = inMetres(relief.highest, scale);
  const step = (max - min) / TOP_SAMPLE;
  // Within half a step, a height is rounded as any other is. So a sidecar's own range, which is rounded, passes.
  if (lowest < min - step / 2 || highest > max + step / 2) {
    const needed = `${Math.floor(1000 * lowest) / 1000} to ${Math.ceil(1000 * highest) / 1000}`;
    throw new InputError(`range must cover the heights, which run from ${needed} m, got ${min} to ${max}`);
  }
  return { base: scale.seaLevel + min / scale.metres, step: step / scale.metres };
}

/** To the millionth, so that it can be typed. */
function short(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** Of 16-bit files. */
export function encodedFigures(samples: Samples, { base, step }: Encoding, preset: Preset): Figures {
  const { tiling, scale, spacing } = samples;
  const heightOf = (sample: number): number => inMetres(base + sample * step, scale);
  const bottom = heightOf(0), top = heightOf(TOP_SAMPLE);
  const fields = Object.entries(preset.fields({ samples: tiling.tile, whole: tiling.whole, spacing, heightOf }));
  return {
    spacing: { x: short(spacing.x), y: short(spacing.y) },
    range: [short(bottom), short(top)],
    seaLevel: short(TOP_SAMPLE * -bottom / (top - bottom)),
    engine: Object.fromEntries(fields.map(([name, value]) => [name, typeof value === "number" ? short(value) : value])),
  };
}

/** Of files that hold metres above the sea. */
export async function metreFigures(engine: Engine, samples: Samples): Promise<Figures> {
  const { scale, spacing } = samples;
  const { lowest, highest } = await reliefOf(engine, samples);
  return {
    spacing: { x: short(spacing.x), y: short(spacing.y) },
    range: [short(inMetres(lowest, scale)), short(inMetres(highest, scale))],
    seaLevel: 0,
    engine: {},
  };
}
