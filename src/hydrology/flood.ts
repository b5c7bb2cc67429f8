// Priority-Flood (Barnes, Lehman and Mulla 2014). Water rises from the outlets, so it enters each basin over the lowest
// point of its rim, and each cell drains to a neighbour that was flooded before it.

export const NONE = -1;
const QUEUED = 0, DRY = 1, FLOODED = 2;

/** Holds the cells at the edge of the flood, and decides which is the lowest. */
export interface CellQueue {
  push(cell: number, height: number): void;
  pop(): number;
  clear(): void;
}

/** How a cell chooses among its neighbours. Of two equal slopes, the first wins. */
export interface FlowRule {
  /** The differences in index from a cell to its neighbours. */
  stepsFrom(cell: number): Int32Array;
  /** The slope of a drop along `steps[k]`. A random weight lets water run at any angle, not only the grid's eight. */
  slope(drop: number, cell: number, steps: Int32Array, k: number): number;
}

export class Flood {
  /** The cells that are not outlets, each after its receiver. */
  readonly order: Int32Array;
  /** The neighbour that a cell's water goes to. An outlet's entry is never written. */
  readonly receivers: Int32Array;
  readonly #atStart: Uint8Array;
  readonly #states: Uint8Array;

  /** `outlets` is 1 for each cell at which water leaves the grid. Every other cell drains to one of them. */
  constructor(outlets: Uint8Array, private readonly queue: CellQueue, private readonly rule: FlowRule) {
    this.#atStart = new Uint8Array(outlets.length).fill(DRY);
    let count = 0;
    for (let cell = 0; cell < outlets.length; cell++) {
      if (outlets[cell]) this.#atStart[cell] = FLOODED;
      else count++;
    }
    this.#states = this.#atStart.slice();
    this.order = new Int32Array(count);
    this.receivers = new Int32Array(outlets.length);
  }

  /** Queues a dry cell. Every cell beside an outlet must be reached before each `run`. */
  reach(cell: number, height: number): void {
    this.#states[cell] = QUEUED;
    this.queue.push(cell, height);
  }

  reachAround(outlet: number, heights: Float32Array): void {
    const steps = this.rule.stepsFrom(outlet);
    for (let k = 0; k < steps.length; k++) {
      const cell = outlet + steps[k];
      if (this.#states[cell] === DRY) this.reach(cell, heights[cell]);
    }
  }

  /** Fills `order` and `receivers`. */
  run(heights: Float32Array): void {
    const { order, receivers, queue } = this;
    for (let done = 0; done < order.length; done++) {
      const cell = queue.pop();
      order[done] = cell;
      receivers[cell] = this.#flood(cell, heights);
    }
    this.#states.set(this.#atStart);
    queue.clear();
  }

  /** Queues a cell's dry neighbours, and gives the flooded one that is most steeply below it. */
  #flood(cell: number, heights: Float32Array): number {
    const { rule } = this;
    const states = this.#states;
    const steps = rule.stepsFrom(cell);
    const own = heights[cell];
    // As sets of bits, because a branch on each neighbour's state is mispredicted half the time.
    let dry = 0, flooded = 0;
    for (let k = 0; k < steps.length; k++) {
      const state = states[cell + steps[k]];
      dry |= (state & DRY) << k;
      flooded |= (state >> 1) << k;
    }
    for (; dry !== 0; dry &= dry - 1) {
      const other = cell + steps[lowestBit(dry)];
      this.reach(other, heights[other]);
    }
    let receiver = cell;
    let steepest = -Infinity;
    for (; flooded !== 0; flooded &= flooded - 1) {
      const k = lowestBit(flooded);
      const slope = rule.slope(own - heights[cell + steps[k]], cell, steps, k);
      if (slope <= steepest) continue;
      steepest = slope;
      receiver = cell + steps[k];
    }
    states[cell] = FLOODED;
    return receiver;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Flow accumulation: adds each cell's area to its receiver's, from the sources down. */
export function accumulate(order: Int32Array, receivers: Int32Array, areas: Int32Array): void {
  for (let k = order.length - 1; k >= 0; k--) areas[receivers[order[k]]] += areas[order[k]];
}
