// What the formats of plain numbers share: the way from a file's rows to a field.
import type { Engine, Stage } from "../../compute/stage.ts";
import { type Arrays, type Kind, view } from "../../grid/arena.ts";
import { blank, rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import type { Extremes } from "../../grid/range.ts";
import type { Rect } from "../../grid/rect.ts";
import { hasMend } from "../../settings/generators.ts";
import { type HeightField, isSmall } from "../field.ts";
import { checkMetres, short } from "../plausibility.ts";
import { type Hints, setting } from "../reading.ts";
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

export const toMetresStage: Stage<{ layer: Layer<"f32">; factor: number; offset: number }> = {
  module: import.meta.url,
  name: "to metres",
  start: ({ layer, factor, offset }) => (chunk) => {
    const grid = read(layer, chunk);
    const { data } = grid;
    for (let i = 0; i < data.length; i++) data[i] = data[i] * factor + offset;
    write(layer, grid);
  },
};

/** What a file says of its numbers. One of them times `scale`, plus `offset`, is a height in the `unit`. */
interface Meaning {
  /** In metres, if anything says what it is. */
  unit?: number;
  scale?: number;
  offset?: number;
  /** Only floats can be fractions. */
  isFloat?: boolean;
  /** Whether the file has a position, as real ground does. */
  isPlaced?: boolean;
}

/** A sharp resampler rings beyond 0 and 1 by up to this much at a cliff. */
const OVERSHOOT = 0.2;
/** Fractions use at least this much of their range. A tile of sea or salt flat need not. */
const LEAST_PLACED_SPAN = 0.25;

function areFractions({ lowest, highest }: Extremes, { unit, isFloat, isPlaced }: Meaning, hints: Hints): boolean {
  if (!isFloat) return false;
  if (!hasMend(hints, "true units")) return !isPlaced && lowest >= 0 && highest <= 1;
  const isInRange = lowest >= -OVERSHOOT && highest <= 1 + OVERSHOOT;
  return unit === undefined && isInRange &&
    (!isPlaced || (!hints.heightScale && highest - lowest >= LEAST_PLACED_SPAN));
}

/** The one way from a file's numbers to metres, or to fractions if that is what they are. It marks their voids. */
export async function elevations(
  engine: Engine,
  path: string,
  layer: Layer<"f32">,
  hints: Hints,
  meaning: Meaning = {},
): Promise<HeightField> {
  const { unit = 1, scale = 1, offset = 0 } = meaning;
  const local = isSmall(layer);
  if (unit * scale !== 1 || offset !== 0) {
    // Once it is metres, −9999 feet no longer looks like a void.
    if (hasMend(hints, "true units")) await markVoids(engine, layer);
    await engine.sweep(toMetresStage, { layer, factor: scale * unit, offset: offset * unit }, layer, { local });
  }
  await markVoids(engine, layer);
  const field: HeightField = { width: layer.width, height: layer.height, origin: "metres", layer };
  const relief = extremesOf(await measureHeights(engine, field, { local }));
  if (!areFractions(relief, meaning, hints)) {
    checkMetres(engine, path, relief);
    return { ...field, scale: { metres: 1, seaLevel: 0 } };
  }
  if (!hints.heightScale && (meaning.isPlaced || relief.lowest < 0 || relief.highest > 1)) {
    engine.note(
      `${path} runs from ${short(relief.lowest)} to ${short(relief.highest)}, so it is read as levels from 0 to 1. ` +
        `If it is in metres, use ${setting("heightScale", 1)}.`,
    );
  }
  return { ...field, origin: "fractions" };
}
