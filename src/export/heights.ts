// A tile's 16-bit samples, as a PNG or a RAW file.
import { clamp } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Point, Rect } from "../grid/rect.ts";
import { type HeightField, pickHeights } from "../heights/field.ts";
import { type Picture, writePng } from "../png/writer.ts";
import { type Encoding, TOP_SAMPLE } from "./encoding.ts";
import type { Samples } from "./samples.ts";
import type { Sidecar } from "./sidecar.ts";
import { startOf } from "./tiling.ts";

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

/** Writes the height files that the sidecar describes, each to `pathOf` its name. */
export async function writeHeights(
  engine: Engine,
  { tiling, field }: Samples,
  encoding: Encoding,
  sidecar: Sidecar,
  pathOf: (name: string) => string,
): Promise<void> {
  const share = 1 / sidecar.tiles.length;
  const fromSouth = sidecar.firstRow === "south";
  for (const { x, y, heights } of sidecar.tiles) {
    // A tile's south row is the north row of the tile below it.
    const job = {
      field,
      encoding,
      start: startOf(tiling, { x, y: fromSouth ? y + 1 : y }),
      rowStep: fromSouth ? -1 : 1,
    };
    const path = pathOf(heights);
    if (sidecar.encoding === "png16") {
      await writePng(engine, heightTilePicture, job, { ...tiling.tile, path, share });
    } else {
      const file: Layer<"u16"> = { kind: "u16", ...tiling.tile, store: { path, offset: 0, bigEndian: false } };
      Deno.createSync(path).close();
      await engine.sweep(rawTileStage, { ...job, file }, file, { share });
    }
  }
}
