// The coarse grid on which water finds its way. Its cells grow with the map as landforms do, so one set of figures,
// in cells, suits every size.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, type Grid, rowsOf } from "../../grid/grid.ts";
import { type Layer, read } from "../../grid/layer.ts";
import { Random, randomBits } from "../../grid/random.ts";
import { type Point, type Rect, type Size, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { DRAWN_RIVER, type Waterways } from "./river.ts";

/** The side of a cell on a map of 1024 or less. */
const LEAST_CELL_TILES = 4;
const MOST_CELLS = 1024;
/** The most cells a side in a sketch, which must be quick. */
const SKETCH_CELLS = 256;
const DISTRICT_CELLS = 16;

/** A size in cells, whose corner cells lie on the corner tiles of `map`. */
export interface Cells extends Size {
  map: Size;
  /** 1 for the smallest cells. Heights on the grid are divided by this, which keeps slopes as they are. */
  scale: number;
  /** Tiles from one sample of `map` to the next. It is 1 except in a sketch. Places are always in tiles. */
  spacing: number;
  /** The side of a cell, in the cells of a full render. It is 1 except in a sketch. */
  coarseness: number;
}

export function cellsOver({ width, height }: Size, spacing = 1): Cells {
  const side = Math.max(width * spacing, height * spacing, 1024);
  const tiles = Math.max(LEAST_CELL_TILES * Math.sqrt(side / 1024), side / MOST_CELLS);
  const coarseness = spacing === 1 ? 1 : Math.max(1, side / tiles / SKETCH_CELLS);
  const count = (length: number): number => Math.max(2, Math.round(length * spacing / tiles / coarseness));
  const scale = tiles / LEAST_CELL_TILES;
  return { width: count(width), height: count(height), map: { width, height }, scale, spacing, coarseness };
}

/** The side of a cell, in tiles. */
export function cellTiles({ scale, coarseness }: Cells): number {
  return LEAST_CELL_TILES * scale * coarseness;
}

/**
 * The random numbers of a river, a lake or a delta, by the district that it lies in. Numbered in turn instead, all
 * would change when a design's edit adds one somewhere else.
 */
export function randomNear({ scale }: Cells, key: number, { x, y }: Point): Random {
  const tiles = DISTRICT_CELLS * LEAST_CELL_TILES * scale;
  return new Random(randomBits(key, Math.floor(x / tiles), Math.floor(y / tiles)));
}

export function borderOf({ width, height }: Cells): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, (y + 1) * width - 1);
  return border;
}

export function placeOf({ width, height, map, spacing }: Cells, cell: number): Point {
  return {
    x: cell % width * (map.width - 1) / (width - 1) * spacing,
    y: Math.floor(cell / width) * (map.height - 1) / (height - 1) * spacing,
  };
}

export function cellAt({ width, height, map, spacing }: Cells, x: number, y: number): number {
  const along = (tile: number, tiles: number, cells: number): number =>
    clamp(Math.round(tile * (cells - 1) / Math.max(1, tiles - 1)), 0, cells - 1);
  return along(y / spacing, map.height, height) * width + along(x / spacing, map.width, width);
}

/** A value for each cell, smoothly enlarged to one for each tile of `rect`. */
export function enlarged(cells: Cells, data: Float32Array, rect: Rect): Float32Array {
  return resampledGrid({ ...whole(cells), data }, cells.map, rect);
}

export const drawnCellsStage: Stage<{ paint: Layer<"u8">; cells: Cells }, Set<number>> = {
  module: import.meta.url,
  name: "drawn river cells",
  start: ({ paint, cells }) => (chunk) => {
    const found = new Set<number>();
    for (const [row, y] of rowsOf(read(paint, chunk))) {
      for (let k = row.indexOf(DRAWN_RIVER); k >= 0; k = row.indexOf(DRAWN_RIVER, k + 1)) {
        found.add(cellAt(cells, chunk.x + k, y));
      }
    }
    return found;
  },
};

/** 1 for each cell that a river crosses on its way to its mouth, generated or drawn. */
export async function riverCells(engine: Engine, cells: Cells, { rivers, paint }: Waterways): Promise<Grid<"u8">> {
  const wet = blank("u8", whole(cells));
  for (const { x, y, mouth } of rivers) for (let k = 0; k <= mouth; k++) wet.data[cellAt(cells, x[k], y[k])] = 1;
  if (paint) {
    const consume = (found: Set<number>): void => found.forEach((cell) => wet.data[cell] = 1);
    await engine.sweep(drawnCellsStage, { paint, cells }, paint, { consume });
  }
  return wet;
}

/** Each cell's distance, in cells, from the nearest that is marked. */
export function distancesFrom(marked: Grid<"u8">): Float32Array {
  return distanceField(marked, (cell) => marked.data[cell] !== 0);
}
