// Putting several drafts in the place of old files, so that no kill leaves a mix. Once the files' names are listed in
// the drafts' folder, there are only renames:
//
//   the old files out to old/ → new/ becomes ready/ → the new files in from ready/
//
// The last name is the one that the others are found by, such as an index. It leaves first and comes last. Whoever finds
// the list puts back what is in old/, or, if there is a ready/, brings in what is still there.
import { dirname, join, relative } from "./deps.ts";
import { unlessMissing } from "./errors.ts";
import { exists, flush, makeFolders, remove } from "./files.ts";
import type { Move } from "./moves.ts";
import { isWithin } from "./paths.ts";

const LIST = "names.json";

type Shelf = "new" | "ready" | "old";

function placeOf(work: string, shelf: Shelf, number: number): string {
  return join(work, shelf, String(number));
}

export class Exchange {
  readonly #numbers: Map<string, number>;

  /** `work` is a temporary folder, and `paths` are within its parent. Those that get no draft are removed. */
  constructor(private readonly work: string, private readonly paths: readonly string[]) {
    this.#numbers = new Map(paths.map((path, number) => [path, number]));
    for (const shelf of ["new", "old"]) Deno.mkdirSync(join(work, shelf));
  }

  draftOf(path: string): string {
    return placeOf(this.work, "new", this.#numbers.get(path)!);
  }

  /** Lists the names, and gives the moves to make. */
  async begin(): Promise<Move[]> {
    const { work, paths } = this;
    const leaving = paths.filter(exists).reverse();
    const entering = paths.filter((path) => exists(this.draftOf(path)));
    for (const folder of new Set(entering.map((path) => dirname(path)))) makeFolders(folder);
    Deno.writeTextFileSync(join(work, LIST), JSON.stringify(paths.map((path) => relative(dirname(work), path))));
    await flush(join(work, LIST));
    const place = (shelf: Shelf, path: string): string => placeOf(work, shelf, this.#numbers.get(path)!);
    return [
      ...leaving.map((path) => ({ from: path, to: place("old", path), shownAs: path })),
      { from: join(work, "new"), to: join(work, "ready"), shownAs: dirname(work) },
      ...entering.map((path) => ({ from: place("ready", path), to: path, shownAs: path })),
    ];
  }
}

/** The paths of an exchange that has begun in a temporary folder, and has not been settled. */
export function pathsInExchange(work: string): string[] {
  let names;
  try {
    names = JSON.parse(unlessMissing(() => Deno.readTextFileSync(join(work, LIST))) ?? "[]");
  } catch (error) {
    if (error instanceof SyntaxError) return []; // The list was being written, so nothing had moved.
    throw error;
  }
  return names.map((name: string) => join(dirname(work), name));
}

/** Leaves all of the old files in place, or all of the new. It replaces nothing that has been put there since. */
export function settleExchange(work: string): void {
  const shelf = exists(join(work, "ready")) ? "ready" : "old";
  pathsInExchange(work).forEach((path, number) => {
    const from = placeOf(work, shelf, number);
    if (!exists(from) || exists(path) || !isWithin(dirname(path), dirname(work))) return;
    makeFolders(dirname(path));
    Deno.renameSync(from, path);
  });
  // First, since a folder that is half removed could pass for one whose old files are to go back.
  remove(join(work, LIST));
}
