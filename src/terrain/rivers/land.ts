// The land as its rivers see it, on the coarse grid.
import { neighbours } from "../../grid/flood.ts";
import type { Drainage } from "../../hydrology/drainage.ts";
import { NONE } from "../../hydrology/flood.ts";
import type { Cells } from "./cells.ts";

/** Where the rivers end, and how deep the sea lets them be. */
export interface Sea {
  /** 1 for the cells at which water leaves the grid. */
  outlets: Uint8Array;
  /** The depth that the outlets will surely have once their dirt is on. It is negative if there is no sea. */
  depth: number;
}

export interface DrainedLand extends Sea {
  cells: Cells;
  /** From the shore, and divided by the cells' scale. */
  heights: Float32Array;
  drainage: Drainage;
}

/** Up to `count` cells of the largest stream that feeds `start`, from there upward, and none above `highest`. */
export function feedersOf(
  { cells, heights, drainage }: DrainedLand,
  start: number,
  count: number,
  highest: number,
): number[] {
  const { receivers, catchment } = drainage;
  const around = new Int32Array(8);
  const feeders: number[] = [];
  for (let cell = start; feeders.length < count; feeders.push(cell)) {
    let largest = NONE;
    for (const other of around.subarray(0, neighbours(cells, cell, around))) {
      if (receivers[other] === cell && (largest === NONE || catchment[other] > catchment[largest])) largest = other;
    }
    if (largest === NONE || heights[largest] > highest || heights[largest] <= 0) break;
    cell = largest;
  }
  return feeders;
}

/** The cells from `start` to the outlet that it drains to. */
export function wayDown({ receivers }: Drainage, start: number): number[] {
  const way: number[] = [];
  for (let cell = start; cell !== NONE; cell = receivers[cell]) way.push(cell);
  return way;
}
