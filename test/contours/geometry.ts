// Slow and plain geometry, to hold the real thing against.
import type { Contour, ContourLine, ContourMap } from "../../mod.ts";
import { createNoise2D } from "../../src/base/deps.ts";
import { Random } from "../../src/grid/random.ts";
import { assert } from "../deps.ts";
import { gridOf } from "../support.ts";

export type Pair = [x: number, y: number];

export function seededNoise(seed: number) {
  const random = new Random(seed);
  return createNoise2D(() => random.between(0, 1));
}

/** Whole heights from 0 to 9, so that saddles and heights exactly on a level are everywhere. */
export function roughGrid(width: number, height: number, seed: number) {
  const random = new Random(seed);
  return gridOf(width, height, () => random.whole(0, 9));
}

export function pairs(line: ContourLine): Pair[] {
  return Array.from({ length: line.length / 2 }, (_, i) => [line[2 * i], line[2 * i + 1]]);
}

export function sides(points: Pair[]): [Pair, Pair][] {
  return points.slice(1).map((to, i) => [points[i], to]);
}

export function area(ring: Pair[]): number {
  return sides(ring).reduce((sum, [[ax, ay], [bx, by]]) => sum + (ax * by - bx * ay) / 2, 0);
}

/** Of each polygon's rings, to a number of decimals. */
export function areas({ polygons }: Contour, decimals = 1): number[][] {
  return polygons.map((rings) => rings.map((ring) => Number(area(pairs(ring)).toFixed(decimals))));
}

export function surrounds(ring: Pair[], [x, y]: Pair): boolean {
  const crossed = sides(ring).filter(([[ax, ay], [bx, by]]) =>
    ay > y !== by > y && x < ax + (bx - ax) * (y - ay) / (by - ay)
  );
  return crossed.length % 2 === 1;
}

/** How many of a contour's polygons hold a point. */
export function coverage({ polygons }: Contour): (point: Pair) => number {
  const shapes = polygons.map((rings) => rings.map(pairs));
  return (point) =>
    shapes.filter(([outline, ...holes]) => surrounds(outline, point) && !holes.some((hole) => surrounds(hole, point)))
      .length;
}

export function distanceTo(line: Pair[], [x, y]: Pair): number {
  return Math.min(
    ...sides(line).map(([[ax, ay], [bx, by]]) => {
      const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
      const t = Math.max(0, Math.min(1, along));
      return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay));
    }),
  );
}

/** No two lines cross, every ring is closed and wound the right way, and each hole is in its smallest outline. */
export function assertSound({ contours }: ContourMap): void {
  const turn = ([ax, ay]: Pair, [bx, by]: Pair, [cx, cy]: Pair) => (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const all = contours.flatMap(({ lines }) => lines.flatMap((line) => sides(pairs(line))));
  const leftOf = ([a, b]: Pair[]) => Math.min(a[0], b[0]);
  all.sort((a, b) => leftOf(a) - leftOf(b)).forEach(([a, b], i) => {
    for (let j = i + 1; j < all.length && leftOf(all[j]) <= Math.max(a[0], b[0]); j++) {
      const [c, d] = all[j];
      const crosses = turn(a, b, c) * turn(a, b, d) < -1e-18 && turn(c, d, a) * turn(c, d, b) < -1e-18;
      if (crosses) assert.fail(`${a} to ${b} crosses ${c} to ${d}`);
    }
  });
  for (const { polygons } of contours) {
    const shapes = polygons.map((rings) => rings.map(pairs));
    for (const shape of shapes) {
      for (const ring of shape) assert.deepEqual(ring.at(-1), ring[0]);
      assert.ok(area(shape[0]) > 0);
      for (const hole of shape.slice(1)) {
        assert.ok(area(hole) < 0);
        assert.ok(shapes.findLast(([outline]) => surrounds(outline, hole[0])) === shape, `the hole at ${hole[0]}`);
      }
    }
  }
}
