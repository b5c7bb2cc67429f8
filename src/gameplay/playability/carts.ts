// Where a cart can go, on the surface and through caves. Each band of rows is labelled by itself, a run of tiles at a
// time, and the bands are then joined at their edges. Only regions that a later row or a site refers to are kept.
import { type Grid, indexIn } from "../../grid/grid.ts";
import type { Point } from "../../grid/rect.ts";
import { IS_ENTRANCE } from "../../wurm/caves.ts";
import { heightOf, typeOf } from "../../wurm/mesh.ts";
import { CAVE, IS_OPEN_CAVE } from "../../wurm/tiles.ts";
import { materialsInWall } from "./materials.ts";

/** The most by which a tile's corners may differ, and the deepest water that a horse wades. */
export const CART = { span: 40, depth: 7 };
const STEEPEST = CART.span, LOWEST = -CART.depth;

/** Tiles that are joined for a cart: a set in a union-find forest, whose root has the figures for all of it. */
export interface Region {
  parent: Region | undefined;
  /** Dry tiles of the surface. */
  land: number;
  materials: number;
}

interface Run {
  start: number;
  end: number;
  region: Region;
}

/** The runs of one row, from west to east. */
interface Row {
  surface: Run[];
  cave: Run[];
}

/** A tile of the surface onto which one steps out of an entrance. */
interface Doorstep extends Point {
  inside: Region;
}

/** All that the other bands need of one. */
export interface BandEdges {
  y: number;
  first: Row;
  last: Row;
  /** Those that lie in the bands to the north and the south. */
  doorsteps: Doorstep[];
}

export function rootOf(region: Region): Region {
  while (region.parent) {
    region.parent = region.parent.parent ?? region.parent;
    region = region.parent;
  }
  return region;
}

/** The root of `older` remains, so that what only recent rows refer to can be freed. */
function unite(older: Region, newer: Region): void {
  const kept = rootOf(older), taken = rootOf(newer);
  if (kept === taken) return;
  taken.parent = kept;
  kept.land += taken.land;
  kept.materials |= taken.materials;
}

function joinRuns(above: Run[], below: Run[]): void {
  for (let i = 0, k = 0; i < above.length && k < below.length;) {
    const north = above[i], south = below[k];
    if (north.start < south.end && south.start < north.end) unite(north.region, south.region);
    if (north.end < south.end) i++;
    else k++;
  }
}

function joinRows(above: Row, below: Row): void {
  joinRuns(above.surface, below.surface);
  joinRuns(above.cave, below.cave);
}

/** Whether a cart can enter the tile whose north-west corner is the `i`th word, of the surface or of the caves. */
export function takesCart(words: Int32Array, i: number, width: number, steepest = STEEPEST): boolean {
  const nw = heightOf(words[i]), ne = heightOf(words[i + 1]);
  const sw = heightOf(words[i + width]), se = heightOf(words[i + width + 1]);
  const lowest = Math.min(nw, ne, sw, se);
  return lowest >= LOWEST && Math.max(nw, ne, sw, se) - lowest <= steepest;
}

/** One row of a band: where it starts in the two grids, which are as wide as the map and have a row to each side. */
interface Words {
  top: Int32Array;
  cave: Int32Array;
  inTop: number;
  inCave: number;
  width: number;
}

function isEntrance({ top, cave, inTop, inCave }: Words, x: number): boolean {
  return typeOf(cave[inCave + x]) === CAVE.exit && IS_ENTRANCE[typeOf(top[inTop + x])] === 1;
}

/** The first open tile of the caves from `from` on, or `to`. */
function nextOpen({ cave, inCave }: Words, from: number, to: number): number {
  while (from < to && IS_OPEN_CAVE[typeOf(cave[inCave + from])] === 0) from++;
  return from;
}

const SIDES = [[0, -1], [-1, 0], [1, 0], [0, 1]];

export class BandLabeller {
  readonly #rows: Row[] = [];
  readonly #doorsteps: Doorstep[] = [];

  constructor(private readonly top: Grid<"i32">, private readonly firstY: number) {}

  /** Takes the next row. Each of the surface's `runs` has four words: its start, its end, its land and its materials. */
  addRow(y: number, runs: Int32Array, cave: Grid<"i32">): void {
    const { top } = this;
    const { width } = top;
    const words = { top: top.data, cave: cave.data, inTop: indexIn(top, 0, y), inCave: indexIn(cave, 0, y), width };
    const row: Row = { surface: [], cave: [] };
    // The map's last row and column lack corners.
    const end = y < width - 1 ? width - 1 : 0;
    for (let i = 0; i < runs.length && end > 0; i += 4) {
      const region = { parent: undefined, land: runs[i + 2], materials: runs[i + 3] };
      row.surface.push({ start: runs[i], end: runs[i + 1], region });
    }
    for (let x = nextOpen(words, 0, end); x < end; x = nextOpen(words, x + 1, end)) {
      this.#addCaveTile(row.cave, words, x, y);
    }
    if (this.#rows.length > 0) joinRows(this.#rows.at(-1)!, row);
    this.#rows.push(row);
  }

  #addCaveTile(runs: Run[], words: Words, x: number, y: number): void {
    const { cave, inCave, width } = words;
    const opens = isEntrance(words, x);
    if (!takesCart(cave, inCave + x, width, opens ? Infinity : STEEPEST)) return;
    if (runs.at(-1)?.end !== x) runs.push({ start: x, end: x, region: { parent: undefined, land: 0, materials: 0 } });
    const run = runs.at(-1)!;
    run.end++;
    for (const [dx, dy] of SIDES) {
      const beside = cave[inCave + dy * width + x + dx];
      if (x + dx < 0 || y + dy < 0 || IS_OPEN_CAVE[typeOf(beside)]) continue;
      run.region.materials |= materialsInWall(beside);
      // One leaves by stepping towards a solid tile.
      if (opens) this.#doorsteps.push({ x: x + dx, y: y + dy, inside: run.region });
    }
  }

  /** Call it after `finish`. Nothing if a cart cannot stand on that tile of the surface. */
  regionAt({ x, y }: Point): Region | undefined {
    const region = regionIn(this.#rows[y - this.firstY]?.surface ?? [], x);
    return region && rootOf(region);
  }

  /** Each region in it is a root, so that a copy for another thread brings no others along. */
  finish(): BandEdges {
    const rows = this.#rows;
    for (const step of this.#doorsteps) {
      const outside = this.regionAt(step);
      if (outside) unite(outside, step.inside);
    }
    const doorsteps = this.#doorsteps.filter(({ y }) => !rows[y - this.firstY]);
    for (const step of doorsteps) step.inside = rootOf(step.inside);
    const first = rows[0], last = rows.at(-1)!;
    for (const runs of [first.surface, first.cave, last.surface, last.cave]) {
      for (const run of runs) run.region = rootOf(run.region);
    }
    return { y: this.firstY, first, last, doorsteps };
  }
}

function regionIn(runs: Run[], x: number): Region | undefined {
  let low = 0, high = runs.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle].end <= x) low = middle + 1;
    else high = middle;
  }
  return runs[low]?.start <= x ? runs[low].region : undefined;
}

function joinDoorsteps(doorsteps: Doorstep[], { surface }: Row, y: number): void {
  for (const step of doorsteps) {
    const outside = step.y === y && regionIn(surface, step.x);
    if (outside) unite(outside, step.inside);
  }
}

export function joinBands(north: BandEdges, south: BandEdges): void {
  joinRows(north.last, south.first);
  joinDoorsteps(north.doorsteps, south.first, south.y);
  joinDoorsteps(south.doorsteps, north.last, south.y - 1);
}
