// Heights from a world, a file or a script, behind one interface that can be read by rectangle on any thread.
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate, type Arrays, type Kind } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, read, subsample, write } from "../grid/layer.ts";
import type { Rect, Size } from "../grid/rect.ts";
import { resampled, resampledChunk } from "../grid/resample.ts";

export interface HeightField extends Size {
  /** A world's heights are its mesh's, with water at 0. A picture's run from 0 to 65535. A script's are its own. */
  origin: "world" | "picture" | "script";
  /** Mesh words for a world, and otherwise the heights themselves. */
  layer: Layer;
}

/** The width of a cell and one unit of height. A world's are the game's. Nothing else says, so the rest are guesses. */
export const METRES: Record<HeightField["origin"], { cell: number; unit: number }> = {
  world: { cell: 4, unit: 0.1 },
  picture: { cell: 1, unit: 0.01 },
  script: { cell: 1, unit: 1 },
};

/** The field's edges repeat beyond it. `rect` must overlap the field. */
export function readHeights(field: HeightField, rect: Rect): Grid<"f32"> {
  const window = read(field.layer, rect, "nearest");
  return { ...window, data: toHeights(field, window.data) };
}

/** The heights where some columns and rows cross, row by row. The field's edges repeat beyond it. */
export function pickHeights(field: HeightField, columns: Int32Array, rows: Int32Array): Float32Array {
  return toHeights(field, subsample(field.layer, columns, rows));
}

function toHeights({ origin }: HeightField, values: Arrays[Kind]): Float32Array {
  if (values instanceof Float32Array) return values;
  if (origin === "world") {
    // Storing a word in 16 bits keeps just its height.
    const words = values;
    (values = allocate("i16", words.length, true)).set(words);
  }
  const heights = allocate("f32", values.length, true);
  heights.set(values);
  return heights;
}

/** Whether a sweep of light work would be over before workers had started, and so is better done without them. */
export function isSmall({ width, height }: Size): boolean {
  return width * height <= 2048 * 2048;
}

export const fieldResampleStage: Stage<{ field: HeightField; to: Layer<"f32"> }> = {
  module: import.meta.url,
  name: "field resample",
  start: ({ field, to }) => (chunk) => write(to, resampled((rect) => readHeights(field, rect), field, to, chunk)),
};

/** The field's heights at another size, in the same units. Its corners stay its corners. */
export async function resampleField(engine: Engine, field: HeightField, size: Size, share = 1): Promise<Layer<"f32">> {
  const to = engine.layer("f32", size);
  const chunk = resampledChunk(field, size, engine.chunkSide);
  await engine.sweep(fieldResampleStage, { field, to }, size, { share, chunk });
  return to;
}

/** The heights of a mesh. */
export function meshField(mesh: Layer<"i32">): HeightField {
  return { width: mesh.width, height: mesh.height, origin: "world", layer: mesh };
}
