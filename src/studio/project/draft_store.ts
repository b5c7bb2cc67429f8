// Keeps unsaved work on disk as it is done. Each studio has a file of its own, so no draft ever replaces another.
import { dirname } from "../../base/deps.ts";
import { createFile } from "../../base/drafts.ts";
import { messageOf } from "../../base/errors.ts";
import { namesIn, remove, removeEmptyFolders } from "../../base/files.ts";
import type { Log } from "../log.ts";
import type { DraftOffer } from "../protocol.ts";
import type { CurrentWorld } from "./current_world.ts";
import { type Draft, formatDraft, readDraft } from "./draft.ts";
import type { StudioFolder } from "./studio_folder.ts";

const FOLDER = ".terrane-drafts";
const FILE = /^([\w-]+)\.json$/;

const nameOf = (id: string): string => `${FOLDER}/${id}.json`;

export class DraftStore implements AsyncDisposable {
  /** That of the work in hand. */
  id: string = crypto.randomUUID();
  /** Why the last draft could not be written. */
  problem?: string;
  /** The ids that the drafts had which have been restored. */
  readonly restored: string[] = [];
  #current?: Draft;
  /** Those of earlier studios, and those that were set aside. */
  readonly #others = new Map<string, Draft>();
  /** What each file has yet to become. Undefined removes it. */
  readonly #waiting = new Map<string, Draft | undefined>();
  #writing?: Promise<void>;

  constructor(private readonly home: StudioFolder, private readonly world: CurrentWorld, log: Log) {
    const ids = home.holds(FOLDER) ? namesIn(home.path(FOLDER)).flatMap((name) => FILE.exec(name)?.[1] ?? []) : [];
    for (const id of ids) {
      try {
        this.#others.set(id, readDraft(home.path(nameOf(id))));
      } catch (error) {
        log.add("warning", `The draft ${nameOf(id)} cannot be read, and is left as it is: ${messageOf(error)}`);
      }
    }
  }

  /** The newest first. */
  get offers(): DraftOffer[] {
    return [...this.#others].map(([id, { time, isRevising, making, revision }]) => {
      const { world, edits } = isRevising && revision || making;
      return { id, time, world, isRevising, marks: edits?.marks.length ?? 0 };
    }).sort((a, b) => b.time - a.time);
  }

  find(id: string): Draft | undefined {
    return this.#others.get(id);
  }

  /** Undefined if nothing is unsaved. It returns at once, so that no stroke waits for the disk. */
  keep(draft: Draft | undefined): void {
    if (draft || this.#current) this.#schedule(this.id, draft);
    this.#current = draft;
  }

  /** Puts the work in hand on offer, before something else takes its place. */
  setAside(): void {
    if (this.#current) this.#others.set(this.id, this.#current);
    this.#current = undefined;
    this.id = crypto.randomUUID();
  }

  /** Takes a restored draft for the work in hand. It gets a new file, as the studio that wrote it may still be running. */
  adopt(id: string): void {
    this.keep(this.#others.get(id));
    this.discard(id);
    this.restored.push(id);
  }

  discard(id: string): void {
    if (this.#others.delete(id)) this.#schedule(id, undefined);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // Another studio in this folder may have been told to discard it.
    if (this.#current && !this.home.has(nameOf(this.id))) this.keep(this.#current);
    await this.#writing;
  }

  #schedule(id: string, draft: Draft | undefined): void {
    this.#waiting.set(id, draft);
    this.#writing ??= this.#writeAll();
  }

  async #writeAll(): Promise<void> {
    // The page gets its answer first.
    await new Promise((resolve) => setTimeout(resolve));
    if (this.home.isWorld) await this.world.checksummed;
    let problem: string | undefined;
    for (const [id, draft] of this.#waiting) {
      this.#waiting.delete(id);
      // An old file stays if the one that was to take its place could not be written.
      if (draft || !problem) problem = await this.#write(nameOf(id), draft).then(() => undefined, messageOf);
    }
    this.problem = problem;
    this.#writing = undefined;
  }

  async #write(name: string, draft: Draft | undefined): Promise<void> {
    const path = this.home.path(name);
    if (draft) {
      this.world.checkWritable(name);
      return await createFile(path, (put) => put(formatDraft(draft)), { replace: true });
    }
    remove(path);
    removeEmptyFolders(dirname(path));
  }
}
