// Writing into a world folder without ever losing anyone's work. Drafts of the new files are made in .terrane/staging,
// and are swapped in when all are whole.
import { join, resolve } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { exists, flush, freeName, makeFolders, namesIn, remove, removeEmptyFolders, tryLock } from "../base/files.ts";
import { checkNotSource, isSource } from "../base/guard.ts";
import { patiently } from "../base/moves.ts";
import { discard, discardAbandoned } from "../base/temporary.ts";
import { list } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { allEnded } from "../compute/sweep.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { checksums } from "./checksum.ts";
import { HEIGHTMAP, isHalfSwapped, MESHES, serverFilesIn, timeStamp, workPath } from "./layout.ts";
import { readRecord, RECORD_FORMAT, WORK_FOLDER, writeRecord } from "./record.ts";
import { type Owner, type Pending, swapIn, type Swapped } from "./swap.ts";

/** Those of a folder's `wanted` files that are, byte for byte, what our record says we wrote. It takes no lock. */
export async function ourFiles(engine: Engine, folder: string, wanted: (name: string) => boolean): Promise<string[]> {
  const { files = {} } = readRecord(workPath(folder, "record.json")) ?? {};
  const names = Object.keys(files).filter(wanted);
  const sums = await checksums(engine, names.map((name) => join(folder, name)));
  return names.filter((name, i) => sums[i] === files[name]);
}

export class WorldFolder {
  /** For layers that do not fit in memory. */
  readonly scratch: string;
  readonly #staging: string;
  readonly #pending: string;
  readonly #sources: string[] = [];
  readonly #lock: Disposable;
  /** The outermost folder that we made. */
  readonly #made?: string;

  /** Makes the folder if need be, and keeps other runs out until it is disposed of. */
  constructor(readonly path: string) {
    if (unlessMissing(() => Deno.statSync(path))?.isDirectory === false) {
      throw new InputError(`${path} is a file, and a world needs a folder`);
    }
    const work = join(path, WORK_FOLDER);
    this.#made = makeFolders(resolve(work));
    if (unlessMissing(() => Deno.statSync(work))?.dev !== Deno.statSync(path).dev) {
      throw new InputError(
        `${work} must be a folder on the world's own disk, because new files are moved from it: ` +
          "put a plain folder in its place, and use --scratch DIR to keep scratch files elsewhere",
      );
    }
    const lock = tryLock(workPath(path, "lock"));
    if (!lock) throw new InputError(`another run is writing to ${path}: wait for it, or choose another folder`);
    this.#lock = lock;
    this.scratch = workPath(path, "scratch");
    this.#staging = workPath(path, "staging");
    this.#pending = workPath(path, "pending.json");
  }

  /** Puts right whatever a killed run left. Call it before anything else. */
  async recover(engine: Engine): Promise<void> {
    const pending = readRecord(this.#pending);
    const untouched = exists(this.draft(MESH_FILES.top)) && exists(this.file(MESH_FILES.top));
    if (pending?.swap && !untouched) {
      const owners = await this.owners(engine, [...namesIn(this.#staging), ...pending.swap.stale]);
      await this.#swap(engine, pending as Pending, owners);
      engine.note(`An earlier run was stopped while moving its files into ${this.path}. They are now in place.`);
    } else if (pending?.swap) {
      removeEmptyFolders(this.file(pending.swap.backup));
    }
    for (const path of [this.#pending, this.#staging, this.scratch, workPath(this.path, "replaced")]) {
      await patiently(path, () => remove(path));
    }
    for (const parent of [this.path, join(this.path, WORK_FOLDER)]) discardAbandoned(parent);
    Deno.mkdirSync(this.#staging);
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** Names something that the run reads. It can then get no draft, and is never removed as stale. */
  addSource(path: string): void {
    this.#sources.push(path);
  }

  isSource(name: string): boolean {
    return isSource(this.file(name), this.#sources);
  }

  /** Where to write a file that `commit` will move into the folder. */
  draft(name: string): string {
    checkNotSource(this.file(name), this.#sources);
    return join(this.#staging, name);
  }

  async owners(engine: Engine, names: readonly string[]): Promise<Map<string, Owner>> {
    const ours = await ourFiles(engine, this.path, (name) => names.includes(name));
    return new Map(
      names.map((name) => [name, ours.includes(name) ? "us" : exists(this.file(name)) ? "user" : "nobody"]),
    );
  }

  /** `name`, or if that is a file of the user's or a source, the first free one like it: rendered-2.properties. */
  async nameFor(engine: Engine, name: string): Promise<string> {
    for (let n = 1;; n++) {
      const numbered = n === 1 ? name : name.replace(".", `-${n}.`);
      const owner = (await this.owners(engine, [numbered])).get(numbered);
      if (owner !== "user" && !this.isSource(numbered)) return numbered;
    }
  }

  /** Throws an InputError if the folder has mesh files that are not ours to replace. */
  async checkReplaceable(engine: Engine): Promise<void> {
    const refusal = this.#refusal(await this.owners(engine, MESHES));
    if (refusal) throw refusal;
  }

  /** Waits until the drafts are on the disk. */
  async flush(): Promise<void> {
    await Promise.all(namesIn(this.#staging).map((name) => flush(this.draft(name))));
  }

  /**
   * Moves the drafts into the folder. Those named as `blank` hold nothing but a header and zeros.
   * Ownership is tested afresh, because a render can be long enough for someone to edit a picture or start a server.
   */
  async commit(
    engine: Engine,
    { force = false, stale = [], blank = [] }: { force?: boolean; stale?: string[]; blank?: string[] } = {},
  ): Promise<Swapped> {
    const names = namesIn(this.#staging);
    const drafts = names.map((name) => this.draft(name));
    const summing = checksums(engine, drafts, { share: 0.7, blank: blank.map((name) => this.draft(name)) });
    const [sums] = await allEnded(summing, this.flush());
    const owners = await this.owners(engine, [...names, ...stale]);
    const refusal = names.includes(MESH_FILES.top) ? this.#refusal(owners) : undefined;
    if (refusal && !force) throw refusal;

    const pending: Pending = {
      format: RECORD_FORMAT,
      files: {
        ...readRecord(workPath(this.path, "record.json"))?.files,
        ...Object.fromEntries(names.map((name, i) => [name, sums[i]!])),
      },
      swap: {
        backup: freeName(this.path, `backup-${timeStamp().split(".")[0]}`),
        backUpMeshes: refusal !== undefined,
        stale: stale.filter((name) => !this.isSource(name)),
      },
    };
    engine.advance(0);
    await writeRecord(this.#pending, pending);
    try {
      return await this.#swap(engine, pending, owners);
    } catch (error) {
      const isUndone = drafts.every(exists) && !isHalfSwapped(this.path);
      if (isUndone) discard(this.#pending);
      removeEmptyFolders(this.file(pending.swap.backup));
      removeEmptyFolders(workPath(this.path, "replaced"));
      throw error;
    }
  }

  [Symbol.dispose](): void {
    using _lock = this.#lock;
    if (exists(this.#pending)) return;
    discard(this.#staging);
    if (exists(workPath(this.path, "record.json"))) return;
    // Nothing was ever written here, so leave no trace.
    discard(workPath(this.path, "lock"));
    removeEmptyFolders(resolve(this.path, WORK_FOLDER), this.#made);
  }

  #refusal(owners: Map<string, Owner>): InputError | undefined {
    const foreign = MESHES.filter((name) => owners.get(name) === "user");
    const server = serverFilesIn(this.path);
    const live = server.length > 0 && MESHES.some((name) => owners.get(name) !== "nobody");
    if (!live && foreign.length === 0) return undefined;
    const what = live
      ? `is a server's world (it has ${list(server, "and")})`
      : `holds a world that Terrane did not write, or that has changed since (${list(foreign, "and")})`;
    return new InputError(
      `${this.path} ${what}. Choose another folder, or use --force to move its mesh files to a backup folder there.`,
      "foreign world",
    );
  }

  #swap(engine: Engine, pending: Pending, owners: Map<string, Owner>): Promise<Swapped> {
    const heightmap = join(this.#staging, HEIGHTMAP);
    if (owners.get(HEIGHTMAP) === "user" && exists(heightmap)) {
      remove(heightmap);
      engine.warn(
        `${this.file(HEIGHTMAP)} changed during the run. It is kept, and is the terrain from the next run on.`,
      );
    }
    return swapIn(engine, this.path, pending, owners);
  }
}
