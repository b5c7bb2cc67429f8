// The one grid of samples that an export is cut from.
import type { Engine } from "../../compute/stage.ts";
import { type HeightField, isSmall, METRES, resampleField } from "../../heights/field.ts";
import { extremesOf, survey } from "../../heights/survey.ts";
import { aboutSeaLevel, AS_THEY_ARE, type Encoding, overFullRange } from "./encoding.ts";
import type { Measures, Preset } from "./presets.ts";
import { chooseTiling, isSameSize, strideOf, type Tiling } from "./tiling.ts";

export interface SampleOptions {
  /** Tiles a side. Neighbours share their edge row. Default 1. */
  tiles?: number;
  /** Samples along the longer side of each file. Default: the source's own, or the nearest that the preset allows. */
  size?: number;
  /** Metres between the source's heights. Default: 4 for a world, and otherwise 1. */
  cellSize?: number;
  /** Metres in one unit of the source's heights. Default: 0.1 for a world, 0.01 for a picture, and otherwise 1. */
  heightScale?: number;
  /** The height of the sea in the source's units. Default 0. */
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
  const { origin } = source;
  const { tiles = 1, size, seaLevel = 0 } = options;
  const { cellSize = METRES[origin].cell, heightScale = METRES[origin].unit } = options;
  const tiling = chooseTiling(engine, source, preset, tiles, size);
  const { whole, covered } = tiling;
  const stride = strideOf(tiling);
  const field: HeightField = isSameSize(whole, covered)
    ? source
    : { ...whole, origin: "script", layer: await resampleField(engine, { ...source, ...covered }, whole, 0.7) };

  let encoding = AS_THEY_ARE;
  if (origin !== "picture") {
    const relief = extremesOf(await survey(engine, field, { share: 0.3, local: isSmall(field) }));
    encoding = preset.centred ? aboutSeaLevel(relief, seaLevel) : overFullRange(relief);
  } else if (options.cellSize === undefined || options.heightScale === undefined) {
    engine.note(`A picture has no scale. The sidecar takes --cell-size ${cellSize} and --height-scale ${heightScale}.`);
  }
  const measures: Measures = {
    samples: tiling.tile,
    spacing: { x: stride.x * cellSize, y: stride.y * cellSize },
    heightOf: (sample) => (encoding.base + sample * encoding.step - seaLevel) * heightScale,
  };
  return { tiling, field, encoding, measures };
}
