// The ground as roads see and change it, corner by corner. A bounded number of square pages of it are held at a time.
import { withArena } from "../../grid/arena.ts";
import { indexIn } from "../../grid/grid.ts";
import { read, write } from "../../grid/layer.ts";
import { grow, overlap, type Point, type Rect, square, whole } from "../../grid/rect.ts";
import { heightOf, type Meshes, tileWord, typeOf, withHeight } from "../../wurm/mesh.ts";
import { GROUND, IS_PLANT } from "../../wurm/tiles.ts";
import { lineTo } from "./line.ts";
import { CLOSED, reliefBetween } from "./rules.ts";

/** Whether a tile, with its four corners, must stay as it is. Roads go round those that must. */
export type Keeps = (x: number, y: number) => boolean;

/** What a corner is to the roads that have been laid. */
export const Use = { none: 0, verge: 1, edge: 2, middle: 3 } as const;

const PAGE_BITS = 7;
const PAGE_SIDE = 1 << PAGE_BITS;
const MOST_PAGES = 512;
export const LAND_BYTES = 5 * MOST_PAGES * PAGE_SIDE * PAGE_SIDE;

/** The farthest from a corner that anyone asks whether tiles are kept. */
const MOST_REACH = 2;

const UNMEASURED = 254;
/** The least dirt under paving, and the least that a cutting leaves where there was as much. */
const BED = 5;

class Page {
  readonly heights = new Int16Array(PAGE_SIDE * PAGE_SIDE);
  readonly reliefs = new Uint8Array(PAGE_SIDE * PAGE_SIDE).fill(UNMEASURED);
  readonly uses = new Uint8Array(PAGE_SIDE * PAGE_SIDE);
  /** The type that a road has given a tile, or 0. */
  readonly paving = new Uint8Array(PAGE_SIDE * PAGE_SIDE);
  readonly felled: number[] = [];
  /** The rows that have changed. */
  first = PAGE_SIDE;
  last = -1;

  constructor(readonly number: number, readonly rect: Rect) {}

  touch(y: number): void {
    this.first = Math.min(this.first, y - this.rect.y);
    this.last = Math.max(this.last, y - this.rect.y);
  }
}

function indexOf(x: number, y: number): number {
  return ((y & (PAGE_SIDE - 1)) << PAGE_BITS) | (x & (PAGE_SIDE - 1));
}

export class Land {
  readonly side: number;
  readonly #pages: (Page | undefined)[];
  /** Oldest first. */
  readonly #held: Page[] = [];
  /** For each page that has been let go, the index, paving and use of every corner that has a use. */
  readonly #uses = new Map<number, Uint32Array>();
  /** For each page, the reserved tiles in and near it. */
  readonly #reserved: (Rect[] | undefined)[];

  constructor(private readonly meshes: Pick<Meshes, "top" | "rock">, private readonly keeps?: Keeps) {
    this.side = meshes.top.width;
    this.#pages = new Array((this.side / PAGE_SIDE) ** 2).fill(undefined);
    this.#reserved = new Array(this.#pages.length).fill(undefined);
  }

  /** Off the map it is 0, which is not dry. */
  height(x: number, y: number): number {
    return this.#isOnMap(x, y) ? this.#pageAt(x, y).heights[indexOf(x, y)] : 0;
  }

  use(x: number, y: number): number {
    return this.#isOnMap(x, y) ? this.#pageAt(x, y).uses[indexOf(x, y)] : Use.none;
  }

  /** The height range of a footprint of two lanes, as first measured, or CLOSED if it is wet, a cliff or to be kept. */
  relief(x: number, y: number): number {
    if (!this.#isOnMap(x, y)) return CLOSED;
    const { reliefs } = this.#pageAt(x, y), i = indexOf(x, y);
    return reliefs[i] === UNMEASURED ? reliefs[i] = this.#measure(x, y) : reliefs[i];
  }

  /** A wider footprint is covered by four of two lanes, and has the relief of the worst. */
  reliefFor(lanes: number, x: number, y: number): number {
    if (lanes <= 2) return this.relief(x, y);
    const west = x + 3 - lanes, north = y + 3 - lanes;
    const above = Math.max(this.relief(west, north), this.relief(x + 1, north));
    return Math.max(above, this.relief(west, y + 1), this.relief(x + 1, y + 1));
  }

  /** Whether all of a straight line is open or an earlier road. */
  sees(from: Point, to: Point, lanes = 2): boolean {
    return lineTo(from, to).every(({ x, y }) =>
      this.use(x, y) === Use.middle || this.reliefFor(lanes, x, y) !== CLOSED
    );
  }

  /** Keeps the tiles of a public work from now on. */
  reserve(tiles: Rect): void {
    const { x, y, width, height } = overlap(grow(tiles, MOST_REACH + 1), whole(square(this.side)));
    for (let v = y & -PAGE_SIDE; v < y + height; v += PAGE_SIDE) {
      for (let u = x & -PAGE_SIDE; u < x + width; u += PAGE_SIDE) {
        (this.#reserved[this.#numberAt(u, v)] ??= []).push(tiles);
      }
    }
  }

  /** Whether a corner within `reach` of this one belongs to a reserved tile. */
  isReserved(x: number, y: number, reach = 0): boolean {
    const rects = this.#reserved[this.#numberAt(x, y)];
    if (!rects) return false;
    for (const { x: west, y: north, width, height } of rects) {
      if (x + reach >= west && x - reach <= west + width && y + reach >= north && y - reach <= north + height) {
        return true;
      }
    }
    return false;
  }

  /** Whether a corner within `reach` of this one belongs to a tile that must be kept. */
  isKept(x: number, y: number, reach = 0): boolean {
    if (this.isReserved(x, y, reach)) return true;
    if (!this.keeps) return false;
    for (let v = y - reach - 1; v <= y + reach; v++) {
      for (let u = x - reach - 1; u <= x + reach; u++) if (this.#isOnMap(u, v) && this.keeps(u, v)) return true;
    }
    return false;
  }

  /** Whether a corner belongs to a tile that is quite level. */
  isLevel(x: number, y: number): boolean {
    const height = this.height(x, y);
    for (let u = x - 1; u <= x + 1; u += 2) {
      if (this.height(u, y) !== height) continue;
      for (let v = y - 1; v <= y + 1; v += 2) {
        if (this.height(x, v) === height && this.height(u, v) === height) return true;
      }
    }
    return false;
  }

  /** Lets no new road touch a corner. Earlier roads can still be followed past it. */
  close({ x, y }: Point): void {
    for (let v = y - 1; v <= y + 1; v++) {
      for (let u = x - 1; u <= x + 1; u++) if (this.#isOnMap(u, v)) this.#pageAt(u, v).reliefs[indexOf(u, v)] = CLOSED;
    }
  }

  setHeight(x: number, y: number, height: number): void {
    const page = this.#pageAt(x, y);
    page.heights[indexOf(x, y)] = height;
    page.touch(y);
  }

  /** Paves a tile, unless an earlier road has. */
  pave({ x, y }: Point, type: number): void {
    const { paving } = this.#pageAt(x, y);
    if (paving[indexOf(x, y)] !== 0) return;
    paving[indexOf(x, y)] = type;
    for (let v = -1; v <= 2; v++) {
      for (let u = -1; u <= 2; u++) this.markUse(x + u, y + v, (u | v) >>> 0 <= 1 ? Use.edge : Use.verge);
    }
  }

  /** A corner keeps the greatest use that it is given. */
  markUse(x: number, y: number, use: number): void {
    if (!this.#isOnMap(x, y)) return;
    const page = this.#pageAt(x, y), i = indexOf(x, y);
    page.uses[i] = Math.max(page.uses[i], use);
    page.touch(y);
  }

  /** Takes away a tile's tree or bush, if it has one. */
  fell({ x, y }: Point): void {
    const page = this.#pageAt(x, y);
    page.felled.push(indexOf(x, y));
    page.touch(y);
  }

  /** Writes all changes to the meshes. */
  flush(): void {
    while (this.#held.length > 0) this.#dropOldest();
  }

  #isOnMap(x: number, y: number): boolean {
    return (x | y) >>> 0 < this.side;
  }

  #measure(x: number, y: number): number {
    let lowest = this.height(x, y), highest = lowest;
    for (let v = y - 1; v <= y + 1; v++) {
      for (let u = x - 1; u <= x + 1; u++) {
        const height = this.height(u, v);
        lowest = Math.min(lowest, height);
        highest = Math.max(highest, height);
      }
    }
    return this.isKept(x, y, 1) ? CLOSED : reliefBetween(lowest, highest);
  }

  #numberAt(x: number, y: number): number {
    return (y >> PAGE_BITS) * (this.side >> PAGE_BITS) + (x >> PAGE_BITS);
  }

  #pageAt(x: number, y: number): Page {
    const number = this.#numberAt(x, y);
    return this.#pages[number] ?? this.#load(number, { x: x & -PAGE_SIDE, y: y & -PAGE_SIDE, ...square(PAGE_SIDE) });
  }

  #load(number: number, rect: Rect): Page {
    if (this.#held.length === MOST_PAGES) this.#dropOldest();
    const page = new Page(number, rect);
    // A height is the low half of a word, which is all that the narrower array takes.
    withArena(() => page.heights.set(read(this.meshes.top, rect).data));
    for (const entry of this.#uses.get(number) ?? []) {
      page.paving[entry >> 16] = (entry >> 8) & 255;
      page.uses[entry >> 16] = entry & 255;
    }
    this.#held.push(page);
    return this.#pages[number] = page;
  }

  #dropOldest(): void {
    const page = this.#held.shift()!;
    this.#pages[page.number] = undefined;
    if (page.last < 0) return;
    withArena(() => this.#save(page));
    const entries: number[] = [];
    const { uses, paving } = page;
    for (let i = 0; i < uses.length; i++) {
      if (uses[i] !== Use.none) entries.push((i << 16) | (paving[i] << 8) | uses[i]);
    }
    this.#uses.set(page.number, Uint32Array.from(entries));
  }

  #save({ rect, first, last, heights, uses, paving, felled }: Page): void {
    const rows = { ...rect, y: rect.y + first, height: last + 1 - first };
    const top = read(this.meshes.top, rows), rock = read(this.meshes.rock, rows);
    const start = indexIn(rect, rows.x, rows.y);
    for (const i of felled) {
      if (IS_PLANT[typeOf(top.data[i - start])]) {
        top.data[i - start] = tileWord(GROUND.dirt, 0, heightOf(top.data[i - start]));
      }
    }
    for (let k = 0, i = start; k < top.data.length; k++, i++) {
      const word = top.data[k], under = rock.data[k], height = heights[i];
      const isPaved = paving[i] !== 0 || uses[i] >= Use.edge;
      if (!isPaved && height === heightOf(word)) continue;
      // Bare rock stays bare, so that a shoulder's type still suits it.
      const dirt = isPaved ? BED : Math.min(BED, heightOf(word) - heightOf(under));
      top.data[k] = paving[i] ? tileWord(paving[i], 0, height) : withHeight(word, height);
      // A tunnel's lip has to stay bare, and the rock over it as thick as it is.
      if (height === heightOf(word) && this.isReserved(rect.x + k % PAGE_SIDE, rows.y + (k >> PAGE_BITS))) continue;
      const bedrock = dirt > 0 ? Math.min(heightOf(under), height - dirt) : height;
      rock.data[k] = withHeight(under, bedrock);
    }
    write(this.meshes.top, top);
    write(this.meshes.rock, rock);
  }
}
