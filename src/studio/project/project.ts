// The one open project: the settings, the design, the input pictures, and the world in the folder that they render into.
import { basename, dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { exists } from "../../base/files.ts";
import { readValue } from "../../base/values.ts";
import { Thread } from "../../compute/thread.ts";
import type { Mark } from "../../design/marks.ts";
import { isSettingsFile, SETTINGS_FILE } from "../../folder/layout.ts";
import { SETTING_SPECS } from "../../settings/table.ts";
import { Assessor } from "./assessor.ts";
import type { Atlas } from "../maps/atlas.ts";
import { CurrentWorld } from "./current_world.ts";
import { Editor, FIRST_VALUES } from "./editor.ts";
import { InputPictures } from "./input_pictures.ts";
import type { Log } from "../jobs/log.ts";
import { withChanges } from "../changes.ts";
import { ProjectFiles } from "./project_files.ts";
import type { Form, Values, Versions } from "../protocol.ts";
import { marksBeyond, ONCE_ONLY } from "./revision.ts";
import { readValues } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

export class Project implements AsyncDisposable {
  readonly editor: Editor;
  readonly world: CurrentWorld;
  readonly assessor: Assessor;
  readonly #files: ProjectFiles;
  readonly #pictures: InputPictures;
  /** Kept warm for the small tasks, which take less time than starting a thread does. */
  readonly #assistant = new Thread();
  readonly #session = crypto.randomUUID();
  #last = { json: "", version: 0 };
  #turn: Promise<unknown> = Promise.resolve();

  /** `onReplaced` is told when the maps of the old settings and marks have become meaningless. */
  constructor(
    private readonly home: StudioFolder,
    atlas: Atlas,
    private readonly log: Log,
    private readonly onReplaced: (part: "project" | "design") => void,
  ) {
    this.editor = new Editor(home);
    this.world = new CurrentWorld(home, atlas, this.#assistant, log);
    this.#files = new ProjectFiles(home, this.editor, log);
    this.#pictures = new InputPictures(home, this.#assistant);
    this.assessor = new Assessor(home, this.editor, this.#files, this.#pictures, this.world);
  }

  /** As of the last `form`. */
  get versions(): Versions {
    return { session: this.#session, formVersion: this.#last.version, designVersion: this.editor.designVersion };
  }

  /** Works the form out afresh, and counts a new version if it has changed. */
  form(): Form {
    const form = this.assessor.form();
    const json = JSON.stringify([form, this.editor.designVersion]);
    if (json !== this.#last.json) this.#last = { json, version: this.#last.version + 1 };
    return { ...form, ...this.versions };
  }

  /** Makes a change through the editor. Only a change of design file waits for the disk. */
  async edit(change: () => void): Promise<Form> {
    const { design } = this.editor.values;
    change();
    if (this.editor.values.design !== design) await this.#inTurn(() => this.#files.followDesign());
    return this.form();
  }

  /** Catches up with the disk, and with a change of target. */
  refresh(): Promise<Form> {
    return this.#inTurn(async () => {
      if (await this.#files.followDesign()) this.onReplaced("design");
      // A name that is half typed, and wrong, is no reason to close the world.
      if (this.editor.values.mapName && !this.editor.resolver().given.mapName) return;
      await this.world.follow(this.editor.world);
      await this.#pictures.look(this.editor.world);
    });
  }

  load(file: string): Promise<Form> {
    return this.#inTurn(async () => {
      const folder = this.home.nameOf(dirname(this.home.path(file)));
      const isRecord = isSettingsFile(basename(file)) && this.home.hasWorld(folder);
      await this.#files.load(file, isRecord ? folder : undefined);
      await this.world.follow(this.editor.world);
      this.#replaced();
    });
  }

  /** Opens a world with the settings and the design that made it, or with none if they are not known. */
  async open(name: string, { evenIfDamaged = false } = {}): Promise<void> {
    const world = this.home.nameOf(this.home.path(name));
    await this.#inTurn(async () => {
      await (evenIfDamaged ? this.world.follow(world) : this.world.show(world));
      const { recipe, size } = this.world.open ?? {};
      const file = recipe?.file ?? this.home.nameOf(join(this.home.root, world, SETTINGS_FILE));
      if (this.home.holds(file) && exists(this.home.path(file))) await this.#files.load(file, world);
      else this.#begin(world, { ...FIRST_VALUES, ...size && { mapSize: String(size) } });
      this.log.add("note", `Opened ${this.home.titleOf(world)}.`);
      this.#replaced();
    });
  }

  take(from: "design" | "world"): Promise<Form> {
    return this.#inTurn(async () => {
      if (from === "design") {
        await this.#files.reloadDesign();
        return this.onReplaced("design");
      }
      const { name, recipe } = this.world.open ?? {};
      if (!name || !recipe) throw new InputError("the world's settings are not known");
      // As edits, so that Save puts them in the project's own files.
      const { design = null } = this.editor.values;
      this.editor.edit(withChanges(readValues(this.home, recipe.file).values, { design }));
      this.editor.draw(recipe.marks);
      this.editor.pin(name);
      this.#replaced();
    });
  }

  /** Returns what is in the way, if it would take `replace` to save. */
  async save(file: string, replace: boolean, values?: Values): Promise<string[]> {
    let inTheWay: string[] = [];
    await this.#inTurn(async () => inTheWay = await this.#files.save(file, replace, values));
    return inTheWay;
  }

  /** Shows the world that a render has made, unless the project has moved on. */
  async rendered(world: string): Promise<boolean> {
    await this.#inTurn(async () => {
      if (this.editor.world !== world) return;
      await this.world.show(world, { isOurs: true });
      this.assessor.acceptWorld();
      this.#files.afterRender();
    });
    return this.world.open?.name === world;
  }

  /** Goes on to the copy that was made of `world`, with only those marks that were drawn since. */
  async revised(world: string, copy: string, done: readonly Mark[]): Promise<void> {
    await this.#inTurn(async () => {
      if (this.editor.world !== world) return;
      await this.world.show(copy);
      const { values, marks } = this.editor;
      const spent = Object.fromEntries([...ONCE_ONLY, "design"].map((name) => [name, null]));
      this.#begin(copy, withChanges(values, spent));
      this.editor.draw(marksBeyond(marks, done));
      this.#replaced();
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#turn;
    for (const part of [this.world, this.#assistant]) part[Symbol.dispose]();
  }

  /** One thing at a time, since each reads the disk in several goes. */
  #inTurn(work: () => Promise<unknown>): Promise<Form> {
    const done = this.#turn.then(work).then(() => this.form());
    this.#turn = done.catch(() => {});
    return done;
  }

  #begin(world: string, values: Values): void {
    const mapName = basename(this.home.titleOf(world));
    const isName = "value" in readValue(SETTING_SPECS.mapName, mapName);
    this.#files.begin({ ...values, ...isName && { mapName } });
    this.editor.pin(world);
  }

  #replaced(): void {
    this.#pictures.forget();
    this.onReplaced("project");
  }
}
