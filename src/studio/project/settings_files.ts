// Between .properties files and the values of the form.
import { isSettingsFile, SETTINGS_FILE } from "../../api/folder_state.ts";
import { basename, dirname, join, relative, sep } from "../../base/deps.ts";
import { inputFileSize } from "../../base/files.ts";
import { MAX_SETTINGS_BYTES, readSettingsText } from "../../settings/file.ts";
import { formatSettings, pathFrom } from "../../settings/format.ts";
import { patchSettings } from "../../settings/patch.ts";
import { decodeText } from "../../settings/properties.ts";
import { Resolver, withDefaults } from "../../settings/resolve.ts";
import { mapFiles, NO_DESIGN, SETTING_NAMES, type SettingName, type Settings } from "../../settings/table.ts";
import { dependsOnGround } from "../ground_defaults.ts";
import type { Values } from "../protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** The comment by which a file of changes names its world. */
const CHANGES_TO = "Changes to the world in ";

/** Keeps each value's text as well, so that a wrong one can be shown in its field and put right there. */
class TextResolver extends Resolver {
  readonly texts: Values = {};

  override set(name: SettingName, value: unknown, label?: string): void {
    this.texts[name] = String(value);
    super.set(name, value, label);
  }
}

/** As text, with paths from the studio's folder. */
export function valuesOf(home: StudioFolder, settings: Partial<Record<SettingName, unknown>>): Values {
  return Object.fromEntries(
    SETTING_NAMES.filter((name) => settings[name] !== undefined)
      .map((name) => [name, mapFiles(name, String(settings[name]), (path) => home.nameOf(path))]),
  );
}

/**
 * Every value that the file states. A world's record states them all, whoever chose them, and a change of style would
 * then change nothing. So of that it gives only those that make a difference, and those that are `stated` already.
 */
export function readValues(
  home: StudioFolder,
  file: string,
  stated: Values = {},
): { values: Values; warnings: string[] } {
  const { given, texts, warnings, problems } = new TextResolver().add(home.path(file));
  const values = valuesOf(home, { ...texts, ...given });
  const wanted = withDefaults(given);
  const isKept = (name: SettingName): boolean => name in stated || (Boolean(given.heightmap) && dependsOnGround(name));
  const mayGo = (name: SettingName): boolean => name in given && !isKept(name);
  for (const name of isSettingsFile(basename(file)) ? SETTING_NAMES.filter(mayGo) : []) {
    const without = withDefaults({ ...given, [name]: undefined });
    if (SETTING_NAMES.some((other) => without[other] !== wanted[other])) continue;
    delete given[name];
    delete values[name];
  }
  return { values, warnings: [...warnings, ...problems] };
}

/** The name of the settings file in a world's folder, if it has one. */
export function settingsFileOf(home: StudioFolder, world: string): string | undefined {
  return [home.nameOf(join(home.root, world, SETTINGS_FILE))].find((name) => home.has(name));
}

/** The world that a file of changes is for, if it is such a file. */
export function worldRevisedBy(home: StudioFolder, file: string): string | undefined {
  const path = home.path(file);
  if (inputFileSize(path) > MAX_SETTINGS_BYTES) return undefined;
  const way = new RegExp(`^# ${CHANGES_TO}(.+)`, "m").exec(decodeText(Deno.readFileSync(path)))?.[1];
  return way && home.nameOf(join(dirname(path), way));
}

/** A new file for `path` that means `given`. `revises` is the folder of the world that they are changes to. */
export function newSettings(given: Partial<Settings>, path: string, revises?: string): Uint8Array {
  const folder = dirname(path);
  const heading = revises === undefined ? [] : [CHANGES_TO + relative(folder, revises).replaceAll(sep, "/")];
  return new TextEncoder().encode(formatSettings(given, { heading, folder, pinned: false }));
}

/** The `old` file, with as few lines changed as will make it mean `given` at `path`. */
export function patchedSettings(given: Partial<Settings>, path: string, old: Uint8Array): Uint8Array {
  const there = new TextResolver();
  readSettingsText(decodeText(old), path, there);
  const written = (name: SettingName, value: unknown): string =>
    mapFiles(name, String(value), (file) => pathFrom(dirname(path), file));

  const changes = new Map<SettingName, string | null>();
  for (const name of SETTING_NAMES) {
    if (name in given) {
      const value = written(name, given[name]);
      if (!(name in there.given) || written(name, there.given[name]) !== value) changes.set(name, value);
    } else if (name in there.texts && !(name === "design" && there.texts.design === NO_DESIGN)) {
      changes.set(name, null);
    }
  }
  return patchSettings(old, changes);
}
