// The coarse plan that all roads share: roughly where a road should go.
import { FlatQueue } from "../../base/deps.ts";
import { neighbours } from "../../grid/flood.ts";
import { distance, type Point, type Size, square } from "../../grid/rect.ts";
import { EAST, MOST_CELLS_ACROSS, type RoadCells, SOUTH } from "./cells.ts";
import type { Keeps } from "./land.ts";
import type { Hop, Link, Network } from "./network.ts";
import { type Build, climbCost, climbOf, groundCost, SHARED_COST } from "./rules.ts";

/** The cells, the plan's own arrays and a queue. */
export const PLAN_BYTES = 48 * MOST_CELLS_ACROSS * MOST_CELLS_ACROSS;

/** How many times dearer a cell is if its site must be kept, and each time that no way is found through it. */
const PENALTY = 8;
const MOST_RATE = 1000;

/** What a unit of rise or fall costs a winding road, which therefore keeps to the contours. */
const CONTOUR_COST = 0.05;

/** The weight of a search that only estimates. */
const HASTE = 1.5;

/** A chain of cells over dry land, and the link that leads on from its last. */
export interface Section {
  cells: number[];
  hop?: Hop;
}

export interface Corridor {
  sections: Section[];
  cost: number;
}

/** Where one road may go. */
export interface Traffic {
  network: Network;
  build: Build;
  /** Whether a link is clear of what is kept, and of earlier roads. */
  mayTake(link: Link): boolean;
}

export class RoadPlan {
  readonly cellSide: number;
  readonly #size: Size;
  /** The cost of a tile of road in each cell. */
  readonly #rates: Float32Array;
  readonly #hasRoad: Uint8Array;
  readonly #costs: Float32Array;
  readonly #parents: Int32Array;
  readonly #around = new Int32Array(8);

  constructor(private readonly cells: RoadCells, keeps: Keeps) {
    const { cellSide, across, relief, siteX, siteY } = cells;
    this.cellSide = cellSide;
    this.#size = square(across);
    const penaltyAt = (cell: number): number => keeps(siteX[cell], siteY[cell]) ? PENALTY : 1;
    this.#rates = new Float32Array(relief.length).map((_, cell) => groundCost(relief[cell]) * penaltyAt(cell));
    this.#hasRoad = new Uint8Array(relief.length);
    this.#costs = new Float32Array(relief.length);
    this.#parents = new Int32Array(relief.length);
  }

  siteOf(cell: number): Point {
    return { x: this.cells.siteX[cell], y: this.cells.siteY[cell] };
  }

  hasRoad(cell: number): boolean {
    return this.#hasRoad[cell] === 1;
  }

  /** The cell that holds a corner, and then those around it. */
  cellsNear(corner: Point): number[] {
    const cell = this.#cellAt(corner);
    return [cell, ...this.#around.subarray(0, neighbours(this.#size, cell, this.#around))];
  }

  /** Makes a road's corner the site of its cell, and the cell cheap, if the corner is on the cell's largest patch. */
  addRoad(corner: Point, height: number, sees: (site: Point) => boolean): void {
    const cell = this.#cellAt(corner);
    if (this.hasRoad(cell) || !sees(this.siteOf(cell))) return;
    this.#hasRoad[cell] = 1;
    this.#rates[cell] = SHARED_COST;
    this.cells.siteX[cell] = corner.x;
    this.cells.siteY[cell] = corner.y;
    this.cells.height[cell] = height;
  }

  /** Makes cells dearer after a search through them has failed, so that later corridors avoid them. */
  penalise(cells: number[]): void {
    for (const cell of cells) {
      if (!this.hasRoad(cell)) this.#rates[cell] = Math.min(MOST_RATE, PENALTY * this.#rates[cell]);
    }
  }

  /** The mean cost of a tile of road in some cells. */
  rateOf(cells: number[]): number {
    return cells.reduce((sum, cell) => sum + groundCost(this.cells.relief[cell]), 0) / cells.length;
  }

  /** A cheap way between two cells. There is none if it would need a link that may not be taken. */
  corridor(from: number, to: number, traffic: Traffic): Corridor | undefined {
    // To ask about every link would read the ground along every river, so at first all are trusted.
    const hoped = this.#search(from, to, { ...traffic, mayTake: () => true });
    const isClear = hoped?.sections.every(({ hop }) => !hop || traffic.mayTake(hop.link)) ?? true;
    return isClear ? hoped : this.#search(from, to, traffic);
  }

  /** About what the way between two cells would cost. */
  estimate(from: number, to: number, traffic: Traffic): number {
    return this.#search(from, to, { ...traffic, mayTake: () => true }, HASTE)?.cost ?? Infinity;
  }

  /** By A*, with the distance that is left taken at `weight` times its least cost. */
  #search(from: number, to: number, { network, build, mayTake }: Traffic, weight = 1): Corridor | undefined {
    const costs = this.#costs.fill(Infinity), parents = this.#parents, around = this.#around;
    const goal = this.siteOf(to);
    const queue = new FlatQueue<number>();
    const hops = new Map<number, Hop>();
    const offer = (cell: number, next: number, cost: number): boolean => {
      if (cost >= costs[next]) return false;
      costs[next] = cost;
      parents[next] = cell;
      queue.push(next, cost + weight * distance(this.siteOf(next), goal));
      return true;
    };
    costs[from] = 0;
    for (let cell: number | undefined = from; cell !== to; cell = queue.pop()) {
      if (cell === undefined) return undefined;
      const spent = costs[cell];
      if (spent < 0) continue;
      costs[cell] = -1;
      for (let k = neighbours(this.#size, cell, around) - 1; k >= 0; k--) {
        const next = around[k];
        if (costs[next] <= spent || !this.#passes(cell, next)) continue;
        if (offer(cell, next, spent + this.#stepCost(cell, next, build))) hops.delete(next);
      }
      for (const hop of network.hopsFrom(cell)) {
        const next = hop.to.cell, cost = spent + this.#hopCost(hop);
        if (cost < costs[next] && mayTake(hop.link) && offer(cell, next, cost)) hops.set(next, hop);
      }
    }
    const sections: Section[] = [{ cells: [to] }];
    for (let cell = to; cell !== from; cell = parents[cell]) {
      if (hops.has(cell)) sections.push({ cells: [], hop: hops.get(cell) });
      sections.at(-1)!.cells.push(parents[cell]);
    }
    for (const { cells } of sections) cells.reverse();
    return { sections: sections.reverse(), cost: costs[to] };
  }

  #cellAt({ x, y }: Point): number {
    return Math.floor(y / this.cellSide) * this.cells.across + Math.floor(x / this.cellSide);
  }

  /** A diagonal step needs a way round by one of the two cells beside it. */
  #passes(a: number, b: number): boolean {
    const { links, across } = this.cells;
    const north = Math.min(a, b), gap = Math.abs(a - b);
    const has = (cell: number, link: number): boolean => (links[cell] & link) !== 0;
    if (gap === 1) return has(north, EAST);
    if (gap === across) return has(north, SOUTH);
    const east = gap - across, west = north + Math.min(east, 0);
    return (has(west, EAST) && has(north + east, SOUTH)) || (has(north, SOUTH) && has(west + across, EAST));
  }

  /** A step that is too steep is taken to be made by switchbacks, and so is longer. */
  #stepCost(a: number, b: number, build: Build): number {
    const climb = climbOf(build);
    const straight = distance(this.siteOf(a), this.siteOf(b));
    const rise = Math.abs(this.cells.height[a] - this.cells.height[b]);
    if (this.hasRoad(a) && this.hasRoad(b)) return Math.max(straight, rise / climb) * SHARED_COST;
    const length = Math.max(straight, 2 * rise / climb - straight);
    return length * (this.#rates[a] + this.#rates[b]) / 2 + climbCost(rise, length) +
      (build.winds ? CONTOUR_COST * rise : 0);
  }

  /** From one cell's site to the other's. */
  #hopCost({ link, from, to }: Hop): number {
    const ends = distance(this.siteOf(from.cell), from) + distance(to, this.siteOf(to.cell));
    return link.isBuilt ? SHARED_COST * (ends + link.length) : ends + link.cost;
  }
}
