import { dirname, join } from "../base/deps.ts";
import { makeFolders, remove, removeEmptyFolders } from "../base/files.ts";
import { MIB } from "../base/text.ts";
import { bytesPerCell, type Kind } from "../grid/arena.ts";
import type { Layer } from "../grid/layer.ts";
import type { Size } from "../grid/rect.ts";

const PAGE_BYTES = 4 * MIB;

/**
 * Finds room for layers: shared memory while the budget lasts, then scratch files.
 * Released room is reused, not freed, because shared memory goes only when every thread has collected its garbage.
 */
export class Storage {
  readonly #sparePages: SharedArrayBuffer[] = [];
  readonly #spareFiles: string[] = [];
  #pagesLeft: number;
  #fileCount = 0;
  /** The outermost folder that was made to hold the scratch folder. */
  #made?: string;

  /** With no scratch folder, every layer is in memory whatever the budget. */
  constructor(budget: number, private readonly scratch?: string) {
    this.#pagesLeft = scratch === undefined ? Infinity : Math.floor(budget / PAGE_BYTES);
  }

  layer<K extends Kind>(kind: K, { width, height }: Size): Layer<K> {
    const rowsPerPage = Math.floor(PAGE_BYTES / (width * bytesPerCell(kind)));
    const count = Math.ceil(height / rowsPerPage);
    if (count > this.#pagesLeft) {
      const path = this.#file();
      // A step may read a part that it never wrote, as it can in memory.
      Deno.truncateSync(path, width * height * bytesPerCell(kind));
      return { kind, width, height, store: { path, offset: 0, bigEndian: false } };
    }
    this.#pagesLeft -= count;
    const pages = Array.from({ length: count }, () => this.#sparePages.pop() ?? new SharedArrayBuffer(PAGE_BYTES));
    return { kind, width, height, store: { pages, rowsPerPage } };
  }

  release({ store }: Layer): void {
    if ("pages" in store) {
      this.#sparePages.push(...store.pages);
      this.#pagesLeft += store.pages.length;
    } else if ("path" in store) {
      this.#spareFiles.push(store.path);
    }
  }

  close(): void {
    if (this.#fileCount > 0) remove(this.scratch!);
    if (this.#made) removeEmptyFolders(dirname(this.scratch!), this.#made);
  }

  #file(): string {
    const spare = this.#spareFiles.pop();
    if (spare !== undefined) return spare;
    const path = join(this.scratch!, `layer-${this.#fileCount++}`);
    const made = makeFolders(this.scratch!);
    if (made !== this.scratch) this.#made ??= made;
    Deno.createSync(path).close();
    return path;
  }
}
