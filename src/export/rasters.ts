// Each tile's heights as rows of samples: 16-bit in a PNG or a RAW file, or floats in metres in a RAW file or a
// GeoTIFF, which is the same after a header.
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Point, Rect, Size } from "../grid/rect.ts";
import { type HeightField, inMetres, isSmall, pickHeights, type Scale } from "../heights/field.ts";
import { floatTiffHeader } from "../heights/formats/tiff_writer.ts";
import { placeOf } from "../heights/georeference.ts";
import { type Picture, writePng } from "../png/writer.ts";
import type { Encoding } from "./encoding.ts";
import { TOP_SAMPLE } from "./presets.ts";
import type { Samples } from "./samples.ts";
import { startOf, strideOf, type WriteTiles } from "./tiling.ts";

interface HeightTile {
  field: HeightField;
  /** Where the file's first sample is in the field. Default: at the field's own first. */
  start?: Point;
  /** Whether the file's rows run northward. */
  fromSouth?: boolean;
}

type EncodedTile = HeightTile & { encoding: Encoding };
type FloatTile = HeightTile & { scale: Scale };

/** `share` is how much of the step the file is. */
type TileFile = Size & { path: string; share: number };

export type TileWriter = (engine: Engine, tile: Required<HeightTile>, file: TileFile) => Promise<unknown>;

/** The field's edges repeat beyond it. */
function heightsIn({ field, start = { x: 0, y: 0 }, fromSouth }: HeightTile, rect: Rect): Float32Array {
  const columns = new Int32Array(rect.width).map((_, i) => start.x + rect.x + i);
  const rows = new Int32Array(rect.height).map((_, i) => start.y + (fromSouth ? -1 : 1) * (rect.y + i));
  return pickHeights(field, columns, rows);
}

function encodedIn(tile: EncodedTile, rect: Rect): Uint16Array {
  const { base, step } = tile.encoding;
  const heights = heightsIn(tile, rect);
  const samples = allocate("u16", heights.length, true);
  for (let i = 0; i < samples.length; i++) samples[i] = clamp((heights[i] - base) / step + 0.5, 0, TOP_SAMPLE);
  return samples;
}

/** Above the sea. */
export function metresIn(tile: FloatTile, rect: Rect): Float32Array {
  const { scale } = tile;
  const heights = heightsIn(tile, rect);
  for (let i = 0; i < heights.length; i++) heights[i] = inMetres(heights[i], scale);
  return heights;
}

export const heightTilePicture: Picture<EncodedTile> = {
  module: import.meta.url,
  name: "height tile",
  format: "grey16",
  draw: encodedIn,
};

export const rawTileStage: Stage<{ tile: EncodedTile | FloatTile; layer: Layer<"u16" | "f32"> }> = {
  module: import.meta.url,
  name: "raw tile",
  start: ({ tile, layer }) => (chunk) =>
    write(layer, { ...chunk, data: "encoding" in tile ? encodedIn(tile, chunk) : metresIn(tile, chunk) }),
};

export function pngWriter(encoding: Encoding): TileWriter {
  return (engine, tile, file) => writePng(engine, heightTilePicture, { ...tile, encoding }, file);
}

/** `headerOf` gives what comes before the samples of the tile that begins at `start`. */
export function rawWriter(
  values: { encoding: Encoding } | { scale: Scale },
  headerOf: (start: Point) => Uint8Array = () => new Uint8Array(),
): TileWriter {
  return (engine, tile, { path, share, ...size }) => {
    const header = headerOf(tile.start);
    Deno.writeFileSync(path, header);
    const store = { path, offset: header.length, bigEndian: false };
    const layer: Layer<"u16" | "f32"> = { kind: "encoding" in values ? "u16" : "f32", ...size, store };
    const options = { share, local: isSmall(tile.field) && isSmall(size) };
    return engine.sweep(rawTileStage, { tile: { ...tile, ...values }, layer }, size, options);
  };
}

/** A source that does not say where it is has its first sample at (0, 0), in metres east and north. */
export function geoTiffWriter({ source, tiling, scale, spacing }: Samples): TileWriter {
  const stride = strideOf(tiling);
  const { first = { x: 0, y: 0 }, step: own } = source.georeference ?? {};
  const step = own ? { x: own.x * stride.x, y: own.y * stride.y } : { x: spacing.x, y: -spacing.y };
  const headerOf = ({ x, y }: Point): Uint8Array =>
    floatTiffHeader(tiling.tile, { first: placeOf({ first, step }, x, y), step }, source.geoKeys);
  return rawWriter({ scale }, headerOf);
}

export function eachTile({ tiling, field }: Samples, writeTile: TileWriter): WriteTiles<void> {
  return async (engine, { tiles, fromSouth, pathOf }) => {
    for (const { x, y, heights } of tiles) {
      // A tile's south row is the north row of the tile below it.
      const start = startOf(tiling, { x, y: fromSouth ? y + 1 : y });
      const file = { ...tiling.tile, path: pathOf(heights), share: 1 / tiles.length };
      await writeTile(engine, { field, start, fromSouth }, file);
    }
  };
}
