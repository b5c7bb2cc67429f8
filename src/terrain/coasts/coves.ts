// A cliff is broken now and then by a cove, where a boat can land and a cart can climb a steep little valley.
import { neighbours } from "../../grid/flood.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Point } from "../../grid/rect.ts";
import { cellAt, placeOf } from "../rivers/cells.ts";
import { COVE_FADE, liftAt, STRAND } from "./profile.ts";
import type { Seaboard } from "./sea.ts";

/** No cliff is farther along the shore than this from a way up, in tiles. */
const FARTHEST_LANDING = 110;
/** A shore with less of a cliff than this can be climbed. */
const LOW_CLIFF = 0.15;
/** The lengths that a cove's valley may have, in tiles. */
const LENGTHS = [12, 22, 32, 44, 56];
/** The rise a tile of its floor. The least costs a rider no stamina, and on more than the most a walker slips. */
const GRADE = { least: 14, most: 23 };
/** The direction of the shore is judged within so many tiles. */
const SIGHT = 12;

export interface Cove extends Point {
  /** A unit vector. */
  inland: Point;
  /** In tiles: its valley's length, how far that bends to one side, and how far the true shore may be from its place. */
  length: number;
  bend: number;
  slack: number;
  grade: number;
}

/** The unit vector that points away from the sea around a place, if one does. */
function inlandFrom({ cells, sea, tiles }: Seaboard, { x, y }: Point): Point | undefined {
  const radius = Math.max(1, Math.round(SIGHT / tiles));
  let east = 0, south = 0;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      if (!sea.data[cellAt(cells, x + dx * tiles, y + dy * tiles)]) continue;
      east -= dx;
      south -= dy;
    }
  }
  const length = Math.sqrt(east * east + south * south);
  return length === 0 ? undefined : { x: east / length, y: south / length };
}

/** The gentlest cove at a cell of the shore. There is none on an islet, or under a mountain that is too steep. */
function coveAt(seaboard: Seaboard, cell: number, cliffHeight: number): Cove | undefined {
  const { cells, heights, tiles } = seaboard;
  const place = placeOf(cells, cell);
  const inland = inlandFrom(seaboard, place);
  if (!inland) return undefined;
  const heightAt = (way: number): number =>
    heights.data[cellAt(cells, place.x + way * inland.x, place.y + way * inland.y)];
  const firstWet = LENGTHS.findIndex((length) => heightAt(length) < 0);
  const lengths = firstWet < 0 ? LENGTHS : LENGTHS.slice(0, firstWet);
  if (lengths.length === 0) return undefined;
  // With some to spare, since the plan is coarse and the lift is uneven.
  const gradeOver = (length: number): number =>
    1.2 * (heightAt(length) + liftAt(length, cliffHeight)) / (length - STRAND);
  const length = lengths.find((length) => gradeOver(length) <= GRADE.least) ?? lengths.at(-1)!;
  const grade = gradeOver(length);
  return grade > GRADE.most ? undefined : { ...place, inland, length, bend: 5 * (cell % 5 - 2), slack: tiles, grade };
}

/** Coves go where the land behind is lowest, until all the cliffs have a way up near them. */
export function placeCoves(seaboard: Seaboard, cliff: Grid<"f32">, cliffHeight: number): Cove[] {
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
    const cove = coveAt(seaboard, cell, cliffHeight);
    return cove ? [{ cell, cove, climb: cove.grade * cove.length }] : [];
  });
  const coves: Cove[] = [];
  for (const { cell, cove } of sites.sort((a, b) => a.climb - b.climb || a.cell - b.cell)) {
    if (credit[cell] > 0) continue;
    coves.push({ ...cove, grade: Math.max(GRADE.least, cove.grade) });
    serve([cell]);
  }
  return coves;
}

/** No tile farther than this from a cove's place is changed by it. */
export function reachOf({ length, slack }: Cove): number {
  return length + 2 * slack + 2 * COVE_FADE;
}
