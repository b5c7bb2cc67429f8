// The words that a design's fields may hold.
import { type CAVE, GROUND, SPECIES, type Species } from "../wurm/tiles.ts";

// deno-fmt-ignore
export const BIOME_NAMES = [
  "desert", "steppe", "meadow", "scrub", "forest", "broadleaf", "conifer", "marsh", "tundra", "snow",
] as const;
export type BiomeName = typeof BIOME_NAMES[number];

/** The first gets the best site. */
export const KINGDOM_NAMES = ["Jenn-Kellon", "Mol Rehan", "Horde of the Summoned"] as const;
export type KingdomName = typeof KINGDOM_NAMES[number];
export const SPAWN_KINGDOMS: readonly (KingdomName | "all")[] = ["all", ...KINGDOM_NAMES];

// deno-fmt-ignore
export const ORE_NAMES = [
  "iron", "gold", "silver", "zinc", "copper", "lead", "tin", "adamantine", "glimmersteel",
  "marble", "slate", "sandstone", "rockSalt",
] as const satisfies readonly (keyof typeof CAVE)[];

// deno-fmt-ignore
export const PAVING_NAMES = [
  "cobblestone", "roughCobblestone", "roundCobblestone", "gravel", "packedDirt", "planks", "tarredPlanks",
  "stoneSlabs", "slateSlabs", "marbleSlabs", "sandstoneSlabs",
  "slateBricks", "marbleBricks", "sandstoneBricks", "potteryBricks",
] as const satisfies readonly (keyof typeof GROUND)[];
export type PavingName = typeof PAVING_NAMES[number];

/** Holes, mine doors, fields and bridge ends are left out: each needs more than a type, in the caves or the database. */
// deno-fmt-ignore
const OPEN_GROUND = [
  "grass", "lawn", "enchantedGrass", "mycelium", "myceliumLawn", "steppe", "tundra", "moss", "marsh", "sand", "dirt",
  "clay", "peat", "tar", "snow", "lava", "rock", "cliff", "reed", "kelp", "tree", "bush",
] as const satisfies readonly (keyof typeof GROUND)[];

export type GroundName = typeof OPEN_GROUND[number] | PavingName | Species;

export const SPECIES_NAMES = Object.keys(SPECIES) as Species[];
export const GROUND_NAMES: readonly GroundName[] = [...OPEN_GROUND, ...PAVING_NAMES, ...SPECIES_NAMES];

export function typeNamed(name: GroundName): number {
  return { ...GROUND, ...SPECIES }[name];
}
