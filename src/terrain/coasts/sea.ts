// The sea and its shore, on a plan.
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import type { Grid } from "../../grid/grid.ts";

/** Water that is not joined to the map's border is a sea if some of it is this share of the map's side from land. */
const INLAND_SEA = 0.045;

export interface Sea extends Grid<"u8"> {
  /** For each cell, the cells to the nearest land, if that is not far. */
  toLand: Float32Array;
  /** The cells of land that are beside it. */
  shore: number[];
}

/** 1 for each cell of the sea, which leaves out lakes and ponds. `heights` count from the water. */
export function seaOf(heights: Grid<"f32">): Sea {
  const { width, height } = heights;
  const isWater = (cell: number): boolean => heights.data[cell] < 0;
  const offshore = INLAND_SEA * Math.max(width, height);
  const toLand = distanceField(heights, (cell) => heights.data[cell] >= 0, offshore + 3);
  const data = new Uint8Array(toLand.length);
  const shallows: number[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    const isEdge = y === 0 || y === height - 1;
    for (let x = 0; x < width; x++, cell++) {
      if (toLand[cell] > offshore + 2) data[cell] = 1;
      else if (toLand[cell] > offshore || (isEdge || x === 0 || x === width - 1) && isWater(cell)) shallows.push(cell);
    }
  }
  const joined = spreadFrom(heights, shallows, (cell) => !data[cell] && isWater(cell));
  for (let cell = 0; cell < data.length; cell++) data[cell] |= joined[cell];
  const shore: number[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) {
      if (!data[cell] && (data[cell - 1] | data[cell + 1] | data[cell - width] | data[cell + width])) shore.push(cell);
    }
  }
  return { ...heights, data, toLand, shore };
}
