// The shapes of marks, in fractions of the map's side.
import { clamp } from "../../../base/numbers.ts";
import { DESCRIPTORS } from "../../../design/kinds.ts";
import { type DesignPoint, enclosesGround, isPolygon, type Mark, pointLimits } from "../../../design/marks.ts";

export type Points = readonly DesignPoint[];

export interface Box {
  west: number;
  north: number;
  east: number;
  south: number;
}

/** Four decimals come within two tiles on the largest map, and keep a design readable. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;
export const LEAST_WIDTH = 1e-4;

export const onMap = ([x, y]: DesignPoint): DesignPoint => [rounded(clamp(x, 0, 1)), rounded(clamp(y, 0, 1))];
export const isOnMap = (point: DesignPoint): boolean => point.every((at) => at >= 0 && at <= 1);
export const distance = (a: DesignPoint, b: DesignPoint): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const widthOf = (mark: Mark): number => "width" in mark ? mark.width ?? 0 : 0;
export const isPin = ({ kind }: Mark): boolean => DESCRIPTORS[kind].geometry === "point";

const boxes = new WeakMap<Points, Box>();

/** Kept, since every frame and every move of the pointer asks it of every mark. */
export function boxOf(points: Points): Box {
  let box = boxes.get(points);
  if (box) return box;
  const xs = points.map(([x]) => x), ys = points.map(([, y]) => y);
  box = { west: Math.min(...xs), north: Math.min(...ys), east: Math.max(...xs), south: Math.max(...ys) };
  boxes.set(points, box);
  return box;
}

export const lengthOf = (points: Points): number =>
  points.slice(1).reduce((sum, point, k) => sum + distance(points[k], point), 0);

export function halfwayAlong(points: Points): DesignPoint {
  let left = lengthOf(points) / 2;
  for (let k = 1; k < points.length; k++) {
    const [x0, y0] = points[k - 1], [x1, y1] = points[k];
    const way = distance(points[k - 1], points[k]);
    if (left < way) return [x0 + (x1 - x0) * left / way, y0 + (y1 - y0) * left / way];
    left -= way;
  }
  return points[0];
}

/** Roughly the ground that it covers: the box around it, unless it is a line, whose box may be mostly empty. */
export function extentOf(mark: Mark): number {
  if (DESCRIPTORS[mark.kind].geometry === "line") return lengthOf(mark.points) * widthOf(mark);
  const { west, north, east, south } = boxOf(mark.points);
  return (east - west + widthOf(mark)) * (south - north + widthOf(mark));
}

/** Whether it is an outline of the whole map, as the sea that a design starts from is. */
export function isBackdrop(mark: Mark): boolean {
  return isPolygon(mark) && extentOf(mark) === 1 && mark.points.flat().every(Number.isInteger);
}

/** Whether any of it can be within `reach` of a box. */
export function isNear(mark: Mark, box: Box, reach: number): boolean {
  const { west, north, east, south } = boxOf(mark.points);
  const way = reach + widthOf(mark) / 2;
  return west - way <= box.east && box.west <= east + way && north - way <= box.south && box.north <= south + way;
}

function wayToSegment([x, y]: DesignPoint, [x0, y0]: DesignPoint, [x1, y1]: DesignPoint): number {
  const dx = x1 - x0, dy = y1 - y0;
  const t = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - x0 - t * dx, y - y0 - t * dy);
}

/** By winding, as the generator has it, so that a loop which crosses itself is filled too. */
function encloses(points: Points, [x, y]: DesignPoint): boolean {
  let winding = 0;
  for (const [k, [x1, y1]] of points.entries()) {
    const [x0, y0] = points.at(k - 1)!;
    if ((y0 <= y) !== (y1 <= y) && x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)) winding += Math.sign(y1 - y0);
  }
  return winding !== 0;
}

/** Whether a point is in the mark, or within `reach` of it. */
export function touches(mark: Mark, point: DesignPoint, reach: number): boolean {
  const { points } = mark;
  const [x, y] = point;
  if (!isNear(mark, { west: x, east: x, north: y, south: y }, reach)) return false;
  const isClosed = isPolygon(mark);
  if (isClosed && encloses(points, point)) return true;
  const way = reach + widthOf(mark) / 2;
  return points.some((to, k) => wayToSegment(point, k > 0 || isClosed ? points.at(k - 1)! : to, to) <= way);
}

/** Douglas and Peucker's way: few of the points, whose line stays within `tolerance` of them all. */
export function simplified(points: Points, tolerance: number): Points {
  const kept = new Set([0, points.length - 1]);
  const spans = [[0, points.length - 1]];
  for (const [first, last] of spans) {
    let farthest = first, most = tolerance;
    for (let k = first + 1; k < last; k++) {
      const way = wayToSegment(points[k], points[first], points[last]);
      if (way > most) [farthest, most] = [k, way];
    }
    if (farthest === first) continue;
    kept.add(farthest);
    spans.push([first, farthest], [farthest, last]);
  }
  return points.filter((_, k) => kept.has(k));
}

/** As a design holds them: on the map, rounded, and none twice in a row. */
export function tidied(points: Points): Points {
  return points.map(onMap).filter((point, k, all) => k === 0 || distance(point, all[k - 1]) > 0);
}

/** They stop at the map's edge, and so keep their shape. */
export function shifted(points: Points, from: DesignPoint, to: DesignPoint): Points {
  const { west, north, east, south } = boxOf(points);
  const dx = rounded(clamp(to[0] - from[0], -west, 1 - east)), dy = rounded(clamp(to[1] - from[1], -north, 1 - south));
  return points.map(([x, y]) => onMap([x + dx, y + dy]));
}

/** Why a design could not hold a mark of this shape, if it could not. */
export function flawIn(mark: Mark): string | undefined {
  const { least, most } = pointLimits(mark.kind);
  const { length } = mark.points;
  if (length > most) return `This mark may have ${most} points, and has ${length}. Draw it in parts.`;
  if (isPolygon(mark) && !enclosesGround(mark)) return "An outline must enclose some ground.";
  if (length < least) return `A ${mark.kind} needs two points or more.`;
}
