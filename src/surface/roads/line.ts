// Straight lines of corners.
import type { Point } from "../../grid/rect.ts";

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
