// The sea and its shore, on a plan.
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Cells } from "../rivers/cells.ts";

/** Water that is not joined to the map's border is a sea if some of it is this share of the map's side from land. */
const INLAND_SEA = 0.045;

/** 1 for each cell of the sea, which leaves out lakes and ponds. */
export interface Sea extends Grid<"u8"> {
  /** The cells of land that are beside it. */
  shore: number[];
}

/** The ground on a plan, for choosing places along its shore. */
export interface Seaboard {
  cells: Cells;
  /** The side of a cell. */
  tiles: number;
  heights: Grid<"f32">;
  sea: Sea;
  /** For each cell, the tiles to the nearest river or lake. */
  toFresh: Float32Array;
}

function withShore({ x, y, width, height }: Grid<"f32">, data: Uint8Array): Sea {
  const shore: number[] = [];
  for (let start = width; start < data.length - width; start += width) findShore(data, start, width, shore);
  return { x, y, width, height, data, shore };
}

function findShore(sea: Uint8Array, start: number, width: number, shore: number[]): void {
  for (let cell = start + 1; cell < start + width - 1; cell++) {
    if (~sea[cell] & (sea[cell - 1] | sea[cell + 1] | sea[cell - width] | sea[cell + width])) shore.push(cell);
  }
}

/** `heights` count from the water. */
export function seaOf(heights: Grid<"f32">): Sea {
  const { width, height, data } = heights;
  const offshore = INLAND_SEA * Math.max(width, height);
  const toLand = distanceField(heights, (cell) => data[cell] >= 0, offshore + 1);
  const seeds: number[] = [];
  for (let cell = 0; cell < data.length; cell++) {
    const isAtBorder = cell < width || cell >= data.length - width || (cell + 1) % width < 2;
    if (toLand[cell] > offshore || isAtBorder && data[cell] < 0) seeds.push(cell);
  }
  return withShore(heights, spreadFrom(heights, seeds, (cell) => data[cell] < 0));
}

/** The same sea on finer cells: the water that is at most a coarse cell from it. */
export function refined(coarse: Sea, heights: Grid<"f32">): Sea {
  const { width, height } = heights;
  const near = coarse.data.slice();
  for (const cell of coarse.shore) near[cell] = 1;
  const nearest = (k: number, count: number, fewer: number): number => Math.round(k * (fewer - 1) / (count - 1));
  const columns = new Int32Array(width).map((_, x) => nearest(x, width, coarse.width));
  const data = new Uint8Array(heights.data.length);
  for (let y = 0; y < height; y++) {
    const row = near.subarray(nearest(y, height, coarse.height) * coarse.width);
    refineRow(row, columns, heights.data.subarray(y * width), data.subarray(y * width));
  }
  return withShore(heights, data);
}

function refineRow(near: Uint8Array, columns: Int32Array, heights: Float32Array, out: Uint8Array): void {
  for (let x = 0; x < columns.length; x++) out[x] = near[columns[x]] & +(heights[x] < 0);
}
