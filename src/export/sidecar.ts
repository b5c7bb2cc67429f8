// What the samples cannot say for themselves.
import type { Extremes } from "../grid/range.ts";
import type { Point, Size } from "../grid/rect.ts";
import { inMetres } from "../heights/field.ts";
import type { SIDECAR_FORMAT } from "../heights/formats/sidecar.ts";
import { type Encoding, TOP_SAMPLE } from "./encoding.ts";
import type { Format } from "./formats.ts";
import type { Preset, PresetName } from "./presets.ts";
import type { Samples } from "./samples.ts";

/** A tile's column and row from the north-west, and its files. */
export interface TileFiles extends Point {
  heights: string;
  /** By kind of ground. */
  masks?: Record<string, string>;
}

/** The size is the whole export's, in samples. */
export interface Sidecar extends Size {
  format: typeof SIDECAR_FORMAT;
  name: string;
  preset?: PresetName;
  encoding: Format;
  /** The edge that the height files start with. */
  firstRow: "north" | "south";
  tilesASide: number;
  tileWidth: number;
  tileHeight: number;
  /** Metres between samples. */
  spacing: Point;
  /** Metres above the sea of the samples 0 and 65535; or, of files in metres, the lowest and highest height. */
  range: [number, number];
  /** The sample that the sea's surface would have. It may be a fraction, or out of range. */
  seaLevel: number;
  /** What to type into the engine for each tile, by the name of its field. */
  engine: Record<string, string | number | boolean>;
  tiles: TileFiles[];
  /** Of a mesh: no sample is more than this many metres above or below it. */
  maxError?: number;
  /** Of a mesh, in all its tiles. */
  triangles?: number;
}

export type SidecarFigures = Pick<Sidecar, "spacing" | "range" | "seaLevel" | "engine">;

/** To the millionth, so that it can be typed. */
function short(value: number): number {
  return Number(value.toFixed(6)) + 0;
}

/** Of 16-bit files. */
export function encodedFigures(
  { tiling, scale, spacing }: Samples,
  { base, step }: Encoding,
  preset: Preset,
): SidecarFigures {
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
export function metreFigures({ scale, spacing }: Samples, { lowest, highest }: Extremes): SidecarFigures {
  return {
    spacing: { x: short(spacing.x), y: short(spacing.y) },
    range: [short(inMetres(lowest, scale)), short(inMetres(highest, scale))],
    seaLevel: 0,
    engine: {},
  };
}
