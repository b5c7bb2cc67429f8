// The memory that a design takes. The figures are measured, with some room to spare.
import { MIB } from "../base/text.ts";
import { distance } from "../grid/rect.ts";
import type { Mark } from "./marks.ts";
import { inTiles } from "./outline.ts";

/** A mark and a point, as they are read and as an outline. */
const BYTES = { mark: 1100, point: 170 };
/** A heap in which many objects live on makes more room for young ones, up to this. */
const MOST_YOUNG_BYTES = 64 * MIB;

/** What a thread needs to work with these marks. Those of one step may wait to be collected during the next. */
export function markBytes(marks: readonly Mark[]): number {
  const live = marks.reduce((sum, { points }) => sum + BYTES.mark + BYTES.point * points.length, 0);
  return 2 * live + Math.min(3 * live, MOST_YOUNG_BYTES);
}

/** The tiles along a mark's line, from its first point to its last. */
export function lengthOf({ points }: Mark, side: number): number {
  return points.reduce(
    (sum, point, k) => sum + distance(inTiles(points[k - 1] ?? point, side), inTiles(point, side)),
    0,
  );
}
