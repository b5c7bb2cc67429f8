// What players dig, cut and mine, and where each can be had.
import { DROWNING_HEIGHT } from "../../wurm/checks.ts";
import { heightOf, TOO_DEEP_TO_MINE, typeOf } from "../../wurm/mesh.ts";
import { CAVE, GROUND, IS_TREE, TILE_TYPES } from "../../wurm/tiles.ts";
import type { Resource } from "./types.ts";

interface Source {
  surface?: number[];
  cave?: number;
}

const SOURCES = {
  "water": {},
  "trees": { surface: [...IS_TREE.keys()].filter((type) => IS_TREE[type]) },
  "clay": { surface: [GROUND.clay] },
  "tar": { surface: [GROUND.tar] },
  "rock": { surface: [GROUND.rock, GROUND.cliff] },
  "iron": { cave: CAVE.iron },
  "sand": { surface: [GROUND.sand] },
  "peat": { surface: [GROUND.peat] },
  "gold": { cave: CAVE.gold },
  "silver": { cave: CAVE.silver },
  "zinc": { cave: CAVE.zinc },
  "copper": { cave: CAVE.copper },
  "lead": { cave: CAVE.lead },
  "tin": { cave: CAVE.tin },
  "marble": { cave: CAVE.marble },
  "slate": { cave: CAVE.slate },
  "sandstone": { cave: CAVE.sandstone },
  "rock salt": { cave: CAVE.rockSalt },
} satisfies Record<string, Source>;

export type Material = keyof typeof SOURCES;

export const MATERIALS = Object.keys(SOURCES) as Material[];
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

/** Both, as assembly/playability.ts takes them. */
export const MATERIAL_TABLES = Int32Array.of(...ON_SURFACE, ...IN_CAVE);

const ROCK = bitOf("rock");

/** What a solid tile of the caves gives to one who stands beside it. */
export function materialsInWall(cave: number): number {
  return typeOf(cave) === CAVE.wall ? ROCK : IN_CAVE[typeOf(cave)];
}

/** The set of materials that a player can get at a tile, from its words in the three mesh files. */
export function materialsAt(top: number, rock: number, cave: number): number {
  const height = heightOf(top);
  // Most of a map is deep sea, and its rock is deeper still.
  if (height <= TOO_DEEP_TO_MINE) return WATER;
  return (height < 0 ? WATER : 0) |
    (height > DROWNING_HEIGHT ? ON_SURFACE[typeOf(top)] : 0) |
    (heightOf(rock) > TOO_DEEP_TO_MINE ? IN_CAVE[typeOf(cave)] : 0);
}
