// The project's two files, the settings and the design: loading them, saving them, and what has changed on which side.
import { DESIGN_FILE, isSettingsFile } from "../../api/folder_state.ts";
import { basename, dirname, join } from "../../base/deps.ts";
import { createAll } from "../../base/drafts.ts";
import { InputError } from "../../base/errors.ts";
import { exists, inputFileSize, stampOf } from "../../base/files.ts";
import { list, quote } from "../../base/text.ts";
import type { Mark } from "../../design/marks.ts";
import { designOf } from "../../design/units.ts";
import { MAX_SETTINGS_BYTES } from "../../settings/file.ts";
import { NO_DESIGN } from "../../settings/table.ts";
import { areSameMarks, changesBetween, isEmpty } from "../changes.ts";
import type { Log } from "../log.ts";
import type { Difference, Values } from "../protocol.ts";
import type { CurrentWorld } from "./current_world.ts";
import { designBytes, freePath, readMarks } from "./design_files.ts";
import { type Editor, mapNameOf } from "./editor.ts";
import { newSettings, patchedSettings, readValues } from "./settings_files.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { TrackedFile } from "./tracked_file.ts";

const EXTENSION = ".properties";

export class ProjectFiles {
  #settings?: TrackedFile;
  #design?: TrackedFile;
  #saved: { values: Values; marks: readonly Mark[] };
  /** A design that could not be read, as it was then. */
  #unreadable?: { name: string; stamp: string; problem: string };

  constructor(
    private readonly home: StudioFolder,
    readonly editor: Editor,
    private readonly world: CurrentWorld,
    private readonly log: Log,
  ) {
    this.#saved = { values: editor.values, marks: editor.marks };
  }

  get savedValues(): Values {
    return this.#saved.values;
  }

  get file(): string | undefined {
    return this.#settings?.name;
  }

  get unsaved(): boolean {
    return this.#hasNewMarks || !isEmpty(changesBetween(this.#saved.values, this.editor.values));
  }

  /** The file that holds the very marks that are being edited, if one does. */
  get savedDesign(): string | undefined {
    return this.#hasNewMarks || this.#design?.isChanged ? undefined : this.#design?.name;
  }

  get checksums(): Record<string, string> {
    return Object.fromEntries(this.#tracked.map(({ name, checksum }) => [name, checksum]));
  }

  get designProblem(): string | undefined {
    return this.#unreadable?.problem;
  }

  get differences(): Difference[] {
    const found: Difference[] = [];
    for (const [take, tracked] of [["settings", this.#settings], ["design", this.#design]] as const) {
      // A change to a world's record is a change of world, which is told as that.
      if (!tracked?.isChanged || this.#isRecord(take)) continue;
      const remedy = { label: `Load ${tracked.name} again`, take };
      if (exists(tracked.path)) found.push({ kind: "warning", text: `${tracked.name} has changed on disk.`, remedy });
      else found.push({ kind: "warning", text: `${tracked.name} is no longer there. Save writes it again.` });
    }
    const other = this.#otherDesign;
    if (other && this.#hasNewMarks) {
      const text = `The map shows your unsaved marks, and not those of ${other}.`;
      found.push({ kind: "warning", text, remedy: { label: `Load ${other}`, take: "design" } });
    }
    return found;
  }

  /** Begins a project that has no files. */
  begin(values: Values = this.editor.firstValues): void {
    this.editor.unpin();
    this.editor.edit(values);
    this.editor.designSize = undefined;
    this.editor.draw([]);
    this.#saved = { values, marks: this.editor.marks };
    this.#settings = this.#design = this.#unreadable = undefined;
  }

  /** `world` is the folder that the settings belong to, where their mapName would name another. */
  async load(file: string, world?: string): Promise<void> {
    const { home, editor } = this;
    const { values, warnings } = readValues(home, file);
    const { design, ...others } = values;
    // A world's copy of its design is part of its record, and not a place to save to.
    this.begin(isSettingsFile(basename(file)) || design === NO_DESIGN ? others : values);
    this.#settings = new TrackedFile(home.nameOf(home.path(file)), home.path(file));
    const mapName = mapNameOf(editor.resolver().given);
    const elsewhere = !home.hasWorld(editor.world) && home.hasWorld(mapName) ? mapName : undefined;
    if (world ?? elsewhere) editor.pin(world ?? elsewhere!);
    this.log.add("note", `Loaded ${file}.`);
    for (const warning of warnings) this.log.add("warning", warning);

    const worldsOwn = home.nameOf(join(home.root, editor.world, DESIGN_FILE));
    const name = design || worldsOwn;
    if (home.has(name) && (design || this.#isWanted(name))) await this.#loadDesign(name);
  }

  /** For edits that were made to the files as they once were: Save must not replace a later version unasked. */
  expect(checksums: Record<string, string>): void {
    for (const file of this.#tracked) file.expect(checksums[file.name]);
  }

  /** Drops the marks that are being edited for those on disk. */
  async reloadDesign(): Promise<void> {
    const name = this.#otherDesign ?? this.#design?.name;
    if (name !== undefined) await this.#loadDesign(name);
  }

  /** Reads a design that the settings have come to name, or one that has been mended, unless marks would be lost. */
  async followDesign(): Promise<boolean> {
    const failed = this.#unreadable;
    const name = this.#otherDesign ?? failed?.name;
    const isThere = name !== undefined && this.home.has(name);
    const isStillBroken = isThere && failed?.name === name && failed.stamp === stampOf(this.home.path(name));
    if (isStillBroken && this.#isWanted(name)) return false;
    this.#unreadable = undefined;
    if (!isThere || this.#hasNewMarks || !this.#isWanted(name)) return false;
    await this.#loadDesign(name);
    return this.designProblem === undefined;
  }

  /** A render keeps a copy of its design, which may replace the copy that the marks came from. */
  afterRender(): void {
    if (this.#design?.isChanged && !this.editor.values.design) this.#design = undefined;
  }

  /** Returns what is in the way, having saved nothing, unless it may `replace` that. Such a file is kept as a backup. */
  async save(name: string, replace: boolean): Promise<string[]> {
    const { home, editor } = this;
    const path = this.#pathToSave(name);
    const { values, marks, revises } = editor;
    const { given, input } = editor.request();
    const design = input.design ? this.#designToSave(path, given.design) : undefined;
    const isDesignSaved = design !== undefined && this.savedDesign === home.nameOf(design);
    const paths = design === undefined || isDesignSaved ? [path] : [design, path];
    for (const path of paths) this.world.checkWritable(home.nameOf(path));

    const tracked = (path: string): TrackedFile | undefined => this.#tracked.find((file) => file.path === path);
    const unread = paths.filter((path) => exists(path) && (tracked(path)?.isChanged ?? true));
    if (unread.length > 0 && !replace) {
      return unread.map((path) =>
        `${home.nameOf(path)} ${tracked(path) ? "has changed on disk since it was read" : "is there already"}.`
      );
    }

    const old = this.#oldBytes(path);
    // A file of the user's that has its seed from its name is left so.
    const { heightSeed } = old || revises !== undefined ? given : editor.request().settings;
    const wanted = { ...given, ...design && { design }, ...heightSeed && { heightSeed } };
    const settings = old
      ? patchedSettings(wanted, path, old)
      : newSettings(wanted, path, revises && home.path(revises));
    const contents = new Map([[path, settings]]);
    if (design !== undefined && !isDesignSaved) {
      contents.set(design, designBytes(designOf(marks, editor.designSize), this.#design?.bytes));
    }
    for (const path of unread) this.log.add("note", `Kept the old file as ${home.nameOf(backUp(path))}.`);
    await createAll(paths, (draftOf) => {
      for (const [path, bytes] of contents) Deno.writeFileSync(draftOf(path), bytes);
    }, { replace: true });

    const written = (path: string): TrackedFile => new TrackedFile(home.nameOf(path), path, contents.get(path));
    const named = {
      ...design && { design: design === given.design ? values.design : home.nameOf(design) },
      ...heightSeed && !Number(values.heightSeed) && { heightSeed: String(heightSeed) },
    };
    this.#settings = written(path);
    if (!isDesignSaved) this.#design = design === undefined ? undefined : written(design);
    this.#saved = { values: { ...values, ...named }, marks };
    this.#unreadable = undefined;
    editor.change(named);
    this.log.add("note", `Saved ${list(paths.map((path) => home.nameOf(path)), "and")}.`);
    return [];
  }

  /** Throws an InputError unless Load would find it again. */
  #pathToSave(name: string): string {
    if (name.trim() === "") throw new InputError("the file needs a name");
    const path = this.home.path(name.endsWith(EXTENSION) ? name : name + EXTENSION);
    if (isSettingsFile(basename(path))) {
      throw new InputError(`${basename(path)} is a world's record of its settings: choose another name`);
    }
    if (this.home.wouldList(this.home.nameOf(path))) return path;
    const place = this.home.isWorld ? "in the studio's folder itself" : "at most one folder down";
    throw new InputError(`Load would not find ${quote(name)}: keep it ${place}, and start no name with a dot`);
  }

  /** Where the marks go, if the settings go to `path` and have `named` a design. */
  #designToSave(path: string, named?: string): string {
    // Saving under another name leaves the first file as it is, and so must leave the design that it names.
    const isInherited = named === this.#design?.path && this.editor.values.design === this.#saved.values.design;
    const isCopy = Boolean(named) && isInherited && path !== this.#settings?.path;
    if (named && !isCopy) return named;
    const isFirst = !isCopy && this.editor.revises === undefined;
    return freePath(dirname(path), isFirst ? DESIGN_FILE : `${basename(path, EXTENSION)}.json`);
  }

  get #tracked(): TrackedFile[] {
    return [this.#settings, this.#design].filter((file) => file !== undefined);
  }

  get #hasNewMarks(): boolean {
    return !areSameMarks(this.#saved.marks, this.editor.marks);
  }

  /** A design that the settings name, and that is not the one which the marks came from. */
  get #otherDesign(): string | undefined {
    const { design } = this.editor.resolver().given;
    return design && design !== this.#design?.path && exists(design) ? this.home.nameOf(design) : undefined;
  }

  /** A design that is not named is read only if it is the world's own, and never as changes to that world. */
  #isWanted(name: string): boolean {
    const { design } = this.editor.resolver().given;
    return design
      ? design === this.home.path(name)
      : this.editor.revises === undefined && dirname(name) === this.editor.world;
  }

  #isRecord(part: "settings" | "design"): boolean {
    return isSettingsFile(basename(this.file ?? "")) && (part === "settings" || !this.editor.values.design);
  }

  async #loadDesign(name: string): Promise<void> {
    const path = this.home.path(name);
    try {
      const { marks, size, bytes } = await readMarks(path);
      this.editor.designSize = size;
      this.editor.draw(marks);
      this.#saved.marks = marks;
      this.#design = new TrackedFile(name, path, bytes);
      this.#unreadable = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#unreadable = { name, stamp: stampOf(path), problem: error.message };
    }
  }

  /** What a save starts from. Under a new name it is the file that was loaded, whose comments so come along. */
  #oldBytes(path: string): Uint8Array | undefined {
    // The comment that names a world must be this revision's.
    if (this.editor.revises !== undefined && path !== this.#settings?.path) return undefined;
    if (!exists(path)) return this.#isRecord("settings") ? undefined : this.#settings?.bytes;
    return inputFileSize(path) <= MAX_SETTINGS_BYTES ? Deno.readFileSync(path) : undefined;
  }
}

function backUp(path: string): string {
  let backup = `${path}.bak`;
  for (let n = 2; exists(backup); n++) backup = `${path}.${n}.bak`;
  Deno.copyFileSync(path, backup);
  return backup;
}
