// A layer that is read and changed tile by tile. No change reaches it until all of them are committed.
import { withArena } from "../../grid/arena.ts";
import type { Grid } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { square } from "../../grid/rect.ts";
import { keyOf, pointOf, xOf, yOf } from "./keys.ts";

const PAGE_SIDE = 64;
const WITHIN_PAGE = keyOf(PAGE_SIDE - 1, PAGE_SIDE - 1);
/** Of those that have not changed. */
const MOST_PAGES = 512;

/** What a draft of a map holds, beside the pages that have changed. */
export function draftBytes(side: number): number {
  return 4 * Math.min(side * side, MOST_PAGES * PAGE_SIDE * PAGE_SIDE);
}

function indexOf(key: number): number {
  return (yOf(key) & (PAGE_SIDE - 1)) * PAGE_SIDE + (xOf(key) & (PAGE_SIDE - 1));
}

export class Draft {
  /** By the keys of their first tiles. */
  readonly #read = new Map<number, Int32Array>();
  readonly #changed = new Map<number, Int32Array>();
  /** The page that was last asked for. No page starts at 1. */
  #first = 1;
  #page: Int32Array = new Int32Array();

  constructor(private readonly layer: Layer<"i32" | "u8">) {}

  /** Off the map it is 0. */
  get(key: number): number {
    if ((key & ~WITHIN_PAGE) !== this.#first) this.#turnTo(key & ~WITHIN_PAGE);
    return this.#page[indexOf(key)];
  }

  set(key: number, value: number): void {
    if (this.get(key) === value) return;
    this.#page[indexOf(key)] = value;
    this.#changed.set(this.#first, this.#page);
    this.#read.delete(this.#first);
  }

  commit(): void {
    for (const [first, data] of this.#changed) {
      const page: Grid<"i32"> = { ...pointOf(first), ...square(PAGE_SIDE), data };
      withArena(() => write(this.layer, page));
    }
    this.discard();
  }

  discard(): void {
    this.#changed.clear();
    this.#first = 1;
  }

  #turnTo(first: number): void {
    this.#page = this.#changed.get(first) ?? this.#read.get(first) ?? this.#load(first);
    this.#first = first;
  }

  #load(first: number): Int32Array {
    if (this.#read.size === MOST_PAGES) this.#read.delete(this.#read.keys().next().value!);
    const page = withArena(() => new Int32Array(read(this.layer, { ...pointOf(first), ...square(PAGE_SIDE) }).data));
    this.#read.set(first, page);
    return page;
  }
}
