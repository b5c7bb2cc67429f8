// A new folder that follows on from an old world. It is made beside its place, and appears whole or not at all.
import { dirname, isAbsolute, join, relative, resolve, sep } from "../base/deps.ts";
import { flush } from "../base/drafts.ts";
import { InputError, unlessMissing } from "../base/errors.ts";
import { namesIn } from "../base/files.ts";
import { moveAll } from "../base/moves.ts";
import { realPath } from "../base/paths.ts";
import { type TemporaryFolder, temporaryFolder } from "../base/temporary.ts";
import type { Engine } from "../compute/stage.ts";
import { ZONES_FILE } from "../wurm/zones.ts";
import { MESHES } from "./layout.ts";

/** These describe the old world, or mark it as the one in use. */
const LEFT_BEHIND =
  /^(\.terrane.*|backup-\d.*|currentdir|rendered(-\d+)?\.properties|(heightmap|map|topography|biomes|cave|preview|changes)\.png)$/;

export class Successor {
  /** Where its files go until it is whole. */
  readonly path: string;
  /** For files that go when the run ends. */
  readonly spare: string;
  readonly #temporary: TemporaryFolder;
  readonly #stamp: string;

  /** Throws an InputError unless `out` is new or empty, and outside `world`. */
  constructor(private readonly world: string, private readonly out: string) {
    const way = relative(realPath(resolve(world)), realPath(resolve(out)));
    if (way.split(sep)[0] !== ".." && !isAbsolute(way)) {
      throw new InputError(`${out} is within ${world}, which is never written to: choose a folder outside it`);
    }
    this.#checkFree();
    this.#stamp = this.#stampNow();
    this.#temporary = temporaryFolder(dirname(resolve(out)));
    [this.path, this.spare] = ["world", "spare"].map((name) => join(this.#temporary.path, name));
    for (const folder of [this.path, this.spare]) Deno.mkdirSync(folder);
  }

  /** Copies all but the mesh files, so that a server's folder stays one. */
  async copyTheRest(engine: Engine): Promise<void> {
    for (const name of namesIn(this.world).filter((name) => !MESHES.includes(name) && !LEFT_BEHIND.test(name))) {
      await copyTree(engine, join(this.world, name), join(this.path, name));
    }
  }

  async commit(): Promise<string[]> {
    if (this.#stampNow() !== this.#stamp) {
      throw new InputError(`${this.world} changed during the run: stop its server, and run again`);
    }
    const names = namesIn(this.path);
    await Promise.all(names.filter((name) => MESHES.includes(name)).map((name) => flush(join(this.path, name))));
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

  #stampNow(): string {
    const times = [...MESHES, ZONES_FILE].map((name) =>
      unlessMissing(() => Deno.statSync(join(this.world, name)).mtime)
    );
    return times.map((time) => time?.getTime()).join();
  }
}

/** Links are followed, so that the copy shares nothing with the old folder. A copy is never read-only. */
export async function copyTree(engine: Engine, from: string, to: string): Promise<void> {
  const info = unlessMissing(() => Deno.statSync(from));
  engine.advance(0);
  if (info?.isFile) {
    await Deno.copyFile(from, to);
    if (info.mode !== null && !(info.mode & 0o200)) Deno.chmodSync(to, info.mode | 0o200);
  } else if (info?.isDirectory) {
    Deno.mkdirSync(to);
    for (const name of namesIn(from)) await copyTree(engine, join(from, name), join(to, name));
  }
}
