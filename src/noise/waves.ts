// Simplex noise in fixed point, by shaders/noise.wgsl or its twin assembly/noise.ts.
// `Qn` is a number with n fraction bits.
import source from "../../shaders/noise.wgsl" with { type: "text" };
import { wgslConstants } from "../compute/gpu.ts";
import { inKernelMemory, kernels } from "../compute/kernels.ts";
import type { Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { type Layer, write } from "../grid/layer.ts";
import type { Rect } from "../grid/rect.ts";
import { javaRandom } from "./java_random.ts";

/** 1 in Q24, the unit of noise. */
export const ONE = 1 << 24;

const SKEW = (Math.sqrt(3) - 1) / 2;
const UNSKEW = (3 - Math.sqrt(3)) / 6;
const UNSKEW_Q17 = Math.round(UNSKEW * 2 ** 17);
const UNSKEW_Q15 = Math.round(UNSKEW * 2 ** 15);
const FAR_CORNER_Q15 = Math.round((2 * UNSKEW - 1) * 2 ** 15);

const GRADIENT_X = [1, -1, 1, -1, 1, -1, 1, -1, 0, 0, 0, 0];
const GRADIENT_Y = [1, 1, -1, -1, 0, 0, 0, 0, 1, -1, 1, -1];

/** One layer of noise. */
export interface Wave {
  /** 256 numbers below 256. */
  table: number[];
  wavelength: number;
}

/** The noise that Kenabil's generator makes from a seed. Its table is not quite a permutation. */
export function wave(seed: bigint, wavelength: number): Wave {
  const table = Array.from({ length: 256 }, (_, i) => i < 255 ? i : 180);
  const nextInt = javaRandom(seed);
  for (let i = 0; i < 255; i++) {
    const j = nextInt(255);
    [table[i], table[j]] = [table[j], table[i]];
  }
  return { table, wavelength };
}

/**
 * For each wave: its table, then `u` and `v` of each column of `rect`, then of each row. A tile's skewed coordinates
 * are the sums of its column's and its row's, so the only floating point is here, on the host.
 */
function lattices(waves: readonly Wave[], { x, y, width, height }: Rect, before = 0): Int32Array {
  const words = allocate("i32", before + waves.length * (256 + 2 * width + 2 * height));
  let next = before;
  const part = (length: number): Int32Array => words.subarray(next, next += length);
  for (const { table, wavelength } of waves) {
    part(256).set(table.map((entry) => entry | GRADIENT_X[entry % 12] + 1 << 8 | GRADIENT_Y[entry % 12] + 1 << 10));
    fillAxis(part(width), x, 1 + SKEW, wavelength);
    fillAxis(part(width), x, SKEW, wavelength);
    fillAxis(part(height), y, SKEW, wavelength);
    fillAxis(part(height), y, 1 + SKEW, wavelength);
  }
  return words;
}

function fillAxis(axis: Int32Array, start: number, skew: number, wavelength: number): void {
  // The 128 from each of column and row rounds their sum to the 15 bits that the kernel keeps.
  for (let i = 0; i < axis.length; i++) axis[i] = Math.round((start + i) * skew / wavelength * ONE) + 128;
}

/** The waves summed over a rectangle, each at half the strength of the one before, then passed to `finish`. */
function sumWaves(
  waves: readonly Wave[],
  rect: Rect,
  floor: number,
  ceiling: number,
  finish?: (sums: number) => void,
): Grid<"i32"> {
  const grid = blank("i32", rect);
  const words = lattices(waves, rect);
  const latticeBytes = words.byteLength / waves.length;
  inKernelMemory([grid.data, words], ([sums, tables]) => {
    for (let octave = 0; octave < waves.length; octave++) {
      const table = tables + octave * latticeBytes;
      kernels.addOctave(
        sums,
        table,
        rect.width,
        rect.height,
        octave,
        floor,
        ceiling,
        UNSKEW_Q17,
        UNSKEW_Q15,
        FAR_CORNER_Q15,
      );
    }
    finish?.(sums);
  });
  return grid;
}

/** `count` waves, each half as long as the one before. */
export function octavesOf(seed: bigint, wavelength: number, count: number): Wave[] {
  return Array.from({ length: count }, (_, k) => wave(seed + BigInt(k), wavelength / (1 << k)));
}

/** Octaves summed over a rectangle, within ±2 · ONE. */
export function sampleOctaves(waves: readonly Wave[], rect: Rect): Grid<"i32"> {
  return sumWaves(waves, rect, -2 * ONE, 2 * ONE);
}

/** One wave over a rectangle, from −ONE to ONE. */
export function sampleWave(wave: Wave, rect: Rect): Grid<"i32"> {
  return sampleOctaves([wave], rect);
}

export interface NoiseJob {
  /** Each counts half as much as the one before. */
  octaves: Wave[];
  /** Keeps negative sums and shifts the whole up, instead of cutting them off. */
  moreLand: boolean;
  /** The width of the border that is 0, and of the fade inside it. */
  minEdge: number;
  fadeWidth: number;
  /** Gets heights from 0 to ONE. */
  output: Layer<"i32">;
}

function heights({ octaves, moreLand, minEdge, fadeWidth, output }: NoiseJob, chunk: Rect): Grid<"i32"> {
  const { x, y, width, height } = chunk;
  const lift = moreLand ? ONE : 0;
  return sumWaves(
    octaves,
    chunk,
    -lift,
    ONE,
    (sums) => kernels.fadeToEdge(sums, x, y, width, height, lift, output.width, minEdge, fadeWidth),
  );
}

const shader = wgslConstants({ ONE, UNSKEW_Q17, UNSKEW_Q15, FAR_CORNER_Q15 }) + source;

export const noiseStage: Stage<NoiseJob> = {
  module: import.meta.url,
  name: "noise",
  start: (job) => (chunk) => write(job.output, heights(job, chunk)),
  onGpu({ octaves, moreLand, minEdge, fadeWidth, output }, chunk) {
    const head = [octaves.length, moreLand ? -ONE : 0, output.width, minEdge, fadeWidth];
    const params = lattices(octaves, chunk, head.length);
    params.set(head);
    return { shader, dispatches: ["octaves"], params, window: chunk, output };
  },
};
