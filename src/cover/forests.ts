// Woods without a paint file. Each grass tile gets a score for how well it suits trees, and a sample of the scores
// gives the threshold above which enough trees grow.
import { clamp, smoothstep } from "../base/numbers.ts";

export const SCORES = 256;
/** A wood thins out to nothing over this many points of score. */
const EDGE = 14;
/** The share of tiles with a tree in the heart of a wood, unless the cover asked for needs more. */
const THICKEST = 0.72;

/** What a slope adds to a forest score. Level ground is left to meadows, and the steepest cannot hold trees. */
export function footing(slope: number): number {
  return 0.3 * smoothstep(2, 16, slope) - 0.8 * smoothstep(28, 55, slope);
}

/** `suits` is how well a tile suits trees: 0 for an ordinary one, and seldom beyond ±2. */
export function forestScore(suits: number): number {
  return Math.floor(clamp(SCORES * (0.55 + suits / 6), 0, SCORES - 1));
}

/** The chance of a tree for each score, such that `percent` of the tiles counted in `histogram` get one. */
export function treeChances(histogram: Float64Array, percent: number): Float32Array {
  const cover = percent / 100;
  const thickest = Math.max(THICKEST, (1 + cover) / 2);
  const chancesFrom = (line: number): Float32Array =>
    Float32Array.from(histogram, (_, score) => thickest * smoothstep(line, line + EDGE, score));
  const wanted = cover * histogram.reduce((sum, count) => sum + count);
  let low = -EDGE, high = SCORES;
  while (high - low > 0.01) {
    const line = (low + high) / 2;
    if (chancesFrom(line).reduce((trees, chance, score) => trees + chance * histogram[score], 0) < wanted) high = line;
    else low = line;
  }
  return chancesFrom(low);
}
