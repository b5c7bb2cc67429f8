// The whole map at a size that fits in memory. Each band of rows is summarised on a worker, and the bands put together.
import { clamp } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { inBands } from "../../grid/arena.ts";
import { type Grid, rowOf } from "../../grid/grid.ts";
import { read } from "../../grid/layer.ts";
import { cut, type Point, type Rect, square } from "../../grid/rect.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { heightOf, type Meshes, tileWord, typeOf } from "../../wurm/mesh.ts";
import { IS_TREE } from "../../wurm/tiles.ts";
import { LandMassFinder, type Stretch } from "./land_masses.ts";
import { materialsAt } from "./materials.ts";
import { flattestSite, PAD_REACH, PAD_SIDE, slopesOf, type SpawnSite, UNFIT } from "./sites.ts";
import type { LandMass } from "./types.ts";

/** The server's zones are this many tiles a side. A band is one row of them. */
const ZONE_SIDE = 64;
export const BOAT_DEPTH = 5;
export const SHIP_DEPTH = 20;

const OFF_THE_MAP = tileWord(0, 0, -1);

/** The files that the report reads. */
export type Layers = Omit<Meshes, "resources">;

/** What is in each square of a coarse grid, row by row. */
interface Blocks {
  /** Every material that any of its tiles has. */
  materials: Int32Array;
  flatTiles: Uint16Array;
  trees: Uint16Array;
}

/** Counts of tiles: all of them, those under water, and those deep enough for each kind of vessel. */
export type DepthCounts = Record<"tiles" | "water" | "boat" | "ship", number>;

interface BandFigures {
  y: number;
  cells: Blocks;
  sites: SpawnSite[];
  /** For each row, the x at which each stretch of land starts and the x just past its end, by turns. */
  shores: Uint16Array[];
  whole: DepthCounts;
  border: DepthCounts;
}

/** Tiles along a cell, which divide a zone. No map has more than 512 × 512 cells. */
function cellSide(mapSize: number): number {
  return clamp(mapSize / 512, 16, ZONE_SIDE);
}

function emptyBlocks(count: number): Blocks {
  return { materials: new Int32Array(count), flatTiles: new Uint16Array(count), trees: new Uint16Array(count) };
}

function noDepths(): DepthCounts {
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
      tallyRow(cells, first, side, [top, rock, cave].map((words) => rowOf(words, y)), rowOf(slopes, y));
    }
  });
  return cells;
}

function tallyRow(cells: Blocks, first: number, side: number, words: Int32Array[], slopes: Uint16Array): void {
  const [top, rock, cave] = words;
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

export interface Overview {
  size: number;
  /** Tiles along a cell, and cells along the map. */
  side: number;
  across: number;
  cells: Blocks;
  /** At most one in a cell. `landMass` is an index in `landMasses`, or -1 for an islet. */
  sites: (SpawnSite & { landMass: number })[];
  /** The index in `landMasses` for each of the `asked` tiles. */
  massesUnder: number[];
  landMasses: LandMass[];
  islets: number;
  whole: DepthCounts;
  border: DepthCounts;
}

/** `asked` are dry tiles whose land masses are wanted. */
export async function makeOverview(engine: Engine, meshes: Layers, asked: readonly Point[] = []): Promise<Overview> {
  const { top, rock, cave } = meshes;
  const size = top.width;
  const side = cellSide(size);
  const across = size / side;
  const cells = emptyBlocks(across * across);
  const depths = { whole: noDepths(), border: noDepths() };
  const land = new LandMassFinder(size);
  const sites: SpawnSite[] = [], underfoot: Stretch[] = [];
  const underAsked: Stretch[] = [];

  function consume(band: BandFigures): void {
    for (const name of keysOf(cells)) cells[name].set(band.cells[name], band.y / side * across);
    for (const area of keysOf(depths)) {
      for (const count of keysOf(band[area])) depths[area][count] += band[area][count];
    }
    const sitesByRow = Map.groupBy(band.sites, ({ y }) => y - band.y);
    band.shores.forEach((shores, row) => {
      land.addRow(band.y + row, shores);
      for (const [i, { x, y }] of asked.entries()) if (y === band.y + row) underAsked[i] = land.massAt(x);
      for (const site of sitesByRow.get(row) ?? []) {
        sites.push(site);
        underfoot.push(land.massAt(site.x));
      }
    });
  }
  const chunk = { width: size, height: ZONE_SIDE };
  await engine.sweep(playabilityStage, { top, rock, cave }, top, { share: 1, chunk, consume });

  const { indexOf, ...masses } = land.finish();
  const placed = sites.map((site, i) => Object.assign(site, { landMass: indexOf(underfoot[i]) }));
  return { size, side, across, cells, sites: placed, massesUnder: underAsked.map(indexOf), ...masses, ...depths };
}

function keysOf<T extends object>(record: T): (keyof T)[] {
  return Object.keys(record) as (keyof T)[];
}

/** The column and row of the cell that a tile is in. */
export function cellOf({ side }: Overview, { x, y }: Point): Point {
  return { x: Math.floor(x / side), y: Math.floor(y / side) };
}

/** The sum of one of the cells' counts over a rectangle of cells. */
export function sumOver({ across }: Overview, counts: Uint16Array, { x, y, width, height }: Rect): number {
  let sum = 0;
  for (let row = y; row < y + height; row++) {
    for (let i = row * across + x, end = i + width; i < end; i++) sum += counts[i];
  }
  return sum;
}

/** The server's rule for a zone, which serves for a cell too. */
export function isForest(trees: number, side: number): boolean {
  return 6 * trees > side * side;
}

export function forestZones(overview: Overview): number {
  const { across, cells } = overview;
  const step = ZONE_SIDE / overview.side;
  let count = 0;
  for (let y = 0; y < across; y += step) {
    for (let x = 0; x < across; x += step) {
      if (isForest(sumOver(overview, cells.trees, { x, y, width: step, height: step }), ZONE_SIDE)) count++;
    }
  }
  return count;
}
