// The land that running water tends toward: each cell stands above the one that it drains to, by a slope that falls as
// its stream grows. That is the steady state of the stream-power law (Braun and Willett 2013), solved from a coarse
// grid to a fine one (Tzathas and others 2024).
import { clamp } from "../../base/numbers.ts";
import { blur } from "../../grid/blur.ts";
import { blank, type Grid } from "../../grid/grid.ts";
import { randomBits, randomBitsAt } from "../../grid/random.ts";
import { type Size, tilesIn, whole } from "../../grid/rect.ts";
import { Network } from "../../hydrology/network.ts";

/** In height a tile. A stream's slope eases toward this. */
const STEEPEST = 75;
/** The gain is the slope of a stream that drains 40 tiles. It is adjusted until the land has the heights asked for. */
const GAIN = { least: 1.5, first: 30, most: 200 };
/** However large a stream is, its slope is this share of the gain: it cuts through a range, and does not pond in it. */
const GORGE = 0.045;
/** Heights are matched once both are blurred this many times on the coarsest grid. */
const MATCH_BLURS = 3;
/** How far a cell is moved when the grid is doubled, which keeps the finer streams off the coarse grid's lines. */
const JITTER = 0.45;
/** How much a cell's slope may differ from its neighbours'. Even rock would wear to flat faces along the grid's lines. */
const HARDNESS = 0.5;
/** The length of a diagonal step. With the true √2, slopes that face along the axes are a tenth too common. */
const DIAGONAL = 1.65;
/** The slopes of streams of up to this many cells, which are nearly all, come from a table. */
const TABLE_CELLS = 4096;

/** A stream's slope for a gain of 1: about area^−0.44. Only roots are taken, since `pow` differs between engines. */
function slopeFor(tiles: number): number {
  const root = Math.sqrt((tiles + 24) / 64);
  return Math.sqrt(Math.sqrt(Math.sqrt(root))) / root;
}

/** Large streams are gentle whatever the gain, or a basin ringed by mountains would fill up into a plateau. */
function limitFor(tiles: number): number {
  return 9000 * Math.sqrt(Math.sqrt(Math.sqrt(tiles))) / tiles;
}

/** One grid of the series. Its heights count from the sea, and none is below it. */
export interface Level {
  heights: Grid<"f32">;
  network: Network;
  /** The side of a cell, in tiles. */
  spacing: number;
}

export class SteadyState {
  readonly #gains: Float32Array;
  readonly #wanted: Grid<"f32">;
  readonly #found: Grid<"f32">;
  #level!: Level;
  /** For each cell, the cell of the coarsest grid that it lies in, and for each of those, how many lie in it. */
  #patches!: Int32Array;
  #counts!: Float32Array;
  #steady!: Float32Array;
  #slopes!: Float32Array;
  #limits!: Float32Array;

  /** Streams count as if a tile were `shrink` times smaller, so that valleys grow with the map as mountains do. */
  constructor(coarsest: Size, private readonly shrink: number, private readonly key: number) {
    this.#wanted = blank("f32", whole(coarsest));
    this.#found = blank("f32", whole(coarsest));
    this.#gains = new Float32Array(tilesIn(coarsest)).fill(GAIN.first);
  }

  get level(): Level {
    return this.#level;
  }

  /** Goes on to a finer grid. `given` is the ground at its size, and is used up. */
  refine(given: Grid<"f32">, spacing: number): void {
    const key = this.key + given.width | 0;
    for (let i = 0; i < given.data.length; i++) if (given.data[i] < 0) given.data[i] = 0;
    this.#lay(given);
    this.#average(given.data, this.#wanted);
    const network = new Network(given, key);
    if (this.#level) inherit(given, this.#level.heights, key + 1 | 0);
    this.#steady = given.data.slice();
    this.#level = { heights: given, network, spacing };
    this.#slopes = new Float32Array(TABLE_CELLS).map((_, cells) => slopeFor(this.#tilesOf(cells)));
    this.#limits = new Float32Array(TABLE_CELLS).map((_, cells) => limitFor(this.#tilesOf(cells)));
  }

  /** Routes the water, moves each cell half way to its steady height, and corrects the gains. */
  round(): void {
    const { heights, network } = this.#level;
    network.route(heights.data);
    for (let first = 0; first < network.order.length; first += 1024) {
      this.#raise(network.order.subarray(first, first + 1024));
    }
    this.#average(heights.data, this.#found);
    const wanted = this.#wanted.data, found = this.#found.data, gains = this.#gains;
    for (let i = 0; i < gains.length; i++) {
      gains[i] = clamp(gains[i] * Math.sqrt((wanted[i] + 1) / (found[i] + 1)), GAIN.least, GAIN.most);
    }
  }

  #tilesOf(cells: number): number {
    const side = this.#level.spacing / this.shrink;
    return cells * side * side;
  }

  #raise(cells: Int32Array): void {
    const { heights: { data, width }, network: { receivers, areas }, spacing } = this.#level;
    for (let k = 0; k < cells.length; k++) {
      const cell = cells[k];
      const area = areas[cell];
      const gain = this.#gains[this.#patches[cell]];
      const usual = area < TABLE_CELLS
        ? Math.min(gain * this.#slopes[area], this.#limits[area])
        : Math.min(gain * slopeFor(this.#tilesOf(area)), limitFor(this.#tilesOf(area)));
      const free = Math.max(usual, GORGE * gain);
      const hardness = 1 + HARDNESS * ((randomBitsAt(~this.key, cell) & 255) / 128 - 1);
      const slope = hardness * free * STEEPEST / Math.sqrt(STEEPEST * STEEPEST + free * free);
      const gap = Math.abs(receivers[cell] - cell);
      const way = gap === 1 || gap === width ? spacing : DIAGONAL * spacing;
      data[cell] = (data[cell] + (this.#steady[cell] = this.#steady[receivers[cell]] + slope * way)) / 2;
    }
  }

  #lay({ width, height }: Size): void {
    const coarse = this.#wanted;
    const columns = new Int32Array(width).map((_, x) => x * coarse.width / width);
    this.#patches = new Int32Array(width * height);
    this.#counts = new Float32Array(tilesIn(coarse));
    for (let y = 0, cell = 0; y < height; y++) {
      const row = Math.floor(y * coarse.height / height) * coarse.width;
      for (let x = 0; x < width; x++) this.#counts[this.#patches[cell++] = row + columns[x]]++;
    }
  }

  /** The heights, averaged onto the coarsest grid and blurred. */
  #average(heights: Float32Array, out: Grid<"f32">): void {
    addUp(heights, this.#patches, out.data.fill(0));
    divide(out.data, this.#counts);
    for (let pass = 0; pass < MATCH_BLURS; pass++) blur(out);
  }
}

function addUp(heights: Float32Array, patches: Int32Array, sums: Float32Array): void {
  for (let cell = 0; cell < heights.length; cell++) sums[patches[cell]] += heights[cell];
}

function divide(sums: Float32Array, counts: Float32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] /= counts[i];
}

/** Gives the land inside the frame of `fine` the heights of `coarse`. */
function inherit(fine: Grid<"f32">, coarse: Grid<"f32">, key: number): void {
  for (let y = 1; y < fine.height - 1; y++) inheritRow(fine, y, coarse, key);
}

function inheritRow(fine: Grid<"f32">, y: number, { data, width, height }: Grid<"f32">, key: number): void {
  const across = (width - 1) / (fine.width - 1), down = (height - 1) / (fine.height - 1);
  for (let x = 1, cell = y * fine.width + 1; x < fine.width - 1; x++, cell++) {
    if (fine.data[cell] <= 0) continue;
    const hash = randomBits(key, x, y);
    const u = clamp(x * across + JITTER * ((hash & 255) / 128 - 1), 0, width - 1.001);
    const v = clamp(y * down + JITTER * (((hash >> 8) & 255) / 128 - 1), 0, height - 1.001);
    const i = (v | 0) * width + (u | 0);
    const east = u - (u | 0), south = v - (v | 0);
    const top = data[i] + east * (data[i + 1] - data[i]);
    const bottom = data[i + width] + east * (data[i + width + 1] - data[i + width]);
    fine.data[cell] = top + south * (bottom - top);
  }
}
