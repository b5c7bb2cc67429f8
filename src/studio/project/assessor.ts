// What follows from the parts of the project: what is wrong, how they differ, and what a render would do.
import { withDefaults } from "../../settings/resolve.ts";
import { SETTING_NAMES } from "../../settings/table.ts";
import { commandLine } from "./command_line.ts";
import type { CurrentWorld, OpenWorld } from "./current_world.ts";
import { describeDrift, type Drift, driftOf } from "./drift.ts";
import type { Editor } from "./editor.ts";
import { guideErrors, settingErrors } from "./form_errors.ts";
import type { InputPictures } from "./input_pictures.ts";
import type { ProjectFiles } from "./project_files.ts";
import type { Difference, Form, Outlook, Versions } from "../protocol.ts";
import { revisedName } from "./revision.ts";
import { shapeKey } from "../maps/sketch.ts";
import type { StudioFolder } from "./studio_folder.ts";

export class Assessor {
  /** The last world that the settings and marks were those of. A render that replaces another loses something. */
  #matched?: string;

  constructor(
    private readonly home: StudioFolder,
    private readonly editor: Editor,
    private readonly files: ProjectFiles,
    private readonly pictures: InputPictures,
    private readonly world: CurrentWorld,
  ) {}

  form(): Omit<Form, keyof Versions> {
    const { editor, home } = this;
    const { values, marks, world } = editor;
    const resolver = editor.resolver();
    const settings = withDefaults(resolver.given);
    const isForeign = this.#target?.isForeign ?? false;
    const design = this.files.designProblem;
    const misguided = isForeign ? {} : guideErrors(settings, marks, this.pictures.inUse(settings, world).heightmap);
    const errors = { ...misguided, ...settingErrors(editor, resolver), ...design && { design } };
    const defaults = SETTING_NAMES.map((
      name,
    ) => [name, String(withDefaults({ ...resolver.given, [name]: undefined })[name])]);
    const remedy = { label: "Use the continents shape", set: { shape: "continents" } };
    return {
      values,
      defaults: Object.fromEntries(defaults),
      errors,
      file: this.files.file,
      unsaved: this.files.unsaved,
      differences: [
        ...misguided.shape ? [{ kind: "warning", text: `${misguided.shape}.`, remedy } as const] : [],
        ...this.files.differences,
        ...this.#worldDifferences(),
        ...isForeign ? [] : this.pictures.differences(settings, world),
      ],
      ...isForeign && { revision: { world, into: revisedName(home, world) } },
      ...Object.keys(errors).length === 0 && { outlook: this.#outlook(isForeign) },
    };
  }

  /** What a render would lose that the user has not had in the form. Nothing if it would only replace their last try. */
  get loss(): string | undefined {
    const world = this.#target;
    if (!world || world.isForeign || world.map === this.#matched) return undefined;
    const title = this.home.titleOf(world.name);
    const drift = this.#drift(world);
    if (!drift) return `${title} holds a world whose settings are not known.`;
    return drift.length > 0
      ? `${title} was made with other settings: ${describeDrift(drift, { withValues: true })}.`
      : undefined;
  }

  /** Takes the open world for the user's own last try, whatever they have changed while it was rendered. */
  acceptWorld(): void {
    this.#matched = this.world.open?.map;
  }

  /** The open world, unless the target has changed since it was opened. */
  get #target(): OpenWorld | undefined {
    return this.world.open?.name === this.editor.world ? this.world.open : undefined;
  }

  #drift({ name, recipe }: OpenWorld): Drift[] | undefined {
    const { given } = this.editor.resolver();
    const pictures = this.pictures.inUse(withDefaults(given), name);
    return recipe && driftOf(this.home, recipe, { given, marks: this.editor.marks, pictures });
  }

  #worldDifferences(): Difference[] {
    const { lost } = this.world;
    const world = this.#target;
    if (lost) return [{ kind: "warning", text: `The world in ${this.home.titleOf(lost)} has been moved or removed.` }];
    if (!world) return [];
    if (world.isForeign) {
      const way = world.name === "."
        ? "To revise it into a copy, start the studio in the folder above."
        : "Revise puts your marks into a copy, and leaves it as it is.";
      const text = `${this.home.titleOf(world.name)} has been played on or changed, or is not Terrane's. ${way}`;
      return [{ kind: "note", text }];
    }
    const drift = this.#drift(world);
    if (drift?.length === 0) this.#matched = world.map;
    const { loss } = this;
    if (loss) {
      return [{ kind: "warning", text: loss, remedy: drift && { label: "Use the world's settings", take: "world" } }];
    }
    return drift?.length ? [{ kind: "note", text: `Not rendered yet: ${describeDrift(drift)}.` }] : [];
  }

  #outlook(isForeign: boolean): Outlook {
    const { editor, home } = this;
    const commission = editor.commission(editor.values);
    const { given, settings, world } = commission;
    const design = this.files.savedDesign;
    return {
      seed: String(settings.heightSeed),
      world,
      replaces: home.hasWorld(world),
      commandLine: design || !editor.needsDesign(given, world) ? commandLine(home, commission, design) : undefined,
      // Marks for a revision are drawn on the world itself, which a sketch would hide.
      shapeKey: shapeKey(settings, isForeign ? [] : editor.marks),
    };
  }
}
