// What a world says of how it was made. A render leaves its settings and design in plain sight. A revised or installed
// world, which those would no longer make, has what still holds of them in .terrane/origin.
import { join } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { exists } from "../base/files.ts";
import { ORES } from "../caves/ore.ts";
import type { Engine } from "../compute/stage.ts";
import { readDesign } from "../design/file.ts";
import { DESIGN_FORMAT, formatDesign, marksOf, type Titled } from "../design/marks.ts";
import { SETTINGS_FILE, workPath } from "../folder/layout.ts";
import { ownSettingsFile } from "../folder/own_settings.ts";
import { formatSettings } from "../settings/format.ts";
import { Resolver, resolveSettings } from "../settings/resolve.ts";
import { filesIn, SETTING_NAMES, SETTING_SPECS, type SettingName, type Settings } from "../settings/table.ts";
import { measureSettings } from "./census.ts";
import type { OldMeshes } from "./copy.ts";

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

/** What `read` gives, unless its file is missing or damaged. Then `warn` is told why. */
export async function unlessDamaged<T>(
  read: () => T | Promise<T>,
  warn: (why: string) => void,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.message.split("\n")[0]);
  }
}

async function settingsFileOf(engine: Engine, world: string): Promise<{ file?: string; isEdited?: boolean }> {
  const file = await ownSettingsFile(engine, world) ?? [workPath(world, "origin", "settings.properties")].find(exists);
  if (file || !exists(join(world, SETTINGS_FILE))) return { file };
  // A folder that was copied by hand may have its settings without our record of them.
  return { file: join(world, SETTINGS_FILE), isEdited: exists(workPath(world, "record.json")) };
}

function settingsIn(file: string, side: number): { settings: Partial<Settings>; design?: string } {
  const { given, problems } = new Resolver().add(file);
  if (problems.length > 0) throw new InputError(problems);
  if (given.mapSize !== side) throw new InputError(`${file} is not of a map of ${side}`);
  const { settings: all } = resolveSettings(settingsWhere(given, (_, group) => !SPENT_GROUPS.includes(group)));
  // Defaults must not stand in for what the file leaves out, or for what a picture made.
  const tellsOfOre = !given.cavemap && Object.keys(ORES).every((name) => name in given);
  const tellsOfLand = !given.rockmap && ("heightSeed" in given || "mapName" in given);
  const settings = settingsWhere(
    all,
    (name, group) =>
      !SPENT_GROUPS.includes(group) && !SPENT.includes(name) && (group === "Ore" ? tellsOfOre : tellsOfLand),
  );
  // It says by which rule the world's spawn points are found.
  if (given.generator) settings.generator = given.generator;
  return { settings, design: filesIn("design", given.design ?? "").at(0) };
}

/** Leaves out whatever is in doubt, for the meshes to show instead, and tells `warn` of it. */
export async function readOrigin(
  engine: Engine,
  world: string,
  side: number,
  warn = (text: string): void => engine.warn(text),
): Promise<Origin> {
  const { file, isEdited } = await settingsFileOf(engine, world);
  const ignore = (what: string) => (why: string) => warn(`The world's ${what} are not followed: ${why}.`);
  const told = file && await unlessDamaged(() => settingsIn(file, side), ignore("settings"));
  if (!told) return { settings: {}, oreMarks: [] };
  if (isEdited) ignore("ore settings")(`${file} has been edited since the render`);

  const { settings, design } = told;
  const read = design
    ? await unlessDamaged(() => readDesign(design, { lastKeyWins: true }), ignore("ore marks"))
    : { marks: [] };
  const oreMarks = marksOf(read?.marks, "ore").map((mark) => ({
    ...mark,
    index: undefined,
    title: `old ${mark.title}`,
    isBuiltIn: true,
  }));
  // Without its marks, the settings would wipe an ore that only a mark placed.
  const isOreKnown = read !== undefined && !isEdited;
  return { settings: settingsWhere(settings, (_, group) => isOreKnown || group !== "Ore"), oreMarks };
}

/** What a world says of itself, and what its meshes show where it is silent. */
export async function learnOrigin(engine: Engine, world: string, old: OldMeshes): Promise<Origin> {
  const { settings, oreMarks } = await readOrigin(engine, world, old.top.width);
  const measured = "climate" in settings && "oreIron" in settings ? {} : await measureSettings(engine, old);
  return { settings: { ...measured, ...settings }, oreMarks };
}

export function writeOrigin(world: string, side: number, { settings, oreMarks }: Origin): void {
  if (Object.keys(settings).length === 0) return;
  const folder = workPath(world, "origin");
  Deno.mkdirSync(folder, { recursive: true });
  const design = oreMarks.length > 0 ? join(folder, "ore.json") : undefined;
  const marks = oreMarks.map(({ title: _title, index: _index, isBuiltIn: _isBuiltIn, ...mark }) => mark);
  if (design) Deno.writeTextFileSync(design, formatDesign({ format: DESIGN_FORMAT, marks }));
  const heading = ["What `terrane revise` starts from. These settings do not make this world again."];
  const text = formatSettings({ ...settings, mapSize: side, design }, { heading, folder, pinned: false });
  Deno.writeTextFileSync(join(folder, "settings.properties"), text);
}
