// The one grid of samples that an export is cut from.
import type { Engine } from "../compute/stage.ts";
import type { Point } from "../grid/rect.ts";
import { type HeightField, METRES, resampleField, type Scale, WHITE } from "../heights/field.ts";
import { withSquareCells } from "../heights/square_cells.ts";
import type { Preset } from "./presets.ts";
import { chooseTiling, isSameSize, strideOf, type Tiling } from "./tiling.ts";

export interface SampleOptions {
  /** Tiles a side. Neighbours share their edge row, except for `unreal5`. Default 1. */
  tiles?: number;
  /** Samples along the longer side of each file. Default: the source's own, or the nearest that the preset allows. */
  size?: number;
  /** Metres between the source's heights. Default: its own, which is 4 for a world, and otherwise 1. */
  cellSize?: number;
  /** Metres in one unit of the source's heights. Default: its own, 0.01 for a picture, and otherwise 1. */
  heightScale?: number;
  /** The height of the sea in the source's units. Default: its own, or 0. */
  seaLevel?: number;
  /** Metres above the sea of the 16-bit samples 0 and 65535, as in the sidecar. Default: what fits the heights. */
  range?: readonly [min: number, max: number];
}

export type SampleSetup = SampleOptions & { preset: Preset };

export interface Samples {
  /** What they were taken from. */
  source: HeightField;
  tiling: Tiling;
  /** One height for each sample, in the source's units. */
  field: HeightField;
  scale: Scale;
  /** Metres between samples. */
  spacing: Point;
}

export async function sample(engine: Engine, original: HeightField, options: SampleSetup): Promise<Samples> {
  const needsSquares = options.preset.hasSquareCells && options.cellSize === undefined;
  const source = needsSquares ? await withSquareCells(engine, original) : original;
  const { origin, scale } = source;
  const { preset, tiles = 1, size, seaLevel = scale?.seaLevel ?? 0 } = options;
  const { cellSize = METRES[origin].cell, heightScale = scale?.metres ?? METRES[origin].unit } = options;
  const cell = (options.cellSize === undefined && source.spacing) || { x: cellSize, y: cellSize };
  const tiling = chooseTiling(engine, source, preset, tiles, size);
  const { whole, covered } = tiling;
  const stride = strideOf(tiling);
  const field: HeightField = isSameSize(whole, covered)
    ? source
    : { ...whole, origin: "script", layer: await resampleField(engine, { ...source, ...covered }, whole, 0.7) };

  if (origin in WHITE && !scale && (options.cellSize === undefined || options.heightScale === undefined)) {
    engine.note(`A picture has no scale. The sidecar takes --cell-size ${cellSize} and --height-scale ${heightScale}.`);
  }
  const spacing = { x: stride.x * cell.x, y: stride.y * cell.y };
  return { source, tiling, field, scale: { metres: heightScale, seaLevel }, spacing };
}
