// A tile's heights as 32-bit floats in metres: a RAW file, or a GeoTIFF, which is the same after a header.
import type { Engine, Stage } from "../compute/stage.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Point, Rect } from "../grid/rect.ts";
import { inMetres, isSmall, pickHeights } from "../heights/field.ts";
import { floatTiffHeader } from "../heights/formats/tiff_writer.ts";
import { type Georeference, placeOf } from "../heights/georeference.ts";
import type { Samples } from "./samples.ts";
import { startOf, strideOf, type TileTargets } from "./tiling.ts";

/** Any rectangle of the samples, as metres above the sea. The field's edges repeat beyond it. */
export function metresIn({ field, scale }: Pick<Samples, "field" | "scale">, rect: Rect): Grid<"f32"> {
  const along = (first: number, count: number): Int32Array => new Int32Array(count).map((_, i) => first + i);
  const data = pickHeights(field, along(rect.x, rect.width), along(rect.y, rect.height));
  for (let i = 0; i < data.length; i++) data[i] = inMetres(data[i], scale);
  return { ...rect, data };
}

export const floatTileStage: Stage<{ samples: Samples; start: Point; file: Layer<"f32"> }> = {
  module: import.meta.url,
  name: "float tile",
  start: ({ samples, start, file }) => (chunk) => {
    const { data } = metresIn(samples, { ...chunk, x: start.x + chunk.x, y: start.y + chunk.y });
    write(file, { ...chunk, data });
  },
};

/** Where a tile is. A source that does not say has its first sample at (0, 0), in metres east and north. */
function georeferenceOf({ source, tiling, spacing }: Samples, start: Point): Georeference {
  const stride = strideOf(tiling);
  const { first = { x: 0, y: 0 }, step: own } = source.georeference ?? {};
  const step = own ? { x: own.x * stride.x, y: own.y * stride.y } : { x: spacing.x, y: -spacing.y };
  return { first: placeOf({ first, step }, start.x, start.y), step };
}

export function tiffHeaderOf(samples: Samples, start: Point): Uint8Array {
  return floatTiffHeader(samples.tiling.tile, georeferenceOf(samples, start), samples.source.geoKeys);
}

/** `headerOf` gives what comes before the floats of the tile that begins at `start`. */
export async function writeFloats(
  engine: Engine,
  samples: Samples,
  { tiles, pathOf }: TileTargets,
  headerOf: typeof tiffHeaderOf = () => new Uint8Array(),
): Promise<void> {
  const { tiling } = samples;
  const options = { share: 1 / tiles.length, local: isSmall(tiling.whole) };
  for (const tile of tiles) {
    const start = startOf(tiling, tile);
    const path = pathOf(tile.heights);
    const header = headerOf(samples, start);
    Deno.writeFileSync(path, header);
    const store = { path, offset: header.length, bigEndian: false };
    const file: Layer<"f32"> = { kind: "f32", ...tiling.tile, store };
    await engine.sweep(floatTileStage, { samples, start, file }, file, options);
  }
}
