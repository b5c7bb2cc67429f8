// What is wrong with the settings, each at the field where it can be put right.
import { InputError } from "../../base/errors.ts";
import { exists } from "../../base/files.ts";
import { LAYOUT_KINDS, type Mark } from "../../design/marks.ts";
import { conflicts } from "../../settings/conflicts.ts";
import { type Resolver, withDefaults } from "../../settings/resolve.ts";
import {
  filesIn,
  SETTING_NAMES,
  SETTING_SPECS,
  type SettingName,
  SETTINGS,
  type Settings,
} from "../../settings/table.ts";
import { withoutFlags } from "../errors.ts";
import type { Values } from "../protocol.ts";
import type { Editor } from "./editor.ts";

/** The settings that name a picture, or another file that a render reads as it is. */
export const PICTURE_SETTINGS: readonly SettingName[] = SETTING_NAMES.filter((name) =>
  SETTING_SPECS[name].type === "path" && name !== "design"
);

export function settingErrors({ values, marks, recent }: Editor, resolver: Resolver): Values {
  const errors: Values = {};
  const settings = withDefaults(resolver.given);
  const found = conflicts(settings);
  for (const problem of problemsIn(resolver)) {
    const conflict = found.find((conflict) => problem.endsWith(`, but ${conflict.problem}`));
    // Of several settings that clash, the user is looking at the one that they touched last.
    const latest = recent.find((name) => values[name] && conflict?.names.includes(name));
    if (conflict && latest) errors[latest] ??= `${latest} is ${settings[latest]}, but ${conflict.problem}`;
    // The name may lead on to a part of its value, as in extraBiomes[0].ground.
    else errors[problem.split(/\W/, 1)[0] as SettingName] ??= problem;
  }
  // With marks to save, `design` may name a file that is yet to be.
  for (const name of [...PICTURE_SETTINGS, ...marks.length === 0 ? ["design"] as const : []]) {
    if (!filesIn(name, String(settings[name])).every(exists)) {
      errors[name] ??= `${name} is ${values[name]}, and there is no such file`;
    }
  }
  return Object.fromEntries(Object.entries(errors).map(([name, problem]) => [name, withoutFlags(problem)]));
}

/** Only the continents shape can be guided. `heightmap` is the file that would be the terrain instead. */
export function guideErrors(settings: Settings, marks: readonly Mark[], heightmap?: string): Values {
  const mark = marks.find(({ kind }) => (LAYOUT_KINDS as readonly string[]).includes(kind));
  const hasLayout = settings.layout !== SETTINGS.layout.default;
  const guide = mark ? `A ${mark.kind} mark` : hasLayout ? "A layout" : settings.sketch ? "A sketch" : undefined;
  if (guide === undefined) return {};
  const needs = `${guide} needs the continents shape, but`;
  if (heightmap && settings.fit !== "island") {
    return { heightmap: `${needs} the terrain is ${heightmap}: set fit to island, or do without one or the other` };
  }
  return settings.shape === "continents" ? {} : { shape: `${needs} shape is ${settings.shape}` };
}

function problemsIn(resolver: Resolver): readonly string[] {
  try {
    resolver.resolve();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}
