// The changes that are asked of a world, apart from whatever made it, and what they would do to it.
import type { Overlay } from "../../api/overlays.ts";
import { revisionDefaults } from "../../api/revision_defaults.ts";
import type { RunOptions } from "../../api/running.ts";
import { callOnNewThread } from "../../api/threads.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { freeName } from "../../base/files.ts";
import { designOf } from "../../design/units.ts";
import type { Settings, SettingValues } from "../../settings/table.ts";
import { areSameMarks, changesBetween, isEmpty } from "../changes.ts";
import { problemsForPage } from "../errors.ts";
import { Latest } from "../latest.ts";
import type { MapStore } from "../maps/store.ts";
import type { Account, OverlayInfo, RevisionInfo, Values } from "../protocol.ts";
import type { OpenWorld } from "./current_world.ts";
import type { Edits } from "./draft.ts";
import type { Editor } from "./editor.ts";
import type { ProjectFiles } from "./project_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

/** Without one of these or a mark, a revision is only a copy. */
const ASKING = ["layout", "sketch", "oreSeed"] as const;
const FOR_RENDERS = ["heightmap", "rockmap", "biomemap", "cavemap"] as const;

/** What a run has found, with the pictures of where it changed the world. */
export type Outcome = Omit<Account, "overlay" | "isWritten"> & { overlay: Overlay };

export class Revision implements AsyncDisposable {
  readonly editor: Editor;
  readonly #surveying = new Latest();
  #surveyed: Promise<unknown> = Promise.resolve();
  #open?: OpenWorld;
  #survey?: { spared?: OverlayInfo; settings?: Partial<Settings>; problem?: string };
  /** A preview holds only for the changes that it was made of. */
  #account?: { account: Account; of?: Edits };

  constructor(
    readonly files: ProjectFiles,
    private readonly home: StudioFolder,
    private readonly maps: MapStore,
    private readonly options: RunOptions,
  ) {
    this.editor = files.editor;
  }

  get world(): string {
    return this.editor.world;
  }

  /** A free name beside the world. There is none if the world is the studio's whole folder. */
  get into(): string | undefined {
    if (this.world === ".") return undefined;
    const parent = join(this.home.root, dirname(this.world));
    const name = `${basename(this.world).replace(/-revised(-\d+)?$/, "")}-revised`;
    return this.home.nameOf(join(parent, freeName(parent, name)));
  }

  get asksAnything(): boolean {
    const { given } = this.editor.resolver();
    return this.editor.marks.length > 0 || ASKING.some((name) => given[name] && given[name] !== "none");
  }

  /** Why it cannot be previewed or written. */
  get obstacle(): string | undefined {
    if (!this.#open) return "The world is no longer there, or cannot be read.";
    if (!this.into) return "A revision goes beside its world, so start the studio in the folder above.";
    return this.#survey?.problem ?? (this.asksAnything ? undefined : "Draw a change, or give an oreSeed for new ore.");
  }

  /** Whether the user has been shown what these very changes do, and they do something. */
  get isPreviewed(): boolean {
    return this.#account?.of !== undefined && !this.#account.account.isIdle;
  }

  get info(): RevisionInfo {
    const { into, isPreviewed } = this;
    const madeWith = this.#open?.rendered?.marks.length ?? 0;
    return { into, isPreviewed, madeWith, spared: this.#survey?.spared, account: this.#account?.account };
  }

  get errors(): Values {
    const { given } = this.editor.resolver();
    const size = this.#open?.size;
    const errors: Values = {};
    for (const name of FOR_RENDERS) if (given[name]) errors[name] = `${name} can make a world, but not revise one`;
    if (size && given.mapSize && given.mapSize !== size) {
      errors.mapSize = `mapSize must stay ${size}: terrane revise can grow a world from the command line`;
    }
    return errors;
  }

  /** What holds where the changes say nothing. */
  defaultsFor(given: Partial<Settings>): Partial<Settings> {
    return this.#open ? revisionDefaults(this.#survey?.settings ?? {}, given, this.#open.size) : {};
  }

  /** As the library takes them. Throws an InputError with every problem. */
  input(): SettingValues {
    const { marks, designSize } = this.editor;
    return { ...this.editor.request().given, design: designOf(marks, designSize) };
  }

  /** Keeps up with the world and the changes. */
  follow(open: OpenWorld | undefined): void {
    if (open !== this.#open) {
      this.#open = open;
      this.#survey = undefined;
      this.forgetAccount();
      this.resurvey();
    }
    if (this.#account?.of && !this.#areCurrent(this.#account.of)) this.forgetAccount();
  }

  /** Players may have built more since the last time. */
  resurvey(): void {
    if (!this.#open) return this.#surveying.stop();
    const { home, world, options } = this;
    const surveyed = this.#surveying.run(async (signal) => {
      const scratch = home.isWorld ? undefined : home.scratchFile();
      const { spared, settings } = await callOnNewThread("survey", home.worldPath(world), {
        ...options,
        scratch,
        signal,
      });
      if (!signal.aborted) this.#survey = { spared: this.maps.putOverlay("spared", spared), settings };
    }).catch((error) => this.#survey = { problem: problemsForPage(error).join(" ") });
    this.#surveyed = Promise.all([this.#surveyed, surveyed]);
  }

  /** `of` is what a preview was made of. Without it, the account is of the revision that made this world. */
  setAccount({ overlay, ...account }: Outcome, of?: Edits): void {
    this.#account = { account: { ...account, isWritten: !of, overlay: this.maps.putOverlay("changes", overlay) }, of };
  }

  forgetAccount(): void {
    this.#account = undefined;
    this.maps.drop("before");
    this.maps.drop("after");
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#surveying.stop();
    await this.#surveyed;
  }

  /** Saving them names their file, which changes nothing. */
  #areCurrent({ values, marks }: Edits): boolean {
    const { design: _design, ...changes } = changesBetween(values, this.editor.values);
    return isEmpty(changes) && areSameMarks(marks, this.editor.marks);
  }
}
