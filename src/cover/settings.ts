// The settings that the biomes read.
import type { Only } from "../settings/table.ts";
import { CHANNEL_SETTINGS } from "../terrain/rivers/channels.ts";
import { CLIMATE_SETTINGS } from "./climate/plan.ts";
import { GROUND_SETTINGS } from "./ground.ts";
import { SAVE_SETTINGS } from "./save_rules.ts";

/** Those that marks and paint need. */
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
  ...CHANNEL_SETTINGS,
] as const;
export type BiomeSettings = Only<typeof BIOME_SETTINGS>;
