// What each action of the protocol takes, and the part of the studio that does it.
import { check, oneOf, SWITCH, v, wholeNumberFrom } from "../../base/schema.ts";
import { SETTING_NAMES, SETTING_SPECS } from "../../settings/table.ts";
import { startInstall, templatesFor } from "../jobs/install.ts";
import { startRun } from "../jobs/jobs.ts";
import { BOOKMARK } from "../project/draft.ts";
import { settingsFileOf } from "../project/settings_files.ts";
import type { Actions, Field, Input, Output } from "../protocol.ts";
import { CHANGES, CHECKSUMS, PATH, VALUES } from "../schemas.ts";
import type { StudioState } from "./state.ts";

const FIELDS: Field[] = SETTING_NAMES.map((name) => {
  // The form brings the defaults, and JSON could not hold that of a seed.
  const { default: _default, ...spec } = SETTING_SPECS[name];
  return { ...spec, name };
});

const ID = v.string("text");
const MARKS = v.array(v.unknown(), "a list of marks");

/** Marks and the tiles of a map are checked further by the part that takes them. */
const INPUTS: { [Name in keyof Actions]?: v.ObjectEntries } = {
  change: { changes: CHANGES },
  redraw: { at: v.optional(wholeNumberFrom(0, 2 ** 31)), removed: MARKS, added: MARKS },
  edit: { values: VALUES },
  load: { file: PATH },
  open: { world: PATH },
  mode: { isRevising: SWITCH },
  take: { from: oneOf(["settings", "design", "world", "shape"]) },
  restore: { id: ID, bookmark: v.optional(BOOKMARK), checksums: v.optional(CHECKSUMS) },
  discard: { id: ID },
  save: { file: PATH, replace: SWITCH },
  sketch: { values: VALUES },
  gallery: { values: VALUES },
  run: { kind: oneOf(["quick", "render", "preview", "revise"]), force: SWITCH },
  install: { world: PATH, template: PATH, out: PATH },
};

type Handler<Name extends keyof Actions> = (
  state: StudioState,
  input: Input<Name>,
) => Output<Name> | Promise<Output<Name>>;

const HANDLERS: { [Name in keyof Actions]: Handler<Name> } = {
  start: ({ home, project, editor }) => ({
    folder: home.titleOf("."),
    fields: FIELDS,
    form: project.form(),
    marks: editor.marks,
  }),
  list: ({ home, project }) => ({
    worlds: home.worlds().map((name) => ({
      name,
      owner: project.world.ownerOf(name),
      hasSettings: settingsFileOf(home, name) !== undefined,
    })),
    settingsFiles: home.settingsFiles(),
  }),
  form: ({ project }) => project.form(),
  design: ({ project, editor }) => ({ version: project.versions.designVersion, marks: editor.marks }),
  change: ({ project, editor }, { changes }) => project.edit(() => editor.change(changes)),
  redraw: ({ project, editor }, change) => project.edit(() => editor.redraw(change)),
  edit: ({ project, editor }, { values }) => project.edit(() => editor.edit(values)),
  draw: ({ project, editor }, { marks }) => project.edit(() => editor.draw(marks)),
  load: ({ project }, { file }) => project.load(file),
  open: ({ project }, { world }) => project.open(world),
  mode: ({ project }, { isRevising }) => project.setMode(isRevising),
  restore: ({ project }, draft) => project.restore(draft),
  discard: ({ project }, { id }) => project.edit(() => project.drafts.discard(id)),
  take: ({ project }, { from }) => project.take(from),
  save: async ({ project }, { file, replace }) => ({ inTheWay: await project.save(file, replace) }),
  sketch: (state, { values }) => state.sketch(state.editor.request(values)),
  gallery: ({ liveSketch, editor }, { values }) => liveSketch.gallery(editor.request(values).input),
  run: startRun,
  templates: ({ project }) => templatesFor(project),
  install: startInstall,
  cancel: ({ runner }) => runner.cancel(),
  show: ({ maps }, { kind }) => maps.show(kind),
  probe: ({ maps }, { map, ...tile }) => maps.probe(map, tile),
  legends: ({ maps }, { map }) => maps.legends(map),
  report: ({ project, options }, { map }) => project.world.report(map, options),
};

export const isAction = (name: string): name is keyof Actions => Object.hasOwn(HANDLERS, name);

/** Throws an InputError, having changed nothing, if the input is not what the action takes. */
export function perform(state: StudioState, name: keyof Actions, input: object): unknown {
  check("", v.object(INPUTS[name] ?? {}), input);
  return HANDLERS[name](state, input as never);
}
