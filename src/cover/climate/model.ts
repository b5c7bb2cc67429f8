// The biomes of a map with a climate.
import { grow, overlap } from "../../grid/rect.ts";
import { coarsened, sampleOctaves, wave } from "../../noise/waves.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { bankLayer } from "../banks.ts";
import { beachLayer } from "../beaches.ts";
import { hasRule } from "../../settings/generators.ts";
import { SCORES } from "../forests.ts";
import { shallowBounds } from "../ground.ts";
import type { BiomeModel, Landscape } from "../landscape.ts";
import { shelterOf } from "../marks/shelter.ts";
import { wallClearer } from "../marks/snow_on_walls.ts";
import { savedTypes } from "../save_rules.ts";
import { type Classifier, classifierOf } from "./classifier.ts";
import { distinctBiomes } from "./distinct.ts";
import { DUNE_FADE, duneRaiser, settleSnow } from "./drifts.ts";
import { latticeMaker, leastCoarseWave, nodesAround } from "./lattice.ts";
import { type Climate, snowLine } from "./plan.ts";
import { standardBiomes } from "./table.ts";
import { ClimateCover } from "./tiles.ts";

/** The standard rows, and then a script's if it has any. */
function classifiersOf({ terrain: { rock, coast, spacing = 1 }, settings }: Landscape): Classifier[] {
  const shared = standardBiomes(settings, spacing * Math.max(rock.width, rock.height));
  const standard = hasRule(settings, "distinct climates")
    ? distinctBiomes(shared, snowLine(settings), coast?.shore !== undefined)
    : shared;
  const extra: Biome[] = JSON.parse(settings.extraBiomes || "[]");
  return [classifierOf(standard, 1), ...extra.length > 0 ? [classifierOf(extra, 1 + standard.length)] : []];
}

export function climateModel(landscape: Landscape, climate: Climate): BiomeModel {
  const { terrain: { rock, spacing = 1 }, marks, settings } = landscape;
  const classifiers = classifiersOf(landscape);
  const firstExtra = classifiers[1]?.first ?? Infinity;
  const cover = new ClimateCover(classifiers, settings);
  const latticeOver = latticeMaker(landscape, climate, classifiers);
  const raiseDunes = duneRaiser(classifiers, settings);
  const sheltering = shelterOf(marks, rock.width, settings.biomeSeed);
  const clearWalls = wallClearer(hasRule(settings, "bare walls") ? marks : [], rock.width);
  const layBanks = bankLayer(landscape);
  const layBeaches = beachLayer(landscape);
  const stretches = coarsened([wave(settings.biomeSeed, settings.biomeResolution / 4)], leastCoarseWave(settings));

  return {
    countScores(ground, rect) {
      const bounds = shallowBounds(ground);
      if (!bounds) return new Float64Array(SCORES);
      const area = overlap(rect, bounds);
      const window = cover.classify(ground, latticeOver(nodesAround(area)), area);
      layBeaches(ground);
      return cover.countScores(window, area);
    },
    typesOf(ground, rect, trees = new Float32Array(SCORES)) {
      const bounds = shallowBounds(ground);
      if (bounds) {
        const area = overlap(grow(rect, 1), bounds);
        const lattice = latticeOver(grow(nodesAround(bounds), DUNE_FADE + 1));
        sheltering(ground, () => {
          // Dunes are smaller than a sketch's samples.
          if (spacing === 1) raiseDunes(ground, lattice);
          settleSnow(ground, lattice, snowLine(settings));
        });
        clearWalls(ground);
        const window = cover.classify(ground, lattice, area);
        layBanks(ground, () => sampleOctaves(stretches, ground).data);
        layBeaches(ground, (i) => window.biomes[i] >= firstExtra);
        cover.plant(window, area, trees);
      }
      return savedTypes(ground, rect, settings);
    },
  };
}
