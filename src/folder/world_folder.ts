// Writing into a world folder without ever losing anyone's work.
//
// Drafts of the new files are made in .terrane/staging. When all are whole, their record is written as .terrane/pending.json, and
// from then on there are only renames:
//
//   top_layer.map out → the other old files out → the other new files in → top_layer.map in → pending becomes record
//
// A server cannot open a folder with no top_layer.map, so it never sees a mix. A run that finds pending.json finishes
// the renames.
import { dirname, join, resolve } from "../base/deps.ts";
import { flush } from "../base/drafts.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { exists, remove } from "../base/files.ts";
import { list } from "../base/text.ts";
import type { Engine } from "../compute/stage.ts";
import { allEnded } from "../compute/sweep.ts";
import { MESH_FILES } from "../wurm/mesh.ts";
import { checksums } from "./checksum.ts";
import { tryLock } from "./lock.ts";
import { type FolderRecord, readRecord, RECORD_FORMAT, WORK_FOLDER, writeRecord } from "./record.ts";

export const HEIGHTMAP = "heightmap.png";
export const BIOMEMAP = "biomemap.png";

const MESHES: readonly string[] = Object.values(MESH_FILES);
const SERVER_FILES = ["wurm.ini", "sqlite", "gamedir"];
/** The server's marks on the old map's tiles, which would be wrong on a new one. */
const PROTECTED_TILES = "protectedTiles.bmap";

type Owner = "nobody" | "us" | "user";
type Pending = Required<FolderRecord>;

export function serverFilesIn(folder: string): string[] {
  return SERVER_FILES.filter((name) => exists(join(folder, name)));
}

/** Whether a run stopped after the old world had begun to move out, and before the new one was all in. */
export function isHalfSwapped(folder: string): boolean {
  const work = join(folder, WORK_FOLDER);
  return exists(join(work, "pending.json")) && exists(join(work, "staging", MESH_FILES.top)) &&
    !exists(join(folder, MESH_FILES.top));
}

/** Those of a folder's `wanted` files that are, byte for byte, what our record says we wrote. It takes no lock. */
export async function ourFiles(engine: Engine, folder: string, wanted: (name: string) => boolean): Promise<string[]> {
  const { files = {} } = readRecord(join(folder, WORK_FOLDER, "record.json")) ?? {};
  const names = Object.keys(files).filter(wanted);
  const sums = await checksums(engine, names.map((name) => join(folder, name)));
  return names.filter((name, i) => sums[i] === files[name]);
}

export class WorldFolder {
  /** For layers that do not fit in memory. */
  readonly scratch: string;
  readonly #lock: Deno.FsFile;
  /** The outermost folder that we made. */
  readonly #made?: string;

  /** Makes the folder if need be, and keeps other runs out until it is disposed of. */
  constructor(readonly path: string) {
    if (unlessMissing(() => Deno.statSync(path))?.isDirectory === false) {
      throw new InputError(`${path} is a file, and a world needs a folder`);
    }
    this.#made = makeFolders(resolve(this.#work()));
    const lock = tryLock(this.#work("lock"));
    if (!lock) throw new InputError(`another run is writing to ${path}: wait for it, or choose another folder`);
    this.#lock = lock;
    this.scratch = this.#work("scratch");
  }

  /** Puts right whatever a killed run left. Call it before anything else. */
  async recover(engine: Engine): Promise<void> {
    remove(this.scratch);
    const pending = readRecord(this.#work("pending.json"));
    const untouched = exists(this.draft(MESH_FILES.top)) && exists(this.file(MESH_FILES.top));
    if (pending?.swap && !untouched) {
      this.#swap(
        engine,
        pending as Pending,
        await this.owners(engine, [...this.#draftNames(), ...pending.swap.stale]),
      );
      engine.note(`An earlier run was stopped while moving its files into ${this.path}. They are now in place.`);
    } else if (pending?.swap) {
      removeEmptyFolders(this.file(pending.swap.backup));
    }
    remove(this.#work("pending.json"));
    remove(this.#work("staging"));
    Deno.mkdirSync(this.#work("staging"));
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** Where to write a file that `commit` will move into the folder. */
  draft(name: string): string {
    return this.#work("staging", name);
  }

  async owners(engine: Engine, names: readonly string[]): Promise<Map<string, Owner>> {
    const ours = await ourFiles(engine, this.path, (name) => names.includes(name));
    return new Map(
      names.map((name) => [name, ours.includes(name) ? "us" : exists(this.file(name)) ? "user" : "nobody"]),
    );
  }

  /** Throws an InputError if the folder has mesh files that are not ours to replace. */
  async checkReplaceable(engine: Engine): Promise<void> {
    const refusal = this.#refusal(await this.owners(engine, MESHES));
    if (refusal) throw refusal;
  }

  /** Waits until the drafts are on the disk. */
  async flush(): Promise<void> {
    await Promise.all(this.#draftNames().map((name) => flush(this.draft(name))));
  }

  /**
   * Moves the drafts into the folder, and returns their names and the backup folder, if one was needed.
   * Ownership is tested afresh, because a render can be long enough for someone to edit a picture or start a server.
   */
  async commit(
    engine: Engine,
    { force = false, stale = [] }: { force?: boolean; stale?: string[] } = {},
  ): Promise<{ files: string[]; backup?: string }> {
    const names = this.#draftNames();
    const [sums] = await allEnded(checksums(engine, names.map((name) => this.draft(name)), 0.7), this.flush());
    const owners = await this.owners(engine, [...names, ...stale]);
    const refusal = names.includes(MESH_FILES.top) ? this.#refusal(owners) : undefined;
    if (refusal && !force) throw refusal;

    const time = new Date().toISOString().replace(/:|\..*/g, "").replace("T", "-");
    const pending: Pending = {
      format: RECORD_FORMAT,
      files: {
        ...readRecord(this.#work("record.json"))?.files,
        ...Object.fromEntries(names.map((name, i) => [name, sums[i]!])),
      },
      swap: { backup: freeName(this.path, `backup-${time}`), backUpMeshes: refusal !== undefined, stale },
    };
    engine.advance(0);
    await writeRecord(this.#work("pending.json"), pending);
    return this.#swap(engine, pending, owners);
  }

  [Symbol.dispose](): void {
    try {
      if (exists(this.#work("pending.json"))) return;
      remove(this.#work("staging"));
      if (exists(this.#work("record.json"))) return;
      // Nothing was ever written here, so leave no trace.
      remove(this.#work("lock"));
      removeEmptyFolders(resolve(this.#work()), this.#made);
    } finally {
      this.#lock.close();
    }
  }

  #work(...names: string[]): string {
    return join(this.path, WORK_FOLDER, ...names);
  }

  #draftNames(): string[] {
    return unlessMissing(() => [...Deno.readDirSync(this.#work("staging"))].map(({ name }) => name).sort()) ?? [];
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

  /** Does whichever of the renames are still to do. */
  #swap(engine: Engine, { swap }: Pending, owners: Map<string, Owner>): { files: string[]; backup?: string } {
    if (owners.get(HEIGHTMAP) === "user" && exists(this.draft(HEIGHTMAP))) {
      remove(this.draft(HEIGHTMAP));
      engine.warn(
        `${this.file(HEIGHTMAP)} changed during the run. It is kept, and is the terrain from the next run on.`,
      );
    }
    const files = this.#draftNames();
    const backup = this.file(swap.backup);
    const saved: string[] = [];
    const others = files.filter((name) => name !== MESH_FILES.top);
    const top = files.filter((name) => name === MESH_FILES.top);
    // A played world may differ from ours in one file only, and its backup has to be whole.
    const keepMeshes = swap.backUpMeshes || MESHES.some((name) => owners.get(name) === "user");

    const stale = swap.stale.filter((name) => owners.get(name) === "us");
    for (const name of [...top, ...others, ...stale, ...top.length > 0 ? [PROTECTED_TILES] : []]) {
      if (!exists(this.file(name))) continue;
      if (owners.get(name) === "us" && !(keepMeshes && MESHES.includes(name))) {
        Deno.removeSync(this.file(name));
      } else {
        Deno.mkdirSync(backup, { recursive: true });
        Deno.renameSync(this.file(name), join(backup, freeName(backup, name)));
        saved.push(name);
      }
    }
    for (const name of [...others, ...top]) Deno.renameSync(this.draft(name), this.file(name));
    Deno.renameSync(this.#work("pending.json"), this.#work("record.json"));

    if (saved.length === 0) return { files };
    engine.note(`Moved ${list(saved, "and")} to ${backup}.`);
    return { files, backup };
  }
}

function freeName(folder: string, name: string): string {
  let free = name;
  for (let n = 2; exists(join(folder, free)); n++) free = `${name}-${n}`;
  return free;
}

/** Returns the outermost folder that had to be made. It looks no farther up than it must: we may not be allowed to. */
function makeFolders(path: string): string | undefined {
  try {
    Deno.mkdirSync(path);
    return path;
  } catch (error) {
    if (error instanceof Deno.errors.AlreadyExists) return undefined;
    if (error instanceof Deno.errors.NotADirectory) {
      throw new InputError(`${path} cannot be made: part of that path is a file`);
    }
    if (!(error instanceof Deno.errors.NotFound) || dirname(path) === path) throw error;
    const outermost = makeFolders(dirname(path));
    Deno.mkdirSync(path, { recursive: true });
    return outermost ?? path;
  }
}

function removeEmptyFolders(path: string, outermost = path): void {
  try {
    if (!Deno.lstatSync(path).isDirectory) return;
    Deno.removeSync(path);
  } catch {
    return; // It is gone, or something has been put there.
  }
  if (path !== outermost) removeEmptyFolders(dirname(path), outermost);
}
