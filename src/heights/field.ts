// Heights from a world, a file or a script, behind one interface that can be read by rectangle on any thread.
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate, type Arrays, type Kind } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, read, subsample, write } from "../grid/layer.ts";
import type { Rect, Size } from "../grid/rect.ts";
import { resampled, resampledChunk } from "../grid/resample.ts";
import type { Place } from "./georeference.ts";
import { SHAPE_TOP } from "./units.ts";
import { WORLD_METRES } from "./world_metres.ts";

/** What samples mean. */
export interface Scale {
  /** In one unit of the samples. */
  metres: number;
  /** The sample that the sea's surface would have. */
  seaLevel: number;
}

/** A sample as metres above the sea. */
export function inMetres(sample: number, { metres, seaLevel }: Scale): number {
  return (sample - seaLevel) * metres;
}

export interface HeightField extends Size, Place {
  /**
   * What the samples are. A world's are its mesh's heights, with water at 0. A picture's run from 0 to 65535, and
   * fractions from 0 to 1. A script's are its own.
   */
  origin: "world" | "picture" | "fractions" | "metres" | "script";
  /** Mesh words for a world, and otherwise the heights themselves. */
  layer: Layer;
  /** Only if the source says. */
  scale?: Scale;
  /** Whether it has only the 256 levels of an 8-bit picture. */
  terraced?: boolean;
  /** Whether the layer is the user's own file, which must not be released for reuse. */
  borrowed?: boolean;
}

/** The width of a cell and one unit of height, for a source that does not say. A world's are the game's. */
export const METRES: Record<HeightField["origin"], { cell: number; unit: number }> = {
  world: WORLD_METRES,
  picture: { cell: 1, unit: 0.01 },
  fractions: { cell: 1, unit: 0.01 * SHAPE_TOP },
  metres: { cell: 1, unit: 1 },
  script: { cell: 1, unit: 1 },
};

/** The sample for white, where the samples are shares of a range. */
export const WHITE: Partial<Record<HeightField["origin"], number>> = { picture: SHAPE_TOP, fractions: 1 };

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
  const scale = { metres: METRES.world.unit, seaLevel: 0 };
  return { width: mesh.width, height: mesh.height, origin: "world", layer: mesh, scale };
}
