// Between .properties files and the values of the form.
import { dirname } from "../../base/deps.ts";
import { readSettingsText } from "../../settings/file.ts";
import { formatSettings, pathFrom } from "../../settings/format.ts";
import { patchSettings } from "../../settings/patch.ts";
import { decodeText } from "../../settings/properties.ts";
import { Resolver, withDefaults } from "../../settings/resolve.ts";
import { mapFiles, SETTING_NAMES, type SettingName, type Settings } from "../../settings/table.ts";
import type { Values } from "../protocol.ts";
import type { StudioFolder } from "./studio_folder.ts";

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

/** Only the values that make a difference. Many files name them all, and a change of style would then change nothing. */
export function readValues(home: StudioFolder, file: string): { values: Values; warnings: string[] } {
  const { given, texts, warnings, problems } = new TextResolver().add(home.path(file));
  const values = valuesOf(home, { ...texts, ...given });
  const wanted = withDefaults(given);
  // On measured ground these have other defaults, so any value of theirs may make a difference.
  const ofGround: SettingName[] = given.heightmap ? ["waterErosion", "rivers", "tundraHeight", "snowHeight"] : [];
  for (const name of SETTING_NAMES.filter((name) => name in given && !ofGround.includes(name))) {
    const without = withDefaults({ ...given, [name]: undefined });
    if (SETTING_NAMES.some((other) => without[other] !== wanted[other])) continue;
    delete given[name];
    delete values[name];
  }
  return { values, warnings: [...warnings, ...problems] };
}

/** A file for `path` that means `given`. With an `old` one, it is that with as few lines changed as will do. */
export function settingsBytes(given: Partial<Settings>, path: string, old?: Uint8Array): Uint8Array {
  const folder = dirname(path);
  if (!old) return new TextEncoder().encode(formatSettings(given, { heading: [], folder, pinned: false }));

  const text = decodeText(old);
  const there = new TextResolver();
  readSettingsText(text, path, there);
  const wanted = withDefaults(given);
  const written = (name: SettingName, value: unknown): string =>
    mapFiles(name, String(value), (file) => pathFrom(folder, file));

  const changes = new Map<SettingName, string | null>();
  for (const name of SETTING_NAMES) {
    const value = written(name, wanted[name]);
    const isRight = name in there.texts
      ? name in there.given && written(name, there.given[name]) === value
      : !(name in given);
    if (!isRight) changes.set(name, name in given ? value : null);
  }
  return patchSettings(old, changes);
}
