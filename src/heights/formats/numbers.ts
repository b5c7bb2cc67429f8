// What the formats of plain numbers share: the way from a file's rows to a field.
import type { Engine, Stage } from "../../compute/stage.ts";
import { type Arrays, type Kind, view } from "../../grid/arena.ts";
import { blank, rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import type { Rect } from "../../grid/rect.ts";
import { type HeightField, isSmall } from "../field.ts";
import { checkMetres } from "../plausibility.ts";
import { extremesOf, measureHeights } from "../statistics.ts";
import { markVoids } from "../voids.ts";

/** Over the file itself. Floats are in a layer of i32, since only whole numbers can have their bytes swapped. */
export type Stored = Layer<"u16" | "i16" | "i32">;

interface StoredNumbers {
  stored: Stored;
  southFirst?: boolean;
}

export function numbersIn(stored: Stored, rect: Rect): Arrays[Kind] {
  const { data } = read(stored, rect);
  return stored.kind === "i32" ? view("f32", data.buffer, data.byteOffset, data.length) : data;
}

export const copyNumbersStage: Stage<StoredNumbers & { to: Layer<"f32"> }> = {
  module: import.meta.url,
  name: "copy numbers",
  start: ({ stored, southFirst, to }) => (chunk) => {
    const y = southFirst ? stored.height - chunk.y - chunk.height : chunk.y;
    const numbers = numbersIn(stored, { ...chunk, y });
    const heights = blank("f32", chunk);
    const rows = rowsOf(heights);
    if (southFirst) rows.reverse();
    rows.forEach(([row], i) => row.set(numbers.subarray(i * chunk.width, (i + 1) * chunk.width)));
    write(to, heights);
  },
};

export async function copyNumbers(engine: Engine, numbers: StoredNumbers, share: number): Promise<Layer<"f32">> {
  const to = engine.layer("f32", numbers.stored);
  await engine.sweep(copyNumbersStage, { ...numbers, to }, to, { share, local: isSmall(to) });
  return to;
}

/** Marks the voids of a file's numbers. They are metres, unless they `mayBeFractions` and are all from 0 to 1. */
export async function elevations(
  engine: Engine,
  path: string,
  layer: Layer<"f32">,
  { mayBeFractions = false } = {},
): Promise<HeightField> {
  await markVoids(engine, layer);
  const field: HeightField = { width: layer.width, height: layer.height, origin: "metres", layer };
  const relief = extremesOf(await measureHeights(engine, field, { local: isSmall(field) }));
  if (mayBeFractions && relief.lowest >= 0 && relief.highest <= 1) return { ...field, origin: "fractions" };
  checkMetres(engine, path, relief);
  return { ...field, scale: { metres: 1, seaLevel: 0 } };
}
