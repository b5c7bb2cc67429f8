// How a world differs from the one that a render would now make.
import { join } from "../../base/deps.ts";
import { list } from "../../base/text.ts";
import type { Mark } from "../../design/marks.ts";
import { withDefaults } from "../../settings/resolve.ts";
import { SETTING_NAMES, type SettingName, type Settings } from "../../settings/table.ts";
import type { Recipe } from "./current_world.ts";
import { areSameMarks } from "./project_files.ts";
import type { Values } from "../protocol.ts";
import { valuesOf } from "./settings_files.ts";
import { changedAt } from "./stamps.ts";
import type { StudioFolder } from "./studio_folder.ts";

const MOST_NAMED = 3;

export interface Drift {
  /** A setting, a picture or the design. */
  what: string;
  /** A setting's value in the world, and in the form. */
  values?: [there: string, here: string];
}

export interface Intent {
  given: Partial<Settings>;
  marks: readonly Mark[];
  pictures: Values;
}

export function driftOf(home: StudioFolder, recipe: Recipe, { given, marks, pictures }: Intent): Drift[] {
  const there = valuesOf(home, recipe.settings);
  const here = { ...valuesOf(home, withDefaults(given)), ...pictures };
  // A world names its own copies of these two.
  const differs = (name: SettingName): boolean =>
    name === "sketch" ? !there.sketch !== !here.sketch : name !== "design" && there[name] !== here[name];
  // Those that the user set come first, as the rest only follow a style or a size.
  const names = SETTING_NAMES.filter(differs).sort((a, b) => Number(b in given) - Number(a in given));
  const rendered = changedAt(join(home.root, recipe.file));
  const edited = Object.values(pictures).filter((file) => file !== "" && changedAt(join(home.root, file)) > rendered);
  return [
    ...areSameMarks(recipe.marks, marks) ? [] : [{ what: "the design" }],
    ...names.map((what): Drift => ({ what, values: [there[what] || "none", here[what] || "none"] })),
    ...edited.map((what) => ({ what })),
  ];
}

/** "heightSeed (333 there, 222 here), the design and 2 more" */
export function describeDrift(drift: readonly Drift[], { withValues = false } = {}): string {
  const named = drift.slice(0, MOST_NAMED).map(({ what, values }) =>
    withValues && values ? `${what} (${values[0]} there, ${values[1]} here)` : what
  );
  return list([...named, ...drift.length > MOST_NAMED ? [`${drift.length - MOST_NAMED} more`] : []], "and");
}
