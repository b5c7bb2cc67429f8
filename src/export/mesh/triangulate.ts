// Triangles for one block of heights, through delatin, with a border that is sure to meet its neighbours'.
//
// Left alone, delatin would choose a border's vertices by the ground inside, which the neighbour cannot see. So each
// side is first simplified as a line, from its own heights alone, and delatin is made to take just those vertices.
import UntypedDelatin from "npm:delatin@0.2.0";
import { allocate } from "../../grid/arena.ts";
import type { Grid } from "../../grid/grid.ts";

interface Triangulation {
  /** Each vertex's column and row in the block. */
  coords: number[];
  /** Three vertices each, anticlockwise from above. */
  triangles: number[];
}

/** What we use of the package, which has no types. */
const Delatin: new (data: Float32Array, width: number, height: number) => Triangulation & {
  data: Float32Array;
  width: number;
  heightAt(x: number, y: number): number;
  run(maxError: number): void;
} = UntypedDelatin;

/** Delatin takes the sample that is farthest from its mesh. No error is greater than the first, or less than NaN. */
const TAKEN = Infinity, SHUNNED = NaN;

/** A side that strayed by the whole error would leave none for the ground beside it, which would fill with slivers. */
const SIDE_SHARE = 0.5;

class MarkedDelatin extends Delatin {
  declare heights: Float32Array;

  /** A sample gets its true height back as soon as it is a vertex. */
  override heightAt(x: number, y: number): number {
    const { data, coords } = this;
    const i = y * this.width + x;
    if (data[i] === TAKEN && x === coords.at(-2) && y === coords.at(-1)) data[i] = this.heights[i];
    return data[i];
  }
}

/** The samples from `first` to `last` that are `step` apart. */
type Side = [first: number, last: number, step: number];

/** Douglas and Peucker's method, with the error measured straight up. */
function markSide(heights: Float32Array, marks: Float32Array, [first, last, step]: Side, error: number): void {
  const slope = (heights[last] - heights[first]) / ((last - first) / step);
  let farthest: number | undefined;
  let most = error;
  for (let i = first + step, n = 1; i < last; i += step, n++) {
    const distance = Math.abs(heights[first] + n * slope - heights[i]);
    if (distance > most) [farthest, most] = [i, distance];
    marks[i] = SHUNNED;
  }
  if (farthest === undefined) return;
  marks[farthest] = TAKEN;
  markSide(heights, marks, [first, farthest, step], error);
  markSide(heights, marks, [farthest, last, step], error);
}

/** No sample is more than `error` above or below the triangles: delatin measures every one that it does not shun. */
export function triangulate({ width, height, data: heights }: Grid<"f32">, error: number): Triangulation {
  const marked = allocate("f32", heights.length, true);
  marked.set(heights);
  const nw = 0, ne = width - 1, sw = (height - 1) * width, se = sw + ne;
  const sides: Side[] = [[nw, ne, 1], [sw, se, 1], [nw, sw, width], [ne, se, width]];
  for (const side of sides) markSide(heights, marked, side, SIDE_SHARE * error);
  const mesh = new MarkedDelatin(marked, width, height);
  mesh.heights = heights;
  mesh.run(error);
  return mesh;
}
