// The sea and its shore, on a plan.
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { type Grid, rowOf, rowsOf, unfilled } from "../../grid/grid.ts";
import type { Size } from "../../grid/rect.ts";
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

export function withShore({ x, y, width, height, data }: Grid<"u8">): Sea {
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
  return withShore({ ...heights, data: spreadFrom(heights, seeds, (cell) => data[cell] < 0) });
}

/**
 * Finds the same sea on a finer grid of `size`: it is the water that is at most a coarse cell from it. `heights` cover
 * part of that grid, and count from the water.
 */
export function seaFinder(coarse: Sea, size: Size): (heights: Grid<"f32">) => Grid<"u8"> {
  const near = coarse.data.slice();
  for (const cell of coarse.shore) near[cell] = 1;
  const nearest = (k: number, count: number, fewer: number): number => Math.round(k * (fewer - 1) / (count - 1 || 1));
  return (heights) => {
    const columns = new Int32Array(heights.width).map((_, k) => nearest(heights.x + k, size.width, coarse.width));
    const sea = unfilled("u8", heights);
    for (const [row, y] of rowsOf(sea)) {
      findInRow(near.subarray(nearest(y, size.height, coarse.height) * coarse.width), columns, rowOf(heights, y), row);
    }
    return sea;
  };
}

function findInRow(near: Uint8Array, columns: Int32Array, heights: Float32Array, out: Uint8Array): void {
  for (let k = 0; k < out.length; k++) out[k] = near[columns[k]] & +(heights[k] < 0);
}
