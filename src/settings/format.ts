// Writes settings as a commented properties file.
import { isAbsolute, relative, resolve, sep } from "../base/deps.ts";
import { realPath } from "../base/paths.ts";
import { allowed } from "../base/values.ts";
import { formerPlaceComment, SETTINGS_FORMAT } from "./file.ts";
import { escaped } from "./properties.ts";
import { withDefaults } from "./resolve.ts";
import { filesIn, mapFiles, SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "./table.ts";

export function settingGroups(): Map<string, SettingName[]> {
  return Map.groupBy(SETTING_NAMES, (name) => SETTING_SPECS[name].group);
}

interface FormatOptions {
  /** Comment lines for the top of the file. */
  heading: string[];
  /** Where the file will be. Relative paths are written from there. */
  folder: string;
  /** Writes out the settings that were not given too. Otherwise they are comments, and keep following the defaults. */
  pinned: boolean;
}

export function formatSettings(given: Partial<Settings>, { heading, folder, pinned }: FormatOptions): string {
  const values = withDefaults(given);
  const lines = [`Terrane settings, format ${SETTINGS_FORMAT}`, ...heading].map((line) => `# ${line}`);
  for (const [group, names] of settingGroups()) {
    lines.push("", `# ---- ${group} ----`);
    for (const name of names) {
      const spec = SETTING_SPECS[name];
      const active = given[name] !== undefined || (pinned && !spec.follows);
      const range = "min" in spec || "choices" in spec ? ` (${allowed(spec)})` : "";
      const follows = spec.follows ? `. Unless set, the same as ${spec.follows}` : "";
      const value = mapFiles(name, String(values[name]), (path) => pathFrom(folder, path));
      lines.push("", `# ${spec.help}${range}${follows}.`);
      if (pinned && filesIn(name, value).some((path) => path.startsWith("../"))) {
        lines.push(formerPlaceComment(name) + escaped(mapFiles(name, String(values[name]), (path) => resolve(path))));
      }
      lines.push(`${active ? "" : "#"}${name}=${escaped(value)}`);
    }
  }
  return lines.join("\n") + "\n";
}

/** A path as a settings file in `folder` names it. */
export function pathFrom(folder: string, path: string): string {
  const way = relative(folder, path).replaceAll(sep, "/");
  // A file in the folder moves with it, however it was named.
  if (!way.startsWith("../")) return way;
  if (isAbsolute(path)) return path;
  // The way back out of a link is not the way in.
  const leadsBack = resolve(realPath(folder), way) === resolve(path);
  return leadsBack ? way : resolve(path);
}
