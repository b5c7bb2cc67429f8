// The world in the project's folder: keeping its map fresh, knowing what it was made with, and its report.
import { hasRecord, isHalfSwapped, isServerWorld, worldIdentity } from "../../api/folder_state.ts";
import type { RunOptions } from "../../api/running.ts";
import { callOnNewThread, type LibraryThread } from "../../api/threads.ts";
import { join } from "../../base/deps.ts";
import type { Settings } from "../../settings/table.ts";
import { Latest } from "../latest.ts";
import type { Log } from "../log.ts";
import type { MapStore } from "../maps/store.ts";
import type { Inspection, Mark } from "../protocol.ts";
import { readMarks } from "./project_files.ts";
import type { StudioFolder } from "./studio_folder.ts";

export interface OpenWorld {
  name: string;
  /** The id of its map. */
  map: string;
  size: number;
  /** What it was rendered with, if that is known. */
  rendered?: { file: string; settings: Settings; marks: readonly Mark[] };
  /** Whether it is a server's, another program's, or changed since its render. It may turn true a while after opening. */
  isForeign: boolean;
}

export class CurrentWorld implements Disposable {
  open?: OpenWorld;
  /** The name of the world that was open until its files went. */
  lost?: string;
  /** Resolves once `isForeign` is sure. */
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
    const isForeign = isServerWorld(folder) || !hasRecord(folder);
    const world = { name, map, size, rendered, isForeign };
    this.#replace(world, { name, identity });
    if (isForeign || isOurs) return;
    // Not waited for, because it reads the whole surface. A render makes the same test for itself.
    this.checksummed = this.thread.call("isUnplayed", folder, {}).then(
      (isUnplayed) => world.isForeign = !isUnplayed,
      () => {},
    );
  }

  /** Shows whatever world the folder has now, or none. It follows a render from the command line, or a copy. */
  async follow(name: string): Promise<void> {
    const folder = join(this.home.root, name);
    const identity = this.home.holds(name) ? worldIdentity(folder) : undefined;
    const wasOpen = this.open?.name === name;
    if (wasOpen && isServerWorld(folder)) this.open!.isForeign = true;
    if (name === this.#seen?.name && (identity === this.#seen.identity || isHalfSwapped(folder))) return;
    try {
      if (identity) await this.show(name);
      else this.#replace(undefined, { name });
      if (wasOpen && identity) {
        this.log.add("note", "The world's files were replaced, and the map now shows the new ones.");
      }
      if (wasOpen && !identity) this.lost = name;
    } catch (error) {
      // A render can mend a damaged world, so the project stays.
      this.#replace(undefined, { name, identity });
      this.log.addError(error);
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
