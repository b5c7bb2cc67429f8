// The scale of an export's samples, as its sidecar gives it.
import type { Extremes } from "../grid/range.ts";
import type { Point } from "../grid/rect.ts";
import { inMetres } from "../heights/field.ts";
import { type Encoding, TOP_SAMPLE } from "./encoding.ts";
import type { Preset } from "./presets.ts";
import type { Samples } from "./samples.ts";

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

/** To the millionth, so that it can be typed. */
function short(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** Of 16-bit files. */
export function encodedFigures(
  { tiling, scale, spacing }: Samples,
  { base, step }: Encoding,
  preset: Preset,
): Figures {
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
export function metreFigures({ scale, spacing }: Samples, { lowest, highest }: Extremes): Figures {
  return {
    spacing: { x: short(spacing.x), y: short(spacing.y) },
    range: [short(inMetres(lowest, scale)), short(inMetres(highest, scale))],
    seaLevel: 0,
    engine: {},
  };
}
