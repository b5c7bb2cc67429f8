// Douglas and Peucker's simplification, with one more rule: a short cut may not pass over any other point of the map.
// So lines that were apart stay apart, on every level, and holes stay in their outlines.
import { clamp } from "../base/numbers.ts";
import { grow, type Rect } from "../grid/rect.ts";
import { boundsOf, type ContourLine, type ContourMap, isSpeck, joined } from "./contour_map.ts";
import { contourOf } from "./polygons.ts";

/** A short cut keeps this share of the tolerance away from other points, so that rounding cannot make them touch. */
const GAP_SHARE = 0.01;

/** The points of all lines end to end, sorted into square cells. A point is named by the place of its x. */
class Points {
  readonly dropped: Uint8Array;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;
  /** The points of a cell are a linked list, ended by −1. */
  readonly #firstIn: Int32Array;
  readonly #after: Int32Array;

  constructor(readonly xy: Float64Array, private readonly frame: Rect) {
    this.#side = Math.max(frame.width, frame.height) / Math.sqrt(xy.length + 1);
    this.#columns = Math.ceil(frame.width / this.#side);
    this.#rows = Math.ceil(frame.height / this.#side);
    this.#firstIn = new Int32Array(this.#columns * this.#rows).fill(-1);
    this.#after = new Int32Array(xy.length / 2);
    this.dropped = new Uint8Array(xy.length);
    for (let p = 0; p < xy.length; p += 2) {
      const cell = this.#row(xy[p + 1]) * this.#columns + this.#column(xy[p]);
      this.#after[p / 2] = this.#firstIn[cell];
      this.#firstIn[cell] = p;
    }
  }

  /** Whether any remaining point in or near the rectangle passes the test. */
  some({ x, y, width, height }: Rect, test: (p: number) => boolean): boolean {
    const left = this.#column(x), right = this.#column(x + width);
    const bottom = this.#row(y + height);
    for (let row = this.#row(y); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let p = this.#firstIn[row * this.#columns + column]; p >= 0; p = this.#after[p / 2]) {
          if (!this.dropped[p] && test(p)) return true;
        }
      }
    }
    return false;
  }

  #column(x: number): number {
    return clamp(Math.floor((x - this.frame.x) / this.#side), 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp(Math.floor((y - this.frame.y) / this.#side), 0, this.#rows - 1);
  }
}

/** From point p to the straight line between points a and b. */
function distanceToCut(xy: Float64Array, p: number, a: number, b: number): number {
  const dx = xy[b] - xy[a], dy = xy[b + 1] - xy[a + 1], px = xy[p] - xy[a], py = xy[p + 1] - xy[a + 1];
  const t = clamp((px * dx + py * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  const x = px - t * dx, y = py - t * dy;
  return Math.sqrt(x * x + y * y);
}

/** Whether point p is between the stretch of line from a to b and the short cut that would replace it. */
function isPassedOver(xy: Float64Array, p: number, a: number, b: number): boolean {
  const x = xy[p], y = xy[p + 1];
  let inside = false;
  for (let from = b, to = a; to <= b; from = to, to += 2) {
    if (xy[from + 1] > y === xy[to + 1] > y) continue;
    if (x < xy[from] + (xy[to] - xy[from]) * (y - xy[from + 1]) / (xy[to + 1] - xy[from + 1])) inside = !inside;
  }
  return inside;
}

function isBlocked(points: Points, a: number, b: number, tolerance: number): boolean {
  const { xy } = points;
  const room = GAP_SHARE * tolerance;
  const isAt = (p: number, q: number): boolean => xy[p] === xy[q] && xy[p + 1] === xy[q + 1];
  return points.some(grow(boundsOf(xy.subarray(a, b + 2)), room), (p) => {
    // A ring's first point is also its last.
    if ((p >= a && p <= b) || isAt(p, a) || isAt(p, b)) return false;
    const distance = distanceToCut(xy, p, a, b);
    return distance < room || (distance <= tolerance && isPassedOver(xy, p, a, b));
  });
}

function simplifyLine(points: Points, first: number, last: number, tolerance: number): ContourLine {
  const { xy, dropped } = points;
  const kept = [xy[first], xy[first + 1]];
  // The first two rounds always split, or a small ring would fold flat.
  const stretches = [{ a: first, b: last, round: 0 }];
  while (stretches.length > 0) {
    const { a, b, round } = stretches.pop()!;
    let farthest = a + 2;
    let error = 0;
    for (let p = a + 2; p < b; p += 2) {
      const distance = distanceToCut(xy, p, a, b);
      if (distance > error) [farthest, error] = [p, distance];
    }
    if (b > a + 2 && (round < 2 || error > tolerance || isBlocked(points, a, b, tolerance))) {
      stretches.push({ a: farthest, b, round: round + 1 }, { a, b: farthest, round: round + 1 });
    } else {
      dropped.fill(1, a + 2, b);
      kept.push(xy[b], xy[b + 1]);
    }
  }
  return new Float64Array(kept);
}

/** Moves no line by more than `tolerance`, and drops the rings that are within that of being a point. */
export function simplified(map: ContourMap, tolerance = 0): ContourMap {
  if (tolerance === 0) return map;
  const worthKeeping = map.contours.map(({ lines }) => lines.filter((line) => !isSpeck(line, 2 * tolerance)));
  const points = new Points(joined(worthKeeping.flat()), map);
  let end = 0;
  const contours = map.contours.map(({ height, lines, polygons }, i) => {
    const simpler = worthKeeping[i].map(({ length }) => simplifyLine(points, end, (end += length) - 2, tolerance));
    // An outline that is not one of the lines runs along the frame.
    const frameIsHigh = polygons.length > 0 && !lines.includes(polygons[0][0]);
    return contourOf(height, simpler, map, frameIsHigh);
  });
  return { ...map, contours };
}
