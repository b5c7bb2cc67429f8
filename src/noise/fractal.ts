// The noise that scripts call: octaves of any kind, gain and lacunarity, on a plane that may be warped or repeat.
// The rule is in shaders/fractal.wgsl and its CPU kernel, assembly/fractal.ts.
import source from "../../shaders/fractal.wgsl" with { type: "text" };
import torus from "../../shaders/torus.wgsl" with { type: "text" };
import { changeInKernel, kernels } from "../grid/kernels.ts";
import type { Dispatch, Stage } from "../compute/stage.ts";
import { inBands } from "../grid/arena.ts";
import { type Grid, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { Random, randomKey } from "../grid/random.ts";
import { type Point, type Rect, tilesIn, whole } from "../grid/rect.ts";
import { FEWEST_WAVES, randomTorus, type Torus, torusLattice, TURN } from "./torus.ts";
import { lattice, ONE, SIMPLEX_SHADER, SKEW, type Wave, waveFrom } from "./waves.ts";

export const NOISE_KINDS = ["simplex", "billow", "cellular"] as const;

interface Fractal {
  seed: bigint;
  kind: typeof NOISE_KINDS[number];
  repeat?: number;
  wavelength: number;
  octaves: number;
  gain: number;
  lacunarity: number;
  ridged: boolean;
  /** The farthest that a point is pushed along each axis, in first wavelengths. */
  warp: number;
}

/** The noise that does the pushing. Finer octaves than these would fold the ground over itself. */
const PUSH = { kind: "simplex", octaves: 3, gain: 0.4, lacunarity: 2, ridged: false, warp: 0 } as const;

interface Octave {
  basis: Wave | Torus;
  /** The shader's parameters, but for the lattice. */
  head: number[];
}

/** The octaves of one sum. Each sum but the last is a half of the push. */
type Sums = readonly (readonly Octave[])[];

/** Without a phase, every octave would be 0 at the corners of the first one's cells. */
function randomWave(random: Random, wavelength: number): Wave {
  const table = Array.from({ length: 256 }, (_, i) => i);
  for (let i = 255; i > 0; i--) {
    const j = random.whole(0, i);
    [table[i], table[j]] = [table[j], table[i]];
  }
  return { ...waveFrom(table, wavelength), phase: [random.whole(0, ONE), random.whole(0, ONE)] };
}

/** Their weights are rounded down, so that the sum stays within ±1. */
function octavesFrom(random: Random, fractal: Omit<Fractal, "seed">): Octave[] {
  const { kind, repeat, octaves, gain, lacunarity, ridged, warp } = fractal;
  const isCellular = kind === "cellular";
  // Cells that need not repeat take a very long period, which saves a second way to find them.
  const isTorus = isCellular || repeat !== undefined;
  const strengths = [1], wavelengths = [fractal.wavelength];
  for (let k = 1; k < octaves; k++) {
    strengths.push(strengths[k - 1] * gain);
    wavelengths.push(wavelengths[k - 1] / lacunarity);
  }
  const strengthOf = (count: number): number => strengths.slice(0, count).reduce((sum, strength) => sum + strength);
  return wavelengths.map((wavelength, k) => {
    // A ridged octave is a share of those before it.
    const weight = Math.floor(2 ** 15 * strengths[k] / strengthOf(ridged && k > 0 ? k : octaves));
    const head = [k === 0, isTorus, isCellular, kind === "billow", ridged, weight].map(Number);
    if (isTorus) {
      const basis = randomTorus(random, wavelength, isCellular ? 0 : SKEW, repeat);
      const along = Math.round(TURN / 2 ** 15 * warp * fractal.wavelength / basis.period);
      return { basis, head: [...head, along, 0] };
    }
    const along = Math.round(2 ** 9 * warp * fractal.wavelength / wavelength);
    return { basis: randomWave(random, wavelength), head: [...head, along, Math.round(along * SKEW)] };
  });
}

export function sumsOf(fractal: Fractal): Sums {
  const key = randomKey(fractal.seed, "fractal");
  const { repeat } = fractal;
  const wavelength = Math.min(fractal.wavelength, (repeat ?? Infinity) / FEWEST_WAVES);
  const pushes = fractal.warp > 0 ? [1, 2] : [];
  return [
    ...pushes.map((axis) => octavesFrom(new Random(key ^ axis << 24), { ...PUSH, wavelength, repeat })),
    octavesFrom(new Random(key), { ...fractal, wavelength }),
  ];
}

function paramsOf({ basis, head }: Octave, rect: Rect): Int32Array {
  return "period" in basis ? torusLattice(basis, rect, head) : lattice(basis, rect, head);
}

function sample(sums: Sums, rect: Rect): Grid<"i32"> {
  const { width, height } = rect;
  const grid = unfilled("i32", rect);
  const lattices = sums.flat().map((octave) => paramsOf(octave, rect));
  changeInKernel([grid.data, tilesIn(rect), 4 * width + 8, ...lattices], ([cells, pushes, row, ...params]) => {
    sums.forEach((octaves, n) => {
      if (n > 0) kernels.keepPush(cells, pushes, tilesIn(rect));
      for (const each of params.splice(0, octaves.length)) {
        kernels.addFractalOctave(cells, pushes, row, each, width, height);
      }
    });
  });
  return grid;
}

const shader = SIMPLEX_SHADER + torus + source;

function sampleOnGpu(sums: Sums, rect: Rect): Dispatch[] {
  return sums.flatMap((octaves, n) =>
    octaves.map((octave, k) => ({
      source: shader,
      dispatches: [...n > 0 && k === 0 ? ["keep_push"] : [], "add_fractal_octave"],
      params: paramsOf(octave, rect),
    }))
  );
}

interface FractalJob {
  sums: Sums;
  /** Where the output's north-west corner is on the plane. */
  origin: Point;
  output: Layer<"i32">;
}

function onPlane({ origin }: FractalJob, chunk: Rect): Rect {
  return { ...chunk, x: origin.x + chunk.x, y: origin.y + chunk.y };
}

export const fractalStage: Stage<FractalJob> = {
  module: import.meta.url,
  name: "fractal",
  shader: {
    record: (job, chunk) => ({
      window: chunk,
      commands: [...sampleOnGpu(job.sums, onPlane(job, chunk)), { download: 32 }],
    }),
    cpu: (job, chunk) => [{ ...chunk, data: sample(job.sums, onPlane(job, chunk)).data }],
  },
  start: ({ output }) => (_, [sums]) => write(output, sums),
};

/** A function of its own, so that it is compiled once for every band. */
function scale(sums: Int32Array, zero: number, step: number, out: Float32Array): void {
  for (let i = 0; i < sums.length; i++) out[i] = zero + sums[i] * step;
}

/** `zero` and `one` are the heights that sums of 0 and 1 stand for. */
export function heightsOf(sums: Layer<"i32">, zero: number, one: number): Float32Array {
  const heights = new Float32Array(tilesIn(sums));
  const step = (one - zero) / ONE;
  inBands(whole(sums), (band, first) => scale(read(sums, band).data, zero, step, heights.subarray(first)));
  return heights;
}
