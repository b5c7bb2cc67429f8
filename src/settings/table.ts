// Every setting. Types, validation, flags, --help, the settings file and docs/settings.md all come from here.
import { existsSync } from "node:fs";
import { isAbsolute } from "../base/deps.ts";
import { joinPaths, type Path, pathsOf } from "../base/paths.ts";
import type { Rule, Value } from "../base/values.ts";
import type { Design } from "../design/marks.ts";
import type { Rect } from "../grid/rect.ts";
import type { Biome } from "./biome_row.ts";
import { GROUPS, type SettingName } from "./groups.ts";
import { HELP } from "./help.ts";

export type { SettingName };

type RuleOf<Name extends SettingName> = Extract<typeof GROUPS[keyof typeof GROUPS], Record<Name, unknown>>[Name];

export const SETTINGS = Object.fromEntries(
  Object.entries(GROUPS).flatMap(([group, rules]) =>
    Object.entries(rules).map(([name, rule]) => [name, { group, ...rule, help: HELP[name as SettingName] }])
  ),
) as { readonly [Name in SettingName]: RuleOf<Name> & { group: string; help: string } };

export type SettingSpec = Rule & {
  group: string;
  default: Value;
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
export type Settings = { [Name in SettingName]: ValueOf<RuleOf<Name>> };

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
    : Name extends "heightmap" ? Path | readonly Path[]
    : Settings[Name] extends bigint ? bigint | string | number
    : RuleOf<Name> extends { type: "path" } ? Path
    : Name extends "extraBiomes" ? readonly Biome[] | string
    : Settings[Name];
};

/** As `design`, this turns off the design.json of the world's folder. */
export const NO_DESIGN = "none";

/** The files that a setting's value names, if it names any. Relative paths start from `folder`. */
export function filesIn(name: SettingName, value: string, folder = "."): string[] {
  if (SETTING_SPECS[name].type !== "path" || value === "" || (name === "design" && value === NO_DESIGN)) return [];
  if (name !== "heightmap") return [value];
  const paths = pathsOf(value);
  // One file may have a bar in its own path. `exists` would throw on a list that is too long to be a path.
  const isOneFile = paths.length > 1 && existsSync(isAbsolute(value) ? value : `${folder}/${value}`);
  return isOneFile ? [value] : paths;
}

/** A setting's value with each of its paths changed. */
export function mapFiles(name: SettingName, value: string, change: (path: string) => string, folder?: string): string {
  const files = filesIn(name, value, folder);
  return files.length > 0 ? joinPaths(files.map(change)) : value;
}

/** `oreIron` is `ore-iron`. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export const SETTING_ALIASES: Record<string, SettingName> = { size: "mapSize", seed: "heightSeed", name: "mapName" };

/** By the flag's name without its dashes. */
export const SETTING_OF_FLAG: ReadonlyMap<string, SettingName> = new Map([
  ...SETTING_NAMES.map((name) => [kebabCase(name), name] as const),
  ...Object.entries(SETTING_ALIASES),
]);
