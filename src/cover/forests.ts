// Woods without a paint file. Each grass tile gets a score for how well it suits trees, and a sample of the scores
// sets the line above which enough trees grow.
import { clamp, smoothstep } from "../base/numbers.ts";
import { type Grid, indexIn, rowsOf } from "../grid/grid.ts";
import { octavesOf, ONE, sampleOctaves, type Wave } from "../noise/waves.ts";
import { GROUND } from "../wurm/tiles.ts";
import type { BiomeRules } from "./classic/biome_rules.ts";
import type { BiomeSettings } from "./biomes.ts";
import type { Ground } from "./ground.ts";
import { blankSite, describe } from "./classic/ground_types.ts";
import type { Site, Waves } from "./site.ts";

export const SCORES = 256;
/** A wood thins out to nothing over this many points of score. */
const EDGE = 14;
/** The share of tiles with a tree in the heart of a wood, unless the cover asked for needs more. */
const THICKEST = 0.72;

/** The saved types of a rectangle, with the ground and the waves of a window around it. */
export interface Plot {
  types: Grid<"u8">;
  ground: Ground;
  waves: Waves;
}

export class Forests {
  readonly #woods: Wave[];
  readonly #clearings: Wave[];
  readonly #treeLine: number;

  constructor({ biomeSeed, forestSize, tundraHeight, waterHeight }: BiomeSettings) {
    this.#woods = octavesOf(biomeSeed + 100n, 1.6 * forestSize, 4);
    this.#clearings = octavesOf(biomeSeed + 200n, Math.min(48, forestSize / 3), 2);
    this.#treeLine = Math.max(1, tundraHeight - waterHeight);
  }

  /** Counts the plot's tiles of each score. */
  tally(plot: Plot): Float64Array {
    const histogram = new Float64Array(SCORES);
    this.#eachTile(plot, (score) => {
      histogram[score]++;
      return GROUND.grass;
    });
    return histogram;
  }

  /** `chances` are those of `treeChances`. */
  plant(plot: Plot, chances: Float32Array, rules: BiomeRules): void {
    this.#eachTile(plot, (score, site) => chances[score] > 0 ? rules.wooded(chances[score], site) : GROUND.grass);
  }

  /** Replaces each tile of dry, unpainted grass by what `choose` makes of it. */
  #eachTile({ types, ground, waves }: Plot, choose: (score: number, site: Site) => number): void {
    if (!types.data.includes(GROUND.grass)) return;
    const woods = sampleOctaves(this.#woods, types).data, clearings = sampleOctaves(this.#clearings, types).data;
    const site = blankSite();
    const doRow = (row: Uint8Array, first: number, start: number): void => {
      for (let k = 0, i = start; k < row.length; k++, i++) {
        if (row[k] !== GROUND.grass || ground.surface[i] < 0 || ground.paint?.[i]) continue;
        describe(site, ground, waves, i);
        row[k] = choose(this.#score(site, woods[first + k] / ONE, clearings[first + k] / ONE), site);
      }
    };
    for (const [row, y] of rowsOf(types)) {
      site.y = y;
      doRow(row, indexIn(types, types.x, y), indexIn(ground, types.x, y));
    }
  }

  #score({ surface, slope, climate, damp }: Site, wood: number, clearing: number): number {
    const moisture = 0.35 * damp - 0.5 * climate;
    const exposure = smoothstep(0.55, 1, surface / this.#treeLine) + 0.7 * smoothstep(22, 4, surface);
    return forestScore(wood + moisture + footing(slope) - exposure - 1.4 * smoothstep(0.5, 0.95, clearing));
  }
}

/** Level ground is left to meadows, and trees cannot hold the steepest. */
export function footing(slope: number): number {
  return 0.3 * smoothstep(2, 16, slope) - 0.8 * smoothstep(28, 55, slope);
}

/** From how well a tile suits trees, which is 0 for an ordinary one and seldom beyond ±2. */
export function forestScore(suits: number): number {
  return clamp(SCORES * (0.55 + suits / 6), 0, SCORES - 1) | 0;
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
