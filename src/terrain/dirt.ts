// Dropping dirt: flat rock takes all of it, slopes take less, and cliffs and high ground none.
import type { Engine, Stage } from "../compute/stage.ts";
import { blank, type Grid, indexIn } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow, type Rect } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const DIRT_SETTINGS = [
  "dirtDropCount",
  "maxDirtSlope",
  "maxDirtDiagSlope",
  "cliffRatio",
  "dirtHeight",
  "snowHeight",
] as const;
export type DirtSettings = Only<typeof DIRT_SETTINGS>;

/** Fills a row of `dirt` with what is left after all the drops. Its first tile is `rock`'s at `start`. */
function dropOnRow({ data, width }: Grid<"i32">, start: number, dirt: Int32Array, settings: DirtSettings): void {
  const { dirtDropCount: drops, cliffRatio } = settings;
  const slope = (settings.maxDirtSlope + settings.maxDirtDiagSlope) / 2 * ROCK_UNIT;
  const top = (settings.dirtHeight - (drops >> 1)) * ROCK_UNIT;
  const snowLine = settings.snowHeight * ROCK_UNIT;
  for (let k = 0, i = start; k < dirt.length; k++, i++) {
    const height = data[i];
    const drop = height -
      lower(lower(lower(data[i - width], data[i - 1]), lower(data[i + 1], data[i + width])), height);
    const bySlope = drops * (slope - drop * cliffRatio) / slope;
    const depth = lower(bySlope > 0 ? bySlope | 0 : 0, ((top - height) >> 8) + 1);
    // Snow needs something to lie on.
    dirt[k] = depth > 0 ? depth : +(height >= snowLine);
  }
}

/** `Math.min` branches, and on rough ground it guesses wrong half the time. */
function lower(a: number, b: number): number {
  const difference = a - b | 0;
  return b + (difference & (difference >> 31)) | 0;
}

/** Drops dirt on `area`, and none on the rest of `rock`, which reaches at least one tile farther on each side. */
function droppedDirt(rock: Grid<"i32">, area: Rect, settings: DirtSettings): Grid<"i32"> {
  const dirt = blank("i32", rock);
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = indexIn(rock, area.x, y);
    dropOnRow(rock, start, dirt.data.subarray(start, start + area.width), settings);
  }
  return dirt;
}

export const dirtStage: Stage<{ rock: Layer<"i32">; dirt: Layer<"i32">; settings: DirtSettings }> = {
  module: import.meta.url,
  name: "dirt",
  margin: () => 1,
  start: ({ rock, dirt, settings }) => (chunk) =>
    write(dirt, droppedDirt(read(rock, grow(chunk, even(1)), WALL), chunk, settings), chunk),
};

export async function dropDirt(engine: Engine, rock: Layer<"i32">, settings: DirtSettings): Promise<Layer<"i32">> {
  const dirt = engine.layer("i32", rock);
  await engine.sweep(dirtStage, { rock, dirt, settings }, rock, { share: 1 });
  return dirt;
}
