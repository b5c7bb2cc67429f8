// Straight lines of corners.
import type { Point } from "../../grid/rect.ts";

/** The steps of one quarter of the compass, and then those of the other three, clockwise. */
export function allRound(quarter: [x: number, y: number][]): Point[] {
  return [[1, 0], [0, 1], [-1, 0], [0, -1]].flatMap(([cos, sin]) =>
    quarter.map(([x, y]) => ({ x: (x * cos - y * sin) | 0, y: (x * sin + y * cos) | 0 }))
  );
}

export const NEIGHBOURS = allRound([[1, 0], [1, 1]]);

/** How many steps, along sides or diagonals, lie between two corners. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** The corners after `from`, up to and including `to`. */
export function lineTo(from: Point, to: Point): Point[] {
  const steps = stepsBetween(from, to);
  const line: Point[] = [];
  for (let k = 1; k <= steps; k++) {
    line.push({
      x: from.x + Math.round((to.x - from.x) * k / steps),
      y: from.y + Math.round((to.y - from.y) * k / steps),
    });
  }
  return line;
}

/** One number for a corner, or for the tile to its south-east. */
export function keyOf(x: number, y: number): number {
  return (y << 15) | x;
}

export function cornerOf(key: number): Point {
  return { x: key & 0x7fff, y: key >> 15 };
}
