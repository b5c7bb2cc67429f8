// What a user's settings and design ask of a revision.
import { InputError } from "../base/errors.ts";
import { list } from "../base/text.ts";
import { LAYOUT_KINDS, marksOf, type Titled } from "../design/marks.ts";
import type { Revision } from "../revise/copy.ts";
import { type Resolved, Resolver, type SettingsInput } from "../settings/resolve.ts";
import { SETTING_NAMES } from "../settings/table.ts";
import { checkGuidable, type Designed, openDesign } from "./designs.ts";

type Asked =
  & Pick<Resolved, "settings" | "warnings">
  & Pick<Designed, "have">
  & Pick<Revision, "addsLand" | "reseedsOre">;

/** Islands that look right beside most worlds, and the same ones each time unless a seed is given. */
const DEFAULTS = { style: "continents", climate: "temperate", heightSeed: 1n } as const;

/** It keeps the generator from making land of its own. */
const OCEAN: Titled = { kind: "sea", points: [[0, 0], [1, 0], [1, 1], [0, 1]], title: "the sea", isBuiltIn: true };

/** Throws an InputError for what only a render can do. */
export async function readChanges(input: SettingsInput, mapSize: number): Promise<Asked> {
  const { given } = new Resolver().add(input);
  const { style, climate, heightSeed } = DEFAULTS;
  const defaults = { ...!given.style && { style, climate }, ...!given.mapName && !given.heightSeed && { heightSeed } };
  const resolved = new Resolver().add(input).add({ ...defaults, mapSize }).resolve();
  const { settings, warnings } = resolved;
  const pictures = (["heightmap", "rockmap", "biomemap", "cavemap"] as const).filter((name) => given[name]);
  if (pictures.length > 0) {
    throw new InputError(`${list(pictures, "and")} can make a world, but not revise one: use a design`);
  }
  if (given.mapSize !== undefined && given.mapSize !== mapSize) {
    throw new InputError(`mapSize is ${given.mapSize}, but the world will be ${mapSize}: to enlarge one, use grow`);
  }
  const reseedsOre = Boolean(given.oreSeed);
  if (!reseedsOre && SETTING_NAMES.some((name) => name.startsWith("ore") && given[name] !== undefined)) {
    warnings.push("Without an oreSeed other than 0, the old ore stays where it is.");
  }
  const { have } = await openDesign(resolved);
  const addsLand = have.sketchFile !== undefined ||
    marksOf(have.marks, ...LAYOUT_KINDS).some(({ kind }) => kind !== "sea");
  if (addsLand) {
    have.marks = [OCEAN, ...have.marks ?? []];
    checkGuidable({ settings, have });
  }
  return { settings, warnings, have, addsLand, reseedsOre };
}
