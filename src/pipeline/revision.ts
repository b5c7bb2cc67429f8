// What a revision is to do: the user's settings and design, over all that the world says of itself.
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import { hasMarks, LAYOUT_KINDS, marksOf, type Titled } from "../design/marks.ts";
import type { Revision } from "../revise/copy.ts";
import { type Origin, settingsWhere } from "../revise/origin.ts";
import { type Resolved, Resolver, type SettingsInput } from "../settings/resolve.ts";
import { styleSettings } from "../settings/styles.ts";
import { SETTING_NAMES, type Settings } from "../settings/table.ts";
import { checkGuidable, type Designed, openDesign } from "./designs.ts";

interface Asked extends Pick<Resolved, "settings" | "warnings">, Pick<Revision, "addsLand" | "reseedsOre"> {
  have: Designed["have"];
  /** What the revised world is to say of itself. */
  origin: Origin;
}

/** For islands beside a world that has no such style of its own. */
const ISLAND_STYLE = "continents";
/** The groups of settings that suit ground of any shape. */
const COVER_GROUPS = ["Seeds", "Climate", "Biomes", "Forests", "Ore"];

/** The marks that can make an island. */
const LAND_KINDS = [...LAYOUT_KINDS.filter((kind) => kind !== "sea"), "plateau", "volcano"] as const;

/** It keeps the generator from making land of its own. */
const OCEAN: Titled = { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]], title: "new land", isBuiltIn: true };

/** Throws an InputError for what only a render can do. */
export function checkRevisable(input: SettingsInput, mapSize: number): void {
  const { given, problems } = new Resolver().add(input);
  if (problems.length > 0) throw new InputError(problems);
  const pictures = (["heightmap", "rockmap", "biomemap", "cavemap"] as const).filter((name) => given[name]);
  if (pictures.length > 0) {
    throw new InputError(`${list(pictures, "and")} can make a world, but not revise one: use a design`);
  }
  if (given.mapSize !== undefined && given.mapSize !== mapSize) {
    throw new InputError(`mapSize is ${given.mapSize}, but the world will be ${mapSize}: to enlarge one, use grow`);
  }
}

/** A world's cover and ore, on ground of a style that is not its own. Its snow line stays as high above the water. */
function inStyle(own: Partial<Settings>, style: Settings["style"], mapSize: number): Partial<Settings> {
  const cover = { ...settingsWhere(own, (_, group) => COVER_GROUPS.includes(group)), style };
  const { waterHeight, tundraHeight, snowHeight } = own;
  if (own.climate !== "none" || waterHeight === undefined) return cover;
  const shift = (styleSettings(style, mapSize).waterHeight ?? waterHeight) - waterHeight;
  return { ...cover, tundraHeight: Math.max(0, tundraHeight! + shift), snowHeight: Math.max(0, snowHeight! + shift) };
}

/** What holds unless the user says otherwise. */
export function inherited(own: Partial<Settings>, given: Partial<Settings>, mapSize: number): Partial<Settings> {
  const isOwnStyle = own.shape === "continents" && (given.style ?? own.style) === own.style;
  // The classic style would hold a revision to the oldest rules.
  const style = own.style === "classic" ? ISLAND_STYLE : own.style;
  const kept = style === own.style ? own : settingsWhere(own, (_, group) => group !== "Scenery");
  const settings = isOwnStyle ? { ...kept, style } : inStyle(own, given.style ?? ISLAND_STYLE, mapSize);
  // A name is a seed too. With none, the islands are the same ones each time.
  const heightSeed = given.mapName ? 0n : own.heightSeed ?? 1n;
  // What is added to an old world is made by the newest rules.
  return { ...settings, heightSeed, mapSize, generator: undefined };
}

export async function readChanges(
  input: SettingsInput,
  mapSize: number,
  old: Origin & { hasCaves: boolean },
): Promise<Asked> {
  const { given } = new Resolver().add(input);
  const resolved = new Resolver().add(inherited(old.settings, given, mapSize)).add(input).resolve();
  const { settings, warnings } = resolved;
  const { have: { marks = [], sketchFile } } = await openDesign(resolved);
  const addsLand = sketchFile !== undefined || hasMarks(marks, ...LAND_KINDS);
  const have = { marks: [...addsLand ? [OCEAN] : [], ...old.oreMarks, ...marks], sketchFile };
  if (addsLand) checkGuidable({ settings, have: { marks: [...marks, OCEAN], sketchFile } });

  // A server places ore only if it finds no caves, so a world that gets its first must get all of its ore.
  const getsCaves = !old.hasCaves && (addsLand || hasMarks(marks, "ore", "tunnel", "mine"));
  const reseedsOre = Boolean(given.oreSeed) || getsCaves;
  if (getsCaves && !given.oreSeed) {
    warnings.push("The world has no caves yet, so all of its ore is placed now. Give an oreSeed to keep it secret.");
  }
  if (!reseedsOre && SETTING_NAMES.some((name) => name.startsWith("ore") && given[name] !== undefined)) {
    warnings.push("Without an oreSeed other than 0, the old ore stays where it is.");
  }

  // A mark that left its ore where it lay elsewhere must not wipe that later.
  const newMarks = marksOf(marks, "ore").map((mark) => reseedsOre ? mark : { ...mark, extra: true });
  const newOre = reseedsOre ? settingsWhere(settings, (name, group) => group === "Ore" || name === "oreSeed") : {};
  const own = "style" in old.settings ? old.settings : inherited(old.settings, {}, mapSize);
  const newName = given.mapName ? { mapName: given.mapName } : {};
  const origin = { settings: { ...own, ...newOre, ...newName }, oreMarks: [...old.oreMarks, ...newMarks] };
  return { settings, warnings, have, addsLand, reseedsOre, origin };
}
