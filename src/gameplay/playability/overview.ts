// The whole map at a size that fits in memory. Each band of rows is summarised on a worker, and the bands put together.
import type { Engine } from "../../compute/stage.ts";
import type { Point, Rect } from "../../grid/rect.ts";
import {
  type BandFigures,
  type Blocks,
  cellSide,
  type DepthCounts,
  emptyBlocks,
  keysOf,
  type Layers,
  noDepths,
  playabilityStage,
  ZONE_SIDE,
} from "./band.ts";
import { type BandEdges, joinBands, type Region, rootOf } from "./carts.ts";
import { LandMassFinder, type Stretch } from "./land_masses.ts";
import type { SpawnSite } from "./sites.ts";
import type { LandMass } from "./types.ts";

/** What a tile is part of. */
export interface Footing {
  /** An index in `landMasses`, or -1 for an islet. */
  landMass: number;
  /** All that a cart can reach from it, if one can stand there. Tiles that are joined have the same object. */
  region?: Region;
}

export interface Overview {
  size: number;
  /** Tiles along a cell, and cells along the map. */
  side: number;
  across: number;
  cells: Blocks;
  /** At most one in a cell. */
  sites: (SpawnSite & Footing)[];
  /** For each of the `asked` tiles. */
  footings: Footing[];
  landMasses: LandMass[];
  islets: number;
  whole: DepthCounts;
  border: DepthCounts;
}

/** Measured: a site for most cells, and the garbage that V8 lets stand beside them. */
const HEAP_BYTES_PER_CELL = 450;

export function overviewBytes(mapSize: number): number {
  return HEAP_BYTES_PER_CELL * (mapSize / cellSide(mapSize)) ** 2;
}

/** `asked` are dry tiles whose footings are wanted. */
export async function makeOverview(engine: Engine, meshes: Layers, asked: readonly Point[] = []): Promise<Overview> {
  const { top, rock, cave } = meshes;
  const size = top.width;
  const side = cellSide(size);
  const across = size / side;
  const cells = emptyBlocks(across * across);
  const depths = { whole: noDepths(), border: noDepths() };
  const land = new LandMassFinder(size);
  const sites: BandFigures["sites"] = [], underfoot: Stretch[] = [];
  const underAsked: Stretch[] = [], regionsUnder: (Region | undefined)[] = [];
  let north: BandEdges | undefined;

  function consume(band: BandFigures): void {
    for (const name of keysOf(cells)) cells[name].set(band.cells[name], band.y / side * across);
    for (const area of keysOf(depths)) {
      for (const count of keysOf(band[area])) depths[area][count] += band[area][count];
    }
    if (north) joinBands(north, band.edges);
    north = band.edges;
    band.regionsUnder.forEach((region, i) => regionsUnder[i] ??= region);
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
  await engine.sweep(playabilityStage, { top, rock, cave, asked }, top, { share: 1, chunk, consume });

  const { indexOf, ...masses } = land.finish();
  const footing = (stretch: Stretch, region?: Region): Footing => ({
    landMass: indexOf(stretch),
    region: region && rootOf(region),
  });
  const placed = sites.map((site, i) => Object.assign(site, footing(underfoot[i], site.region)));
  const footings = underAsked.map((stretch, i) => footing(stretch, regionsUnder[i]));
  return { size, side, across, cells, sites: placed, footings, ...masses, ...depths };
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
