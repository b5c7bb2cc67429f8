// Finds land masses tile by tile, from north to south, remembering only the last land seen in each column.
import { inReadingOrder, type Point } from "../../grid/rect.ts";
import type { LandMass } from "./types.ts";

/** Players swim or bridge this many tiles of water, so a river or a narrow strait takes no boat. */
const LONGEST_CROSSING = 16;
/** Less land than 20 × 20 tiles is an islet. */
const SMALLEST_LISTED = 400;
const REACH = LONGEST_CROSSING + 1, ROWS_KEPT = REACH + 1;
/** No row has 2¹⁵ stretches. */
const ROW_BITS = 15;

/**
 * A stretch of land in one row. It is in two union-find forests, in which a set's root is its first stretch in reading
 * order. No link points south, so the garbage collector frees whatever later rows cannot reach.
 */
export interface Stretch extends Point {
  /** The x just past its last tile. */
  end: number;
  /** In the root of a mass, the tiles of the whole mass. */
  tiles: number;
  /** Towards the root of the land that touches it. */
  mass?: Stretch;
  /** Towards the root of the land that can be reached from it without a boat. */
  region?: Stretch;
}

type Forest = "mass" | "region";

function rootOf(stretch: Stretch, forest: Forest): Stretch {
  let root = stretch;
  while (root[forest]) root = root[forest]!;
  while (stretch !== root) {
    const next = stretch[forest]!;
    stretch[forest] = root;
    stretch = next;
  }
  return root;
}

/** Joins two sets. Returns the root that remains and the one that it took in, or nothing if they were one already. */
function unite(a: Stretch, b: Stretch, forest: Forest): [kept: Stretch, taken: Stretch] | undefined {
  const first = rootOf(a, forest), second = rootOf(b, forest);
  if (first === second) return undefined;
  const [kept, taken] = inReadingOrder(first, second) < 0 ? [first, second] : [second, first];
  taken[forest] = kept;
  return [kept, taken];
}

export class LandMassFinder {
  /** For each column, the southernmost stretch so far: its row above ROW_BITS, and its place in that row. */
  readonly #latest: Int32Array;
  /** The stretches of the rows that are still in reach, by the row's remainder. */
  readonly #rows: Stretch[][] = [];
  readonly #listed = new Set<Stretch>();
  #count = 0;

  constructor(width: number) {
    this.#latest = new Int32Array(width).fill(-ROWS_KEPT << ROW_BITS);
  }

  /** Takes the next row, as the starts and ends of its stretches of land. */
  addRow(y: number, shores: Uint16Array): void {
    this.#rows[y % ROWS_KEPT] = [];
    for (let i = 0; i < shores.length; i += 2) this.#addStretch(shores[i], shores[i + 1], y);
  }

  /** A stretch that stands for the mass under a land tile of the row that was added last. */
  massAt(x: number): Stretch {
    return rootOf(this.#latestAt(x), "mass");
  }

  /** Call it after the last row. The masses come largest first, and `indexOf` gives -1 for a stretch of an islet. */
  finish(): { landMasses: LandMass[]; indexOf(stretch: Stretch): number; islets: number } {
    const roots = [...this.#listed].sort((a, b) => b.tiles - a.tiles || inReadingOrder(a, b));
    const indices = new Map(roots.map((root, i) => [root, i]));
    const needsBoat = (root: Stretch): boolean => rootOf(root, "region") !== rootOf(roots[0], "region");
    return {
      landMasses: roots.map((root) => ({ x: root.x, y: root.y, tiles: root.tiles, needsBoat: needsBoat(root) })),
      indexOf: (stretch) => indices.get(rootOf(stretch, "mass")) ?? -1,
      islets: this.#count - roots.length,
    };
  }

  #latestAt(x: number): Stretch {
    const code = this.#latest[x];
    return this.#rows[(code >> ROW_BITS) % ROWS_KEPT][code & ((1 << ROW_BITS) - 1)];
  }

  #addStretch(start: number, end: number, y: number): void {
    const stretch: Stretch = { x: start, y, end, tiles: end - start, mass: undefined, region: undefined };
    this.#count++;
    this.#joinNeighbours(stretch);
    const place = this.#rows[y % ROWS_KEPT].push(stretch) - 1;
    this.#latest.fill((y << ROW_BITS) | place, start, end);
    const root = rootOf(stretch, "mass");
    if (root.tiles >= SMALLEST_LISTED) this.#listed.add(root);
  }

  /** Only a column's latest stretch is tested. An older one in reach has already been joined to that. */
  #joinNeighbours(stretch: Stretch): void {
    const latest = this.#latest;
    const stop = Math.min(stretch.end + REACH, latest.length), oldest = (stretch.y - REACH) << ROW_BITS;
    for (let x = Math.max(0, stretch.x - REACH); x < stop; x++) {
      if (latest[x] < oldest) continue;
      const near = this.#latestAt(x);
      unite(stretch, near, "region");
      if (near.y < stretch.y - 1) continue;
      if (near.x < stretch.end && near.end > stretch.x) this.#merge(stretch, near);
      // Whatever has covered part of so recent a stretch touches it, so the rest of its columns hold nothing new.
      x = near.end - 1;
    }
  }

  #merge(a: Stretch, b: Stretch): void {
    const [kept, taken] = unite(a, b, "mass") ?? [];
    if (!kept || !taken) return;
    kept.tiles += taken.tiles;
    this.#listed.delete(taken);
    this.#count--;
  }
}
