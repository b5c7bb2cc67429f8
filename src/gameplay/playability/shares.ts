// How the land is shared among the spawn points: each tile goes to the nearest, in a straight line.
import { withArena } from "../../grid/arena.ts";
import { read } from "../../grid/layer.ts";
import { type Point, type Rect, square } from "../../grid/rect.ts";
import { heightOf } from "../../wurm/mesh.ts";
import type { Layers } from "./band.ts";
import type { Overview } from "./overview.ts";

/** The index of the nearest of `points`; of equals, the first. */
export function nearestOf(points: readonly Point[], x: number, y: number): number {
  let nearest = 0, least = Infinity;
  for (let i = 0; i < points.length; i++) {
    const dx = points[i].x - x, dy = points[i].y - y;
    if (dx * dx + dy * dy >= least) continue;
    nearest = i;
    least = dx * dx + dy * dy;
  }
  return nearest;
}

function shareTiles(shares: number[], points: readonly Point[], top: Layers["top"], cell: Rect): void {
  const { data } = read(top, cell);
  for (let i = 0; i < data.length; i++) {
    if (heightOf(data[i]) >= 0) {
      shares[nearestOf(points, cell.x + i % cell.width, cell.y + Math.floor(i / cell.width))]++;
    }
  }
}

/** In tiles. Points in one place each get all of its share. Only the cells on a border between two are read. */
export function nearestLand(points: readonly Point[], { side, across, cells }: Overview, top: Layers["top"]): number[] {
  const shares = points.map(() => 0);
  for (let cell = 0; cell < cells.land.length && points.length > 0; cell++) {
    if (cells.land[cell] === 0) continue;
    const x = side * (cell % across), y = side * Math.floor(cell / across);
    const right = x + side - 1, bottom = y + side - 1;
    const owner = nearestOf(points, x, y);
    // A share is convex, so it holds a cell if it holds the corners.
    const isWhole = nearestOf(points, right, y) === owner && nearestOf(points, x, bottom) === owner &&
      nearestOf(points, right, bottom) === owner;
    if (isWhole) shares[owner] += cells.land[cell];
    else withArena(() => shareTiles(shares, points, top, { x, y, ...square(side) }));
  }
  return points.map(({ x, y }) => shares[nearestOf(points, x, y)]);
}
