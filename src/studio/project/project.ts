// The one open project: the settings, the design, the input pictures, and the world in the folder that they render into.
import { isSettingsFile, SETTINGS_FILE } from "../../api/folder_state.ts";
import { LibraryThread } from "../../api/threads.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { readValue } from "../../base/values.ts";
import type { Mark } from "../../design/marks.ts";
import { SETTING_SPECS } from "../../settings/table.ts";
import { withChanges } from "../changes.ts";
import type { Log } from "../log.ts";
import type { MapStore } from "../maps/store.ts";
import type { Form, Values, Versions } from "../protocol.ts";
import { CurrentWorld } from "./current_world.ts";
import { Editor, FIRST_VALUES } from "./editor.ts";
import { formOf } from "./form.ts";
import { InputPictures } from "./input_pictures.ts";
import { ProjectFiles } from "./project_files.ts";
import { marksBeyond, ONCE_ONLY } from "./revision.ts";
import { readValues } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { WorldComparison } from "./world_comparison.ts";

export class Project implements AsyncDisposable {
  readonly editor: Editor;
  readonly world: CurrentWorld;
  readonly files: ProjectFiles;
  readonly pictures: InputPictures;
  readonly comparison: WorldComparison;
  readonly #thread = new LibraryThread();
  readonly #session = crypto.randomUUID();
  #last = { json: "", version: 0 };
  #queue: Promise<unknown> = Promise.resolve();

  /** `onReplaced` is told when whatever was made of the old settings and marks has become meaningless. */
  constructor(
    readonly home: StudioFolder,
    readonly maps: MapStore,
    readonly log: Log,
    private readonly onReplaced: () => void,
  ) {
    this.editor = new Editor(home);
    this.world = new CurrentWorld(home, maps, this.#thread, log);
    this.files = new ProjectFiles(home, this.editor, log);
    this.pictures = new InputPictures(home, this.#thread);
    this.comparison = new WorldComparison(home, this.editor, this.pictures, this.world);
  }

  /** As of the last `form`. */
  get versions(): Versions {
    return { session: this.#session, formVersion: this.#last.version, designVersion: this.editor.designVersion };
  }

  /** Works the form out afresh, and counts a new version if it has changed. */
  form(): Form {
    const form = formOf(this);
    const json = JSON.stringify([form, this.editor.designVersion]);
    if (json !== this.#last.json) this.#last = { json, version: this.#last.version + 1 };
    return { ...form, ...this.versions };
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
      await this.world.follow(this.editor.world);
      await this.pictures.look(this.editor.world);
    });
  }

  load(file: string): Promise<Form> {
    return this.#queued(async () => {
      const folder = this.home.nameOf(dirname(this.home.path(file)));
      const isRecord = isSettingsFile(basename(file)) && this.home.hasWorld(folder);
      await this.files.load(file, isRecord ? folder : undefined);
      await this.world.follow(this.editor.world);
      this.#replaced();
    });
  }

  /** Opens a world with the settings and the design that made it, or with none if they are not known. */
  async open(name: string, { evenIfDamaged = false } = {}): Promise<void> {
    const world = this.home.nameOf(this.home.path(name));
    await this.#queued(async () => {
      await (evenIfDamaged ? this.world.follow(world) : this.world.show(world));
      const { rendered, size } = this.world.open ?? {};
      const file = rendered?.file ?? this.home.nameOf(join(this.home.root, world, SETTINGS_FILE));
      if (this.home.has(file)) await this.files.load(file, world);
      else this.#begin(world, { ...FIRST_VALUES, ...size && { mapSize: String(size) } });
      this.log.add("note", `Opened ${this.home.titleOf(world)}.`);
      this.#replaced();
    });
  }

  take(from: "design" | "world"): Promise<Form> {
    return this.#queued(async () => {
      if (from === "design") {
        await this.files.reloadDesign();
        return this.#designReplaced();
      }
      const { name, rendered } = this.world.open ?? {};
      if (!name || !rendered) throw new InputError("the world's settings are not known");
      // As edits, so that Save puts them in the project's own files.
      const { design = null } = this.editor.values;
      this.editor.edit(withChanges(readValues(this.home, rendered.file).values, { design }));
      this.editor.draw(rendered.marks);
      this.editor.pin(name);
      this.#replaced();
    });
  }

  /** Returns what is in the way, if it would take `replace` to save. */
  async save(file: string, replace: boolean): Promise<string[]> {
    let inTheWay: string[] = [];
    await this.#queued(async () => inTheWay = await this.files.save(file, replace));
    return inTheWay;
  }

  /** Shows the world that a render has made, unless the project has moved on. */
  async rendered(world: string): Promise<boolean> {
    await this.#queued(async () => {
      if (this.editor.world !== world) return;
      await this.world.show(world, { isOurs: true });
      this.comparison.acceptWorld();
      this.files.afterRender();
    });
    return this.world.open?.name === world;
  }

  /** Goes on to the copy that was made of `world`, with only those marks that were drawn since. */
  async revised(world: string, copy: string, done: readonly Mark[]): Promise<void> {
    await this.#queued(async () => {
      if (this.editor.world !== world) return;
      await this.world.show(copy);
      const { values, marks, designSize } = this.editor;
      const resets = Object.fromEntries([...ONCE_ONLY, "design"].map((name) => [name, null]));
      this.#begin(copy, withChanges(values, resets));
      this.editor.designSize = designSize;
      this.editor.draw(marksBeyond(marks, done));
      this.#replaced();
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#queue;
    for (const part of [this.world, this.#thread]) part[Symbol.dispose]();
  }

  /** One thing at a time, since each reads the disk in several goes. */
  #queued(work: () => Promise<unknown>): Promise<Form> {
    const done = this.#queue.then(work).then(() => this.form());
    this.#queue = done.catch(() => {});
    return done;
  }

  #begin(world: string, values: Values): void {
    const mapName = basename(this.home.titleOf(world));
    const isName = "value" in readValue(SETTING_SPECS.mapName, mapName);
    this.files.begin({ ...values, ...isName && { mapName } });
    this.editor.pin(world);
  }

  #replaced(): void {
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
