// What every way of finding contours gives, and every way of drawing them takes.
import type { Rect } from "../grid/rect.ts";
import type { Georeference } from "../heights/georeference.ts";

/**
 * Points as x, y, x, y and so on. A closed line ends with its first point again, and any other starts and ends on the
 * frame. With y growing downward, the higher ground is on the right.
 */
export type ContourLine = Float64Array;

export interface Contour {
  height: number;
  /** Where the ground crosses this height. No two lines touch. */
  lines: ContourLine[];
  /** The ground at or above this height, the largest piece first. Each is a closed outline, and then its holes. */
  polygons: ContourLine[][];
}

/** The rectangle is the frame. */
export interface ContourMap extends Rect {
  /** The height between contours, unless their levels were listed. */
  interval?: number;
  /** Where the source lies, if it says. The lines are in tiles all the same, and GeoJSON is written in its terms. */
  georeference?: Georeference;
  /** The lowest first, so that none hides another when they are filled in order. */
  contours: Contour[];
}

export function isClosed(line: ContourLine): boolean {
  return line[0] === line[line.length - 2] && line[1] === line[line.length - 1];
}

/** Positive for a closed line around higher ground, and negative for one around lower. */
export function signedArea(ring: ContourLine): number {
  let twice = 0;
  // From the first point and not from the origin, or a speck far from the origin could be rounded to the wrong sign.
  for (let i = 2; i < ring.length; i += 2) twice += (ring[i - 2] + ring[i] - 2 * ring[0]) * (ring[i + 1] - ring[i - 1]);
  return twice / 2;
}

export function boundsOf(line: ContourLine): Rect {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (let i = 0; i < line.length; i += 2) {
    left = Math.min(left, line[i]);
    right = Math.max(right, line[i]);
    top = Math.min(top, line[i + 1]);
    bottom = Math.max(bottom, line[i + 1]);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Whether a line is a ring whose bounds fit in a circle of this diameter. */
export function isSpeck(line: ContourLine, diameter: number): boolean {
  if (!isClosed(line)) return false;
  const { width, height } = boundsOf(line);
  return width * width + height * height <= diameter * diameter;
}

export function joined(parts: readonly ArrayLike<number>[]): ContourLine {
  const line = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    line.set(part, filled);
    filled += part.length;
  }
  return line;
}

export function pointCount(lines: readonly ContourLine[]): number {
  return lines.reduce((sum, line) => sum + line.length / 2, 0);
}
