// The line that a tunnel's mark draws, as the search for its course measures against it.
import { clamp } from "../../base/numbers.ts";
import { distance, type Point } from "../../grid/rect.ts";

interface Leg {
  from: Point;
  to: Point;
  /** A unit vector. */
  heading: Point;
  length: number;
  /** Tiles along the line to its start. */
  start: number;
  /** Steps along the axes from its end to the line's. */
  stepsLeft: number;
}

function steps(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Its first and last legs run on beyond its ends. */
export class Line {
  readonly legs: Leg[] = [];
  readonly length: number = 0;

  constructor(points: readonly Point[]) {
    for (let k = 1; k < points.length; k++) {
      const from = points[k - 1], to = points[k];
      const length = distance(from, to);
      if (length === 0) continue;
      for (const leg of this.legs) leg.stepsLeft += steps(from, to);
      const heading = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
      this.legs.push({ from, to, heading, length, start: this.length, stepsLeft: 0 });
      this.length += length;
    }
  }

  /** The index of the leg that has the point so many tiles along. */
  legAt(along: number): number {
    return Math.max(0, this.legs.findLastIndex(({ start }) => start <= along));
  }

  pointAt(along: number): Point {
    const { from, heading, start } = this.legs[this.legAt(along)];
    return { x: Math.round(from.x + heading.x * (along - start)), y: Math.round(from.y + heading.y * (along - start)) };
  }

  /** How far along the line a point is, if it is beside this leg. */
  along({ x, y }: Point, leg: number): number {
    const { from, heading, start } = this.legs[leg];
    return start + (x - from.x) * heading.x + (y - from.y) * heading.y;
  }

  /** How far a point is from a leg. */
  offset(point: Point, leg: number): number {
    const { from, heading, start, length } = this.legs[leg];
    const first = leg === 0 ? -Infinity : 0, last = leg === this.legs.length - 1 ? Infinity : length;
    const along = clamp(this.along(point, leg) - start, first, last);
    return distance(point, { x: from.x + heading.x * along, y: from.y + heading.y * along });
  }

  /** The leg that a course follows next, once it has come to a point, or to within `slack` tiles of the leg's end. */
  legAfter(point: Point, leg: number, slack: number): number {
    while (leg + 1 < this.legs.length && this.along(point, leg) + slack >= this.legs[leg + 1].start) leg++;
    return leg;
  }

  /** Steps along the axes from a point, by the end of this leg and of each later one. */
  stepsLeft(point: Point, leg: number): number {
    return steps(point, this.legs[leg].to) + this.legs[leg].stepsLeft;
  }
}
