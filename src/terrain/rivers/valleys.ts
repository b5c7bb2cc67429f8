// How running water lowers the coarse grid. The result is the share of its height that each cell keeps, so that the
// full map's fine detail shrinks with the ground, and the coast stays where it is.
import { blur } from "../../grid/blur.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { Random } from "../../grid/random.ts";
import { whole } from "../../grid/rect.ts";
import type { Drainage } from "../../hydrology/drainage.ts";
import type { Cells } from "./cells.ts";

/** For each unit of flow, which is the square root of a cell's catchment. */
const STREAM_POWER = 0.026;
/** Less than this cuts nothing, which spares the ridges and peaks. */
const LEAST_FLOW = 3.5;
/** A stream stops cutting at this fall from cell to cell, divided by its flow. */
const GRADE = 32;
const LAKE = { leastBasin: 12, highestRim: 260, depth: 22 };

export class Valleys {
  /** From 1 for an untouched cell to 0 for one at sea level, and less under a lake. */
  readonly kept: Float32Array;
  /** The heights as they are now. */
  readonly heights: Float32Array;
  readonly #blurred: Float32Array;
  readonly #noise: (x: number, y: number) => number;

  constructor(private readonly cells: Cells, private readonly original: Float32Array, key: number) {
    this.#noise = new Random(key).noise();
    this.kept = new Float32Array(original.length).fill(1);
    this.heights = original.slice();
    this.#blurred = new Float32Array(original.length);
  }

  /** One implicit step of the stream-power law (Braun and Willett 2013), after which the sides slump a little. */
  incise({ order, receivers, catchment }: Drainage): void {
    const { heights, kept, original } = this;
    const blurred = this.#blurred;
    const { coarseness } = this.cells;
    for (const cell of order) {
      if (heights[cell] <= 0 || catchment[cell] * coarseness * coarseness <= LEAST_FLOW * LEAST_FLOW) continue;
      const flow = Math.sqrt(catchment[cell]) * coarseness;
      const power = STREAM_POWER * (flow - LEAST_FLOW) / coarseness;
      const graded = Math.max(0, heights[receivers[cell]]) + GRADE * coarseness / flow;
      if (heights[cell] <= graded) continue;
      heights[cell] = (heights[cell] + power * graded) / (1 + power);
      kept[cell] = heights[cell] / original[cell];
    }
    blurred.set(kept);
    this.#blur(blurred);
    for (let cell = 0; cell < kept.length; cell++) {
      kept[cell] = Math.min(kept[cell], blurred[cell]);
      if (original[cell] > 0) heights[cell] = original[cell] * kept[cell];
    }
  }

  /** The depth of a lake in each low basin that a river crosses, and 0 elsewhere. `spill` is the original ground's. */
  lakes(spill: Float32Array, rivers: Uint8Array): Float32Array {
    // Noise breaks a wide basin into lakes and the land between them.
    const basin = (cell: number): number =>
      Math.min(spill[cell] - this.original[cell] - LAKE.leastBasin, 70 * (this.#patches(cell, 100) - 0.2));
    const holdsLake = (cell: number): boolean => spill[cell] > 0 && spill[cell] < LAKE.highestRim && basin(cell) > 0;
    const seeds: number[] = [];
    rivers.forEach((wet, cell) => wet && holdsLake(cell) && basin(cell) > LAKE.leastBasin && seeds.push(cell));
    const flooded = spreadFrom(this.cells, seeds, holdsLake);
    return spill.map((_, cell) =>
      flooded[cell] ? (LAKE.depth + Math.min(2 * basin(cell), 60)) / Math.sqrt(this.cells.scale) : 0
    );
  }

  /**
   * Wurm has one water level, so fresh water needs its banks near sea level. This lowers a flood plain, and sides that
   * steepen away from it, around the water. `distances` are from the water, in cells.
   */
  open(distances: Float32Array, lakes?: Float32Array): void {
    const { heights, kept, original } = this;
    for (let cell = 0; cell < kept.length; cell++) {
      const away = distances[cell] * this.cells.coarseness;
      if (away > 50) continue;
      const way = away * (1 + 0.35 * this.#patches(cell, 0));
      // Over the sea the share only matters where it blends into the land's.
      const height = original[cell] > 0 ? heights[cell] : 30;
      const over = height / (12 + way * (9 + way * (1.8 + 0.2 * way)));
      const squared = over * over;
      // A smooth minimum of the height and that limit.
      kept[cell] /= Math.sqrt(Math.sqrt(1 + squared * squared));
      if (lakes && lakes[cell] > 0) kept[cell] = -lakes[cell] / Math.max(original[cell], LAKE.depth);
    }
    this.#blur(kept);
  }

  /** Noise of about ±1.4, in patches some ten cells wide. Each `layer` has its own. */
  #patches(cell: number, layer: number): number {
    const { width, coarseness } = this.cells;
    const x = cell % width * coarseness;
    const y = Math.floor(cell / width) * coarseness;
    return this.#noise(x / 26 + layer, y / 26) + 0.4 * this.#noise(x / 8, y / 8 + layer);
  }

  #blur(data: Float32Array): void {
    blur({ ...whole(this.cells), data });
  }
}
