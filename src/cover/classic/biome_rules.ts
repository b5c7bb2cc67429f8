// The rules that choose one tile's type. They are tried in order, and the first that fits wins.
import { chance, pick, randomKey } from "../../grid/random.ts";
import { GROUND, SPECIES } from "../../wurm/tiles.ts";
import { reedsCanGrow } from "../bearing.ts";
import { flowerOf, SHALLOWS } from "../ground.ts";
import type { BiomeSettings } from "../landscape.ts";
import { FLORA, type Flora, speciesOf, warmthOf } from "./plants.ts";
import { type Site, temperature } from "./site.ts";

const LINGONBERRY_CHANCE = 0.05;

export class BiomeRules {
  readonly #beach: number;
  readonly #clay: number;
  readonly #plants: number;
  readonly #flowers: number;
  readonly #keys: Record<"water" | "plant" | "species" | "flower" | "forest", number>;

  constructor(private readonly settings: BiomeSettings, private readonly mapSize: number) {
    this.#beach = (settings.biomeBeaches / 100 - 0.5) * 0.25;
    this.#clay = 0.1 - (settings.biomeClayPits / 100 - 0.5) * 0.05;
    this.#plants = settings.biomePlantDensity / 100;
    this.#flowers = settings.biomeFlowerDensity / 100;
    const seed = settings.biomeSeed;
    this.#keys = {
      water: randomKey(seed, "water"),
      plant: randomKey(seed, "plant"),
      species: randomKey(seed, "species"),
      flower: randomKey(seed, "flower"),
      forest: randomKey(seed, "forest"),
    };
  }

  /** For a tile whose four corners are all dry. */
  onLand(type: number, site: Site): number {
    if (type !== GROUND.grass && type !== GROUND.tree && type !== GROUND.bush) return type;
    const banded = this.settings.climateBands ? this.#climateBand(site) : 0;
    if (banded !== 0) return banded;

    const { surface, slope, climate, environment } = site;
    // A flood plain is as low as a beach, but it is not one.
    const beach = this.#beach - 0.25 * site.damp;
    if (surface < 80 && slope < 30 && environment < beach) return GROUND.sand;
    if (surface >= 5 && surface < 85 && environment < beach + 0.005) return GROUND.steppe;
    if (surface < 180 && slope < 20 && environment > this.#clay) return GROUND.clay;
    if (surface >= 200 && surface < 1200 && slope < 25) {
      if (climate < -0.2 && environment < -0.11) return GROUND.peat;
      if (climate > 0.2 && environment > 0.11) return GROUND.tar;
    }
    const mossy = surface >= 5 && surface < 1000 && slope < 20 && climate < -0.2 && environment > 0.105;
    return type === GROUND.tree && mossy ? GROUND.moss : type;
  }

  /** For any other tile. */
  inWater(type: number, { x, y, surface, slope, highestCorner, climate, environment }: Site): number {
    if (type === GROUND.rock || type === GROUND.lava || type === GROUND.marsh) return type;
    if (surface < SHALLOWS) return GROUND.dirt;
    if (environment < this.#beach) return GROUND.sand;
    if (environment > this.#clay) return GROUND.clay;

    const r = chance(this.#keys.water, x, y);
    const lush = environment > 0.1;
    if (reedsCanGrow(surface, highestCorner) && (r < 0.05 || (lush && climate > 0.2))) return GROUND.reed;
    const kelpBed = surface >= -50 && surface <= -11 && highestCorner <= -5;
    return kelpBed && ((r >= 0.05 && r < 0.1) || (lush && slope < 15 && climate < -0.2)) ? GROUND.kelp : GROUND.dirt;
  }

  /** What grows on a land tile: a species, or the ground that is left. */
  planted(type: number, site: Site): number {
    const r = chance(this.#keys.plant, site.x, site.y);
    const few = this.#plants / 20;
    switch (type) {
      case GROUND.grass:
        return r < few ? this.#species(FLORA.onGrass, site) : type;
      case GROUND.tree:
        return r < this.#plants
          ? this.#species(r < few ? FLORA.bushesInWoods : FLORA.treesInWoods, site)
          : GROUND.grass;
      case GROUND.bush:
        return r < this.#plants
          ? this.#species(r < few ? FLORA.treesInScrub : FLORA.bushesInScrub, site)
          : GROUND.grass;
      case GROUND.tundra:
        return r < LINGONBERRY_CHANCE ? SPECIES.lingonberry : type;
      default:
        return type;
    }
  }

  /** What becomes of grass in a forest where this share of the tiles have a tree. */
  wooded(share: number, site: Site): number {
    const r = chance(this.#keys.forest, site.x, site.y);
    if (r < share) return this.#species(r < share / 20 ? FLORA.bushesInWoods : FLORA.treesInWoods, site);
    return share > 0.5 && this.onLand(GROUND.tree, site) === GROUND.moss ? GROUND.moss : GROUND.grass;
  }

  /** 1 to 7, or 0 for none. */
  flower({ x, y }: Site): number {
    return flowerOf(chance(this.#keys.flower, x, y), this.#flowers);
  }

  #temperature(site: Site): number {
    return temperature(site, this.mapSize, this.settings.snowHeight);
  }

  #species(flora: Flora, site: Site): number {
    const band = warmthOf(this.#temperature(site), this.settings);
    return speciesOf(flora, band, site.environment, pick(this.#keys.species, site.x, site.y, 100));
  }

  /** The ground of the site's climate, or 0 if it is temperate. */
  #climateBand(site: Site): number {
    const { biomeDesertTemp, biomeSteppeTemp, biomeTundraTemp, biomeGlacierTemp } = this.settings;
    const degrees = this.#temperature(site);
    const upland = site.surface >= 80;
    if (degrees > biomeDesertTemp) return GROUND.sand;
    if (upland && degrees > biomeSteppeTemp) return GROUND.steppe;
    if (degrees < biomeGlacierTemp) return GROUND.snow;
    if (upland && degrees < biomeGlacierTemp + 0.15 * (biomeTundraTemp - biomeGlacierTemp)) return GROUND.packedDirt;
    return upland && degrees < biomeTundraTemp ? GROUND.tundra : 0;
  }
}
