// The drainage that erosion follows. It is worked out some fifty times a map, so it trades exactness for speed: heights
// are sorted into buckets, and the outermost cells are all outlets, which spares every check of the grid's bounds.
import { clamp } from "../base/numbers.ts";
import type { Grid } from "../grid/grid.ts";
import { randomBitsAt, randomKey } from "../grid/random.ts";
import { rangeOf } from "../grid/range.ts";
import { whole } from "../grid/rect.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { accumulate, type CellQueue, Flood, type FlowRule, NONE } from "./flood.ts";

const BUCKETS = 8192;

/** Each bucket is a linked list, first in and first out. A cell below the flood's level joins the current bucket. */
class BucketQueue implements CellQueue {
  readonly #firsts = new Int32Array(BUCKETS).fill(NONE);
  readonly #lasts = new Int32Array(BUCKETS);
  readonly #links: Int32Array;
  readonly #perHeight: number;
  #current = 0;

  constructor(heights: Float32Array) {
    this.#links = new Int32Array(heights.length);
    this.#perHeight = BUCKETS * BUCKETS / (2 * rangeOf(heights).highest + 1);
  }

  push(cell: number, height: number): void {
    // The root gives more of the buckets to the plains, where neighbours differ little in height.
    const bucket = clamp(Math.sqrt(height * this.#perHeight) | 0, this.#current, BUCKETS - 1);
    if (this.#firsts[bucket] === NONE) this.#firsts[bucket] = cell;
    else this.#links[this.#lasts[bucket]] = cell;
    this.#lasts[bucket] = cell;
    this.#links[cell] = NONE;
  }

  pop(): number {
    const firsts = this.#firsts;
    while (firsts[this.#current] === NONE) this.#current++;
    const cell = firsts[this.#current];
    firsts[this.#current] = this.#links[cell];
    return cell;
  }

  clear(): void {
    this.#current = 0;
  }
}

/** For each neighbour, sixteen weights from 0.35 to 1.35, less on the diagonals. Four random bits pick one. */
const WEIGHTS = Float32Array.from({ length: 128 }, (_, i) => (0.35 + (i & 15) / 15) * (i < 64 ? 1 : 0.65));

class InnerRule implements FlowRule {
  constructor(private readonly steps: Int32Array, private readonly key: number) {}

  stepsFrom(): Int32Array {
    return this.steps;
  }

  slope(drop: number, cell: number, _: Int32Array, k: number): number {
    const bits = randomBitsAt(this.key, cell) << 1;
    return drop * WEIGHTS[16 * k + ((bits >> (4 * k)) & 15)];
  }
}

/** The streams of a grid of heights. Water leaves at the sea, which is at 0, and over the grid's outermost cells. */
export class Network extends Flood {
  /** How many cells drain through a cell, itself among them. */
  readonly areas: Int32Array;
  /** Pairs of a cell beside an outlet and the lowest such outlet. */
  readonly #mouths: number[];

  constructor(ground: Grid<"f32">, key: number) {
    const { data, width } = ground;
    const steps = Int32Array.of(-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1);
    const outlets = outletsOf(ground);
    super(outlets, new BucketQueue(data), new InnerRule(steps, key));
    this.#mouths = mouthsOf(data, outlets, steps);
    this.areas = new Int32Array(data.length);
  }

  route(heights: Float32Array): void {
    const mouths = this.#mouths;
    for (let k = 0; k < mouths.length; k += 2) {
      this.reach(mouths[k], Math.max(heights[mouths[k]], heights[mouths[k + 1]]));
    }
    this.run(heights);
    accumulate(this.order, this.receivers, this.areas.fill(1));
  }

  /** Routes the water, and raises each cell until it is at least `rise` above its receiver. */
  fillDepressions(heights: Float32Array, rise: number): void {
    this.route(heights);
    const { order, receivers } = this;
    for (let k = 0; k < order.length; k++) {
      heights[order[k]] = Math.max(heights[order[k]], heights[receivers[order[k]]] + rise);
    }
  }
}

function outletsOf({ data, width, height }: Grid<"f32">): Uint8Array {
  const outlets = new Uint8Array(data.length).fill(1);
  for (let y = 1; y < height - 1; y++) {
    for (let cell = y * width + 1; cell < (y + 1) * width - 1; cell++) outlets[cell] = +(data[cell] <= 0);
  }
  return outlets;
}

function mouthsOf(heights: Float32Array, outlets: Uint8Array, steps: Int32Array): number[] {
  const mouths: number[] = [];
  for (let cell = 0; cell < outlets.length; cell++) {
    if (outlets[cell]) continue;
    let lowest = NONE;
    for (let k = 0; k < 8; k++) {
      const other = cell + steps[k];
      if (outlets[other] && (lowest === NONE || heights[other] < heights[lowest])) lowest = other;
    }
    if (lowest !== NONE) mouths.push(cell, lowest);
  }
  return mouths;
}

/** The network sorts heights finely only if they run from about 0 to well above 1, so they are stretched to this. */
const TOP = 4096;

/** For any heights, with nothing worn away: how many samples' water crosses each sample, its own included. */
export function drainedSamples(map: Heightmap, seaLevel: number): Int32Array {
  const { lowest, highest } = rangeOf(map.data);
  const shore = Math.max(seaLevel, lowest);
  const stretch = highest > shore ? TOP / (highest - shore) : 0;
  const data = map.data.map((height) => height > seaLevel ? 1 + (height - shore) * stretch : 0);
  const network = new Network({ ...whole(map), data }, randomKey(0n, "drainage"));
  network.route(data);
  return network.areas;
}
