// Heights for the corners of some tiles, such that no tile spans more than a slope. The least, the greatest and the
// mean of such heights all keep to it, and a grade is made of nothing else, so it holds at every bend and junction.
import { cornersOf } from "./keys.ts";

/** What is asked of one corner. */
export interface Level {
  wanted: number;
  least: number;
  most: number;
}

export function exactly(height: number): Level {
  return { wanted: height, least: height, most: height };
}

/** Lowers each corner of one tile to within `slope` of its lowest, and says whether any moved. */
function easeTile(heights: Int32Array, quads: Int32Array, first: number, slope: number): boolean {
  let most = Infinity, hasMoved = false;
  for (let k = first; k < first + 4; k++) most = Math.min(most, heights[quads[k]] + slope);
  for (let k = first; k < first + 4; k++) {
    if (heights[quads[k]] <= most) continue;
    heights[quads[k]] = most;
    hasMoved = true;
  }
  return hasMoved;
}

/** The highest heights that keep to the slope and are nowhere over the given ones. */
function under(given: Int32Array, quads: Int32Array, slope: number): Int32Array {
  const heights = given.slice();
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (let k = 0; k < quads.length; k += 4) hasMoved = easeTile(heights, quads, k, slope) || hasMoved;
    for (let k = quads.length - 4; k >= 0; k -= 4) hasMoved = easeTile(heights, quads, k, slope) || hasMoved;
  }
  return heights;
}

function over(given: Int32Array, quads: Int32Array, slope: number): Int32Array {
  return under(given.map((height) => -height), quads, slope).map((depth) => -depth);
}

/**
 * Heights by corner, at the first of the `slopes` that the levels allow, if any does. It is quickest if the tiles are in
 * their order along the way.
 */
export function grade(
  tiles: Iterable<number>,
  levelAt: (corner: number) => Level,
  slopes: readonly number[],
): Map<number, number> | undefined {
  const indices = new Map<number, number>();
  const quads = Int32Array.from([...tiles].flatMap(cornersOf), (corner) => {
    if (!indices.has(corner)) indices.set(corner, indices.size);
    return indices.get(corner)!;
  });
  const levels = Array.from(indices.keys(), levelAt);
  const all = (name: keyof Level): Int32Array => Int32Array.from(levels, (level) => Math.round(level[name]));
  for (const slope of slopes) {
    const least = over(all("least"), quads, slope), most = under(all("most"), quads, slope);
    if (least.some((height, i) => height > most[i])) continue;
    const cut = under(all("wanted"), quads, slope), filled = over(all("wanted"), quads, slope);
    const heightAt = (i: number): number => Math.min(Math.max((cut[i] + filled[i]) >> 1, least[i]), most[i]);
    return new Map(indices.entries().map(([corner, i]) => [corner, heightAt(i)]));
  }
}
