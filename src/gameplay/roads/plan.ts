// The coarse plan that all roads share: which land is joined to which, and roughly where a road should go.
import { FlatQueue } from "../../base/deps.ts";
import { neighbours } from "../../grid/flood.ts";
import { distance, grow, overlap, type Point, type Size, square, whole } from "../../grid/rect.ts";
import { EAST, MOST_CELLS_ACROSS, type RoadCells, SOUTH } from "./cells.ts";
import type { Keeps } from "./land.ts";
import { CLIMB, climbCost, groundCost, SHARED_COST } from "./rules.ts";

/** The cells, the plan's own arrays and a queue. */
export const PLAN_BYTES = 48 * MOST_CELLS_ACROSS * MOST_CELLS_ACROSS;

/** How many times dearer a cell is if its site must be kept, and each time that no way is found through it. */
const PENALTY = 8;
const MOST_RATE = 1000;

export class RoadPlan {
  readonly cellSide: number;
  readonly #size: Size;
  /** Cells that are linked, however distantly, have the same number here. */
  readonly #masses: Int32Array;
  /** The cost of a tile of road in each cell. */
  readonly #rates: Float32Array;
  readonly #hasRoad: Uint8Array;
  readonly #costs: Float32Array;
  readonly #parents: Int32Array;
  readonly #around = new Int32Array(8);

  constructor(private readonly cells: RoadCells, keeps?: Keeps) {
    const { cellSide, across, relief, siteX, siteY } = cells;
    this.cellSide = cellSide;
    this.#size = square(across);
    this.#masses = massesOf(cells);
    const penaltyAt = (cell: number): number => keeps?.(siteX[cell], siteY[cell]) ? PENALTY : 1;
    this.#rates = Float32Array.from(relief, (mean, cell) => groundCost(mean) * penaltyAt(cell));
    this.#hasRoad = new Uint8Array(relief.length);
    this.#costs = new Float32Array(relief.length);
    this.#parents = new Int32Array(relief.length);
  }

  siteOf(cell: number): Point {
    return { x: this.cells.siteX[cell], y: this.cells.siteY[cell] };
  }

  massOf(cell: number): number {
    return this.#masses[cell];
  }

  hasRoad(cell: number): boolean {
    return this.#hasRoad[cell] === 1;
  }

  /** The cell that holds a corner, and then those around it. */
  cellsNear(corner: Point): number[] {
    const cell = this.#cellAt(corner);
    return [cell, ...this.#around.subarray(0, neighbours(this.#size, cell, this.#around))];
  }

  /** Whether a land mass has a cell in or beside the square within `reach` of a corner. */
  isNear(mass: number, corner: Point, reach: number): boolean {
    const { across, cellSide } = this.cells;
    const cell = { x: Math.floor(corner.x / cellSide), y: Math.floor(corner.y / cellSide), ...square(1) };
    const { x, y, width, height } = overlap(grow(cell, Math.ceil(reach / cellSide) + 1), whole(this.#size));
    for (let start = y * across + x; start < (y + height) * across; start += across) {
      if (this.#masses.subarray(start, start + width).includes(mass)) return true;
    }
    return false;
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

  /** A cheap chain of cells between two of one land mass, by A*. */
  corridor(from: number, to: number): number[] {
    const costs = this.#costs.fill(Infinity), parents = this.#parents, around = this.#around;
    const goal = this.siteOf(to);
    const queue = new FlatQueue<number>();
    costs[from] = 0;
    for (let cell = from; cell !== to; cell = queue.pop()!) {
      const spent = costs[cell];
      if (spent < 0) continue;
      costs[cell] = -1;
      for (let k = neighbours(this.#size, cell, around) - 1; k >= 0; k--) {
        const next = around[k];
        if (costs[next] <= spent || !this.#passes(cell, next)) continue;
        const cost = spent + this.#stepCost(cell, next);
        if (cost >= costs[next]) continue;
        costs[next] = cost;
        parents[next] = cell;
        queue.push(next, cost + distance(this.siteOf(next), goal));
      }
    }
    const cells = [to];
    for (let cell = to; cell !== from; cell = parents[cell]) cells.push(parents[cell]);
    return cells.reverse();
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
  #stepCost(a: number, b: number): number {
    const straight = distance(this.siteOf(a), this.siteOf(b));
    const rise = Math.abs(this.cells.height[a] - this.cells.height[b]);
    if (this.hasRoad(a) && this.hasRoad(b)) return Math.max(straight, rise / CLIMB) * SHARED_COST;
    const length = Math.max(straight, 2 * rise / CLIMB - straight);
    return length * (this.#rates[a] + this.#rates[b]) / 2 + climbCost(rise, length);
  }
}

/** Numbers each cell by the first of those that it is linked to, by union and find. */
function massesOf({ links, across }: RoadCells): Int32Array {
  const masses = Int32Array.from(links, (_, cell) => cell);
  const rootOf = (cell: number): number => {
    for (; masses[cell] !== cell; cell = masses[cell]) masses[cell] = masses[masses[cell]];
    return cell;
  };
  const join = (a: number, b: number): void => void (masses[Math.max(a, b)] = Math.min(a, b));
  links.forEach((link, cell) => {
    if (link & EAST) join(rootOf(cell), rootOf(cell + 1));
    if (link & SOUTH) join(rootOf(cell), rootOf(cell + across));
  });
  return masses.map((_, cell) => rootOf(cell));
}
