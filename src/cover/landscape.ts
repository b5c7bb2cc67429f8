// What the two models of biomes, classic/ and climate/, are given and must do, and the settings that they read.
import type { Titled } from "../design/marks.ts";
import type { Grid } from "../grid/grid.ts";
import type { Layer } from "../grid/layer.ts";
import type { Rect } from "../grid/rect.ts";
import { ONE } from "../noise/waves.ts";
import { RULE_SETTINGS } from "../settings/generators.ts";
import type { Only } from "../settings/table.ts";
import type { Coast } from "../terrain/coasts/plan.ts";
import { CHANNEL_SETTINGS } from "../terrain/rivers/channels.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { type Climate, CLIMATE_SETTINGS } from "./climate/plan.ts";
import { type Ground, GROUND_SETTINGS } from "./ground.ts";
import { SAVE_SETTINGS } from "./save_rules.ts";
import { SOIL_SETTINGS } from "./soil.ts";

/** The settings that marks and paint need. */
export const COVER_SETTINGS = [
  ...CLIMATE_SETTINGS,
  "biomeBeaches",
  "biomeClayPits",
  "biomePlantDensity",
  "biomeFlowerDensity",
  "treeSpacing",
  "fullPaint",
] as const;
export type CoverSettings = Only<typeof COVER_SETTINGS>;

export const BIOME_SETTINGS = [
  "biomeResolution",
  "biomeSubtropicalTemp",
  "biomeMediterranTemp",
  "biomeTemperateTemp",
  "climateBands",
  "biomeDesertTemp",
  "biomeSteppeTemp",
  "biomeTundraTemp",
  "biomeGlacierTemp",
  "forestCover",
  "forestSize",
  "extraBiomes",
  ...COVER_SETTINGS,
  ...GROUND_SETTINGS,
  ...SAVE_SETTINGS,
  ...SOIL_SETTINGS,
  ...CHANNEL_SETTINGS,
  ...RULE_SETTINGS,
] as const;
export type BiomeSettings = Only<typeof BIOME_SETTINGS>;

/** This many tiles along each edge of the map take no paint and no banks, and without a climate no biome. */
export const UNTOUCHED_EDGE = 2;

/** Scales the environment wave, the short noise that both models follow along rivers, to run from −0.125 to 0.125. */
export const ENVIRONMENT_UNIT = 1 / 8 / ONE;

export interface Landscape {
  terrain: Terrain & { coast?: Coast };
  /** A type for each painted tile, and 0 elsewhere. */
  paint?: Layer<"u8">;
  marks?: readonly Titled[];
  settings: BiomeSettings;
  /** For each cell of the rivers' coarse grid: 1 on a flood plain, falling to 0 beyond the valley. */
  damp?: Float32Array;
  climate?: Climate;
}

export interface BiomeModel {
  /** A histogram of the forest scores of those tiles of `rect` that could be wooded. */
  countScores(ground: Ground, rect: Rect): Float64Array;
  /** The type of each tile of `rect`. `trees` is the chance of a tree for each forest score. */
  typesOf(ground: Ground, rect: Rect, trees?: Float32Array): Grid<"u8">;
}
