// The mountains of the continents shape: ridges, pushed about by noise, on foothills that noise has folded.
import { allocate } from "../../grid/arena.ts";
import { blank, type Grid, indexIn, rowOf, rowsOf } from "../../grid/grid.ts";
import { enclosing, overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { ONE, sampleOctaves, type Wave } from "../../noise/waves.ts";
import { drawCrests, type Warp } from "./crests.ts";
import type { Ridges } from "./ranges.ts";

/** How far noise pushes the ridges about, in cells, for each unit of noise. */
const WARP = 0.2;

export interface Mountains {
  ridges: Ridges;
  key: number;
  waves: Record<"warpX" | "warpY" | "crags", Wave[]>;
  samplesPerCell: number;
}

/** As shares of the full height, over the rectangle of `massif`, which is the plan's enlarged. They are 0 off `land`. */
export function mountainsOn(massif: Grid<"f32">, land: Rect, mountains: Mountains): Float32Array {
  const shares = blank("f32", massif);
  // Foothills reach farther than any ridge, so most of a map needs none of the noise below.
  const raised = partFrom(massif, Number.MIN_VALUE);
  const area = raised && overlap(raised, land);
  if (!area || tilesIn(area) === 0) return shares.data;
  const crests = drawCrests(mountains.ridges, mountains.key, area, warpOver(area, mountains));
  const crags = sampleOctaves(mountains.waves.crags, area);
  for (const [row, y] of rowsOf(crests)) {
    const start = indexIn(massif, area.x, y);
    mountainRow(massif.data.subarray(start), row, rowOf(crags, y), shares.data.subarray(start));
  }
  return shares.data;
}

function warpOver(rect: Rect, { waves, samplesPerCell }: Mountains): Warp {
  const noises = [waves.warpX, waves.warpY].map((octaves) => sampleOctaves(octaves, rect).data);
  const x = allocate("f32", tilesIn(rect), true), y = allocate("f32", tilesIn(rect), true);
  const warp = { x, y, most: 1.75 * WARP, samplesPerCell };
  const columns = new Float64Array(rect.width).map((_, k) => (rect.x + k) / samplesPerCell);
  for (let row = 0; row < rect.height; row++) warpRow(warp, row, columns, (rect.y + row) / samplesPerCell, noises);
  return warp;
}

function warpRow({ x, y }: Warp, row: number, columns: Float64Array, down: number, [east, south]: Int32Array[]): void {
  for (let k = 0, i = row * columns.length; k < columns.length; k++, i++) {
    x[i] = columns[k] + WARP / ONE * east[i];
    y[i] = down + WARP / ONE * south[i];
  }
}

function mountainRow(massif: Float32Array, crests: Float32Array, crags: Int32Array, out: Float32Array): void {
  for (let i = 0; i < crests.length; i++) {
    // Foothills are folded by the noise's zero lines, which run as connected ridges.
    const fold = 1 - Math.abs(crags[i] / ONE);
    out[i] = massif[i] > 0 ? massif[i] * (0.62 + 0.5 * fold) + 0.68 * crests[i] * (0.9 + 0.14 * fold) : 0;
  }
}

/** The least rectangle that holds all of a grid's values from `level` up, if it has any. */
export function partFrom(grid: Grid<"f32">, level: number): Rect | undefined {
  const spans = rowsOf(grid).map(([row, y]) => spanFrom(row, level, grid.x, y)).filter(({ width }) => width > 0);
  return spans.length > 0 ? enclosing(spans) : undefined;
}

function spanFrom(row: Float32Array, level: number, x: number, y: number): Rect {
  let first = 0, last = row.length - 1;
  while (first <= last && row[first] < level) first++;
  while (last > first && row[last] < level) last--;
  return { x: x + first, y, width: last + 1 - first, height: 1 };
}
