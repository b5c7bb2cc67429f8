// Which species grows where.
import { SPECIES, type Species } from "../../wurm/tiles.ts";
import type { BiomeSettings } from "../landscape.ts";

type Warmth = "hot" | "warm" | "mild" | "cold";

/** Percentages. */
type Weights = Partial<Record<Species, number>>;

/** `high` and `low` replace `usual` where the environment wave is above GROVE or below −GROVE. */
interface Mix {
  usual: Weights;
  high?: Weights;
  low?: Weights;
}

const GROVE = 0.05;

function each(percent: number, ...species: Species[]): Weights {
  return Object.fromEntries(species.map((name) => [name, percent]));
}

const ON_GRASS: Record<Warmth, Mix> = {
  hot: { usual: { olive: 5, lemon: 10, orange: 10, camellia: 15, grape: 20, oleander: 20, thorn: 20 } },
  warm: {
    usual: {
      ...each(5, "olive", "lemon", "orange", "chestnut", "maple", "oak", "willow", "apple", "cherry", "oleander"),
      ...each(10, "camellia", "lavender", "grape", "rose", "thorn"),
    },
  },
  mild: {
    usual: {
      ...each(5, "birch", "chestnut", "maple", "oak", "walnut", "willow"),
      ...each(10, "rose", "lavender", "hazelnut"),
      ...each(20, "raspberry", "blueberry"),
    },
  },
  cold: { usual: { fir: 5, pine: 5, birch: 5, blueberry: 55, thorn: 30 } },
};

const TREES_IN_WOODS: Record<Warmth, Mix> = {
  hot: { high: { cedar: 100 }, usual: { olive: 50, lemon: 25, orange: 25 } },
  warm: {
    high: { maple: 100 },
    low: { chestnut: 100 },
    usual: {
      ...each(10, "olive", "cedar", "chestnut", "walnut", "birch", "oak", "willow"),
      ...each(5, "lemon", "orange", "apple", "cherry", "linden", "maple"),
    },
  },
  mild: {
    low: { pine: 40, fir: 40, birch: 20 },
    usual: { maple: 25, birch: 20, chestnut: 15, ...each(10, "linden", "oak", "walnut", "willow") },
  },
  cold: { high: { pine: 100 }, low: { fir: 100 }, usual: { pine: 30, fir: 30, birch: 40 } },
};

const BUSHES_IN_WOODS: Record<Warmth, Mix> = {
  hot: { usual: { camellia: 30, grape: 30, oleander: 20, thorn: 20 } },
  warm: { usual: { camellia: 10, grape: 10, oleander: 10, thorn: 20, rose: 25, lavender: 25 } },
  mild: { usual: { ...each(20, "thorn", "hazelnut", "raspberry", "blueberry"), rose: 10, lavender: 10 } },
  cold: { usual: { thorn: 20, blueberry: 80 } },
};

const BUSHES_IN_SCRUB: Record<Warmth, Mix> = {
  hot: { high: { camellia: 100 }, usual: { camellia: 30, grape: 30, oleander: 25, thorn: 15 } },
  warm: {
    high: { grape: 100 },
    low: { rose: 100 },
    usual: { lavender: 30, rose: 30, ...each(10, "camellia", "oleander", "grape", "thorn") },
  },
  mild: { low: { thorn: 100 }, usual: { rose: 30, hazelnut: 10, ...each(20, "lavender", "raspberry", "blueberry") } },
  cold: { high: { blueberry: 100 }, usual: { blueberry: 70, thorn: 30 } },
};

const TREES_IN_SCRUB: Record<Warmth, Mix> = {
  hot: { usual: { olive: 33, lemon: 33, orange: 34 } },
  warm: {
    usual: each(10, "olive", "lemon", "orange", "chestnut", "linden", "maple", "oak", "willow", "apple", "cherry"),
  },
  mild: { usual: { ...each(20, "chestnut", "oak", "willow"), ...each(10, "birch", "linden", "maple", "walnut") } },
  cold: { usual: { fir: 70, birch: 30 } },
};

/** For each band, and for low, usual and high environment: 100 slots, of which each species fills its percentage. */
export type Flora = Record<Warmth, Uint8Array[]>;

function compiled(mixes: Record<Warmth, Mix>): Flora {
  const slots = (weights: Weights): Uint8Array =>
    Uint8Array.from(
      Object.entries(weights).flatMap(([name, percent]) => Array(percent).fill(SPECIES[name as Species])),
    );
  const band = ({ usual, low = usual, high = usual }: Mix): Uint8Array[] => [low, usual, high].map(slots);
  return { hot: band(mixes.hot), warm: band(mixes.warm), mild: band(mixes.mild), cold: band(mixes.cold) };
}

/** Woods are tiles painted "any tree", and scrub those painted "any bush". */
export const FLORA = {
  onGrass: compiled(ON_GRASS),
  treesInWoods: compiled(TREES_IN_WOODS),
  bushesInWoods: compiled(BUSHES_IN_WOODS),
  bushesInScrub: compiled(BUSHES_IN_SCRUB),
  treesInScrub: compiled(TREES_IN_SCRUB),
};

export function warmthOf(temperature: number, settings: BiomeSettings): Warmth {
  if (temperature > settings.biomeSubtropicalTemp) return "hot";
  if (temperature > settings.biomeMediterranTemp) return "warm";
  return temperature > settings.biomeTemperateTemp ? "mild" : "cold";
}

/** `slot` is a random number from 0 to 99. */
export function speciesOf(flora: Flora, band: Warmth, environment: number, slot: number): number {
  return flora[band][environment < -GROVE ? 0 : environment > GROVE ? 2 : 1][slot];
}
