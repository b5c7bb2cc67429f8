// What a world says of how it was made. A render leaves its settings and design in plain sight. A revised or installed
// world, which those would no longer make, has what still holds of them in .terrane/origin.
import { join } from "../base/deps.ts";
import { exists } from "../base/files.ts";
import type { Engine } from "../compute/stage.ts";
import { readDesign } from "../design/file.ts";
import { DESIGN_FORMAT, formatDesign, marksOf, type Titled } from "../design/marks.ts";
import { SETTINGS_FILE, workPath } from "../folder/layout.ts";
import { ownSettingsFile } from "../folder/own_settings.ts";
import { formatSettings } from "../settings/format.ts";
import { Resolver, resolveSettings } from "../settings/resolve.ts";
import { filesIn, SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "../settings/table.ts";

export interface Origin {
  /** Those that can apply to more of the same world. None for a world that does not say. */
  settings: Partial<Settings>;
  oreMarks: readonly Titled<"ore">[];
}

/** What has been done to this world once, and is not to be done again. */
const SPENT_GROUPS = ["Design", "Import"];
const SPENT: readonly SettingName[] = ["mapSize", "generator", "normalizeSeed", "fractureSeed"];

export function settingsWhere(
  settings: Partial<Settings>,
  test: (name: SettingName, group: string) => boolean,
): Partial<Settings> {
  const names = SETTING_NAMES.filter((name) => name in settings && test(name, SETTING_SPECS[name].group));
  return Object.fromEntries(names.map((name) => [name, settings[name]]));
}

/** A folder that was copied by hand may have its settings without our record of them. */
async function settingsFileOf(engine: Engine, world: string): Promise<string | undefined> {
  const others = [workPath(world, "origin", "settings.properties"), join(world, SETTINGS_FILE)];
  return await ownSettingsFile(engine, world) ?? others.find(exists);
}

export async function readOrigin(engine: Engine, world: string, side: number): Promise<Origin> {
  const file = await settingsFileOf(engine, world);
  const { given } = new Resolver().add(file ?? []);
  if (given.mapSize !== side) return { settings: {}, oreMarks: [] };
  const { settings: all } = resolveSettings(settingsWhere(given, (_, group) => !SPENT_GROUPS.includes(group)));
  // Pictures made such a world, and its settings did not.
  const isPictured = (group: string): boolean => Boolean(group === "Ore" ? given.cavemap : given.rockmap);
  const settings = settingsWhere(
    all,
    (name, group) => !SPENT_GROUPS.includes(group) && !SPENT.includes(name) && !isPictured(group),
  );
  const [design] = filesIn("design", given.design ?? "");
  if (design && !exists(design)) engine.warn(`${design} is missing, so its ore marks are not followed.`);
  const { marks = [] } = design && exists(design) ? await readDesign(design, { lastKeyWins: true }) : {};
  const oreMarks = marksOf(marks, "ore").map((mark) => ({ ...mark, title: `old ${mark.title}`, isBuiltIn: true }));
  return { settings, oreMarks };
}

export function writeOrigin(world: string, side: number, { settings, oreMarks }: Origin): void {
  if (Object.keys(settings).length === 0) return;
  const folder = workPath(world, "origin");
  Deno.mkdirSync(folder, { recursive: true });
  const design = oreMarks.length > 0 ? join(folder, "ore.json") : undefined;
  const marks = oreMarks.map(({ title: _title, isBuiltIn: _isBuiltIn, ...mark }) => mark);
  if (design) Deno.writeTextFileSync(design, formatDesign({ format: DESIGN_FORMAT, marks }));
  const heading = ["What `terrane revise` starts from. These settings do not make this world again."];
  const text = formatSettings({ ...settings, mapSize: side, design }, { heading, folder, pinned: true });
  Deno.writeTextFileSync(join(folder, "settings.properties"), text);
}
