// A cliff is broken now and then by a cove, where a boat can land and a cart can climb a steep little valley.
import { smoothstep } from "../../base/numbers.ts";
import { neighbours } from "../../grid/flood.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Point } from "../../grid/rect.ts";
import { placeOf } from "../rivers/cells.ts";
import type { Seaboard } from "./plan.ts";

/** No cliff is farther along the shore than this from a way up, in tiles. */
const FARTHEST_LANDING = 110;
/** A shore with less of a cliff than this can be climbed. */
const LOW_CLIFF = 0.15;
/** In tiles: how far inland the ground is judged, the shingle at the foot, and the valley's greatest length. */
const BEHIND = 24, STRAND = 5, LENGTH = 72;
/** Its floor climbs this much a tile, which costs a rider no stamina. */
const GRADE = 14;

export interface Cove extends Point {
  /** A unit vector. */
  inland: Point;
  /** How far from its place, along `inland`, the true shore may be. */
  slack: number;
  /** Tiles by which its valley bends to one side. */
  bend: number;
}

/** The way to the land from a cell of the shore, and the height of the ground some way along it. */
function hinterlandOf({ heights, sea, tiles }: Seaboard, cell: number): { inland: Point; height: number } | undefined {
  const { width, height } = heights;
  const x = cell % width, y = Math.floor(cell / width);
  const at = (east: number, south: number): number =>
    Math.min(height - 1, Math.max(0, Math.round(y + south))) * width +
    Math.min(width - 1, Math.max(0, Math.round(x + east)));
  const radius = Math.max(1, Math.round(BEHIND / 2 / tiles));
  let east = 0, south = 0;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      if (!sea.data[at(dx, dy)]) continue;
      east -= dx;
      south -= dy;
    }
  }
  const length = Math.sqrt(east * east + south * south);
  if (length === 0) return undefined;
  const inland = { x: east / length, y: south / length };
  const behind = [1, 1.5].map((times) => times * Math.max(1, BEHIND / tiles))
    .map((way) => heights.data[at(way * inland.x, way * inland.y)]);
  return Math.min(...behind) < 0 ? undefined : { inland, height: Math.max(...behind) };
}

/** Coves go where the land behind is lowest, until all the cliffs have a way up near them. */
export function placeCoves(seaboard: Seaboard, cliff: Grid<"f32">): Cove[] {
  const { cells, tiles, sea: { shore } } = seaboard;
  // For each cell of the shore, how many more steps along it are still near a way up. Other cells have none.
  const credit = new Int16Array(cliff.data.length).fill(-1);
  for (const cell of shore) credit[cell] = 0;
  const around = new Int32Array(8);
  function serve(landings: number[]): void {
    for (const cell of landings) credit[cell] = Math.ceil(FARTHEST_LANDING / tiles);
    for (const cell of landings) {
      for (const next of around.subarray(0, neighbours(cells, cell, around))) {
        if (credit[next] < 0 || credit[next] >= credit[cell] - 1) continue;
        credit[next] = credit[cell] - 1;
        landings.push(next);
      }
    }
  }

  serve(shore.filter((cell) => cliff.data[cell] < LOW_CLIFF));
  const sites = shore.filter((cell) => credit[cell] === 0).flatMap((cell) => {
    const hinterland = hinterlandOf(seaboard, cell);
    return hinterland ? [{ cell, ...hinterland }] : [];
  });
  const coves: Cove[] = [];
  for (const { cell, inland } of sites.sort((a, b) => a.height - b.height || a.cell - b.cell)) {
    if (credit[cell] > 0) continue;
    coves.push({ ...placeOf(cells, cell), inland, slack: tiles, bend: 6 * (cell % 5 - 2) });
    serve([cell]);
  }
  return coves;
}

/** No tile farther than this from a cove's place is changed by it. */
export function reachOf({ slack }: Cove): number {
  return LENGTH + slack + 24;
}

/**
 * The highest that a cove lets the ground be at a place, which is `way` tiles from the sea. Its floor follows that
 * distance, and so has its grade wherever the shore turns out to be. `rough` is noise of about ±1.
 */
export function ceilingOf(cove: Cove, x: number, y: number, way: number, rough: number): number {
  const { inland, slack, bend } = cove;
  const along = (x - cove.x) * inland.x + (y - cove.y) * inland.y;
  const aside = (y - cove.y) * inland.x - (x - cove.x) * inland.y - bend * smoothstep(8, LENGTH, along);
  const beyond = Math.max(0, along - LENGTH - slack, -along - 20 - slack);
  const floor = way < STRAND ? 2.5 * way : 2.5 * STRAND + GRADE * (way - STRAND);
  const halfWidth = 2.5 + 6 * smoothstep(14, -4, way);
  const side = Math.max(0, Math.abs(aside) - halfWidth - 0.8 * rough);
  return floor + side * (5 + 1.6 * side) * (1 + 0.3 * rough) + 10 * beyond * beyond;
}
