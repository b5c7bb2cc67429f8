// Covering the ground by a climate.
import { grow } from "../../grid/rect.ts";
import { sampleWave, wave } from "../../noise/waves.ts";
import type { Biome } from "../../settings/biome_row.ts";
import { bankDresser } from "../banks.ts";
import { SHALLOWS } from "../classic/biome_rules.ts";
import type { BiomeSettings, Grower, Landscape } from "../biomes.ts";
import { SCORES } from "../forests.ts";
import { shelterOf } from "../marks/shelter.ts";
import { savedTypes } from "../save_rules.ts";
import { Cover } from "./cover.ts";
import { DUNE_FADE, duneRaiser, settleSnow } from "./drifts.ts";
import { latticeMaker, nodesAround } from "./lattice.ts";
import { type Climate, snowLine } from "./plan.ts";
import { type Sieve, sieveOf } from "./classifier.ts";
import { standardBiomes } from "./table.ts";

/** The standard rows, and then a script's if it has any. */
function sievesOf(settings: BiomeSettings, side: number): Sieve[] {
  const standard = standardBiomes(settings, side);
  const extra: Biome[] = JSON.parse(settings.extraBiomes || "[]");
  return [sieveOf(standard, 1), ...extra.length > 0 ? [sieveOf(extra, 1 + standard.length)] : []];
}

export function climateGrower(landscape: Landscape, climate: Climate): Grower {
  const { terrain: { rock, spacing = 1 }, marks, settings } = landscape;
  const sieves = sievesOf(settings, spacing * Math.max(rock.width, rock.height));
  const cover = new Cover(sieves, settings);
  const latticeOver = latticeMaker(climate, rock, sieves, settings, spacing);
  const raiseDunes = duneRaiser(sieves, settings);
  const sheltering = shelterOf(marks, rock.width, settings.biomeSeed);
  const dressBanks = bankDresser(landscape);
  const stretches = wave(settings.biomeSeed, settings.biomeResolution / 4);

  return {
    tally: (ground, rect) => cover.tally(cover.sort(ground, latticeOver(nodesAround(rect)), rect), rect),
    grow(ground, rect, trees = new Float32Array(SCORES)) {
      if (ground.surface.some((height) => height >= SHALLOWS)) {
        const area = grow(rect, 1);
        const lattice = latticeOver(grow(nodesAround(ground), DUNE_FADE + 1));
        sheltering(ground, () => {
          // They are smaller than a sketch's samples.
          if (spacing === 1) raiseDunes(ground, lattice);
          settleSnow(ground, lattice, snowLine(settings));
        });
        const country = cover.sort(ground, lattice, area);
        dressBanks(ground, () => sampleWave(stretches, ground).data);
        cover.sow(country, area, trees);
      }
      return savedTypes(ground, rect, settings);
    },
  };
}
