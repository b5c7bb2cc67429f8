// What follows from the parts of the project: what is wrong, how they differ, and what a render would do.
import { shapeKey } from "../../api/sketch.ts";
import { extname, fileURLToPath, join } from "../../base/deps.ts";
import { exists } from "../../base/files.ts";
import { shellWord } from "../../base/text.ts";
import { DEFAULT_SETTINGS_FILE, NO_SETTINGS_FILE } from "../../settings/file.ts";
import { withDefaults } from "../../settings/resolve.ts";
import { kebabCase, SETTING_NAMES, type SettingName } from "../../settings/table.ts";
import type { Form, NextRender, Versions } from "../protocol.ts";
import type { Editor, RenderRequest } from "./editor.ts";
import { guideErrors, settingErrors } from "./form_errors.ts";
import type { InputPictures } from "./input_pictures.ts";
import type { ProjectFiles } from "./project_files.ts";
import { revisedName } from "./revision.ts";
import { valuesOf } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";
import type { WorldComparison } from "./world_comparison.ts";

/** The program that is running, which need not be installed. In a packed release its name ends in .js. */
const PROGRAM = new URL(`../../../cli${extname(import.meta.url)}`, import.meta.url);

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

/** What makes the same world, when run in the studio's folder. `design` is a file that holds the marks. */
function commandLine(home: StudioFolder, { given, settings, world }: RenderRequest, design?: string): string {
  const values = { ...valuesOf(home, given), design, out: world === `maps/${settings.mapName}` ? undefined : world };
  // Joined by =, so that a value which starts with a dash is not taken for a flag.
  const flags = Object.entries(values).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${kebabCase(name)}=${value}`);
  // The command would read that file by itself, mistakes and all.
  const operand = exists(join(home.root, DEFAULT_SETTINGS_FILE)) ? [NO_SETTINGS_FILE] : [];
  const program = PROGRAM.protocol === "file:" ? fileURLToPath(PROGRAM) : PROGRAM.href;
  return ["deno", "run", "-A", program, "render", ...operand, ...flags].map((word) => shellWord(word)).join(" ");
}
