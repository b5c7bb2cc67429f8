// What the report needs of one band of rows, which a worker can find by itself.
import { clamp } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { allocate, inBands } from "../../grid/arena.ts";
import { type Grid, rowOf, rowsOf } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { cut, holds, type Point, type Rect, square } from "../../grid/rect.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { heightOf, type Meshes, tileWord, TOO_DEEP_TO_MINE, typeOf } from "../../wurm/mesh.ts";
import { IS_TREE } from "../../wurm/tiles.ts";
import { type BandEdges, BandLabeller, type Region } from "./carts.ts";
import { bitOf, materialsAt } from "./materials.ts";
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
  land: Uint16Array;
  flatTiles: Uint16Array;
  trees: Uint16Array;
}

/** Counts of tiles: all of them, those under water, and those deep enough for each kind of vessel. */
export type DepthCounts = Record<"tiles" | "water" | "boat" | "ship", number>;

export interface BandFigures {
  y: number;
  cells: Blocks;
  sites: (SpawnSite & { region?: Region })[];
  /** For each of the tiles that were asked about, if it is in this band. */
  regionsUnder: (Region | undefined)[];
  edges: BandEdges;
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
  const counts = (): Uint16Array => new Uint16Array(count);
  return { materials: new Int32Array(count), land: counts(), flatTiles: counts(), trees: counts() };
}

export function noDepths(): DepthCounts {
  return { tiles: 0, water: 0, boat: 0, ship: 0 };
}

/** One band's surface, with a margin for pads. Most of a map is deep sea, and only the `spans` of each row are not. */
interface Band {
  rect: Rect;
  top: Grid<"i32">;
  slopes: Grid<"u16">;
  spans: number[][];
}

export const playabilityStage: Stage<Layers & { asked: readonly Point[] }, BandFigures> = {
  module: import.meta.url,
  name: "playability",
  start: ({ asked, ...meshes }) => (rect) => {
    const top = read(meshes.top, { ...rect, y: rect.y - PAD_REACH, height: rect.height + PAD_SIDE }, OFF_THE_MAP);
    const allSpans = rowsOf(top).map(([words]) => spansAbove(words, TOO_DEEP_TO_MINE, 0, words.length, []));
    const spans = allSpans.slice(PAD_REACH, PAD_REACH + rect.height);
    const band = { rect, top, slopes: slopesOf(top, allSpans), spans };
    const carts = new BandLabeller(top, rect.y);
    const cells = tallyCells(meshes, band, carts);
    const edges = carts.finish();
    const sites = cut(rect, square(cellSide(rect.width)))
      .flatMap((cell, i) => cells.flatTiles[i] > 0 && flattestSite(top, band.slopes, cell) || [])
      .map((site) => Object.assign(site, { region: carts.regionAt(site) }));
    const regionsUnder = asked.map((tile) => holds(rect, tile) ? carts.regionAt(tile) : undefined);
    return { y: rect.y, cells, sites, regionsUnder, edges, ...surveyWater(band) };
  },
};

function surveyWater({ rect, top, spans }: Band): Pick<BandFigures, "shores" | "whole" | "border"> {
  const whole = noDepths(), border = noDepths();
  const shores = spans.map((ends, row) => {
    const words = rowOf(top, rect.y + row);
    const land: number[] = [];
    for (let i = 0; i < ends.length; i += 2) {
      countDepths(words, ends[i], ends[i + 1], whole);
      spansAbove(words, -1, ends[i], ends[i + 1], land);
    }
    for (const part of inBorder(words, rect.y + row)) countDepths(part, 0, part.length, border);
    return Uint16Array.from(land);
  });
  const deep = rect.width * rect.height - whole.tiles;
  for (const count of keysOf(whole)) whole[count] += deep;
  return { shores, whole, border };
}

function inBorder(row: Int32Array, y: number): Int32Array[] {
  const isInner = y >= ARRIVAL_BAND && y < row.length - ARRIVAL_BAND;
  return isInner ? [row.subarray(0, ARRIVAL_BAND), row.subarray(-ARRIVAL_BAND)] : [row];
}

function countDepths(words: Int32Array, from: number, to: number, into: DepthCounts): void {
  let water = 0, boat = 0, ship = 0;
  for (let x = from; x < to; x++) {
    const height = heightOf(words[x]);
    // Each adds a sign bit, which is quicker than a comparison.
    water += height >>> 31;
    boat += height + BOAT_DEPTH - 1 >>> 31;
    ship += height + SHIP_DEPTH - 1 >>> 31;
  }
  into.tiles += to - from;
  into.water += water;
  into.boat += boat;
  into.ship += ship;
}

/** Adds to `ends` the x at which each stretch above `level` starts, and the x just past it. */
function spansAbove(words: Int32Array, level: number, from: number, to: number, ends: number[]): number[] {
  for (let x = from; x < to;) {
    while (x < to && heightOf(words[x]) <= level) x++;
    const start = x;
    while (x < to && heightOf(words[x]) > level) x++;
    if (x > start) ends.push(start, x);
  }
  return ends;
}

/** One row of each mesh file and of the slopes, and room for its tiles' materials. */
type RowWords = Record<keyof Layers | "materials", Int32Array> & { slopes: Uint16Array };

/** It also hands each row to `carts`, while the caves are at hand. */
function tallyCells(meshes: Layers, { rect, top, slopes, spans }: Band, carts: BandLabeller): Blocks {
  const side = cellSide(rect.width);
  const across = rect.width / side;
  const cells = emptyBlocks(across * rect.height / side);
  const materials = allocate("i32", rect.width, true);
  inBands(rect, (rows) => {
    const rock = read(meshes.rock, rows);
    const cave = read(meshes.cave, { ...rows, y: rows.y - 1, height: rows.height + 2 });
    for (let y = rows.y; y < rows.y + rows.height; y++) {
      const first = Math.floor((y - rect.y) / side) * across;
      const row = {
        top: rowOf(top, y),
        rock: rowOf(rock, y),
        cave: rowOf(cave, y),
        slopes: rowOf(slopes, y),
        materials,
      };
      const ends = spans[y - rect.y];
      for (let i = 0; i < ends.length; i += 2) tallySpan(cells, first, side, row, ends[i], ends[i + 1]);
      carts.addRow(y, ends, cave, materials);
    }
  });
  const water = bitOf("water");
  for (let cell = 0; cell < cells.land.length; cell++) {
    if (cells.land[cell] < side * side) cells.materials[cell] |= water;
  }
  return cells;
}

function tallySpan(cells: Blocks, first: number, side: number, row: RowWords, from: number, to: number): void {
  const { top, rock, cave, slopes, materials } = row;
  for (let column = Math.floor(from / side), x = from; x < to; column++) {
    let found = 0, land = 0, flatTiles = 0, trees = 0;
    for (const end = Math.min(to, (column + 1) * side); x < end; x++) {
      found |= materials[x] = materialsAt(top[x], rock[x], cave[x]);
      land += ~heightOf(top[x]) >>> 31;
      flatTiles += slopes[x] - UNFIT >>> 31;
      trees += IS_TREE[typeOf(top[x])];
    }
    cells.materials[first + column] |= found;
    cells.land[first + column] += land;
    cells.flatTiles[first + column] += flatTiles;
    cells.trees[first + column] += trees;
  }
}

export function keysOf<T extends object>(record: T): (keyof T)[] {
  return Object.keys(record) as (keyof T)[];
}
