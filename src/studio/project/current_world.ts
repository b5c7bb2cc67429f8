// The world in the project's folder: keeping it fresh in the atlas, knowing what it was made with, and its report.
import { join } from "../../base/deps.ts";
import { unlessMissing } from "../../base/errors.ts";
import { exists, readAt } from "../../base/files.ts";
import type { RunOptions } from "../../compute/options.ts";
import { callAlone, type Thread } from "../../compute/thread.ts";
import type { Mark } from "../../design/marks.ts";
import { isHalfSwapped, MESHES, serverFilesIn, workPath } from "../../folder/layout.ts";
import { Resolver, withDefaults } from "../../settings/resolve.ts";
import type { Settings } from "../../settings/table.ts";
import { MESH_FILES } from "../../wurm/mesh.ts";
import type { Atlas } from "../maps/atlas.ts";
import { Latest } from "../jobs/latest.ts";
import type { Log } from "../jobs/log.ts";
import { readMarks } from "./project_files.ts";
import type { Inspection } from "../protocol.ts";
import { stampOf } from "./stamps.ts";
import type { StudioFolder } from "./studio_folder.ts";
import { inspectTask, isUnplayedTask, renderedSettingsTask, worldSceneTask } from "../jobs/tasks.ts";

/** Enough to tell two worlds apart, and so few that players seldom dig at one. */
const SAMPLED_TILES = 31;

/** What a world was rendered with. */
export interface Recipe {
  file: string;
  settings: Settings;
  marks: readonly Mark[];
}

export interface OpenWorld {
  name: string;
  /** Its id in the atlas. */
  map: string;
  size: number;
  recipe?: Recipe;
  /** Whether it is a server's, another program's, or changed since its render. It may turn true a while after opening. */
  isForeign: boolean;
}

export class CurrentWorld implements Disposable {
  open?: OpenWorld;
  /** The name of the world that was open until its files went. */
  lost?: string;
  readonly #reporting = new Latest();
  #report?: Promise<Inspection | undefined>;
  /** What was last tried, whether or not it could be opened. */
  #seen?: { name: string; identity?: string };
  #inspected: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly home: StudioFolder,
    private readonly atlas: Atlas,
    private readonly assistant: Thread,
    private readonly log: Log,
  ) {}

  /** If it cannot be opened, the one before stays. `isOurs` spares a checksum of a world that was just rendered. */
  async show(name: string, { isOurs = false } = {}): Promise<void> {
    const folder = this.home.worldPath(name);
    const identity = identityOf(folder);
    const scene = await this.assistant.call(worldSceneTask, folder);
    const recipe = await this.#recipeOf(folder);
    const { id: map, size } = this.atlas.put("world", { title: this.home.titleOf(name), scene });
    const isForeign = serverFilesIn(folder).length > 0 || !exists(workPath(folder, "record.json"));
    const world = { name, map, size, recipe, isForeign };
    this.#replace(world, { name, identity });
    if (isForeign || isOurs) return;
    // Not waited for, because it reads the whole surface. A render makes the same test for itself.
    this.#inspected = this.assistant.call(isUnplayedTask, folder).then(
      (isUnplayed) => world.isForeign = !isUnplayed,
      () => {},
    );
  }

  /** Shows whatever world the folder has now, or none. It follows a render from the command line, or a copy. */
  async follow(name: string): Promise<void> {
    const folder = join(this.home.root, name);
    const identity = this.home.holds(name) ? identityOf(folder) : undefined;
    const wasOpen = this.open?.name === name;
    if (wasOpen && serverFilesIn(folder).length > 0) this.open!.isForeign = true;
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

  /** Resolves once `isForeign` is sure. */
  async inspected(): Promise<void> {
    await this.#inspected;
  }

  /** It reads every tile, so it is made only when asked for, and once. Null if that map has been replaced. */
  async report(map: string, options: RunOptions): Promise<Inspection | null> {
    if (this.open?.map !== map) return null;
    const input = { folder: this.home.worldPath(this.open.name), options };
    this.#report ??= this.#reporting.run((signal) => callAlone(inspectTask, input, { signal }));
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
    this.#seen = seen;
  }

  async #recipeOf(folder: string): Promise<Recipe | undefined> {
    const path = await this.assistant.call(renderedSettingsTask, folder);
    if (!path) return undefined;
    const { given } = new Resolver().add(path);
    const design = given.design && this.home.nameOf(given.design);
    // Without its design, a world's settings are still worth knowing.
    const read = design && this.home.holds(design)
      ? await readMarks(this.home.path(design)).catch(() => {})
      : undefined;
    return { file: this.home.nameOf(path), settings: withDefaults(given), marks: read?.marks ?? [] };
  }
}

/** Tells one world from another, even one that was copied over it in place. Undefined if there is none. */
function identityOf(folder: string): string | undefined {
  const top = join(folder, MESH_FILES.top);
  const info = unlessMissing(() => Deno.lstatSync(top));
  if (!info) return undefined;
  // A running server changes its files all day, so there the time says nothing.
  const contents = serverFilesIn(folder).length > 0 && info.isFile
    ? sampleOf(top, info.size)
    : MESHES.map((name) => stampOf(join(folder, name)));
  // Until a render has moved all its files in, its record is still the old world's.
  const isArriving = exists(workPath(folder, "pending.json"));
  return [info.ino, info.size, info.birthtime?.getTime(), ...contents, isArriving].join();
}

/** Some heights, which are the last two bytes of a tile's four. */
function sampleOf(path: string, size: number): string[] {
  using file = Deno.openSync(path);
  return Array.from({ length: SAMPLED_TILES }, (_, i) => {
    const word = Math.floor(size / 4 * (i + 0.5) / SAMPLED_TILES);
    return readAt(file, 4 * word + 2, new Uint8Array(2)).join();
  });
}
