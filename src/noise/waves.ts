// Simplex noise in fixed point, by shaders/simplex.wgsl or its CPU kernel, assembly/simplex.ts.
// `Qn` is a number with n fraction bits.
import source from "../../shaders/noise.wgsl" with { type: "text" };
import simplex from "../../shaders/simplex.wgsl" with { type: "text" };
import { wgslConstants } from "../compute/device.ts";
import { fillInKernel, kernelBytes, kernels } from "../grid/kernels.ts";
import type { Dispatch } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { type Grid, unfilled } from "../grid/grid.ts";
import type { Rect, Size } from "../grid/rect.ts";
import { javaRandom } from "./java_random.ts";

/** 1 in Q24, the unit of noise. */
export const ONE = 1 << 24;

export const SKEW = (Math.sqrt(3) - 1) / 2;
const UNSKEW = (3 - Math.sqrt(3)) / 6;
const UNSKEW_Q17 = Math.round(UNSKEW * 2 ** 17);
const UNSKEW_Q15 = Math.round(UNSKEW * 2 ** 15);
const FAR_CORNER_Q15 = Math.round((2 * UNSKEW - 1) * 2 ** 15);

kernels.prepareSimplex(UNSKEW_Q17, UNSKEW_Q15, FAR_CORNER_Q15);

/** What goes before any shader of noise. */
export const SIMPLEX_SHADER = wgslConstants({ UNSKEW_Q17, UNSKEW_Q15, FAR_CORNER_Q15 }) + simplex;

const GRADIENT_X = [1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0];
const GRADIENT_Y = [1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1];

function withGradient(entry: number): number {
  return entry | ((GRADIENT_X[entry % 12] + 1) << 8) | ((GRADIENT_Y[entry % 12] + 1) << 10);
}

const UNSHUFFLED = new Int32Array(256).map((_, i) => withGradient(i < 255 ? i : 180));

/** One layer of noise. */
export interface Wave {
  /** 256 numbers below 256, each with its gradient's two components, plus one, in the bits above. */
  table: Int32Array;
  wavelength: number;
  /** The skewed coordinates of the tile (0, 0), in Q24. Default: 0. */
  phase?: readonly [u: number, v: number];
  /** Whether it is sampled only at every fourth tile of every fourth row, for a sixteenth of the work. Not on a GPU. */
  isCoarse?: boolean;
}

/** The noise that Kenabil's generator makes from a seed. Its table is not quite a permutation. */
export function wave(seed: bigint, wavelength: number): Wave {
  const table = UNSHUFFLED.slice();
  const nextInt = javaRandom(seed);
  for (let i = 0; i < 255; i++) {
    const j = nextInt(255), moved = table[i];
    table[i] = table[j];
    table[j] = moved;
  }
  return { table, wavelength };
}

export function waveFrom(table: readonly number[], wavelength: number): Wave {
  return { table: Int32Array.from(table, withGradient), wavelength };
}

type Axes = Record<"u" | "v", Int32Array>;

/** A shader's parameters, and their parts: `head`, a table, then `u` and `v` of each column, then of each row. */
export function blankLattice(
  head: number[],
  { width, height }: Size,
): { words: Int32Array; table: Int32Array; columns: Axes; rows: Axes } {
  const words = allocate("i32", head.length + 256 + 2 * width + 2 * height);
  let next = 0;
  const part = (length: number): Int32Array => words.subarray(next, next += length);
  const axes = (length: number): Axes => ({ u: part(length), v: part(length) });
  part(head.length).set(head);
  return { words, table: part(256), columns: axes(width), rows: axes(height) };
}

/**
 * A wave's lattice over `rect`. A tile's skewed coordinates are the sums of its column's and its row's, so the only
 * floating point is here, on the host.
 */
export function lattice(wave: Wave, rect: Rect, head: number[] = []): Int32Array {
  const { wavelength, phase: [u, v] = [0, 0] } = wave;
  const { words, table, columns, rows } = blankLattice(head, rect);
  table.set(wave.table);
  fillAxis(columns.u, rect.x, 1 + SKEW, wavelength, u);
  fillAxis(columns.v, rect.x, SKEW, wavelength, v);
  fillAxis(rows.u, rect.y, SKEW, wavelength);
  fillAxis(rows.v, rect.y, 1 + SKEW, wavelength);
  return words;
}

function fillAxis(axis: Int32Array, start: number, skew: number, wavelength: number, phase = 0): void {
  // The 128 from each of column and row rounds their sum to the 15 bits that the kernel keeps.
  for (let i = 0; i < axis.length; i++) axis[i] = Math.round((start + i) * skew / wavelength * ONE) + phase + 128;
}

/** `count` waves, each half as long as the one before. */
export function octavesOf(seed: bigint, wavelength: number, count: number): Wave[] {
  return Array.from({ length: count }, (_, k) => wave(seed + BigInt(k), wavelength / (1 << k)));
}

export function stretched(waves: readonly Wave[], by: number): Wave[] {
  return waves.map((wave) => ({ ...wave, wavelength: by * wave.wavelength }));
}

const COARSE_STEP = 4;
/** A shorter wave would be lost between coarse samples, and one of `smooth` shows no sign of them. */
export const COARSE_WAVES = { shortest: 1.5 * COARSE_STEP, smooth: 6 * COARSE_STEP };

/** The same waves, of which those from a wavelength of `least` up are coarse. */
export function coarsened(waves: readonly Wave[], least = 0): Wave[] {
  return waves.map((wave) => ({ ...wave, isCoarse: wave.wavelength >= least }));
}

/** The bounds that a sum is kept within, after each octave. */
type Bounds = readonly [floor: number, ceiling: number];

const WIDE: Bounds = [-2 * ONE, 2 * ONE];

/** The waves summed over a rectangle, each at half the strength of the one before. Any coarse ones come first. */
export function sampleOctaves(waves: readonly Wave[], rect: Rect, [floor, ceiling]: Bounds = WIDE): Grid<"i32"> {
  const { x, y, width, height } = rect;
  const grid = unfilled("i32", rect);
  const coarse = waves.filter(({ isCoarse }) => isCoarse);
  const nodes = coarse.length > 0 ? coarseSamples(coarse, rect) : undefined;
  const lattices = waves.slice(coarse.length).map((wave) => lattice(wave, rect));
  fillInKernel([grid.data], [width + 8, nodes?.data ?? 0, ...lattices], ([sums, row, at, ...tables]) => {
    if (nodes) kernels.spreadNoise(sums, row, at, nodes.width, x & 3, y & 3, width, height);
    else kernelBytes(sums, grid.data.byteLength).fill(0);
    tables.forEach((table, k) => kernels.addOctave(sums, row, table, width, height, coarse.length + k, floor, ceiling));
  });
  return grid;
}

/** The samples between which the tiles of `rect` lie. */
function coarseSamples(waves: readonly Wave[], { x, y, width, height }: Rect): Grid<"i32"> {
  const west = x >> 2, north = y >> 2;
  const nodes = { x: west, y: north, width: ((x + width) >> 2) + 2 - west, height: ((y + height) >> 2) + 2 - north };
  return sampleOctaves(coarsened(stretched(waves, 1 / COARSE_STEP), Infinity), nodes);
}

const shader = SIMPLEX_SHADER + source;

/** The same for a recording whose window is `rect`. The sums are left in `cells`. */
export function octavesOnGpu(waves: readonly Wave[], rect: Rect, bounds: Bounds = WIDE): Dispatch[] {
  // Only a first octave clears what `cells` held before, so the sum of none is any wave held to 0.
  if (waves.length === 0) return octavesOnGpu([wave(0n, 1)], rect, [0, 0]);
  return waves.map((wave, octave) => (
    { source: shader, dispatches: ["add_octave"], params: lattice(wave, rect, [octave, ...bounds]) }
  ));
}

/** One wave over a rectangle, from −ONE to ONE. */
export function sampleWave(wave: Wave, rect: Rect): Grid<"i32"> {
  return sampleOctaves([wave], rect);
}
