// What players dig, cut and mine: where each can be had, and which settings give more of it.
import type { SettingName } from "../../settings/table.ts";
import { DROWNING_HEIGHT } from "../../wurm/checks.ts";
import { heightOf, TOO_DEEP_TO_MINE, typeOf } from "../../wurm/mesh.ts";
import { CAVE, GROUND, IS_TREE, TILE_TYPES } from "../../wurm/tiles.ts";
import type { Resource } from "./types.ts";

export interface Remedy {
  raise?: SettingName[];
  lower?: SettingName[];
}

interface Source extends Remedy {
  surface?: number[];
  cave?: number;
}

/** Tar and peat lie on gentle upland where two climate waves peak together, which shorter waves do more often. */
const UPLAND_PATCHES: Remedy = { raise: ["landShare"], lower: ["biomeResolution"] };

const SOURCES = {
  "water": { raise: ["waterHeight", "riverDensity"] },
  "trees": {
    surface: [...IS_TREE.keys()].filter((type) => IS_TREE[type]),
    raise: ["forestCover", "biomePlantDensity"],
  },
  "clay": { surface: [GROUND.clay], raise: ["biomeClayPits"], lower: ["biomeResolution"] },
  "tar": { surface: [GROUND.tar], ...UPLAND_PATCHES },
  "rock": { surface: [GROUND.rock, GROUND.cliff], raise: ["cliffRatio"], lower: ["dirtDropCount"] },
  "iron": { cave: CAVE.iron, raise: ["oreIron"] },
  "sand": { surface: [GROUND.sand], raise: ["biomeBeaches"] },
  "peat": { surface: [GROUND.peat], ...UPLAND_PATCHES },
  "gold": { cave: CAVE.gold, raise: ["oreGold"] },
  "silver": { cave: CAVE.silver, raise: ["oreSilver"] },
  "zinc": { cave: CAVE.zinc, raise: ["oreZinc"] },
  "copper": { cave: CAVE.copper, raise: ["oreCopper"] },
  "lead": { cave: CAVE.lead, raise: ["oreLead"] },
  "tin": { cave: CAVE.tin, raise: ["oreTin"] },
  "marble": { cave: CAVE.marble, raise: ["oreMarble"] },
  "slate": { cave: CAVE.slate, raise: ["oreSlate"] },
  "sandstone": { cave: CAVE.sandstone, raise: ["oreSandstone"] },
  "rock salt": { cave: CAVE.rockSalt, raise: ["oreRocksalt"] },
} satisfies Record<string, Source>;

export type Material = keyof typeof SOURCES;

export const MATERIALS = Object.keys(SOURCES) as Material[];
export const REMEDIES: Record<Material, Remedy> = SOURCES;
export const RESOURCES: readonly Resource[] = ["water", "trees", "clay", "tar", "rock", "iron"];

/** A set of materials is a number, with one bit for each. */
export function bitOf(material: Material): number {
  return 1 << MATERIALS.indexOf(material);
}

function bitsByType(gives: (source: Source, type: number) => boolean | undefined): Int32Array {
  return Int32Array.from(
    TILE_TYPES,
    (_, type) => MATERIALS.reduce((bits, material, i) => gives(SOURCES[material], type) ? bits | 1 << i : bits, 0),
  );
}

const WATER = bitOf("water");
const ON_SURFACE = bitsByType(({ surface }, type) => surface?.includes(type));
const IN_CAVE = bitsByType(({ cave }, type) => cave === type);

/** The set of materials that a player can get at a tile, from its words in the three mesh files. */
export function materialsAt(top: number, rock: number, cave: number): number {
  const height = heightOf(top);
  // Most of a map is deep sea, and its rock is deeper still.
  if (height <= TOO_DEEP_TO_MINE) return WATER;
  return (height < 0 ? WATER : 0) |
    (height > DROWNING_HEIGHT ? ON_SURFACE[typeOf(top)] : 0) |
    (heightOf(rock) > TOO_DEEP_TO_MINE ? IN_CAVE[typeOf(cave)] : 0);
}
