// Standing water on the coarse grid. A lake has the area of its outline, and the shape that the ground gives it: it
// reaches up the valleys, and leaves the spurs as headlands and the knolls as islands.
import { FlatQueue } from "../../base/deps.ts";
import { clamp } from "../../base/numbers.ts";
import { depthsIn, type Outline, outlineOf, partNear } from "../../design/outline.ts";
import { blur } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { type Point, whole } from "../../grid/rect.ts";
import { borderOf, type Cells, cellTiles } from "./cells.ts";
import { eased } from "./living.ts";

/**
 * The size of a lake's bays is its grain. Up to this many cells that is its girth, the way from its middle to its edge.
 * Then it grows more slowly, so that a large lake keeps to its outline.
 */
const FULL_GRAIN = 7;
/** What keeps water from a cell, in grains. */
const WEIGHTS = { height: 0.5, spur: 0.3, bays: 0.42, coves: 0.24 };
/** The water keeps within this many grains of the outline, and surely covers what is this share of the way in. */
const STRAY = 1.2, CORE = 0.6;
/** Shores are measured to this many cells, in the water and on the land. */
const SHORE_REACH = { in: 12, out: 50 };

export class Lakes {
  /** 1 for each cell under water. */
  readonly water: Uint8Array;
  readonly #toSea: Float32Array;
  readonly #noise: (x: number, y: number) => number;
  #isEmpty = true;

  constructor(private readonly cells: Cells, private readonly heights: Float32Array, key: number) {
    const isWet = (cell: number): boolean => heights[cell] < 0;
    const sea = spreadFrom(cells, borderOf(cells).filter(isWet), isWet);
    this.#toSea = distanceField(cells, (cell) => sea[cell] === 1);
    this.#noise = new Random(key).noise();
    this.water = new Uint8Array(heights.length);
  }

  /** In the cells of a full render. */
  toSea(cell: number): number {
    return this.#toSea[cell] * this.cells.coarseness;
  }

  /**
   * Floods an outline, which is in cells, but nothing within `shore` cells of the sea. Gives whether it holds water.
   */
  flood(outline: Outline, shore: number): boolean {
    const { cells, water } = this;
    const grain = Math.min(outline.girth, Math.sqrt(outline.girth * FULL_GRAIN / cells.coarseness));
    const reach = STRAY * grain + 1;
    const part = partNear(outline, whole(cells), reach);
    if (!part) return false;
    const depths = depthsIn(outline, part, 2 * outline.girth + reach);
    const cellOf = (i: number): number =>
      indexIn(whole(cells), part.x + i % part.width, part.y + Math.floor(i / part.width));
    const inside: number[] = [];
    let deepest = 0, isFlooded = false;
    depths.data.forEach((depth, i) => {
      if (depth < 0 || this.toSea(cellOf(i)) <= shore) return;
      if (water[cellOf(i)]) return isFlooded = true;
      inside.push(i);
      deepest = Math.max(deepest, depth);
    });
    if (inside.length === 0) return isFlooded;

    const levelOf = this.#levels(grain, inside.map(cellOf));
    const queue = new FlatQueue<number>();
    const reached = new Uint8Array(depths.data.length);
    for (const i of inside.filter((i) => depths.data[i] >= CORE * deepest)) {
      reached[i] = 1;
      queue.push(i, -Infinity);
    }
    for (let left = inside.length; left > 0 && queue.length > 0; left--) {
      const i = queue.pop()!;
      water[cellOf(i)] = 1;
      for (const next of sidesOf(depths, i)) {
        const cell = cellOf(next);
        if (reached[next] || water[cell] || depths.data[next] < -reach || this.toSea(cell) <= shore) continue;
        reached[next] = 1;
        queue.push(next, levelOf(cell) - depths.data[next] / grain);
      }
    }
    this.#isEmpty = false;
    return true;
  }

  /** For each cell, the tiles from the nearest shore: negative in the water. Gives nothing if there is no lake. */
  shores(): Float32Array | undefined {
    if (this.#isEmpty) return undefined;
    const { cells, water } = this;
    const toWater = distanceField(cells, (cell) => water[cell] === 1);
    const toLand = distanceField(cells, (cell) => water[cell] === 0);
    const tiles = cellTiles(cells);
    for (let cell = 0; cell < water.length; cell++) {
      // A little more water than land, or the blur would close an inlet that is one cell wide.
      toWater[cell] = tiles *
        clamp(water[cell] ? 0.2 - toLand[cell] : toWater[cell] - 0.6, -SHORE_REACH.in, SHORE_REACH.out);
    }
    blur({ ...whole(cells), data: toWater });
    return toWater;
  }

  /** Gives a function for how late a cell is flooded. Heights count against those of the cells `inside` the outline. */
  #levels(grain: number, inside: number[]): (cell: number) => number {
    const { heights, cells: { width, height } } = this;
    const mean = inside.reduce((sum, cell) => sum + heights[cell], 0) / inside.length;
    const spread = 2 + inside.reduce((sum, cell) => sum + Math.abs(heights[cell] - mean), 0) / inside.length;
    const span = Math.ceil(grain / 3);
    return (cell) => {
      const x = cell % width, y = Math.floor(cell / width);
      const at = (east: number, south: number): number =>
        heights[clamp(y + south, 0, height - 1) * width + clamp(x + east, 0, width - 1)];
      const around = (at(-span, 0) + at(span, 0) + at(0, -span) + at(0, span)) / 4;
      return WEIGHTS.height * eased((heights[cell] - mean) / (2 * spread)) +
        WEIGHTS.spur * eased(4 * (heights[cell] - around) / spread) +
        WEIGHTS.bays * this.#noise(x / (2.2 * grain), y / (2.2 * grain)) +
        WEIGHTS.coves * this.#noise(50 + x / (0.8 * grain), y / (0.8 * grain));
    };
  }
}

function sidesOf({ width, data }: Grid<"f32">, i: number): number[] {
  const sides = [i - width, i + width].filter((other) => other >= 0 && other < data.length);
  if (i % width > 0) sides.push(i - 1);
  if (i % width < width - 1) sides.push(i + 1);
  return sides;
}

/**
 * Lowers `distances` from the water, in cells, to those from any `shores`. Hills stand closer to a lake than to a
 * river.
 */
export function withShores(distances: Float32Array, cells: Cells, shores?: Float32Array): Float32Array {
  const perTile = 1.3 / cellTiles(cells);
  // Heights grow with the cells and a shore's profile does not, so on a larger map this would leave a step.
  const least = 1.5 / (cells.scale * cells.scale * cells.coarseness);
  shores?.forEach((tiles, cell) => distances[cell] = Math.min(distances[cell], Math.max(0, least + perTile * tiles)));
  return distances;
}

/** A stroke through places that are in tiles, as an outline in cells. */
export function strokeOn(cells: Cells, places: readonly Point[], radius: number): Outline {
  const side = cells.map.width * cells.spacing;
  return outlineOf(
    { points: places.map(({ x, y }) => [x / side, y / side]), width: 2 * radius / side },
    cells.width - 1,
  );
}
