// Every setting, once. Types, validation, flags, --help, the settings file and docs/settings.md all come from here.
import type { Rule } from "../base/values.ts";
import type { Rect } from "../grid/rect.ts";
import { BIOME_SETTINGS } from "./groups/biome.ts";
import { MAP_SETTINGS } from "./groups/map.ts";
import { ORE_SETTINGS } from "./groups/ore.ts";
import { OUTPUT_SETTINGS } from "./groups/output.ts";
import { SHAPE_SETTINGS } from "./groups/shape.ts";
import { TERRAIN_SETTINGS } from "./groups/terrain.ts";

// The type is spelled out because `deno pack` cannot work out that of a spread.
export const SETTINGS:
  & typeof MAP_SETTINGS
  & typeof SHAPE_SETTINGS
  & typeof TERRAIN_SETTINGS
  & typeof BIOME_SETTINGS
  & typeof ORE_SETTINGS
  & typeof OUTPUT_SETTINGS = {
    ...MAP_SETTINGS,
    ...SHAPE_SETTINGS,
    ...TERRAIN_SETTINGS,
    ...BIOME_SETTINGS,
    ...ORE_SETTINGS,
    ...OUTPUT_SETTINGS,
  };

export type SettingName = keyof typeof SETTINGS;

export type SettingSpec = Rule & {
  group: string;
  default: string | number | bigint | boolean;
  help: string;
  /** The setting whose value this one has when it is not given. */
  follows?: SettingName;
};

export const SETTING_SPECS: Record<SettingName, SettingSpec> = SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] } ? Choice
  : Spec extends { default: number } ? number
  : Spec extends { default: bigint } ? bigint
  : Spec extends { default: boolean } ? boolean
  : string;

/** Every setting with its value, seeds and name worked out. */
export type Settings = { -readonly [Name in SettingName]: ValueOf<typeof SETTINGS[Name]> };

/**
 * A script's own shape. It fills `heights` with those of `rect`, row by row, from 0 to mapHeight. It is called on the
 * calling thread, for rectangles of any size in any order, so each height must depend on its position alone.
 */
export type ShapeFunction = (heights: Float32Array, rect: Rect) => void;

/** Any of the settings. A seed may be a bigint, a string of digits or a safe integer. */
export type SettingValues = {
  [Name in SettingName]?: Name extends "shape" ? Settings[Name] | ShapeFunction
    : Settings[Name] extends bigint ? bigint | string | number
    : Settings[Name];
};

/** `oreIron` is `ore-iron`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
