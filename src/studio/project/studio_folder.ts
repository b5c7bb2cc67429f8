// The one folder that the studio may read and write. The page names everything by its path from there.
import { holdsWorld, isPristineTemplate, WORK_FOLDER, writtenAt } from "../../api/folder_state.ts";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "../../base/deps.ts";
import { InputError } from "../../base/errors.ts";
import { exists, namesIn } from "../../base/files.ts";
import { discardAbandoned, type TemporaryFolder, temporaryFolder } from "../../base/temporary.ts";
import { quote } from "../../base/text.ts";

/** What a run or a view may open in a world folder. */
const OPENED = /\.(map|png|properties|json)$/;

export class StudioFolder implements Disposable {
  /** Whether the folder is itself a world, into which every render then goes. */
  readonly isWorld: boolean;
  readonly #real: string;
  #scratch?: TemporaryFolder;

  constructor(readonly root: string) {
    this.#real = Deno.realPathSync(resolve(root));
    // A save or an install may have been killed here.
    discardAbandoned(root);
    this.isWorld = holdsWorld(root);
  }

  /** What to call a folder on the page, where "." would say nothing. */
  titleOf(name: string): string {
    return name === "." ? basename(this.#real) : name;
  }

  /** The path to open for a name. Throws an InputError if it leads out of the folder, by a link or otherwise. */
  path(name: string): string {
    if (this.holds(name)) return join(this.root, relative(this.#real, resolve(this.#real, name)));
    throw new InputError(`${quote(name)} is outside the studio's folder`);
  }

  nameOf(path: string): string {
    return relative(this.root, path).replaceAll(sep, "/") || ".";
  }

  /** Like `path`, for a world folder: none of its files may lead out either. */
  worldPath(name: string): string {
    const path = this.path(name);
    const work = join(name, WORK_FOLDER);
    const files = namesIn(path).filter((file) => OPENED.test(file)).map((file) => join(name, file));
    for (const file of [...files, ...namesIn(this.path(work)).map((file) => join(work, file))]) this.path(file);
    return path;
  }

  /** Like `path`, for a folder that is copied whole: nothing in it may lead out, at any depth. */
  treePath(name: string): string {
    const path = this.path(name);
    for (const child of namesIn(path)) this.treePath(`${name}/${child}`);
    return path;
  }

  /** The name of the folder that a map is rendered into. */
  worldFor(mapName: string): string {
    return this.isWorld ? "." : `maps/${mapName}`;
  }

  /** Whether a name is within the folder, and something is there. */
  has(name: string): boolean {
    return this.holds(name) && exists(this.path(name));
  }

  hasWorld(name: string): boolean {
    return this.holds(name) && this.#canList(name) && holdsWorld(this.path(name));
  }

  /** The newest first. A server's are a folder further down than ours, and its template is no world. */
  worlds(): string[] {
    const time = (name: string): number => writtenAt(join(this.root, name));
    const holders = this.isWorld ? [] : [".", ...this.foldersWithin(1).filter((name) => !this.hasWorld(name))];
    const isListed = (name: string): boolean => this.hasWorld(name) && !isPristineTemplate(this.path(name));
    const worlds = this.isWorld ? ["."] : holders.flatMap((folder) => this.#children(folder)).filter(isListed);
    return worlds.sort((a, b) => time(b) - time(a));
  }

  settingsFiles(): string[] {
    const folders = this.isWorld ? ["."] : [".", ...this.foldersWithin(1), ...this.foldersWithin(1, "maps")];
    return folders.flatMap((folder) => this.#children(folder)).filter((name) => this.wouldList(name));
  }

  /** Whether a settings file of this name would be among those. */
  wouldList(name: string): boolean {
    const parts = name.split("/");
    const deepest = this.isWorld ? 1 : parts[0] === "maps" ? 3 : 2;
    return name.endsWith(".properties") && parts.length <= deepest && !parts.some((part) => part.startsWith("."));
  }

  /** The folders down to `depth` below one. */
  foldersWithin(depth: number, folder = "."): string[] {
    if (depth === 0) return [];
    return this.#children(folder).filter((name) => this.#canList(name))
      .flatMap((name) => [name, ...this.foldersWithin(depth - 1, name)]);
  }

  /** A new name for a file that lasts only while the studio runs. Not in the system's folder, which is often memory. */
  scratchFile(): string {
    this.#scratch ??= temporaryFolder(this.root);
    return join(this.#scratch.path, crypto.randomUUID());
  }

  [Symbol.dispose](): void {
    this.#scratch?.[Symbol.dispose]();
  }

  #canList(name: string): boolean {
    try {
      Deno.readDirSync(join(this.root, name)).next();
      return true;
    } catch {
      return false; // A file, or a folder that is not ours to read.
    }
  }

  #children(folder: string): string[] {
    if (!this.holds(folder)) return [];
    return namesIn(join(this.root, folder)).map((name) => folder === "." ? name : `${folder}/${name}`)
      .filter((name) => !name.startsWith(".") && this.holds(name));
  }

  /** Whether a name stays within the folder. */
  holds(name: string): boolean {
    let path = resolve(this.#real, name);
    // Nothing outside is looked at, even to see whether it is there.
    if (/\p{Cc}/u.test(name) || !this.#contains(path)) return false;
    try {
      while (!exists(path)) path = dirname(path);
      return this.#contains(Deno.realPathSync(path));
    } catch {
      return false; // Such as a link that leads nowhere yet, through which a write could go anywhere.
    }
  }

  #contains(path: string): boolean {
    const way = relative(this.#real, path);
    return way.split(sep)[0] !== ".." && !isAbsolute(way);
  }
}
