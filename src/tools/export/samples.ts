// The one grid of samples that an export is cut from.
import type { Engine } from "../../compute/stage.ts";
import { type HeightField, isSmall, METRES, resampleField, WHITE } from "../../heights/field.ts";
import { extremesOf, survey } from "../../heights/survey.ts";
import { aboutSeaLevel, type Encoding, overFullRange, TOP_SAMPLE, upToWhite } from "./encoding.ts";
import type { Measures, Preset } from "./presets.ts";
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
}

export interface Samples {
  tiling: Tiling;
  /** One height for each sample, in the source's units. */
  field: HeightField;
  encoding: Encoding;
  measures: Measures;
}

export async function sample(
  engine: Engine,
  source: HeightField,
  preset: Preset,
  options: SampleOptions,
): Promise<Samples> {
  const { origin, scale } = source;
  const { tiles = 1, size, seaLevel = scale?.seaLevel ?? 0 } = options;
  const { cellSize = METRES[origin].cell, heightScale = scale?.metres ?? METRES[origin].unit } = options;
  const cell = (options.cellSize === undefined && source.spacing) || { x: cellSize, y: cellSize };
  const tiling = chooseTiling(engine, source, preset, tiles, size);
  const { whole, covered } = tiling;
  const stride = strideOf(tiling);
  const field: HeightField = isSameSize(whole, covered)
    ? source
    : { ...whole, origin: "script", layer: await resampleField(engine, { ...source, ...covered }, whole, 0.7) };

  const white = WHITE[origin];
  let encoding = upToWhite(white ?? TOP_SAMPLE);
  if (white === undefined) {
    const relief = extremesOf(await survey(engine, field, { share: 0.3, local: isSmall(field) }));
    encoding = preset.centred ? aboutSeaLevel(relief, seaLevel) : overFullRange(relief);
  } else if (!scale && (options.cellSize === undefined || options.heightScale === undefined)) {
    engine.note(`A picture has no scale. The sidecar takes --cell-size ${cellSize} and --height-scale ${heightScale}.`);
  }
  const measures: Measures = {
    samples: tiling.tile,
    whole,
    spacing: { x: stride.x * cell.x, y: stride.y * cell.y },
    heightOf: (sample) => (encoding.base + sample * encoding.step - seaLevel) * heightScale,
  };
  return { tiling, field, encoding, measures };
}
