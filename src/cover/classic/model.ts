// The biomes of a map with no climate: Kenabil's rules, which follow two waves of noise.
import { grow, type Rect, whole } from "../../grid/rect.ts";
import { cellsOver, enlarged } from "../../terrain/rivers/cells.ts";
import { bankLayer } from "../banks.ts";
import type { Ground } from "../ground.ts";
import { type BiomeModel, type Landscape, UNTOUCHED_EDGE } from "../landscape.ts";
import { savedTypes } from "../save_rules.ts";
import { BiomeRules } from "./biome_rules.ts";
import { Forests, type Plot } from "./forests.ts";
import { chooseTypes, spreadClay } from "./ground_types.ts";
import { biomeWaves } from "./site.ts";

export function classicModel(landscape: Landscape): BiomeModel {
  const { terrain: { rock, spacing }, paint, settings, damp } = landscape;
  const area = grow(whole(rock), -UNTOUCHED_EDGE);
  const cells = cellsOver(rock, spacing);
  const rules = new BiomeRules(settings, Math.max(rock.width, rock.height));
  const forests = settings.forestCover > 0 ? new Forests(settings) : undefined;
  const wavesOver = biomeWaves(settings);
  const layBanks = bankLayer(landscape);

  function plotOf(ground: Ground, rect: Rect): Plot {
    const waves = wavesOver(ground);
    if (damp) ground.damp = enlarged(cells, damp, ground);
    chooseTypes(ground, area, waves, rules);
    layBanks(ground, () => waves.environment);
    // Only paint makes marsh.
    if (paint) spreadClay(ground, area);
    return { types: savedTypes(ground, rect, settings), ground, waves };
  }

  return {
    countScores: (ground, rect) => forests!.countScores(plotOf(ground, rect)),
    typesOf(ground, rect, trees) {
      const plot = plotOf(ground, rect);
      if (trees) forests!.plant(plot, trees, rules);
      return plot.types;
    },
  };
}
