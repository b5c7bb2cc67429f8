// From the lines of one level to the shapes of the ground above it.
import type { Rect } from "../grid/rect.ts";
import { type Contour, type ContourLine, isClosed, joined, signedArea } from "./contour_map.ts";

/** `frameIsHigh` says which side to fill when no line meets the frame. */
export function contourOf(height: number, lines: ContourLine[], frame: Rect, frameIsHigh: boolean): Contour {
  const open = lines.filter((line) => !isClosed(line));
  const corners = cornersOf(frame);
  const framed = open.length > 0 ? closeAlongFrame(open, frame) : frameIsHigh ? [joined([...corners, corners[0]])] : [];
  return { height, lines, polygons: nest([...framed, ...lines.filter(isClosed)]) };
}

/** Clockwise from the top left, which is the way that an outline runs. */
function cornersOf({ x, y, width, height }: Rect): number[][] {
  return [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
}

/** How far clockwise round the frame a point on it is. */
function alongFrame({ x: left, y: top, width, height }: Rect, x: number, y: number): number {
  const fromCorner = x - left + y - top;
  return y === top || x === left + width ? fromCorner : 2 * (width + height) - fromCorner;
}

/** The frame is high from the end of each line, clockwise, to the next start. */
function closeAlongFrame(lines: ContourLine[], frame: Rect): ContourLine[] {
  const stops = [
    ...cornersOf(frame).map((points) => ({ points, isCorner: true })),
    ...lines.map((points) => ({ points, isCorner: false })),
  ].map((stop) => ({ ...stop, at: alongFrame(frame, stop.points[0], stop.points[1]) })).sort((a, b) => a.at - b.at);
  const places = stops.map(({ at }) => at);
  const unused = new Set(stops.keys().filter((i) => !stops[i].isCorner));

  const rings: ContourLine[] = [];
  for (const first of unused) {
    const parts: ArrayLike<number>[] = [];
    let next = first;
    do {
      const { points, isCorner } = stops[next];
      parts.push(points);
      unused.delete(next);
      next = (isCorner ? next + 1 : countBelow(places, alongFrame(frame, points.at(-2)!, points.at(-1)!))) %
        stops.length;
    } while (stops[next].isCorner || unused.has(next));
    rings.push(joined([...parts, [parts[0][0], parts[0][1]]]));
  }
  return rings;
}

function countBelow(sorted: readonly number[], value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = low + high >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A look westward from the westernmost point of a hole. */
interface Ray {
  hole: ContourLine;
  x: number;
  y: number;
  hit?: ContourLine;
  hitX: number;
}

/** West of a hole is its own polygon's ground, so the first ring that way is the outline or another of its holes. */
function nest(rings: ContourLine[]): ContourLine[][] {
  const sized = rings.map((ring) => ({ ring, area: signedArea(ring) })).sort((a, b) => b.area - a.area);
  const polygons = sized.filter(({ area }) => area > 0).map(({ ring }) => [ring]);
  const rays = sized.filter(({ area }) => area < 0).map(({ ring }) => rayFrom(ring)).sort((a, b) => a.y - b.y);
  const ys = rays.map(({ y }) => y);
  for (const ring of rings) blockRays(ring, rays, ys);

  const polygonOf = new Map(polygons.map((polygon) => [polygon[0], polygon]));
  for (const { hole, hit } of rays.sort((a, b) => a.x - b.x)) {
    const polygon = polygonOf.get(hit!)!;
    polygon.push(hole);
    polygonOf.set(hole, polygon);
  }
  return polygons;
}

function rayFrom(hole: ContourLine): Ray {
  let west = 0;
  for (let i = 2; i < hole.length; i += 2) if (hole[i] < hole[west]) west = i;
  return { hole, x: hole[west], y: hole[west + 1], hitX: -Infinity };
}

/** The ring keeps its place among the sorted rays as it goes, so each side meets only the rays that it spans. */
function blockRays(ring: ContourLine, rays: readonly Ray[], ys: readonly number[]): void {
  let above = countBelow(ys, ring[1]);
  for (let i = 2; i < ring.length; i += 2) {
    while (above < ys.length && ys[above] < ring[i + 1]) block(rays[above++], ring, i);
    while (above > 0 && ys[above - 1] >= ring[i + 1]) block(rays[--above], ring, i);
  }
}

/** With the side of the ring that ends at `i`. */
function block(ray: Ray, ring: ContourLine, i: number): void {
  const x = ring[i] + (ring[i - 2] - ring[i]) * (ray.y - ring[i + 1]) / (ring[i - 1] - ring[i + 1]);
  if (ring === ray.hole || x >= ray.x || x <= ray.hitX) return;
  ray.hit = ring;
  ray.hitX = x;
}
