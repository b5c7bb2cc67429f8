// The world in the project's folder: keeping its map fresh, knowing what it was made with, and its report.
import { isArriving, type Owner, ownerOf, worldIdentity } from "../../api/folder_state.ts";
import type { RunOptions } from "../../api/running.ts";
import type { Scene } from "../../api/scene.ts";
import { callOnNewThread, type LibraryThread } from "../../api/threads.ts";
import { dirname, join } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import type { Settings } from "../../settings/table.ts";
import { notWritten } from "../errors.ts";
import { Latest } from "../latest.ts";
import type { Log } from "../log.ts";
import type { MapStore } from "../maps/store.ts";
import type { Inspection, Mark } from "../protocol.ts";
import { readMarks } from "./design_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

export interface OpenWorld {
  name: string;
  /** The id of its map. */
  map: string;
  size: number;
  scene: Scene;
  /** What it was rendered with, if that is known. */
  rendered?: { file: string; settings: Settings; marks: readonly Mark[] };
  /** "ours" may turn to "changed" a while after opening. */
  owner: Owner;
}

export class CurrentWorld implements Disposable {
  open?: OpenWorld;
  /** The name of the world that was open until its files went. */
  lost?: string;
  /** Resolves once the owner is sure. */
  checksummed: Promise<unknown> = Promise.resolve();
  readonly #reporting = new Latest();
  #report?: Promise<Inspection | undefined>;
  /** What was last tried, whether or not it could be opened. */
  #seen?: { name: string; identity?: string };

  constructor(
    private readonly home: StudioFolder,
    private readonly maps: MapStore,
    private readonly thread: LibraryThread,
    private readonly log: Log,
  ) {}

  /** If it cannot be opened, the one before stays. `isOurs` spares a checksum of a world that was just rendered. */
  async show(name: string, { isOurs = false } = {}): Promise<void> {
    const folder = this.home.worldPath(name);
    const identity = worldIdentity(folder);
    const { scene, settings, settingsFile } = await this.thread.call("openScene", folder, {});
    const rendered = settingsFile === undefined
      ? undefined
      : { file: this.home.nameOf(settingsFile), settings, marks: await this.#marksIn(settings.design) };
    const { id: map, size } = this.maps.put("world", this.home.titleOf(name), scene);
    const world = { name, map, size, scene, rendered, owner: ownerOf(folder) ?? "other" };
    this.#replace(world, { name, identity });
    if (world.owner !== "ours" || isOurs) return;
    // Not waited for, because it reads the whole surface. A render makes the same test for itself.
    this.checksummed = this.thread.call("isUnplayed", folder, {}).then(
      (isUnplayed) => isUnplayed || (world.owner = "changed"),
      () => {},
    );
  }

  /** Shows whatever world the folder has now, or none. Returns whether another has come there since the last look. */
  async follow(name: string): Promise<boolean> {
    const folder = join(this.home.root, name);
    const identity = this.home.holds(name) ? worldIdentity(folder) : undefined;
    const wasOpen = this.open?.name === name;
    const wasSeen = name === this.#seen?.name;
    if (wasOpen) this.open!.owner = this.ownerOf(name) ?? this.open!.owner;
    if (wasSeen && (identity === this.#seen!.identity || isArriving(folder))) return false;
    try {
      if (identity) await this.show(name);
      else this.#replace(undefined, { name });
      if (wasOpen && !identity) this.lost = name;
    } catch (error) {
      // The project stays, since its settings are no worse for that.
      this.#replace(undefined, { name, identity });
      this.log.addError(error);
    }
    return wasSeen && this.open !== undefined;
  }

  /** Undefined if the folder has no world. Only the open one is known to have been changed. */
  ownerOf(name: string): Owner | undefined {
    const owner = this.home.holds(name) ? ownerOf(this.home.path(name)) : undefined;
    return owner === "ours" && this.open?.name === name && this.open.owner === "changed" ? "changed" : owner;
  }

  /** Throws an InputError if a name is that of a world that is not ours, or of anything in one. */
  checkWritable(name: string): void {
    const { home } = this;
    const target = home.nameOf(home.path(name));
    for (let folder = target;; folder = dirname(folder)) {
      const owner = folder === target || home.hasWorld(folder) ? this.ownerOf(folder) : undefined;
      if (owner && owner !== "ours") throw new InputError(notWritten(home.titleOf(folder), owner));
      if (folder === ".") return;
    }
  }

  /** It reads every tile, so it is made only when asked for, and once. Null if that map has been replaced. */
  async report(map: string, options: RunOptions): Promise<Inspection | null> {
    if (this.open?.map !== map) return null;
    const folder = this.home.worldPath(this.open.name);
    this.#report ??= this.#reporting.run((signal) => callOnNewThread("inspect", folder, { ...options, signal }));
    try {
      return await this.#report ?? null;
    } catch (error) {
      this.#report = undefined;
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.#reporting.stop();
  }

  #replace(world: OpenWorld | undefined, seen: { name: string; identity?: string }): void {
    this.#reporting.stop();
    this.#report = this.lost = undefined;
    this.open = world;
    if (!world) this.maps.hide("world");
    this.#seen = seen;
  }

  /** None if the design cannot be read, since a world's settings are worth knowing without it. */
  async #marksIn(design: string): Promise<Mark[]> {
    if (!design || !this.home.holds(this.home.nameOf(design))) return [];
    return await readMarks(design).then(({ marks }) => marks, () => []);
  }
}
