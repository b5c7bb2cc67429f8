// What the samples cannot say for themselves.
import type { Point, Size } from "../../grid/rect.ts";
import type { SIDECAR_FORMAT } from "../../heights/formats/sidecar.ts";
import { TOP_SAMPLE } from "./encoding.ts";
import type { Format, Measures, Preset, PresetName } from "./presets.ts";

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
  /** Metres above the sea of the samples 0 and 65535. */
  range: [number, number];
  /** The sample that the sea's surface would have. It may be a fraction, or out of range. */
  seaLevel: number;
  /** What to type into the engine for each tile, by the name of its field. */
  engine: Record<string, string | number | boolean>;
  tiles: TileFiles[];
}

/** The sidecar's figures, to the millionth, so that they can be typed. */
export function figures(
  preset: Preset,
  measures: Measures,
): Pick<Sidecar, "spacing" | "range" | "seaLevel" | "engine"> {
  const { spacing, heightOf } = measures;
  const bottom = heightOf(0), top = heightOf(TOP_SAMPLE);
  const short = (value: number): number => Number(value.toFixed(6)) + 0;
  const fields = Object.entries(preset.fields(measures));
  return {
    spacing: { x: short(spacing.x), y: short(spacing.y) },
    range: [short(bottom), short(top)],
    seaLevel: short(TOP_SAMPLE * -bottom / (top - bottom)),
    engine: Object.fromEntries(fields.map(([name, value]) => [name, typeof value === "number" ? short(value) : value])),
  };
}
