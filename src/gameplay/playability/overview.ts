// The whole map at a size that fits in memory: the bands, put together.
import type { Engine } from "../../compute/stage.ts";
import type { Point, Rect } from "../../grid/rect.ts";
import {
  type BandFigures,
  type Blocks,
  cellSide,
  type DepthCounts,
  emptyBlocks,
  type Layers,
  noDepths,
  playabilityStage,
  ZONE_SIDE,
} from "./bands.ts";
import { LandMassFinder, type Stretch } from "./land_masses.ts";
import type { SpawnSite } from "./sites.ts";
import type { LandMass } from "./types.ts";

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
export async function makeOverview(
  engine: Engine,
  { top, rock, cave }: Layers,
  asked: readonly Point[] = [],
): Promise<Overview> {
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
