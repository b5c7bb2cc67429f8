// How the open world differs from the one that a render would now make, and what that render would lose.
import { join } from "../../base/deps.ts";
import { changedAt } from "../../base/files.ts";
import { withDefaults } from "../../settings/resolve.ts";
import { SETTING_NAMES, type SettingName } from "../../settings/table.ts";
import { areSameMarks } from "../changes.ts";
import { inBrief } from "../errors.ts";
import { maySuitGround } from "../ground_defaults.ts";
import type { Difference } from "../protocol.ts";
import type { CurrentWorld, OpenWorld } from "./current_world.ts";
import { type Editor, seedOf } from "./editor.ts";
import { type InputPictures, picturesIn } from "./input_pictures.ts";
import { valuesOf } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** A setting, a picture or the design. Only a setting has `values`, such as " (333 there, 222 here)". */
interface Change {
  what: string;
  values?: string;
}

export class WorldComparison {
  /** The last world that the settings and marks were those of. A render that replaces another loses something. */
  #matched?: string;

  constructor(
    private readonly home: StudioFolder,
    private readonly editor: Editor,
    private readonly pictures: InputPictures,
    private readonly world: CurrentWorld,
  ) {}

  /** The open world, unless a render would now go elsewhere. */
  get target(): OpenWorld | undefined {
    return this.world.open?.name === this.editor.world ? this.world.open : undefined;
  }

  /** What a render would lose that the user has not had in the form. Nothing if it would only replace their last try. */
  get loss(): string | undefined {
    const world = this.target;
    if (!world || world.owner !== "ours" || world.map === this.#matched) return undefined;
    const title = this.home.titleOf(world.name);
    const { changes } = this;
    if (!changes) return `${title} holds a world whose settings are not known.`;
    return changes.length > 0 ? `${title} was made with other settings: ${inBrief(changes)}.` : undefined;
  }

  /** Each way in which the open world is not what a render would make. Undefined if there is no telling. */
  get changes(): string[] | undefined {
    return this.target && this.#changesTo(this.target)?.map(({ what, values = "" }) => what + values);
  }

  /** Takes the open world for the user's own last try, whatever they have changed while it was rendered. */
  acceptWorld(): void {
    this.#matched = this.world.open?.map;
  }

  differences(): Difference[] {
    const { lost } = this.world;
    const world = this.target;
    if (lost) return [{ kind: "warning", text: `The world in ${this.home.titleOf(lost)} has been moved or removed.` }];
    if (world?.owner !== "ours") return [];
    const changes = this.#changesTo(world)?.map(({ what }) => what);
    if (changes?.length === 0) this.#matched = world.map;
    const { loss } = this;
    if (loss) {
      return [{ kind: "warning", text: loss, remedy: changes && { label: "Use the world's settings", take: "world" } }];
    }
    return changes?.length ? [{ kind: "note", text: `Not rendered yet: ${inBrief(changes)}.` }] : [];
  }

  /** Undefined if what the world was rendered with is not known. */
  #changesTo({ name: world, rendered }: OpenWorld): Change[] | undefined {
    if (!rendered) return undefined;
    const { home, editor } = this;
    const { given } = editor.resolver();
    const settings = withDefaults(given);
    const pictures = this.pictures.inUse(settings, world);
    const there = valuesOf(home, { ...rendered.settings, heightSeed: seedOf(rendered.settings) });
    const here = { ...valuesOf(home, { ...settings, heightSeed: seedOf(settings) }), ...pictures };
    // A world names its own copies of these two.
    const differs = (name: SettingName): boolean =>
      name === "sketch" ? !there.sketch !== !here.sketch : name !== "design" && there[name] !== here[name];
    const isSuited = (name: SettingName): boolean =>
      Boolean(here.heightmap) && !(name in given) && maySuitGround(name, there[name]);
    // Those that the user set come first, as the rest only follow a style or a size.
    const names = SETTING_NAMES.filter((name) => differs(name) && !isSuited(name))
      .sort((a, b) => Number(b in given) - Number(a in given));
    const renderedAt = changedAt(join(home.root, rendered.file));
    const edited = picturesIn(pictures).filter((file) => changedAt(join(home.root, file)) > renderedAt);
    return [
      ...areSameMarks(rendered.marks, editor.marks) ? [] : [{ what: "the design" }],
      ...names.map((what) => ({ what, values: ` (${there[what] || "none"} there, ${here[what] || "none"} here)` })),
      ...edited.map((what) => ({ what })),
    ];
  }
}
