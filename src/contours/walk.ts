// Follows the lines of one level over a lattice of heights, looking only at the points beside them.
//
// A line stands between a high point H and its low neighbour L. To step, sweep an angle from H, forward and round to
// L. The line leaves the square just before the first low corner:
//
//    L ─── B       A is low:            it turns right, between H and A
//    ●  →  │       else B is low:       it goes on, between A and B
//    H ─── A       else:                it turns left, between B and L
//
// Sweeping round a lattice's square, and not round a circle, makes a line the same wherever it is begun. So it closes
// exactly, is known when it is met again, and cannot slip onto another at a saddle. High points that touch only at a
// corner stay apart.
import { clamp } from "../base/numbers.ts";
import type { ContourLine } from "./contour_map.ts";

/**
 * The share of a link by which a line keeps clear of the points at its ends. Ground that is exactly on the level would
 * otherwise make lines touch, and rings with no inside.
 */
export const CLEARANCE = 0.001;

/** Points are named by their places in `columns` and `rows`, which hold their coordinates. */
export interface Walkable {
  columns: ArrayLike<number>;
  rows: ArrayLike<number>;
  /** Whether the point is at or above the level. */
  isHigh(x: number, y: number): boolean;
  /** How far the level is from a high point toward its low neighbour, from 0 to 1. */
  crossing(x: number, y: number, dx: number, dy: number): number;
}

export class Walker {
  readonly lines: ContourLine[] = [];
  readonly #crossed = new Set<number>();

  /** Finds the lines that meet the frame, each from its start. Any line that is found later is therefore closed. */
  constructor(private readonly lattice: Walkable) {
    const right = lattice.columns.length - 1, bottom = lattice.rows.length - 1;
    let x = 0, y = 0;
    for (const [dx, dy, links] of [[1, 0, right], [0, 1, bottom], [-1, 0, right], [0, -1, bottom]]) {
      for (let link = 0; link < links; link++, x += dx, y += dy) {
        if (lattice.isHigh(x, y) && !lattice.isHigh(x + dx, y + dy)) this.#follow(x, y, dx, dy);
      }
    }
  }

  /** Adds the line that passes between a point and its neighbour, if there is one and it is new. */
  search(x: number, y: number, dx: number, dy: number): void {
    const isHigh = this.lattice.isHigh(x, y);
    if (isHigh === this.lattice.isHigh(x + dx, y + dy)) return;
    if (isHigh) this.#follow(x, y, dx, dy);
    else this.#follow(x + dx, y + dy, -dx, -dy);
  }

  /** Whether this is the first crossing of a link, which is named by its middle. */
  #cross(x: number, y: number, dx: number, dy: number): boolean {
    const before = this.#crossed.size;
    return this.#crossed.add((2 * y + dy) * 2 * this.lattice.columns.length + 2 * x + dx).size > before;
  }

  /** H is (x, y), and L is (x + dx, y + dy). */
  #follow(x: number, y: number, dx: number, dy: number): void {
    if (!this.#cross(x, y, dx, dy)) return;
    const { lattice } = this;
    const { columns, rows } = lattice;
    const points: number[] = [];
    while (true) {
      const t = clamp(lattice.crossing(x, y, dx, dy), CLEARANCE, 1 - CLEARANCE);
      points.push(columns[x] + t * (columns[x + dx] - columns[x]), rows[y] + t * (rows[y + dy] - rows[y]));

      const ax = x - dy, ay = y + dx;
      if (ax < 0 || ay < 0 || ax === columns.length || ay === rows.length) break;
      if (!lattice.isHigh(ax, ay)) [dx, dy] = [ax - x, ay - y];
      else if (!lattice.isHigh(ax + dx, ay + dy)) [x, y] = [ax, ay];
      else [x, y, dx, dy] = [ax + dx, ay + dy, x - ax, y - ay];

      if (!this.#cross(x, y, dx, dy)) {
        points.push(points[0], points[1]);
        break;
      }
    }
    this.lines.push(new Float64Array(points));
  }
}
