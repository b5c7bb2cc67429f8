// What the samples cannot say for themselves.
import type { Size } from "../grid/rect.ts";
import type { SIDECAR_FORMAT } from "../heights/formats/sidecar.ts";
import type { Figures } from "./figures.ts";
import type { Format } from "./formats.ts";
import type { PresetName } from "./presets.ts";
import type { TileFiles } from "./tiling.ts";

/** The size is the whole export's, in samples. */
export interface Sidecar extends Size, Figures {
  format: typeof SIDECAR_FORMAT;
  name: string;
  preset?: PresetName;
  encoding: Format;
  /** The edge that the height files start with. */
  firstRow: "north" | "south";
  tilesASide: number;
  tileWidth: number;
  tileHeight: number;
  tiles: TileFiles[];
  /** Of a mesh: no sample is more than this many metres above or below it. */
  maxError?: number;
  /** Of a mesh, in all its tiles. */
  triangles?: number;
}
