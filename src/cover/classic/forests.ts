// The forest scores and woods of the classic model.
import { smoothstep } from "../../base/numbers.ts";
import { type Grid, indexIn, rowsOf } from "../../grid/grid.ts";
import { octavesOf, ONE, sampleOctaves, type Wave } from "../../noise/waves.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { footing, forestScore, SCORES } from "../forests.ts";
import type { Ground } from "../ground.ts";
import type { BiomeSettings } from "../settings.ts";
import type { BiomeRules } from "./biome_rules.ts";
import { blankSite, describe, type Site, type Waves } from "./site.ts";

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
  countScores(plot: Plot): Float64Array {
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
