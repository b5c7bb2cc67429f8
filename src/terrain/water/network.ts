// Which way each cell's water runs. The erosion asks some fifty times, so this floods from buckets and not from a heap.
import { clamp } from "../../base/numbers.ts";
import { randomBitsAt } from "../../grid/random.ts";
import type { Grid } from "../../grid/grid.ts";
import { rangeOf } from "../../grid/range.ts";

const BUCKETS = 8192;
const NOTHING = -1;
const DRY = 0, QUEUED = 1, REACHED = 2;

/** For each of eight neighbours, sixteen weights from 0.35 to 1.35 over about its distance. Rolling hides the grid. */
const WEIGHTS = Float32Array.from({ length: 128 }, (_, i) => (0.35 + (i & 15) / 15) * (i < 64 ? 1 : 0.65));

/** The streams of a grid of heights. Water leaves at the sea, which is at 0, and over the grid's outermost cells. */
export class Network {
  /** The cells that water crosses, each after its receiver. */
  readonly order: Int32Array;
  /** The neighbour that a cell's water goes to. */
  readonly receivers: Int32Array;
  /** How many cells drain through a cell, itself among them. */
  readonly areas: Int32Array;
  readonly #around: Int32Array;
  /** The states before any flood. */
  readonly #outlets: Uint8Array;
  /** Pairs of a cell beside an outlet and the lowest such outlet. */
  readonly #mouths: number[] = [];
  readonly #states: Uint8Array;
  readonly #firsts = new Int32Array(BUCKETS);
  readonly #lasts = new Int32Array(BUCKETS);
  /** The next cell in the same bucket. */
  readonly #links: Int32Array;
  readonly #perHeight: number;

  constructor({ data, width, height }: Grid<"f32">, private readonly key: number) {
    this.#around = Int32Array.of(-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1);
    this.#outlets = new Uint8Array(data.length).fill(REACHED);
    let count = 0;
    for (let y = 1; y < height - 1; y++) count += this.#markLand(data, y * width + 1, (y + 1) * width - 1);
    for (let y = 1; y < height - 1; y++) this.#findMouths(data, y * width + 1, (y + 1) * width - 1);
    this.order = new Int32Array(count);
    this.receivers = new Int32Array(data.length);
    this.areas = new Int32Array(data.length);
    this.#states = new Uint8Array(data.length);
    this.#links = new Int32Array(data.length);
    this.#perHeight = BUCKETS * BUCKETS / (2 * rangeOf(data).highest + 1);
  }

  /** Floods `heights` from the outlets up, so that a basin drains over its lowest rim. */
  route(heights: Float32Array): void {
    this.#states.set(this.#outlets);
    this.#firsts.fill(NOTHING);
    const mouths = this.#mouths;
    for (let k = 0; k < mouths.length; k += 2) {
      this.#queue(mouths[k], Math.max(heights[mouths[k]], heights[mouths[k + 1]]), 0);
    }
    for (let bucket = 0, done = 0; bucket < BUCKETS; bucket++) done = this.#flood(heights, bucket, done);
    this.areas.fill(1);
    gather(this.order, this.receivers, this.areas);
  }

  #markLand(heights: Float32Array, start: number, end: number): number {
    let count = 0;
    for (let cell = start; cell < end; cell++) {
      if (heights[cell] <= 0) continue;
      this.#outlets[cell] = DRY;
      count++;
    }
    return count;
  }

  #findMouths(heights: Float32Array, start: number, end: number): void {
    const outlets = this.#outlets, around = this.#around;
    for (let cell = start; cell < end; cell++) {
      if (outlets[cell] !== DRY) continue;
      let lowest = NOTHING;
      for (let k = 0; k < 8; k++) {
        const other = cell + around[k];
        if (outlets[other] !== DRY && (lowest === NOTHING || heights[other] < heights[lowest])) lowest = other;
      }
      if (lowest !== NOTHING) this.#mouths.push(cell, lowest);
    }
  }

  #queue(cell: number, height: number, least: number): void {
    // The root gives the plains, where little height parts one cell from the next, more of the buckets.
    const bucket = clamp(Math.sqrt(height * this.#perHeight) | 0, least, BUCKETS - 1);
    if (this.#firsts[bucket] === NOTHING) this.#firsts[bucket] = cell;
    else this.#links[this.#lasts[bucket]] = cell;
    this.#lasts[bucket] = cell;
    this.#links[cell] = NOTHING;
    this.#states[cell] = QUEUED;
  }

  /** Each cell of a bucket drains to the steepest neighbour that is already reached, and queues the dry ones. */
  #flood(heights: Float32Array, bucket: number, done: number): number {
    const states = this.#states, around = this.#around;
    for (let cell = this.#firsts[bucket]; cell !== NOTHING; cell = this.#links[cell]) {
      const own = heights[cell];
      const rolls = 2 * randomBitsAt(this.key, cell) | 0;
      let receiver = cell;
      let steepest = -Infinity;
      for (let k = 0; k < 8; k++) {
        const other = cell + around[k];
        if (states[other] === DRY) this.#queue(other, heights[other], bucket);
        else if (states[other] === REACHED) {
          const slope = (own - heights[other]) * WEIGHTS[16 * k + ((rolls >> (4 * k)) & 15)];
          if (slope <= steepest) continue;
          steepest = slope;
          receiver = other;
        }
      }
      states[cell] = REACHED;
      this.receivers[cell] = receiver;
      this.order[done++] = cell;
    }
    return done;
  }
}

function gather(order: Int32Array, receivers: Int32Array, areas: Int32Array): void {
  for (let k = order.length - 1; k >= 0; k--) areas[receivers[order[k]]] += areas[order[k]];
}
