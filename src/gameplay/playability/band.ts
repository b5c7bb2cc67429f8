// What the report needs of one band of rows, which a worker can find by itself.
import { clamp } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { allocate, type Arrays, inBands, type Kind } from "../../grid/arena.ts";
import { type Grid, indexIn, rowOf, rowsOf } from "../../grid/grid.ts";
import { changeInKernel, kernelGrid, kernels } from "../../grid/kernels.ts";
import { read } from "../../grid/layer.ts";
import { cut, holds, type Point, type Rect, square, whole } from "../../grid/rect.ts";
import { IS_ENTRANCE } from "../../wurm/caves.ts";
import { ARRIVAL_BAND, DROWNING_HEIGHT } from "../../wurm/checks.ts";
import { heightOf, type Meshes, tileWord, TOO_DEEP_TO_MINE } from "../../wurm/mesh.ts";
import { CAVE } from "../../wurm/tiles.ts";
import { type BandEdges, BandLabeller, CART, type Region } from "./carts.ts";
import { bitOf, MATERIAL_TABLES } from "./materials.ts";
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
    const rows = rowsOf(top).slice(PAD_REACH, PAD_REACH + rect.height);
    const spans = rows.map(([words]) => spansAbove(words, TOO_DEEP_TO_MINE, 0, words.length, []));
    const band = { rect, top, slopes: slopesOf(top), spans };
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

/** It also hands each row to `carts`, while the caves are at hand. */
function tallyCells(meshes: Layers, { rect, top, slopes }: Band, carts: BandLabeller): Blocks {
  const { width } = rect;
  const side = cellSide(width);
  const across = width / side;
  const tallies = allocate("i32", 4 * across * rect.height / side);
  const rules = [TOO_DEEP_TO_MINE, DROWNING_HEIGHT, UNFIT, bitOf("water"), bitOf("trees")] as const;
  inBands(rect, (rows) => {
    const cave = read(meshes.cave, { ...rows, y: rows.y - 1, height: rows.height + 2 });
    const from = <K extends Kind>(grid: Grid<K>): Arrays[Kind] =>
      grid.data.subarray(indexIn(grid, 0, rows.y), indexIn(grid, 0, rows.y + rows.height + 1));
    const given = [from(top), read(meshes.rock, rows).data, from(cave), from(slopes), MATERIAL_TABLES, IS_ENTRANCE];
    changeInKernel([tallies, width, 2 * width, ...given], ([cells, materials, runs, ...addresses]) => {
      const [tops, rocks, caves, rises, tables, isEntrance] = addresses;
      for (let y = rows.y, i = 0; y < rows.y + rows.height; y++, i += width) {
        const first = cells + 16 * across * Math.floor((y - rect.y) / side);
        const [words, below] = [tops + 4 * i, caves + 4 * i];
        kernels.tallyRow(first, materials, words, rocks + 4 * i, below, rises + 2 * i, tables, width, side, ...rules);
        const length = kernels.findCartRuns(
          runs,
          materials,
          words,
          below,
          isEntrance,
          width,
          -CART.depth,
          CART.span,
          CAVE.exit,
        );
        carts.addRow(y, kernelGrid("i32", runs, whole({ width: length, height: 1 })).data, cave);
      }
    });
  });
  return blocksOf(tallies, side);
}

function blocksOf(tallies: Int32Array, side: number): Blocks {
  const cells = emptyBlocks(tallies.length / 4);
  const water = bitOf("water");
  for (let cell = 0, i = 0; i < tallies.length; cell++, i += 4) {
    cells.materials[cell] = tallies[i] | (tallies[i + 1] < side * side ? water : 0);
    cells.land[cell] = tallies[i + 1];
    cells.flatTiles[cell] = tallies[i + 2];
    cells.trees[cell] = tallies[i + 3];
  }
  return cells;
}

export function keysOf<T extends object>(record: T): (keyof T)[] {
  return Object.keys(record) as (keyof T)[];
}
