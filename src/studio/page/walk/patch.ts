// One square of ground: its samples, its triangles, and the height of those triangles.
// Space is in metres, with x to the east, z to the south, and y up from the water.
import type { Point } from "../../../grid/rect.ts";
import { WORLD_METRES } from "../../../heights/world_metres.ts";
import { dataOf, heightOf, typeOf } from "../../../wurm/mesh.ts";

export const TILE_METRES = WORLD_METRES.cell;
export const UNIT_METRES = WORLD_METRES.unit;

/** Along each side of a patch's triangles, whatever it covers. */
export const CELLS = 64;
const CORNERS = CELLS + 1;

/** Below any height that a mesh file can hold. */
export const FLOOR = -3300;

export interface Position {
  x: number;
  y: number;
  z: number;
}

/** In tiles. */
export interface Square extends Point {
  side: number;
}

export class Patch {
  /** How many samples apart its edges are. A large patch has more of them than cells, for its colours. */
  readonly steps: number;
  readonly lowest: number = Infinity;
  readonly highest: number = -Infinity;

  /** `words` are as api/scene_reader.ts sends them. */
  constructor(readonly square: Square, private readonly words: Int32Array) {
    this.steps = Math.sqrt(words.length) - 3;
    for (let row = 0; row < CORNERS; row++) {
      for (let column = 0; column < CORNERS; column++) {
        this.lowest = Math.min(this.lowest, this.#corner(column, row));
        this.highest = Math.max(this.highest, this.#corner(column, row));
      }
    }
  }

  /** Samples count from -1 to `steps` + 1. */
  type(i: number, j: number): number {
    return typeOf(this.#word(i, j));
  }

  /** Of a tree or a bush, from 0 to 15. */
  age(i: number, j: number): number {
    return dataOf(this.#word(i, j)) >> 4;
  }

  height(i: number, j: number): number {
    return heightOf(this.#word(i, j)) * UNIT_METRES;
  }

  /** The height of its triangles, at a point within it. */
  heightAt(x: number, z: number): number {
    const { square } = this;
    const u = (x / TILE_METRES - square.x) * CELLS / square.side;
    const v = (z / TILE_METRES - square.y) * CELLS / square.side;
    const column = Math.min(Math.floor(u), CELLS - 1), row = Math.min(Math.floor(v), CELLS - 1);
    const east = u - column, south = v - row;
    const nw = this.#corner(column, row), se = this.#corner(column + 1, row + 1);
    const third = east > south ? this.#corner(column + 1, row) : this.#corner(column, row + 1);
    return nw + (third - nw) * Math.max(east, south) + (se - third) * Math.min(east, south);
  }

  /** The points that `triangles` joins, from the patch's north-west corner. */
  positions(): Float32Array {
    const cell = this.square.side * TILE_METRES / CELLS;
    const positions = new Float32Array(3 * (CORNERS ** 2 + RIM.length));
    const put = (at: number, corner: number, height?: number): void => {
      const column = corner % CORNERS, row = Math.floor(corner / CORNERS);
      positions.set([column * cell, height ?? this.#corner(column, row), row * cell], 3 * at);
    };
    for (let corner = 0; corner < CORNERS ** 2; corner++) put(corner, corner);
    RIM.forEach((corner, i) => put(CORNERS ** 2 + i, corner, FLOOR));
    return positions;
  }

  #corner(column: number, row: number): number {
    return this.height(column * this.steps / CELLS, row * this.steps / CELLS);
  }

  #word(i: number, j: number): number {
    return this.words[(j + 1) * (this.steps + 3) + i + 1];
  }
}

/** The corners on the edge, clockwise from the north-west. */
const RIM = [[0, 1], [CELLS, CORNERS], [CORNERS ** 2 - 1, -1], [CELLS * CORNERS, -CORNERS]]
  .flatMap(([first, step]) => Array.from({ length: CELLS }, (_, i) => first + i * step));

/**
 * The same for every patch. A skirt hangs from the rim to the floor, so that where two patches differ in detail,
 * whichever is higher closes the gap, and neither need know of the other.
 *
 *     nw ─ ne        ╱╲__╱│
 *     │ ╲  │              │╲____    a fine patch beside a coarse one
 *     sw ─ se             │
 */
export function triangles(): Uint16Array {
  const indices: number[] = [];
  for (let row = 0; row < CELLS; row++) {
    for (let column = 0; column < CELLS; column++) {
      const nw = row * CORNERS + column, sw = nw + CORNERS;
      indices.push(nw, sw + 1, nw + 1, nw, sw, sw + 1);
    }
  }
  RIM.forEach((corner, i) => {
    const next = (i + 1) % RIM.length;
    const hem = CORNERS ** 2 + i, nextHem = CORNERS ** 2 + next;
    indices.push(corner, RIM[next], hem, RIM[next], nextHem, hem);
  });
  return Uint16Array.from(indices);
}
