// Where a mark lies on a map of some size, and how deep inside it each tile is.
import { clamp } from "../base/numbers.ts";
import { type Grid, indexIn, rowsOf, unfilled } from "../grid/grid.ts";
import { cut, distance, grow, overlap, type Point, type Rect, tilesIn } from "../grid/rect.ts";
import type { DesignPoint } from "./marks.ts";

/** A stroke or a polygon, in tiles. */
export interface Outline {
  /** A polygon's last point is its first again. So is a disc's. */
  points: Point[];
  /** Half a stroke's width, and 0 for a polygon. */
  radius: number;
  /** About how far its middle is from its edge. */
  girth: number;
  bounds: Rect;
}

/** A narrower stroke could pass between the tiles. */
const LEAST_RADIUS = Math.SQRT1_2;
/** A block is measured tile by tile if its tiles times its segments, of which eight count, are at most this. */
const LEAF_WORK = 2048;

export function inTiles([x, y]: DesignPoint, side: number): Point {
  return { x: x * side, y: y * side };
}

export function outlineOf(mark: { points: readonly DesignPoint[]; width?: number }, side: number): Outline {
  const points = mark.points.map((point) => inTiles(point, side));
  const radius = mark.width === undefined ? 0 : Math.max(LEAST_RADIUS, mark.width * side / 2);
  if (radius === 0 || points.length === 1) points.push(points[0]);
  return { points, radius, girth: radius || polygonGirth(points), bounds: boundsOf(points, radius) };
}

function polygonGirth(points: Point[]): number {
  let twiceArea = 0, length = 0;
  for (let k = 1; k < points.length; k++) {
    twiceArea += points[k - 1].x * points[k].y - points[k].x * points[k - 1].y;
    length += distance(points[k - 1], points[k]);
  }
  return Math.abs(twiceArea) / length;
}

function boundsOf(points: Point[], radius: number): Rect {
  const span = (values: number[]): [first: number, count: number] => {
    const first = Math.floor(Math.min(...values) - radius);
    return [first, Math.ceil(Math.max(...values) + radius) + 1 - first];
  };
  const [x, width] = span(points.map(({ x }) => x)), [y, height] = span(points.map(({ y }) => y));
  return { x, y, width, height };
}

/** The part of `rect` that is within `reach` of the outline's bounds, if there is one. */
export function partNear({ bounds }: Outline, rect: Rect, reach: number): Rect | undefined {
  const part = overlap(grow(bounds, Math.ceil(reach)), rect);
  return tilesIn(part) > 0 ? part : undefined;
}

/** Whether any of `rect` can be within `reach` of a mark. It allocates nothing, since every chunk asks of every mark. */
export function isNear({ bounds, wander = 0 }: Outline & { wander?: number }, rect: Rect, reach: number): boolean {
  const way = Math.ceil(wander + reach);
  return bounds.x - way < rect.x + rect.width && rect.x < bounds.x + bounds.width + way &&
    bounds.y - way < rect.y + rect.height && rect.y < bounds.y + bounds.height + way;
}

/** The square of the way from (x, y) to the segment between two points. */
function squaredWay(from: Point, to: Point, x: number, y: number): number {
  const dx = to.x - from.x, dy = to.y - from.y;
  const t = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  const east = x - from.x - t * dx, south = y - from.y - t * dy;
  return east * east + south * south;
}

/**
 * How many tiles inside the outline the north-west corner of each tile of `rect` is: negative outside it, and at most
 * `reach` either way. A tile's value is the same in any rectangle.
 */
export function depthsIn(outline: Outline, rect: Rect, reach: number): Grid<"f32"> {
  const depths = unfilled("f32", rect);
  const { points, radius } = outline;
  const segments = segmentsOf(points);
  measure(depths, outline, reach, rect, segments);
  if (radius > 0) return depths;
  const level = segments.filter((k) => Math.max(points[k - 1].y, points[k].y) >= rect.y)
    .filter((k) => Math.min(points[k - 1].y, points[k].y) < rect.y + rect.height);
  for (const [row, y] of rowsOf(depths)) turnInside(row, rect.x, y, points, level);
  return depths;
}

/** The same for one point, at any distance. */
export function depthAt({ points, radius }: Outline, { x, y }: Point): number {
  let least = Infinity;
  for (let k = 1; k < points.length; k++) least = Math.min(least, squaredWay(points[k - 1], points[k], x, y));
  const depth = Float32Array.of(radius - Math.sqrt(least));
  if (radius === 0) turnInside(depth, x, y, points, segmentsOf(points));
  return depth[0];
}

/** Each segment is known by the index of its second point. */
function segmentsOf(points: Point[]): number[] {
  return Array.from({ length: points.length - 1 }, (_, k) => k + 1);
}

/** Quarters `block` until few segments can be the nearest, or all of it is beyond `reach` of the edge. */
function measure(depths: Grid<"f32">, outline: Outline, reach: number, block: Rect, segments: number[]): void {
  const { points, radius } = outline;
  const middle = { x: block.x + (block.width - 1) / 2, y: block.y + (block.height - 1) / 2 };
  const span = distance(block, middle) + 0.01;
  const ways = segments.map((k) => Math.sqrt(squaredWay(points[k - 1], points[k], middle.x, middle.y)));
  const least = Math.min(...ways);
  const isFar = Math.abs(radius - least) > reach + span;
  const near = segments.filter((_, n) => ways[n] <= least + 2 * span);
  if (!isFar && tilesIn(block) * Math.min(near.length, 8) > LEAF_WORK) {
    const quarter = { width: Math.ceil(block.width / 2), height: Math.ceil(block.height / 2) };
    for (const part of cut(block, quarter)) measure(depths, outline, reach, part, near);
    return;
  }
  const { data } = depths;
  for (let y = block.y; y < block.y + block.height; y++) {
    const start = indexIn(depths, block.x, y), end = start + block.width;
    data.fill(isFar ? Math.sign(radius - least) * reach : Infinity, start, end);
    if (isFar) continue;
    for (const k of near) approach(data, start, end, block.x, y, points[k - 1], points[k]);
    for (let i = start; i < end; i++) data[i] = clamp(radius - Math.sqrt(data[i]), -reach, reach);
  }
}

/** Lowers each of a row's squared ways to that to one segment. The row starts at (x, y). */
function approach(ways: Float32Array, start: number, end: number, x: number, y: number, from: Point, to: Point): void {
  const dx = to.x - from.x, dy = to.y - from.y;
  const south = y - from.y;
  const perLength = 1 / (dx * dx + dy * dy || 1);
  for (let i = start; i < end; i++, x++) {
    const east = x - from.x;
    const t = clamp((east * dx + south * dy) * perLength, 0, 1);
    const way = (east - t * dx) * (east - t * dx) + (south - t * dy) * (south - t * dy);
    if (way < ways[i]) ways[i] = way;
  }
}

/** Changes the sign wherever the polygon winds around a tile, so that a loop which crosses itself is filled too. */
function turnInside(row: Float32Array, left: number, y: number, points: Point[], segments: number[]): void {
  const crossings = segments.filter((k) => points[k - 1].y <= y !== points[k].y <= y).map((k) => {
    const from = points[k - 1], to = points[k];
    const x = from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y);
    return { column: clamp(Math.ceil(x) - left, 0, row.length), turn: Math.sign(to.y - from.y) };
  }).sort((a, b) => a.column - b.column);
  let winding = 0;
  for (let n = 0; n < crossings.length - 1; n++) {
    winding += crossings[n].turn;
    for (let k = crossings[n].column; k < crossings[n + 1].column && winding !== 0; k++) row[k] = -row[k];
  }
}
