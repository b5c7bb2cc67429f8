// A tile's 16-bit samples, as a PNG or a RAW file.
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Point, Rect, Size } from "../grid/rect.ts";
import { type HeightField, pickHeights } from "../heights/field.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { type Encoding, TOP_SAMPLE } from "./encoding.ts";
import type { Samples } from "./samples.ts";
import { startOf, type TileTargets } from "./tiling.ts";

interface HeightTile {
  field: HeightField;
  encoding: Encoding;
  /** Where the file's first sample is in the field. */
  start: Point;
  /** 1 if the file's rows run southward, and −1 if northward. */
  rowStep: number;
}

function samplesOf({ field, encoding, start, rowStep }: HeightTile, rect: Rect): Uint16Array {
  const columns = new Int32Array(rect.width).map((_, i) => start.x + rect.x + i);
  const rows = new Int32Array(rect.height).map((_, i) => start.y + rowStep * (rect.y + i));
  return encode(pickHeights(field, columns, rows), encoding);
}

function encode(heights: Float32Array, { base, step }: Encoding): Uint16Array {
  const samples = allocate("u16", heights.length, true);
  for (let i = 0; i < samples.length; i++) samples[i] = clamp((heights[i] - base) / step + 0.5, 0, TOP_SAMPLE);
  return samples;
}

export const heightTilePicture: Picture<HeightTile> = {
  module: import.meta.url,
  name: "height tile",
  format: "grey16",
  draw: samplesOf,
};

export const rawTileStage: Stage<HeightTile & { file: Layer<"u16"> }> = {
  module: import.meta.url,
  name: "raw tile",
  start: (job) => (chunk) => write(job.file, { ...chunk, data: samplesOf(job, chunk) }),
};

/** `share` is how much of the step the file is. */
export type TileWriter = (
  engine: Engine,
  job: HeightTile,
  file: Size & { path: string; share: number },
) => Promise<unknown>;

export const writePngTile: TileWriter = (engine, job, file) => writePng(engine, heightTilePicture, job, file);

export const writeRawTile: TileWriter = (engine, job, { path, share, ...size }) => {
  const file: Layer<"u16"> = { kind: "u16", ...size, store: { path, offset: 0, bigEndian: false } };
  Deno.createSync(path).close();
  return engine.sweep(rawTileStage, { ...job, file }, file, { share });
};

export async function writeHeights(
  engine: Engine,
  { tiling, field }: Samples,
  encoding: Encoding,
  { tiles, fromSouth, pathOf }: TileTargets,
  writeTile: TileWriter,
): Promise<void> {
  for (const { x, y, heights } of tiles) {
    // A tile's south row is the north row of the tile below it.
    const start = startOf(tiling, { x, y: fromSouth ? y + 1 : y });
    const job = { field, encoding, start, rowStep: fromSouth ? -1 : 1 };
    await writeTile(engine, job, { ...tiling.tile, path: pathOf(heights), share: 1 / tiles.length });
  }
}
