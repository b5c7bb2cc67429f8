// The drainage that rivers follow. It is exact, so that a basin's spill level is true, and reaches the grid's edges.
import { FlatQueue } from "../base/deps.ts";
import { neighbours } from "../grid/flood.ts";
import { chance } from "../grid/random.ts";
import type { Size } from "../grid/rect.ts";
import { accumulate, type CellQueue, Flood, type FlowRule, NONE } from "./flood.ts";

export interface Drainage extends Pick<Flood, "order"> {
  /** The neighbour that a cell's water goes to, or NONE for an outlet. */
  receivers: Int32Array;
  /** The level to which water would rise over a cell before it ran away. Below 0, the cell is part of the sea. */
  spill: Float32Array;
  /** How many land cells drain through a cell. */
  catchment: Int32Array;
}

/** A height too small to see, which gives level ground an order and a slope. */
const NUDGE = 1e-3;

class HeapQueue implements CellQueue {
  readonly #heap: FlatQueue<number>;

  constructor(cells: number, private readonly key: number) {
    this.#heap = new FlatQueue(cells, Float64Array, Int32Array);
  }

  push(cell: number, height: number): void {
    this.#heap.push(cell, height + NUDGE * chance(this.key, cell, 8));
  }

  pop(): number {
    return this.#heap.pop()!;
  }

  clear(): void {
    this.#heap.clear();
  }
}

class BoundedRule implements FlowRule {
  readonly #inner: Int32Array;

  constructor(private readonly size: Size, private readonly key: number) {
    const { width } = size;
    this.#inner = Int32Array.of(width + 1, width, width - 1, 1, -1, 1 - width, -width, -1 - width);
  }

  stepsFrom(cell: number): Int32Array {
    const { width, height } = this.size;
    const x = cell % width;
    if (x > 0 && x < width - 1 && cell > width && cell < width * (height - 1)) return this.#inner;
    const around = new Int32Array(8);
    return around.subarray(0, neighbours(this.size, cell, around)).reverse().map((other) => other - cell);
  }

  slope(drop: number, cell: number, steps: Int32Array, k: number): number {
    const gap = Math.abs(steps[k]);
    const perLength = gap === 1 || gap === this.size.width ? 1 : Math.SQRT1_2;
    return (drop + NUDGE) * (perLength * (0.55 + chance(this.key, cell, steps.length - 1 - k)));
  }
}

/** Routes the water of `heights`, whose sea level is 0, to the cells marked in `outlets`. `key` breaks ties. */
export function drain(size: Size, heights: Float32Array, outlets: Uint8Array, key: number): Drainage {
  const flood = new Flood(outlets, new HeapQueue(heights.length, key), new BoundedRule(size, key));
  const { order, receivers } = flood;
  receivers.fill(NONE);
  for (let cell = 0; cell < outlets.length; cell++) if (outlets[cell]) flood.reachAround(cell, heights);
  flood.run(heights);
  return { order, receivers, ...basinsOf(flood, heights) };
}

function basinsOf({ order, receivers }: Flood, heights: Float32Array): Pick<Drainage, "spill" | "catchment"> {
  const spill = heights.slice();
  const catchment = new Int32Array(heights.length);
  // The level only rises, so the sea's cells come first.
  let seaCells = 0;
  for (let k = 0, level = -Infinity; k < order.length; k++) {
    level = Math.max(level, heights[order[k]]);
    spill[order[k]] = level;
    if (level < 0) seaCells++;
    else catchment[order[k]] = 1;
  }
  accumulate(order.subarray(seaCells), receivers, catchment);
  return { spill, catchment };
}
