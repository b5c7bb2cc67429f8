// The one open project: the settings and marks that make a world, the changes that are asked of one, and that world.
import { isSettingsFile } from "../../api/folder_state.ts";
import type { RunOptions } from "../../api/running.ts";
import { LibraryThread } from "../../api/threads.ts";
import { basename, dirname } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { readValue } from "../../base/values.ts";
import { SETTING_SPECS } from "../../settings/table.ts";
import { changesBetween, isSameMark } from "../changes.ts";
import { HttpError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { MapStore } from "../maps/store.ts";
import type { Form, Input, Versions } from "../protocol.ts";
import type { Remark } from "../remarks.ts";
import { CurrentWorld } from "./current_world.ts";
import { type Edits, partOf, restorePart } from "./draft.ts";
import { DraftStore } from "./draft_store.ts";
import { Editor } from "./editor.ts";
import { formOf } from "./form.ts";
import { InputPictures } from "./input_pictures.ts";
import { Modes } from "./modes.ts";
import { ProjectFiles } from "./project_files.ts";
import { takeGeneratedShape, takeWorldsSettings } from "./remedies.ts";
import { Revision } from "./revision.ts";
import { settingsFileOf, worldRevisedBy } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { WorldComparison } from "./world_comparison.ts";

export class Project implements AsyncDisposable {
  readonly world: CurrentWorld;
  readonly pictures: InputPictures;
  readonly comparison: WorldComparison;
  readonly drafts: DraftStore;
  remarks: readonly Remark[] = [];
  readonly modes: Modes;
  readonly #thread = new LibraryThread();
  readonly #versions: Versions = { session: crypto.randomUUID(), formVersion: 0, designVersion: 0 };
  #lastForm = "";
  #queue: Promise<unknown> = Promise.resolve();

  /** `onReplaced` is told when whatever was made of the old settings and marks has become meaningless. */
  constructor(
    readonly home: StudioFolder,
    readonly maps: MapStore,
    readonly log: Log,
    options: RunOptions,
    private readonly onReplaced: () => void,
  ) {
    this.world = new CurrentWorld(home, maps, this.#thread, log);
    this.modes = new Modes(this.#newFiles(), (world) => new Revision(this.#newFiles(world), home, maps, options));
    this.pictures = new InputPictures(home, this.#thread);
    this.comparison = new WorldComparison(home, this.modes.making.editor, this.pictures, this.world);
    this.drafts = new DraftStore(home, this.world, log);
  }

  get revising(): Revision | undefined {
    return this.modes.revising;
  }

  /** These two are those of the mode that the user is in. */
  get files(): ProjectFiles {
    return this.modes.files;
  }

  get editor(): Editor {
    return this.files.editor;
  }

  /** As of the last `form`. */
  get versions(): Readonly<Versions> {
    return this.#versions;
  }

  /** Works the form out afresh. If it has changed, that is a new version, and a new draft. */
  form(): Form {
    const { revising, world: { open } } = this;
    revising?.follow(open?.name === revising.world ? open : undefined);
    const form = formOf(this);
    const json = JSON.stringify([form, this.#versions.designVersion]);
    if (json !== this.#lastForm) {
      this.#lastForm = json;
      this.#versions.formVersion++;
      this.drafts.keep(this.modes.hasUnsavedWork ? { ...this.modes.bookmark(partOf), time: Date.now() } : undefined);
    }
    return { ...form, ...this.#versions };
  }

  /** Tells the pages of a change that was made to one of its parts directly. */
  announce(): void {
    this.form();
  }

  /** Makes a change through the editor. Only a change of design file waits for the disk. */
  async edit(change: () => void): Promise<Form> {
    const { design } = this.editor.values;
    change();
    if (this.editor.values.design !== design) await this.#queued(() => this.files.followDesign());
    return this.form();
  }

  /** Catches up with the disk, and with a change of target. */
  refresh(): Promise<Form> {
    return this.#queued(async () => {
      if (await this.files.followDesign()) this.#designReplaced();
      // A name that is half typed, and wrong, is no reason to close the world.
      if (this.editor.values.mapName && !this.editor.resolver().given.mapName) return;
      if (await this.world.follow(this.editor.world)) await this.#meetNewWorld(this.editor.world);
      if (!this.revising) await this.pictures.look(this.editor.world);
    });
  }

  load(file: string): Promise<Form> {
    return this.#queued(async () => {
      const revised = worldRevisedBy(this.home, file);
      if (revised !== undefined && this.home.hasWorld(revised)) {
        await this.world.show(revised);
        await this.#takeUp(revised);
        await (await this.modes.beginRevision(revised)).files.load(file);
      } else {
        const folder = this.home.nameOf(dirname(this.home.path(file)));
        const isRecord = isSettingsFile(basename(file)) && this.home.hasWorld(folder);
        await this.modes.making.load(file, isRecord ? folder : undefined);
        await this.modes.endRevision();
      }
      await this.#replaced();
    });
  }

  /** Opens a world of ours with the settings and the design that made it, and any other to be revised. */
  async open(name: string, { evenIfDamaged = false } = {}): Promise<void> {
    const world = this.home.nameOf(this.home.path(name));
    await this.#queued(async () => {
      await (evenIfDamaged ? this.world.follow(world) : this.world.show(world));
      await this.#takeUp(world);
      this.log.add("note", `Opened ${this.home.titleOf(world)}.`);
      await this.#replaced();
    });
    const { open, checksummed } = this.world;
    const { designVersion } = this.#versions;
    // That it has been played on shows only later, by when the user may have begun on its settings, or loaded others.
    const reviseIfUntouched = async (): Promise<void> => {
      const isAsOpened = open === this.world.open && designVersion === this.#versions.designVersion;
      if (isAsOpened && !this.modes.hasUnsavedWork) await this.#switchMode(true);
    };
    checksummed
      .then(() => open?.owner === "changed" ? this.#queued(reviseIfUntouched) : undefined)
      .catch((error) => this.log.addError(error));
  }

  setMode(isRevising: boolean): Promise<Form> {
    return this.#queued(() => this.#switchMode(isRevising));
  }

  take(from: Input<"take">["from"]): Promise<Form> {
    return this.#queued(async () => {
      if (from === "design") {
        await this.files.reloadDesign();
        return this.#designReplaced();
      }
      if (from === "settings") {
        if (this.files.file !== undefined) await this.files.load(this.files.file);
        return await this.#replaced();
      }
      if (this.revising) throw new HttpError(409, "The studio is revising a world now.");
      if (from === "shape") return await takeGeneratedShape(this);
      takeWorldsSettings(this);
      await this.#replaced();
    });
  }

  restore({ id, bookmark, checksums = {} }: Input<"restore">): Promise<Form> {
    return this.#queued(async () => {
      const draft = this.drafts.find(id) ?? bookmark;
      if (!draft) throw new HttpError(409, "That draft has been restored or discarded meanwhile.");
      // A draft is only a file, and may name any folder.
      for (const part of [draft.making, draft.revision]) if (part) this.home.path(part.world);
      this.drafts.setAside();
      await this.modes.endRevision();
      this.modes.making.editor.clockSeed = BigInt(draft.seed);
      await restorePart(this.modes.making, draft.making);
      if (draft.revision) {
        await restorePart((await this.modes.beginRevision(draft.revision.world)).files, draft.revision);
      }
      this.modes.isRevising &&= draft.isRevising;
      this.files.expect(checksums);
      this.drafts.adopt(id);
      await this.#replaced();
    });
  }

  /** Returns what is in the way, if it would take `replace` to save. */
  async save(file: string, replace: boolean): Promise<string[]> {
    let inTheWay: string[] = [];
    await this.world.checksummed;
    await this.#queued(async () => inTheWay = await this.files.save(file, replace));
    return inTheWay;
  }

  /** Shows the world that a render has made, unless the project has moved on. */
  async rendered(world: string): Promise<boolean> {
    await this.#queued(async () => {
      if (this.editor.world !== world) return;
      await this.world.show(world, { isOurs: true });
      this.comparison.acceptWorld();
      this.modes.making.afterRender();
    });
    return this.world.open?.name === world;
  }

  /** Goes on to the copy that `revision` has made, with only what has been edited since it was `done`. */
  async revised(revision: Revision, copy: string, done: Edits): Promise<Revision | undefined> {
    let next: Revision | undefined;
    await this.#queued(async () => {
      if (this.revising !== revision) return;
      await this.world.show(copy);
      next = await this.modes.beginRevision(copy);
      const { values, marks, designSize } = revision.editor;
      next.editor.change({ ...changesBetween(done.values, values), design: null });
      next.editor.designSize = designSize;
      next.editor.draw(marks.filter((mark) => !done.marks.some((one) => isSameMark(one, mark))));
      await this.#replaced();
    });
    return next;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#queue;
    await this.modes.revision?.[Symbol.asyncDispose]();
    await this.drafts[Symbol.asyncDispose]();
    for (const part of [this.world, this.#thread]) part[Symbol.dispose]();
  }

  /** One thing at a time, since each reads the disk in several goes. */
  #queued(work: () => Promise<unknown>): Promise<Form> {
    const done = this.#queue.then(work).then(() => this.form());
    this.#queue = done.catch(() => {});
    return done;
  }

  #newFiles(revises?: string): ProjectFiles {
    const editor = new Editor(this.home, () => this.#versions.designVersion++, revises);
    return new ProjectFiles(this.home, editor, this.world, this.log);
  }

  async #switchMode(isRevising: boolean): Promise<void> {
    if (isRevising === this.modes.isRevising) return;
    const open = this.world.open?.name;
    const last = this.modes.revision;
    const isResumed = last && (last.files.unsaved || open === undefined || open === last.world);
    if (!isRevising || isResumed) this.modes.isRevising = isRevising;
    else if (open !== undefined) await this.modes.beginRevision(open);
    else throw new InputError("There is no world to revise yet: render or open one.");
    last?.forgetAccount();
    await this.#replaced();
  }

  /** Takes the settings of a world, which is open unless it is damaged, and the mode that suits it. */
  async #takeUp(world: string): Promise<void> {
    const { home, modes } = this;
    const { rendered, size } = this.world.open ?? {};
    const file = rendered?.file ?? settingsFileOf(home, world);
    const isOurs = this.world.ownerOf(world) === "ours";
    if (file !== undefined) await modes.making.load(file, world);
    else if (isOurs) this.#begin(world, size);
    await (isOurs ? modes.endRevision() : modes.beginRevision(world));
  }

  #begin(world: string, size?: number): void {
    const { editor } = this.modes.making;
    const mapName = basename(this.home.titleOf(world));
    const isName = "value" in readValue(SETTING_SPECS.mapName, mapName);
    this.modes.making.begin({ ...editor.firstValues, ...size && { mapSize: String(size) }, ...isName && { mapName } });
    editor.pin(world);
  }

  /** For a world that a terminal has rendered, or that has been copied in. The marks on it must be its own. */
  async #meetNewWorld(world: string): Promise<void> {
    const { files, home } = this;
    const news = `${home.titleOf(world)} was written from outside the studio, and the map now shows it`;
    const isItsOwn = async (): Promise<boolean> => {
      await this.pictures.look(world);
      return this.comparison.changes?.length === 0;
    };
    if (this.revising || await isItsOwn()) {
      this.modes.making.afterRender();
      this.log.add("note", `${news}.`);
    } else {
      const draft = this.modes.hasUnsavedWork ? " Your unsaved work is kept as a draft." : "";
      this.drafts.setAside();
      // The user may have edited the project's files for this very render.
      if (files.file && home.has(files.file)) await files.load(files.file, world);
      else files.begin();
      if (!await isItsOwn()) await this.#takeUp(world);
      this.log.add("note", `${news}, with its own settings and marks.${draft}`);
    }
    await this.#replaced();
  }

  async #replaced(): Promise<void> {
    await this.world.follow(this.editor.world);
    // The page's marks are now another list, even if nothing has been drawn.
    this.#versions.designVersion++;
    this.remarks = [];
    this.pictures.forget();
    this.#designReplaced();
    if (this.world.open) this.maps.show("world");
  }

  #designReplaced(): void {
    this.maps.hide("sketch");
    this.maps.hide("quick");
    this.onReplaced();
  }
}
