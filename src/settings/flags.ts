// The names that settings go by on the command line.
import { kebabCase, SETTING_NAMES, type SettingName } from "./table.ts";

export const SETTING_ALIASES: Record<string, SettingName> = { size: "mapSize", seed: "heightSeed", name: "mapName" };

/** By the flag's name without its dashes. */
export const SETTING_OF_FLAG: ReadonlyMap<string, SettingName> = new Map([
  ...SETTING_NAMES.map((name) => [kebabCase(name), name] as const),
  ...Object.entries(SETTING_ALIASES),
]);
