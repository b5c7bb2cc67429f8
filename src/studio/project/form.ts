// What follows from the parts of the project: what is wrong, how they differ, and what the main button would do.
import { shapeKey } from "../../api/sketch.ts";
import { join } from "../../base/deps.ts";
import { freeName } from "../../base/files.ts";
import { withDefaults } from "../../settings/resolve.ts";
import { SETTING_NAMES, type SettingName, SETTINGS, type Settings } from "../../settings/table.ts";
import { inBrief, notWritten } from "../errors.ts";
import type { Difference, Form, Values, Versions } from "../protocol.ts";
import { renderCommand, reviseCommand } from "./command_line.ts";
import { sourceOf } from "./draft.ts";
import { mapNameOf } from "./editor.ts";
import { guideErrors, settingErrors } from "./form_errors.ts";
import type { ProjectParts } from "./parts.ts";
import type { ProjectFiles } from "./project_files.ts";
import type { Revision } from "./revision.ts";

/** The part of the form that depends on whether a world is being made or revised. */
type OfMode = Pick<Form, "defaults" | "errors" | "differences" | "obstacle" | "nextRender" | "revision">;

export function formOf(project: ProjectParts): Omit<Form, keyof Versions> {
  const { editor, files, modes, drafts } = project;
  const { revising } = modes;
  const ofMode = revising ? revisingForm(project, revising) : makingForm(project);
  const unkept = `No draft of your work can be kept: ${drafts.problem}`;
  return {
    ...ofMode,
    values: editor.values,
    saved: files.file === undefined ? {} : files.savedValues,
    file: files.file,
    unsaved: files.unsaved,
    unsavedIn: modes.unsavedIn,
    differences: [
      ...drafts.problem ? [{ kind: "warning", text: unkept } as const] : [],
      ...files.differences,
      ...ofMode.differences,
    ],
    world: { name: editor.world, owner: project.world.ownerOf(editor.world) },
    draft: { id: drafts.id, bookmark: modes.bookmark(sourceOf), checksums: files.checksums },
    drafts: drafts.offers,
    restored: drafts.restored,
  };
}

function makingForm({ home, editor, files, pictures, comparison, world: current }: ProjectParts): OfMode {
  const { marks, world } = editor;
  const resolver = editor.resolver();
  const settings = withDefaults(resolver.given);
  const unguidable = guideErrors(settings, marks, pictures.inUse(settings, world).heightmap);
  const errors = { ...unguidable, ...errorsOf(files) };
  const owner = current.ownerOf(world) ?? "ours";
  const useContinents = { label: "Use the continents shape", set: { shape: "continents" } };
  const rename = (): Difference => {
    const taken = mapNameOf(resolver.given);
    // The world that has this name need not be under maps/.
    const mapName = freeName(join(home.root, "maps"), home.has(home.worldFor(taken)) ? taken : `${taken}-2`);
    const text = "To make a new world of these settings, give it another name. To change this one, revise it.";
    return { kind: "note", text, remedy: { label: `Name it ${mapName}`, set: { mapName } } };
  };
  const request = Object.keys(errors).length === 0 ? editor.request() : undefined;
  const design = files.savedDesign;
  return {
    defaults: defaultsOf(resolver.given),
    errors,
    differences: [
      ...unguidable.shape ? [{ kind: "warning", text: `${unguidable.shape}.`, remedy: useContinents } as const] : [],
      ...overruledStyle(files, resolver.given),
      ...comparison.differences(),
      ...owner === "ours" ? pictures.differences(settings, world) : home.isWorld ? [] : [rename()],
    ],
    obstacle: owner === "ours" ? undefined : notWritten(home.titleOf(world), owner),
    nextRender: request && {
      seed: String(request.settings.heightSeed),
      commandLine: owner === "ours" && (design || !request.input.design)
        ? renderCommand(home, request, design)
        : undefined,
      shapeKey: shapeKey(request.settings, marks),
    },
  };
}

function revisingForm({ home, editor, files }: ProjectParts, revision: Revision): OfMode {
  const { info, obstacle } = revision;
  const errors = { ...errorsOf(files), ...revision.errors };
  const request = Object.keys(errors).length === 0 ? editor.request() : undefined;
  const design = editor.marks.length > 0 ? files.savedDesign : undefined;
  const hasCommand = !obstacle && (design || editor.marks.length === 0);
  return {
    defaults: defaultsOf(editor.resolver().given, (given) => revision.defaultsFor(given)),
    errors,
    differences: [],
    obstacle,
    revision: info,
    nextRender: request && { commandLine: hasCommand ? reviseCommand(home, request, info.into!, design) : undefined },
  };
}

function errorsOf({ editor, designProblem: design }: ProjectFiles): Values {
  return { ...settingErrors(editor, editor.resolver()), ...design && { design } };
}

/** `under` gives what holds where nothing is given, other than by the style. */
function defaultsOf(
  given: Partial<Settings>,
  under: (given: Partial<Settings>) => Partial<Settings> = () => ({}),
): Form["defaults"] {
  const settingsOf = (given: Partial<Settings>): Settings => withDefaults({ ...under(given), ...given });
  const all = settingsOf(given);
  const defaultOf = (name: SettingName): unknown => {
    const { [name]: value, ...others } = given;
    return (value === undefined ? all : settingsOf(others))[name];
  };
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, String(defaultOf(name))])) as Form["defaults"];
}

/** A stated value stays when the style changes, which would look as if the style did not work. */
function overruledStyle({ savedValues }: ProjectFiles, given: Partial<Settings>): Difference[] {
  const { style, mapSize } = withDefaults(given);
  const former = SETTINGS.style.choices.find((one) => one === savedValues.style) ?? SETTINGS.style.default;
  if (style === former) return [];
  const [before, now] = [former, style].map((style) => withDefaults({ style, mapSize }));
  const names = SETTING_NAMES.filter((name) =>
    name in savedValues && name in given && before[name] !== now[name] && given[name] !== now[name]
  );
  if (names.length === 0) return [];
  const remedy = { label: "Follow the style", set: Object.fromEntries(names.map((name) => [name, null])) };
  return [{ kind: "note", text: `Your own values overrule the style: ${inBrief(names)}.`, remedy }];
}
