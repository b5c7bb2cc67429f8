// What the prevailing wind does: it takes up water over the sea, drops it on rising ground, and drives the waves.
import { clamp } from "../../base/numbers.ts";
import { blank, type Grid } from "../../grid/grid.ts";
import type { Point, Size } from "../../grid/rect.ts";
import type { Settings } from "../../settings/table.ts";

export type Wind = Settings["windFrom"];

/** One step against the wind. */
export const UPWIND: Record<Wind, Point> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
};

/** In each cell of sea, air takes up this share of the water that it lacks. In each of land, it drops this share. */
const EVAPORATION = 0.07, DRIZZLE = 0.012;
/** The share that falls in a climb to the snow line. */
const OROGRAPHIC = 0.9;
/** How much wetter a slope is for facing the wind, by its rise in a cell. */
const WINDWARD = 1.5;
/** How much wetter it is at the snow line. Without this the deserts lie on the ranges, and not on the plains behind them. */
const UPLAND = 0.4;

/** The mean of the three cells that feed (x, y): the one upwind and those beside that. Beyond the grid is `outside`. */
function arriving({ data, width, height }: Grid<"f32">, x: number, y: number, from: Point, outside: number): number {
  let sum = 0;
  for (let side = -1; side <= 1; side++) {
    const column = x + Math.sign(from.x + side * from.y), row = y + Math.sign(from.y - side * from.x);
    sum += column < 0 || column >= width || row < 0 || row >= height ? outside : data[row * width + column];
  }
  return sum / 3;
}

/** Calls `act` for each cell, after all those that feed it. */
function downwind({ width, height }: Size, from: Point, act: (x: number, y: number) => void): void {
  const column = (k: number): number => from.x > 0 ? width - 1 - k : k;
  const row = (k: number): number => from.y > 0 ? height - 1 - k : k;
  if (from.y === 0) { for (let i = 0; i < width; i++) for (let j = 0; j < height; j++) act(column(i), j); }
  else for (let j = 0; j < height; j++) for (let i = 0; i < width; i++) act(column(i), row(j));
}

/** How wet the wind leaves each cell, in no particular unit. `relief` is 0 at sea and 1 at the snow line. */
export function rainfall(relief: Grid<"f32">, sea: Grid<"f32">, wind: Wind): Grid<"f32"> {
  const from = UPWIND[wind];
  const humidity = blank("f32", relief), rain = blank("f32", relief);
  downwind(relief, from, (x, y) => {
    const i = y * relief.width + x;
    const rise = relief.data[i] - arriving(relief, x, y, from, relief.data[i]);
    const air = arriving(humidity, x, y, from, 1);
    const falls = Math.min(1, DRIZZLE + OROGRAPHIC * Math.max(0, rise));
    humidity.data[i] = sea.data[i] ? air + EVAPORATION * (1 - air) : air * (1 - falls);
    rain.data[i] = air + WINDWARD * clamp(rise, 0, 0.1) + UPLAND * Math.min(1, relief.data[i]);
  });
  return rain;
}

/** The share of their height that waves gain in each cell of open water, and lose in each of land. */
const SWELL = 0.2, BREAKING = 0.35;

/** How high the waves are in each cell, from 0 to 1. */
export function surf(sea: Grid<"f32">, wind: Wind): Grid<"f32"> {
  const from = UPWIND[wind];
  const waves = blank("f32", sea);
  downwind(sea, from, (x, y) => {
    const i = y * sea.width + x;
    const before = arriving(waves, x, y, from, 1);
    waves.data[i] = sea.data[i] ? before + SWELL * (1 - before) : before * (1 - BREAKING);
  });
  return waves;
}
