// Heights from a world, a file or a script, behind one interface that can be read by rectangle on any thread.
import { type Extremes, greatest, least } from "./compute/extremes.ts";
import type { Engine, Stage } from "./compute/stage.ts";
import { allocate, type Arrays, type Kind, withArena } from "./grid/arena.ts";
import { type Grid, rowOf } from "./grid/grid.ts";
import { type Layer, read, write } from "./grid/layer.ts";
import { clamp, type Point, type Rect, type Size } from "./grid/rect.ts";
import { resampled, resampledChunk } from "./grid/resample.ts";

/** The most values that are read at once. */
const WINDOW_VALUES = 2 ** 19;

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
  return toHeights(field, pickValues(field.layer, columns, rows));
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

/** Like `pickHeights`, for a layer's own values. The columns and rows may be in any order, and any distance apart. */
export function pickValues(layer: Layer, columns: Int32Array, rows: Int32Array): Arrays[Kind] {
  const xs = columns.map((x) => clamp(x, 0, layer.width - 1));
  const ys = rows.map((y) => clamp(y, 0, layer.height - 1));
  const x = least(xs);
  const width = greatest(xs) - x + 1;
  const offsets = xs.map((column) => column - x);
  const values = allocate(layer.kind, xs.length * ys.length, true);
  // Rows that lie close together come in one read. Of rows far apart, those between are never read.
  const together = width * (greatest(ys) - least(ys) + 1) <= WINDOW_VALUES ? ys.length : 1;
  for (let first = 0; first < ys.length; first += together) {
    withArena(() => {
      const some = ys.subarray(first, first + together);
      const y = least(some);
      const window = read(layer, { x, y, width, height: greatest(some) - y + 1 });
      some.forEach((row, i) => pickFromRow(rowOf(window, row), offsets, values.subarray((first + i) * xs.length)));
    });
  }
  return values;
}

function pickFromRow(row: Arrays[Kind], offsets: Int32Array, out: Arrays[Kind]): void {
  for (let i = 0; i < offsets.length; i++) out[i] = row[offsets[i]];
}

/** Whether a sweep of light work would be over before workers had started, and so is better done without them. */
export function isSmall({ width, height }: Size): boolean {
  return width * height <= 2048 * 2048;
}

/** One pass over one kind of array. With `least` and `greatest`, this took a quarter of the time of contouring. */
export function rangeOf(heights: Float32Array): Extremes {
  let lowest = Infinity, highest = -Infinity;
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] < lowest) lowest = heights[i];
    if (heights[i] > highest) highest = heights[i];
  }
  return { lowest, highest };
}

export interface Relief extends Extremes {
  /** Where the highest height is. Of equals, the first in reading order. */
  summit: Point;
}

export const reliefStage: Stage<HeightField, Relief> = {
  name: "field relief",
  start: (field) => (chunk) => {
    const { data } = readHeights(field, chunk);
    const range = rangeOf(data);
    const i = data.indexOf(range.highest);
    return { ...range, summit: { x: chunk.x + i % chunk.width, y: chunk.y + Math.floor(i / chunk.width) } };
  },
};

export async function reliefOf(engine: Engine, field: HeightField, share: number): Promise<Relief> {
  // Whole rows, so that the chunks are in reading order too.
  const chunk = { width: field.width, height: Math.ceil(WINDOW_VALUES / 2 / field.width) };
  const parts = await engine.sweep(reliefStage, field, field, { share, chunk, local: isSmall(field) });
  const highest = parts.reduce((best, part) => part.highest > best.highest ? part : best);
  return { ...highest, lowest: least(parts.map(({ lowest }) => lowest)) };
}

export const fieldResampleStage: Stage<{ field: HeightField; to: Layer<"f32"> }> = {
  name: "field resample",
  start: ({ field, to }) => (chunk) => write(to, resampled((rect) => readHeights(field, rect), field, to, chunk)),
};

/** The field's heights at another size, in the same units. Its corners stay its corners. */
export async function resampleField(engine: Engine, field: HeightField, size: Size, share = 1): Promise<Layer<"f32">> {
  const to = engine.layer("f32", size);
  const chunk = resampledChunk(field, size, engine.chunkSide(fieldResampleStage));
  await engine.sweep(fieldResampleStage, { field, to }, size, { share, chunk });
  return to;
}
