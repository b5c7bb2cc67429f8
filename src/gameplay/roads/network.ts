// Which land is joined to which, for roads with one kind of crossing: by open ground, and by links, which are the
// design's cart tunnels and the places where a ford or a bridge could be.
import type { Portal } from "../../design/works.ts";
import { grow, overlap, type Point, square } from "../../grid/rect.ts";
import { EAST, type RoadCells, SOUTH, type Stop } from "./cells.ts";
import type { Narrows } from "./narrows.ts";

/** A cart tunnel, as roads see it. */
export interface Bore {
  kind: "tunnel";
  portals: Portal[];
  /** Where a road is clear of each portal's works. */
  heads: [Stop, Stop];
  /** The middle of the road from each head to its lip. */
  approaches: Point[][];
}

export interface Link {
  site: Narrows | Bore;
  /** From one head to the other, in tiles. */
  length: number;
  /** Of making it, in tiles of new road on level ground. */
  cost: number;
  isBuilt: boolean;
}

/** A link, taken in one direction. */
export interface Hop {
  link: Link;
  from: Stop;
  to: Stop;
}

const NO_HOPS: readonly Hop[] = [];

export class Network {
  /** Cells that are joined, however distantly, have the same number here. */
  readonly #masses: Int32Array;
  readonly #hops = new Map<number, Hop[]>();

  constructor(private readonly cells: RoadCells, links: Link[]) {
    this.#masses = massesOf(cells, links);
    for (const link of links) {
      const [a, b] = link.site.heads;
      for (const hop of [{ link, from: a, to: b }, { link, from: b, to: a }]) {
        this.#hops.set(hop.from.cell, [...this.hopsFrom(hop.from.cell), hop]);
      }
    }
  }

  hopsFrom(cell: number): readonly Hop[] {
    return this.#hops.get(cell) ?? NO_HOPS;
  }

  /** Offers a link no more. */
  bar(link: Link): void {
    for (const { cell } of link.site.heads) {
      this.#hops.set(
        cell,
        this.hopsFrom(cell).filter((hop) => hop.link !== link),
      );
    }
  }

  massOf(cell: number): number {
    return this.#masses[cell];
  }

  /** Whether a land mass has a cell in or beside the square within `reach` of a corner. */
  isNear(mass: number, corner: Point, reach: number): boolean {
    const { across, cellSide, area } = this.cells;
    const cell = { x: Math.floor(corner.x / cellSide), y: Math.floor(corner.y / cellSide), ...square(1) };
    const { x, y, width, height } = overlap(grow(cell, Math.ceil(reach / cellSide) + 1), area);
    for (let start = y * across + x; start < (y + height) * across; start += across) {
      if (this.#masses.subarray(start, start + width).includes(mass)) return true;
    }
    return false;
  }
}

/** Numbers each cell by the first of those that it is joined to, by union and find. */
function massesOf({ links: sides, across }: RoadCells, links: Link[]): Int32Array {
  const masses = new Int32Array(sides.length).map((_, cell) => cell);
  const rootOf = (cell: number): number => {
    for (; masses[cell] !== cell; cell = masses[cell]) masses[cell] = masses[masses[cell]];
    return cell;
  };
  const join = (a: number, b: number): void => void (masses[Math.max(a, b)] = Math.min(a, b));
  sides.forEach((side, cell) => {
    if (side & EAST) join(rootOf(cell), rootOf(cell + 1));
    if (side & SOUTH) join(rootOf(cell), rootOf(cell + across));
  });
  for (const { site: { heads: [a, b] } } of links) join(rootOf(a.cell), rootOf(b.cell));
  return masses.map((_, cell) => rootOf(cell));
}
