// A new folder that follows on from an old world. It is made beside its place, and appears whole or not at all.
import { dirname, join, resolve } from "../base/deps.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { flush, namesIn } from "../base/files.ts";
import { moveAll } from "../base/moves.ts";
import { isWithin } from "../base/paths.ts";
import { discardAbandoned, type TemporaryFolder, temporaryFolder } from "../base/temporary.ts";
import type { Engine } from "../compute/stage.ts";
import { DATABASE_FOLDER } from "../wurm/database.ts";
import { MESHES } from "./layout.ts";
import { WORK_FOLDER } from "./record.ts";

/** These describe the old world, or mark it as the one in use. */
const LEFT_BEHIND =
  /^(\.terrane.*|backup-\d.*|currentdir|rendered(-\d+)?\.properties|(heightmap|map|topography|biomes|cave|preview|changes)\.png)$/;

export function isLeftBehind(name: string): boolean {
  return LEFT_BEHIND.test(name);
}

/** The paths of a folder's meshes and databases, which a running server rewrites. */
function dataFilesIn(folder: string): string[] {
  const databases = namesIn(join(folder, DATABASE_FOLDER)).map((name) => join(DATABASE_FOLDER, name));
  return [...MESHES, ...databases].map((name) => join(folder, name))
    .filter((path) => unlessMissing(() => Deno.statSync(path))?.isFile);
}

function timesIn(folder: string): string {
  return dataFilesIn(folder).map((path) => unlessMissing(() => Deno.statSync(path).mtime?.getTime())).join();
}

export class StagedFolder {
  /** Where its files go until it is whole. */
  readonly path: string;
  /** For files that go when the run ends. */
  readonly spare: string;
  readonly #temporary: TemporaryFolder;
  /** The folders that it is made from, and the times that their files had at first. */
  readonly #sources: { folder: string; times: string }[];

  /** Throws an InputError unless `out` is new or empty, and outside `world` and the `others` that it is made from. */
  constructor(private readonly world: string, private readonly out: string, ...others: string[]) {
    this.#sources = [world, ...others].map((folder) => ({ folder, times: timesIn(folder) }));
    for (const { folder } of this.#sources) {
      if (isWithin(out, folder)) {
        throw new InputError(`${out} is within ${folder}, which is never written to: choose a folder outside it`);
      }
    }
    // Before any refusal, since a killed run's folder holds a server's databases.
    discardAbandoned(dirname(resolve(out)));
    this.#checkFree();
    this.#temporary = temporaryFolder(dirname(resolve(out)));
    [this.path, this.spare] = ["world", "spare"].map((name) => join(this.#temporary.path, name));
    // It gets the databases of the last of its sources, so it is closed to whoever that one is closed to.
    makeFolderLike(this.path, Deno.statSync(others.at(-1) ?? world));
    Deno.mkdirSync(this.spare);
  }

  /** Copies all but the mesh files, so that a server's folder stays one. */
  async copyTheRest(engine: Engine): Promise<void> {
    for (const name of namesIn(this.world).filter((name) => !MESHES.includes(name) && !isLeftBehind(name))) {
      await copyTree(engine, join(this.world, name), join(this.path, name));
    }
  }

  async commit(): Promise<string[]> {
    const changed = this.#sources.find(({ folder, times }) => timesIn(folder) !== times);
    if (changed) throw new InputError(`${changed.folder} changed during the run: stop its server, and run again`);
    const names = namesIn(this.path).filter((name) => name !== WORK_FOLDER);
    await Promise.all(dataFilesIn(this.path).map(flush));
    this.#checkFree();
    // This fails, and so loses nothing, if something has been put there since.
    unlessMissing(() => Deno.removeSync(this.out));
    await moveAll([{ from: this.path, to: this.out, shownAs: this.out }]);
    return names;
  }

  [Symbol.dispose](): void {
    this.#temporary[Symbol.dispose]();
  }

  #checkFree(): void {
    const info = unlessMissing(() => Deno.lstatSync(this.out));
    if (!info || info.isDirectory && namesIn(this.out).length === 0) return;
    throw new InputError(`${this.out} already exists, and is left as it is: name a new folder`);
  }
}

function makeFolderLike(path: string, { mode }: Deno.FileInfo): void {
  Deno.mkdirSync(path, { mode: (mode ?? 0o777) | 0o700 });
}

/** Links are followed, so that the copy shares nothing with the old folder. A copy is never read-only, nor more open. */
export async function copyTree(engine: Engine, from: string, to: string): Promise<void> {
  const info = unlessMissing(() => Deno.statSync(from));
  engine.advance(0);
  if (info?.isFile) {
    await Deno.copyFile(from, to);
    if (info.mode !== null && !(info.mode & 0o200)) Deno.chmodSync(to, info.mode | 0o200);
  } else if (info?.isDirectory) {
    makeFolderLike(to, info);
    for (const name of namesIn(from)) await copyTree(engine, join(from, name), join(to, name));
  }
}
