// Every setting, once. Types, validation, flags, --help, the settings file and docs/settings.md all come from here.
import type { Path } from "../base/paths.ts";
import type { Rule } from "../base/values.ts";
import type { Design } from "../design/marks.ts";
import type { Rect } from "../grid/rect.ts";
import type { Biome } from "./biome_row.ts";
import { BIOME_GROUP } from "./groups/biome.ts";
import { DESIGN_GROUP } from "./groups/design.ts";
import { MAP_GROUP } from "./groups/map.ts";
import { ORE_GROUP, ORE_SHARE_GROUP } from "./groups/ore.ts";
import { OUTPUT_GROUP } from "./groups/output.ts";
import { SHAPE_GROUP } from "./groups/shape.ts";
import { TERRAIN_GROUP } from "./groups/terrain.ts";

// The type is spelled out because `deno pack` cannot work out that of a spread.
export const SETTINGS:
  & typeof MAP_GROUP
  & typeof DESIGN_GROUP
  & typeof SHAPE_GROUP
  & typeof TERRAIN_GROUP
  & typeof BIOME_GROUP
  & typeof ORE_SHARE_GROUP
  & typeof ORE_GROUP
  & typeof OUTPUT_GROUP = {
    ...MAP_GROUP,
    ...DESIGN_GROUP,
    ...SHAPE_GROUP,
    ...TERRAIN_GROUP,
    ...BIOME_GROUP,
    ...ORE_SHARE_GROUP,
    ...ORE_GROUP,
    ...OUTPUT_GROUP,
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

/** The settings that one step depends on. Reading any other is a type error, so its list cannot fall behind. */
export type Only<Names extends readonly SettingName[]> = Pick<Settings, Names[number]>;

/**
 * A script's own shape. It fills `heights` with those of `rect`, row by row, from 0 to mapHeight. It is called on the
 * calling thread, for rectangles of any size in any order, so each height must depend on its position alone.
 */
export type ShapeFunction = (heights: Float32Array, rect: Rect) => void;

/** Any of the settings. A seed may be a bigint, a string of digits or a safe integer, and a path may be a file URL. */
export type SettingValues = {
  [Name in SettingName]?: Name extends "shape" ? Settings[Name] | ShapeFunction
    : Name extends "design" ? Path | Design
    : Settings[Name] extends bigint ? bigint | string | number
    : typeof SETTINGS[Name] extends { type: "path" } ? Path
    : Name extends "extraBiomes" ? readonly Biome[] | string
    : Settings[Name];
};

/** `oreIron` is `ore-iron`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
