// What each biome of a design is made of. A tile belongs to the first zone that it fits and that it can bear.
import type { KindOf, Mark } from "../../design/marks.ts";
import type { BiomeName } from "../../design/names.ts";
import type { Biome, Bounds } from "../../settings/biome_row.ts";
import type { GROUND, Species } from "../../wurm/tiles.ts";
import { WOODLANDS } from "../climate/table.ts";

export interface Zone {
  /** The name of a row in the climate's table, from which it takes its ground, plants and stands. */
  like: string;
  /** `patch` runs evenly from 0 to 100, and changes over a few dozen tiles. The others are a climate's measures. */
  where?: { height?: Bounds; slope?: Bounds; temperature?: Bounds; patch?: Bounds };
  /** The percentage of its tiles that have a tree of its stands. */
  cover?: number;
  /** In place of the row's own. */
  stands?: Biome["stands"];
  plants?: Biome["plants"];
}

export interface MarkedBiome {
  zones: readonly Zone[];
  /** What lies around a natural edge. It replaces only the types in `over`, where "grass" includes every plant. */
  fringe: Zone & { over: readonly (keyof typeof GROUND)[] };
  /** Whether it comes down to the water, and does not leave a beach as it is. */
  takesShore?: boolean;
  /** Whether the climate's dunes may stay on it. */
  keepsDunes?: boolean;
}

/** The percentage of a forest that is trees, unless its mark gives another. */
const USUAL_COVER = 50;

/** Between anything green and a desert. */
const DRY_MARGIN = { like: "steppe", over: ["sand"] } as const;

/** The climate's broadleaf forest has stands of pine, which a mark that asks for broadleaves should not. */
// deno-fmt-ignore
const BROADLEAF_STANDS: Biome["stands"] = [
  ["maple"], ["maple", "linden"], ["birch"], ["birch", "maple"], ["linden", "maple", "oak"], ["chestnut", "walnut"],
  ["walnut", "maple"], ["chestnut"], ["linden"],
];

function woodland(...zones: Zone[]): MarkedBiome {
  return { zones, fringe: DRY_MARGIN };
}

function localWoods(cover: number): Zone[] {
  return WOODLANDS.map(({ name, where }) => ({ like: name, where, cover }));
}

const MARKED_BIOMES: Record<BiomeName, MarkedBiome> = {
  desert: {
    zones: [
      { like: "desert", where: { slope: { max: 44 } } },
      { like: "steppe" },
    ],
    fringe: { like: "steppe", over: ["grass", "moss", "marsh", "tundra"] },
    takesShore: true,
    keepsDunes: true,
  },
  steppe: {
    zones: [
      { like: "meadow", where: { patch: { min: 95 }, slope: { max: 20 } } },
      { like: "steppe" },
    ],
    fringe: { like: "meadow", cover: 4, over: ["grass"] },
  },
  meadow: {
    zones: [
      { like: "meadow", where: { patch: { min: 97 } }, cover: 45 },
      { like: "meadow" },
    ],
    fringe: DRY_MARGIN,
  },
  scrub: {
    zones: [
      { like: "steppe", where: { patch: { max: 14 } } },
      { like: "scrub", where: { patch: { min: 90 } }, cover: 25 },
      {
        like: "scrub",
        cover: 22,
        stands: [["lavender"], ["thorn", "lavender"], ["oleander", "grape"], ["grape", "rose"]],
      },
    ],
    fringe: DRY_MARGIN,
  },
  forest: woodland(...localWoods(USUAL_COVER)),
  broadleaf: woodland({ like: "broadleaf forest", cover: USUAL_COVER, stands: BROADLEAF_STANDS }),
  conifer: woodland({ like: "conifer forest", cover: USUAL_COVER }),
  marsh: {
    zones: [
      { like: "water meadow", where: { patch: { min: 96 } }, cover: 20 },
      { like: "marsh", where: { slope: { max: 30 } } },
      { like: "reed bed", where: { patch: { min: 35 } } },
      { like: "water meadow", cover: 10 },
    ],
    fringe: { like: "water meadow", cover: 6, over: ["grass", "steppe", "sand"] },
    takesShore: true,
  },
  tundra: {
    zones: [
      { like: "moss", where: { patch: { min: 96 }, slope: { max: 20 } } },
      { like: "tundra" },
    ],
    fringe: { like: "high meadow", cover: 10, over: ["grass", "steppe", "sand"] },
  },
  snow: {
    zones: [
      { like: "snow", where: { slope: { max: 75 } } },
      { like: "fell", where: { height: { min: 0 } } },
    ],
    fringe: { like: "tundra", over: ["grass", "steppe", "sand", "moss", "marsh"] },
    takesShore: true,
  },
};

/** What a `forest` mark asks for. Each of its species leads some stands, with clumps of the next among it. */
function forestOf(species: readonly Species[] = [], cover = USUAL_COVER): MarkedBiome {
  if (species.length === 0) return woodland(...localWoods(cover));
  const stands = species.map((name, k) => [name, species[(k + 1) % species.length]]);
  return woodland({ like: "broadleaf forest", cover, stands, plants: {} });
}

export function biomeOf(mark: Mark<Exclude<KindOf<"biomes">, "ground">>): MarkedBiome {
  switch (mark.kind) {
    case "biome":
      return MARKED_BIOMES[mark.biome];
    case "forest":
      return forestOf(mark.species, mark.cover);
  }
}
