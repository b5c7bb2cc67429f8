// The report's one pass over the tiles. Each band of rows, as wide as the map, is summarised on a worker.
import { clamp } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { inBands } from "../../grid/arena.ts";
import { type Grid, rowOf } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { cut, type Rect, square } from "../../grid/rect.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { heightOf, type Meshes, tileWord, typeOf } from "../../wurm/mesh.ts";
import { IS_TREE } from "../../wurm/tiles.ts";
import { materialsAt } from "./materials.ts";
import { flattestSite, PAD_REACH, PAD_SIDE, slopesOf, type SpawnSite, UNFIT } from "./sites.ts";

/** The server's zones are this many tiles a side. A band is one row of them. */
export const ZONE_SIDE = 64;
export const BOAT_DEPTH = 5;
export const SHIP_DEPTH = 20;

const OFF_THE_MAP = tileWord(0, 0, -1);

/** The files that the report reads. */
export type Layers = Omit<Meshes, "resources">;

/** What is in each square of a coarse grid, row by row. */
export interface Blocks {
  /** Every material that any of its tiles has. */
  materials: Int32Array;
  flatTiles: Uint16Array;
  trees: Uint16Array;
}

/** Counts of tiles: all of them, those under water, and those deep enough for each kind of vessel. */
export type DepthCounts = Record<"tiles" | "water" | "boat" | "ship", number>;

export interface BandFigures {
  y: number;
  cells: Blocks;
  sites: SpawnSite[];
  /** For each row, the x at which each stretch of land starts and the x just past its end, by turns. */
  shores: Uint16Array[];
  whole: DepthCounts;
  border: DepthCounts;
}

/** Tiles along a cell, which divide a zone. No map has more than 512 × 512 cells. */
export function cellSide(mapSize: number): number {
  return clamp(mapSize / 512, 16, ZONE_SIDE);
}

export function emptyBlocks(count: number): Blocks {
  return { materials: new Int32Array(count), flatTiles: new Uint16Array(count), trees: new Uint16Array(count) };
}

export function noDepths(): DepthCounts {
  return { tiles: 0, water: 0, boat: 0, ship: 0 };
}

export const playabilityStage: Stage<Layers, BandFigures> = {
  module: import.meta.url,
  name: "playability",
  start: (meshes) => (band) => {
    const top = read(meshes.top, { ...band, y: band.y - PAD_REACH, height: band.height + PAD_SIDE }, OFF_THE_MAP);
    const slopes = slopesOf(top);
    const rows = Array.from({ length: band.height }, (_, row) => rowOf(top, band.y + row));
    const whole = noDepths(), border = noDepths();
    rows.forEach((words, row) => {
      countDepths(words, whole);
      for (const part of inBorder(words, band.y + row)) countDepths(part, border);
    });
    return {
      y: band.y,
      cells: tallyCells(meshes, top, slopes, band),
      sites: cut(band, square(cellSide(band.width))).flatMap((cell) => flattestSite(top, slopes, cell) ?? []),
      shores: rows.map(shoresOf),
      whole,
      border,
    };
  },
};

function inBorder(row: Int32Array, y: number): Int32Array[] {
  const isInner = y >= ARRIVAL_BAND && y < row.length - ARRIVAL_BAND;
  return isInner ? [row.subarray(0, ARRIVAL_BAND), row.subarray(-ARRIVAL_BAND)] : [row];
}

function countDepths(words: Int32Array, into: DepthCounts): void {
  let water = 0, boat = 0, ship = 0;
  for (let x = 0; x < words.length; x++) {
    const height = heightOf(words[x]);
    // Each adds a sign bit, which is quicker than a comparison.
    water += height >>> 31;
    boat += height + BOAT_DEPTH - 1 >>> 31;
    ship += height + SHIP_DEPTH - 1 >>> 31;
  }
  into.tiles += words.length;
  into.water += water;
  into.boat += boat;
  into.ship += ship;
}

function shoresOf(words: Int32Array): Uint16Array {
  const shores: number[] = [];
  for (let x = 0; x < words.length;) {
    while (x < words.length && heightOf(words[x]) < 0) x++;
    const start = x;
    while (x < words.length && heightOf(words[x]) >= 0) x++;
    if (x > start) shores.push(start, x);
  }
  return Uint16Array.from(shores);
}

function tallyCells(meshes: Layers, top: Grid<"i32">, slopes: Grid<"u16">, band: Rect): Blocks {
  const side = cellSide(band.width);
  const across = band.width / side;
  const cells = emptyBlocks(across * band.height / side);
  inBands(band, (rows) => {
    const rock = read(meshes.rock, rows), cave = read(meshes.cave, rows);
    for (let y = rows.y; y < rows.y + rows.height; y++) {
      const first = Math.floor((y - band.y) / side) * across;
      tallyRow(cells, first, side, rowOf(top, y), rowOf(rock, y), rowOf(cave, y), rowOf(slopes, y));
    }
  });
  return cells;
}

function tallyRow(
  cells: Blocks,
  first: number,
  side: number,
  top: Int32Array,
  rock: Int32Array,
  cave: Int32Array,
  slopes: Uint16Array,
): void {
  for (let cell = first, x = 0; x < top.length; cell++) {
    let materials = 0, flatTiles = 0, trees = 0;
    for (const end = x + side; x < end; x++) {
      materials |= materialsAt(top[x], rock[x], cave[x]);
      flatTiles += slopes[x] - UNFIT >>> 31;
      trees += IS_TREE[typeOf(top[x])];
    }
    cells.materials[cell] |= materials;
    cells.flatTiles[cell] += flatTiles;
    cells.trees[cell] += trees;
  }
}
