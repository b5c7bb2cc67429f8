// The biomes of a map with no climate: Kenabil's rules, which follow two waves of noise.
import { smoothstep } from "../../base/numbers.ts";
import { type Grid, indexIn, rowsOf } from "../../grid/grid.ts";
import { grow, overlap, type Rect, whole } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";
import { cellsOver, enlarged } from "../../terrain/rivers/cells.ts";
import { GROUND } from "../../wurm/tiles.ts";
import { bankLayer } from "../banks.ts";
import { beachLayer } from "../beaches.ts";
import { footing, forestScore, SCORES } from "../forests.ts";
import { grassData, type Ground, MEDIUM_GRASS, SHALLOWS } from "../ground.ts";
import { type BiomeModel, type BiomeSettings, type Landscape, UNTOUCHED_EDGE } from "../landscape.ts";
import { savedTypes } from "../save_rules.ts";
import { BiomeRules } from "./biome_rules.ts";
import { biomeWaves, blankSite, describe, type Site, type Waves } from "./site.ts";

export function classicModel(landscape: Landscape): BiomeModel {
  const { terrain: { rock, spacing }, paint, settings, damp } = landscape;
  const area = grow(whole(rock), -UNTOUCHED_EDGE);
  const cells = cellsOver(rock, spacing);
  const rules = new BiomeRules(settings, Math.max(rock.width, rock.height));
  const onGrass = settings.forestCover > 0 ? forestScorer(settings) : undefined;
  const wavesOver = biomeWaves(settings);
  const layBanks = bankLayer(landscape);
  const layBeaches = beachLayer(landscape);

  function plotOf(ground: Ground, rect: Rect): Plot {
    const waves = wavesOver(ground);
    if (damp) ground.damp = enlarged(cells, damp, ground);
    chooseTypes(ground, area, waves, rules);
    layBanks(ground, () => waves.environment);
    layBeaches(ground);
    // Only paint makes marsh.
    if (paint) spreadClay(ground, area);
    return { types: savedTypes(ground, rect, settings), ground, waves };
  }

  return {
    countScores(ground, rect) {
      const histogram = new Float64Array(SCORES);
      onGrass!(plotOf(ground, rect), (score) => {
        histogram[score]++;
        return GROUND.grass;
      });
      return histogram;
    },
    typesOf(ground, rect, trees) {
      const plot = plotOf(ground, rect);
      if (trees) onGrass!(plot, (score, site) => trees[score] > 0 ? rules.wooded(trees[score], site) : GROUND.grass);
      return plot.types;
    },
  };
}

/** Applies the land or water rules to each tile of `area`, and plants the land. */
function chooseTypes(ground: Ground, area: Rect, waves: Waves, rules: BiomeRules): void {
  const inner = overlap(area, grow(ground, -1));
  const site = blankSite();
  for (site.y = inner.y; site.y < inner.y + inner.height; site.y++) chooseRow(ground, inner, site, waves, rules);
}

function chooseRow(ground: Ground, area: Rect, site: Site, waves: Waves, rules: BiomeRules): void {
  const { surface, types, grass, width } = ground;
  const first = indexIn(ground, area.x, site.y);
  for (let i = first, end = first + area.width; i < end; i++) {
    const type = types[i];
    const nw = surface[i];
    // Bare rock and the deep sea are most of a map, and no rule changes them.
    if (type === GROUND.rock || (type === GROUND.dirt && nw < SHALLOWS)) continue;
    const ne = surface[i + 1], sw = surface[i + width], se = surface[i + width + 1];
    describe(site, ground, waves, i);
    if ((nw | ne | sw | se) >= 0) {
      types[i] = rules.planted(rules.onLand(type, site), site);
      if (types[i] === GROUND.grass) grass[i] = grassData(MEDIUM_GRASS, rules.flower(site));
    } else {
      site.highestCorner = Math.max(nw, ne, sw, se);
      types[i] = rules.inWater(type, site);
    }
  }
}

/** Turns sand and dirt in `area` to clay in the 5 × 5 square around each marsh, less that square's corners. */
function spreadClay(ground: Ground, area: Rect): void {
  const { types, width } = ground;
  const inner = overlap(area, ground);
  for (let i = types.indexOf(GROUND.marsh); i >= 0; i = types.indexOf(GROUND.marsh, i + 1)) {
    const marshX = ground.x + i % width;
    const marshY = ground.y + Math.floor(i / width);
    for (let y = Math.max(inner.y, marshY - 2); y <= marshY + 2 && y < inner.y + inner.height; y++) {
      const reach = Math.abs(y - marshY) === 2 ? 1 : 2;
      for (let x = Math.max(inner.x, marshX - reach); x <= marshX + reach && x < inner.x + inner.width; x++) {
        const j = indexIn(ground, x, y);
        if (types[j] === GROUND.sand || types[j] === GROUND.dirt) types[j] = GROUND.clay;
      }
    }
  }
}

/** The saved types of a rectangle, with the ground and the waves of a window around it. */
interface Plot {
  types: Grid<"u8">;
  ground: Ground;
  waves: Waves;
}

/** Replaces each tile of dry, unpainted grass by what `choose` makes of it and its forest score. */
type OnGrass = (plot: Plot, choose: (score: number, site: Site) => number) => void;

function forestScorer({ biomeSeed, forestSize, tundraHeight, waterHeight }: BiomeSettings): OnGrass {
  const woodWaves = octavesOf(biomeSeed + 100n, 1.6 * forestSize, 4);
  const clearingWaves = octavesOf(biomeSeed + 200n, Math.min(48, forestSize / 3), 2);
  const treeLine = Math.max(1, tundraHeight - waterHeight);

  function scoreOf({ surface, slope, climate, damp }: Site, wood: number, clearing: number): number {
    const moisture = 0.35 * damp - 0.5 * climate;
    const exposure = smoothstep(0.55, 1, surface / treeLine) + 0.7 * smoothstep(22, 4, surface);
    return forestScore(wood + moisture + footing(slope) - exposure - 1.4 * smoothstep(0.5, 0.95, clearing));
  }

  return ({ types, ground, waves }, choose) => {
    if (!types.data.includes(GROUND.grass)) return;
    const woods = sampleOctaves(woodWaves, types).data, clearings = sampleOctaves(clearingWaves, types).data;
    const site = blankSite();
    const doRow = (row: Uint8Array, first: number, start: number): void => {
      for (let k = 0, i = start; k < row.length; k++, i++) {
        if (row[k] !== GROUND.grass || ground.surface[i] < 0 || ground.paint?.[i]) continue;
        describe(site, ground, waves, i);
        row[k] = choose(scoreOf(site, woods[first + k] / ONE, clearings[first + k] / ONE), site);
      }
    };
    for (const [row, y] of rowsOf(types)) {
      site.y = y;
      doRow(row, indexIn(types, types.x, y), indexIn(ground, types.x, y));
    }
  };
}
