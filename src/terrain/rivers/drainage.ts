// Where each cell's water goes: Priority-Flood (Barnes, Lehman and Mulla 2014), which crosses a basin by its lowest rim.
import { FlatQueue } from "../../base/deps.ts";
import { chance } from "../../grid/random.ts";
import { neighbours } from "../../grid/flood.ts";
import type { Size } from "../../grid/rect.ts";

export const NONE = -1;

export interface Drainage {
  /** The cells that are not outlets, each after its receiver. */
  order: Int32Array;
  /** The neighbour that a cell's water goes to, or NONE for an outlet. */
  receivers: Int32Array;
  /** The level to which water would rise over a cell before it ran away. Below 0, the cell is part of the sea. */
  spill: Float32Array;
  /** How many land cells drain through a cell. */
  catchment: Float32Array;
}

const DRY = 0;
const QUEUED = 1;
const FLOODED = 2;

/** Routes the water of `heights`, whose sea level is 0, to the cells marked in `outlets`. `key` breaks ties. */
export function drain(size: Size, heights: Float32Array, outlets: Uint8Array, key: number): Drainage {
  const count = heights.length;
  const states = outlets.map((outlet) => outlet ? FLOODED : DRY);
  const around = new Int32Array(8);
  const receivers = new Int32Array(count).fill(NONE);
  const spill = heights.slice();
  const order = new Int32Array(count);
  const queue = new FlatQueue<number>();

  /** Queues the dry neighbours, and gives the flooded one that is most steeply below. */
  function visit(cell: number): number {
    let receiver = NONE;
    let steepest = -Infinity;
    for (let k = neighbours(size, cell, around) - 1; k >= 0; k--) {
      const other = around[k];
      const gap = Math.abs(other - cell);
      if (states[other] === DRY) {
        states[other] = QUEUED;
        queue.push(other, heights[other] + 1e-3 * chance(key, other, 8));
      } else if (states[other] === FLOODED && !outlets[cell]) {
        // The dice let water cross an even slope at any angle, where it would keep to the grid's eight.
        const weight = (gap === 1 || gap === size.width ? 1 : Math.SQRT1_2) * (0.55 + chance(key, cell, k));
        const slope = (heights[cell] - heights[other] + 1e-3) * weight;
        if (slope > steepest) [steepest, receiver] = [slope, other];
      }
    }
    return receiver;
  }

  for (let cell = 0; cell < count; cell++) if (outlets[cell]) visit(cell);
  let flooded = 0;
  for (let cell = queue.pop(), level = -Infinity; cell !== undefined; cell = queue.pop()) {
    receivers[cell] = visit(cell);
    states[cell] = FLOODED;
    spill[cell] = level = Math.max(level, heights[cell]);
    order[flooded++] = cell;
  }

  const catchment = new Float32Array(count);
  for (let k = flooded - 1; k >= 0; k--) {
    if (spill[order[k]] >= 0) catchment[receivers[order[k]]] += ++catchment[order[k]];
  }
  return { order: order.subarray(0, flooded), receivers, spill, catchment };
}
