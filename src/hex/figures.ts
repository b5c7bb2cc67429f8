// Small drawings that are the same in SVG and in pixels.
import { blend } from "../base/colour.ts";
import { clamp } from "../base/numbers.ts";
import { distance, type Point } from "../grid/rect.ts";

export interface Figure {
  /** SVG path data, with only the commands M, L and Q. */
  path: string;
  fill?: number;
  stroke?: number;
}

/** Of every stroke, whose ends and joins are round. */
export const STROKE_WIDTH = 0.7;
const PIECES_OF_CURVE = 6;

export type Segment = [from: Point, to: Point];

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A path as lines, each a list of points. */
function linesOf(path: string): Point[][] {
  const lines: Point[][] = [];
  for (const [, command, text] of path.matchAll(/([MLQ])([^MLQ]+)/g)) {
    const numbers = text.trim().split(" ").map(Number);
    const points = numbers.flatMap((x, i) => i % 2 === 0 ? { x, y: numbers[i + 1] } : []);
    if (command === "M") lines.push([]);
    const line = lines.at(-1)!;
    if (command !== "Q") line.push(...points);
    for (let i = 0; command === "Q" && i < points.length; i += 2) {
      line.push(...curve(line.at(-1)!, points[i], points[i + 1]));
    }
  }
  return lines;
}

function curve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: PIECES_OF_CURVE }, (_, piece) => {
    const share = (piece + 1) / PIECES_OF_CURVE;
    return between(between(from, control, share), between(control, to, share), share);
  });
}

function segmentsOf(line: Point[]): Segment[] {
  return line.slice(1).map((to, i) => [line[i], to]);
}

function distanceTo(segments: Segment[], point: Point): number {
  let least = Infinity;
  for (const [from, to] of segments) {
    const dx = to.x - from.x, dy = to.y - from.y;
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    least = Math.min(least, distance(point, between(from, to, clamp(along, 0, 1))));
  }
  return least;
}

function encloses(outline: Segment[], { x, y }: Point): boolean {
  const crosses = ([from, to]: Segment): boolean =>
    from.y > y !== to.y > y && x < between(from, to, (y - from.y) / (to.y - from.y)).x;
  return outline.filter(crosses).length % 2 === 1;
}

/** How much of the pixel at a point a path's stroke covers, with `scale` pixels to a unit. */
export function strokeCover(path: string, scale: number): (point: Point) => number {
  const segments = linesOf(path).flatMap(segmentsOf);
  return (point) => clamp(0.5 + scale * (STROKE_WIDTH / 2 - distanceTo(segments, point)), 0, 1);
}

function fillCover(path: string, scale: number): (point: Point) => number {
  const outline = linesOf(path).flatMap((line) => segmentsOf([...line, line[0]]));
  return (point) => clamp(0.5 + (encloses(outline, point) ? scale : -scale) * distanceTo(outline, point), 0, 1);
}

/** The colour of the pixel at a point, once the figures are painted in order on `ground`. */
export function painted(ground: number, figures: readonly Figure[], scale: number): (point: Point) => number {
  const coats = figures.flatMap(({ path, fill, stroke }) => [
    ...fill === undefined ? [] : [{ colour: fill, cover: fillCover(path, scale) }],
    ...stroke === undefined ? [] : [{ colour: stroke, cover: strokeCover(path, scale) }],
  ]);
  return (point) => coats.reduce((under, { colour, cover }) => blend(under, colour, cover(point)), ground);
}
