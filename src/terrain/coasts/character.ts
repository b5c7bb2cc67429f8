// Which stretches of shore are to be cliff, and which beach. It is worked out on the same cells at any map size, so a
// seed keeps its coasts. Lengths here are in those cells.
import { smoothstep } from "../../base/numbers.ts";
import type { Titled } from "../../design/marks.ts";
import { depthsIn, outlineOf, partNear } from "../../design/outline.ts";
import { withArena } from "../../grid/arena.ts";
import { blurred } from "../../grid/blur.ts";
import { distanceField } from "../../grid/distance.ts";
import { blank, type Grid, indexIn, mapped, rowsOf } from "../../grid/grid.ts";
import { Random } from "../../grid/random.ts";
import { type Size, square, whole } from "../../grid/rect.ts";
import { type Sea, seaOf } from "./sea.ts";

const CELLS = 128;
/** No shore has a say farther from it than this. */
const REACH = 12;
const UNDECIDED = 0, PLAIN = 1, CLIFF = 2, BEACH = 3;
const MARKED = { cliffs: CLIFF, beach: BEACH };

/** What each adds to a shore's score, at the most. Cliffs take the highest scores, and beaches the lowest. */
const WEIGHTS = { headland: 1.2, openSea: 1, height: 0.9, noise: 0.6 };
const NOISE_WAVELENGTH = 14;
/** With less sea around it than this, a shore is that of a creek, and stays as it is. */
const LEAST_SEA = 0.2;
/** A beach has no higher ground behind it than this share of the cliffs' usual height. */
const HIGHEST_BACKSHORE = 0.7;

export type CoastMark = Titled<"cliffs" | "beach">;

/** Each runs from 0 to 1, and a cell takes after the shore that is nearest to it. */
export interface Character {
  cliff: Grid<"f32">;
  beach: Grid<"f32">;
}

export interface Wanted {
  /** Shares of the open shore, from 0 to 1. */
  cliffs: number;
  beaches: number;
  /** How high a cliff usually is. */
  cliffHeight: number;
  marks: readonly CoastMark[];
}

export function characterCells({ width, height }: Size): Size {
  const count = (length: number): number => Math.max(3, Math.round(CELLS * length / Math.max(width, height)));
  return { width: count(width), height: count(height) };
}

/** The mean of `values` around each cell, by `weights`. */
function meanAround(values: Grid<"f32">, weights: Grid<"f32">, passes: number): Grid<"f32"> {
  const sums = blurred(mapped(values, (value, cell) => value * weights.data[cell]), passes);
  const total = blurred(weights, passes).data;
  return mapped(sums, (sum, cell) => total[cell] > 0 ? sum / total[cell] : 0);
}

/** Gives each cell of the open shore its kind. */
function chooseKinds(heights: Grid<"f32">, sea: Sea, wanted: Wanted, key: number): Uint8Array {
  const wet = mapped(heights, (_, cell) => sea.data[cell]);
  const near = blurred(wet, 2).data, far = blurred(wet, 12).data;
  const dry = mapped(heights, (height) => +(height >= 0));
  const backshore = meanAround(heights, dry, 2).data.map((height) => height / wanted.cliffHeight);
  const open = sea.shore.filter((cell) => near[cell] >= LEAST_SEA);

  const noise = new Random(key).noise();
  const scores = blank("f32", heights), isOpen = blank("f32", heights);
  for (const cell of open) {
    const x = cell % heights.width, y = Math.floor(cell / heights.width);
    isOpen.data[cell] = 1;
    scores.data[cell] = WEIGHTS.headland * Math.min(1, near[cell] / 0.62) +
      WEIGHTS.openSea * Math.min(1, far[cell] / 0.7) + WEIGHTS.height * Math.min(1, backshore[cell]) +
      WEIGHTS.noise * noise(x / NOISE_WAVELENGTH, y / NOISE_WAVELENGTH);
  }
  // Evened out along the shore, so that no stretch is only a cell or two long.
  const evened = meanAround(scores, isOpen, 2).data;
  open.sort((a, b) => evened[b] - evened[a] || a - b);

  const kinds = new Uint8Array(sea.data.length);
  const cliffs = Math.round(wanted.cliffs * open.length), beaches = Math.round(wanted.beaches * open.length);
  for (const cell of sea.shore) kinds[cell] = PLAIN;
  for (const cell of open.slice(0, cliffs)) kinds[cell] = CLIFF;
  const low = open.slice(cliffs).filter((cell) => backshore[cell] < HIGHEST_BACKSHORE);
  for (const cell of low.slice(Math.max(0, low.length - beaches))) kinds[cell] = BEACH;
  return kinds;
}

/** Gives whether the mark holds any shore. */
function addMark(kinds: Uint8Array, mark: CoastMark): boolean {
  const all = whole(square(CELLS));
  const outline = outlineOf(mark, CELLS - 1);
  const depths = depthsIn(outline, partNear(outline, all, 1)!, 2);
  let holdsShore = false;
  for (const [row, y] of rowsOf(depths)) {
    for (let k = 0, cell = indexIn(all, depths.x, y); k < row.length; k++, cell++) {
      // The shore itself may be a cell from the one that stands for it.
      if (row[k] < -0.7 || kinds[cell] === UNDECIDED) continue;
      kinds[cell] = MARKED[mark.kind];
      holdsShore = true;
    }
  }
  return holdsShore;
}

export interface Stretches extends Character {
  sea: Sea;
  /** For each cell, the cells to the nearest shore that is to be cliff, and to the nearest other. */
  toCliff: Float32Array;
  toOther: Float32Array;
  /** The marks that hold no shore. */
  idle: CoastMark[];
}

/** `heights` count from the water, on `characterCells`. */
export function chooseStretches(heights: Grid<"f32">, wanted: Wanted, key: number): Stretches {
  const sea = seaOf(heights);
  const kinds = chooseKinds(heights, sea, wanted, key);
  const idle = wanted.marks.filter((mark) => !withArena(() => addMark(kinds, mark)));
  const wayTo = (kind: number): Float32Array => distanceField(heights, (cell) => kinds[cell] === kind, REACH);
  const toPlain = wayTo(PLAIN), toCliff = wayTo(CLIFF), toBeach = wayTo(BEACH);
  const toOther = toPlain.map((way, cell) => Math.min(way, toBeach[cell]));
  // With no shore near, all three are as far, and that must not count as a draw.
  const share = (own: number, rival: number): number => own < REACH ? smoothstep(-1.5, 1.5, rival - own) : 0;
  return {
    cliff: mapped(heights, (_, cell) => share(toCliff[cell], toOther[cell])),
    beach: mapped(heights, (_, cell) => share(toBeach[cell], Math.min(toPlain[cell], toCliff[cell]))),
    sea,
    toCliff,
    toOther,
    idle,
  };
}
