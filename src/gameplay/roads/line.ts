// Straight lines of corners.
import type { Point, Rect } from "../../grid/rect.ts";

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

/** The corner so many steps from another. */
export function stepped({ x, y }: Point, step: Point, count: number): Point {
  return { x: x + count * step.x, y: y + count * step.y };
}

/** The tiles of a rectangle, by their north-west corners. */
export function pointsIn({ x, y, width, height }: Rect): Point[] {
  const points: Point[] = [];
  for (let v = y; v < y + height; v++) for (let u = x; u < x + width; u++) points.push({ x: u, y: v });
  return points;
}

/** The corners of some tiles. */
export function cornersOf(tiles: Rect): Point[] {
  return pointsIn({ ...tiles, width: tiles.width + 1, height: tiles.height + 1 });
}

/** The same line with a corner put into each diagonal step, so that the tiles of a single lane meet by their sides. */
export function withoutDiagonals(line: Point[], isPaved: (corner: Point) => boolean): Point[] {
  return line.flatMap((to, k) => {
    const from = line[k - 1] ?? to;
    if (from.x === to.x || from.y === to.y || (isPaved(from) && isPaved(to))) return [to];
    // Of the two choices, this one's tile is always within the footprints that two lanes would have.
    return [from.x < to.x ? { x: from.x, y: to.y } : { x: to.x, y: from.y }, to];
  });
}

/** One number for a corner, or for the tile to its south-east. */
export function keyOf(x: number, y: number): number {
  return (y << 15) | x;
}

export function cornerOf(key: number): Point {
  return { x: key & 0x7fff, y: key >> 15 };
}
