// What follows from the parts of the project: what is wrong, how they differ, and what a render would do.
import { shapeKey } from "../../api/sketch.ts";
import { withDefaults } from "../../settings/resolve.ts";
import { SETTING_NAMES, type SettingName } from "../../settings/table.ts";
import type { Form, NextRender, Versions } from "../protocol.ts";
import { commandLine } from "./command_line.ts";
import type { Editor } from "./editor.ts";
import { guideErrors, settingErrors } from "./form_errors.ts";
import type { InputPictures } from "./input_pictures.ts";
import type { ProjectFiles } from "./project_files.ts";
import { revisedName } from "./revision.ts";
import type { StudioFolder } from "./studio_folder.ts";
import type { WorldComparison } from "./world_comparison.ts";

interface ProjectParts {
  home: StudioFolder;
  editor: Editor;
  files: ProjectFiles;
  pictures: InputPictures;
  comparison: WorldComparison;
}

export function formOf(parts: ProjectParts): Omit<Form, keyof Versions> {
  const { home, editor, files, pictures, comparison } = parts;
  const { values, marks, world } = editor;
  const resolver = editor.resolver();
  const settings = withDefaults(resolver.given);
  const isForeign = comparison.target?.isForeign ?? false;
  const design = files.designProblem;
  const unguidable = isForeign ? {} : guideErrors(settings, marks, pictures.inUse(settings, world).heightmap);
  const errors = { ...unguidable, ...settingErrors(editor, resolver), ...design && { design } };
  const defaultOf = (name: SettingName): string => String(withDefaults({ ...resolver.given, [name]: undefined })[name]);
  const remedy = { label: "Use the continents shape", set: { shape: "continents" } };
  return {
    values,
    defaults: Object.fromEntries(SETTING_NAMES.map((name) => [name, defaultOf(name)])) as Form["defaults"],
    errors,
    file: files.file,
    unsaved: files.unsaved,
    differences: [
      ...unguidable.shape ? [{ kind: "warning", text: `${unguidable.shape}.`, remedy } as const] : [],
      ...files.differences,
      ...comparison.differences(),
      ...isForeign ? [] : pictures.differences(settings, world),
    ],
    ...isForeign && { revision: { world, into: revisedName(home, world) } },
    ...Object.keys(errors).length === 0 && { nextRender: nextRenderOf(parts, isForeign) },
  };
}

function nextRenderOf({ home, editor, files }: ProjectParts, isForeign: boolean): NextRender {
  const request = editor.request();
  const { input, settings, world } = request;
  const design = files.savedDesign;
  return {
    seed: String(settings.heightSeed),
    world,
    replaces: home.hasWorld(world),
    commandLine: design || !input.design ? commandLine(home, request, design) : undefined,
    // Marks for a revision are drawn on the world itself, which a sketch would hide.
    shapeKey: shapeKey(settings, isForeign ? [] : editor.marks),
  };
}
