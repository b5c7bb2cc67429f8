// The noise that scripts call: octaves of any gain and lacunarity, plain or ridged, over a plane that may be warped.
// The rule is in shaders/fractal.wgsl and its CPU kernel, assembly/fractal.ts.
import source from "../../shaders/fractal.wgsl" with { type: "text" };
import { changeInKernel, kernels } from "../grid/kernels.ts";
import type { Dispatch, Stage } from "../compute/stage.ts";
import { inBands } from "../grid/arena.ts";
import { type Grid, unfilled } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { Random, randomKey } from "../grid/random.ts";
import { type Point, type Rect, tilesIn, whole } from "../grid/rect.ts";
import { lattice, ONE, SIMPLEX_SHADER, SKEW, type Wave, waveFrom } from "./waves.ts";

interface Fractal {
  seed: bigint;
  wavelength: number;
  octaves: number;
  gain: number;
  lacunarity: number;
  ridged: boolean;
  /** The farthest that a point is pushed along each axis, in first wavelengths. */
  warp: number;
}

/** The noise that does the pushing. Finer octaves than these would fold the ground over itself. */
const PUSH = { octaves: 3, gain: 0.4, lacunarity: 2, ridged: false, warp: 0 };

interface Octave {
  wave: Wave;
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
  const { octaves, gain, lacunarity, ridged, warp } = fractal;
  const strengths = [1], wavelengths = [fractal.wavelength];
  for (let k = 1; k < octaves; k++) {
    strengths.push(strengths[k - 1] * gain);
    wavelengths.push(wavelengths[k - 1] / lacunarity);
  }
  const strengthOf = (count: number): number => strengths.slice(0, count).reduce((sum, strength) => sum + strength);
  return wavelengths.map((wavelength, k) => {
    // A ridged octave is a share of those before it.
    const weight = Math.floor(2 ** 15 * strengths[k] / strengthOf(ridged && k > 0 ? k : octaves));
    const along = Math.round(2 ** 9 * warp * fractal.wavelength / wavelength);
    const head = [Number(k === 0), Number(ridged), weight, along, Math.round(along * SKEW)];
    return { wave: randomWave(random, wavelength), head };
  });
}

export function sumsOf(fractal: Fractal): Sums {
  const key = randomKey(fractal.seed, "fractal");
  const pushes = fractal.warp > 0 ? [1, 2] : [];
  return [
    ...pushes.map((axis) => octavesFrom(new Random(key ^ axis << 24), { ...PUSH, wavelength: fractal.wavelength })),
    octavesFrom(new Random(key), fractal),
  ];
}

function sample(sums: Sums, rect: Rect): Grid<"i32"> {
  const { width, height } = rect;
  const grid = unfilled("i32", rect);
  const lattices = sums.flat().map(({ wave, head }) => lattice(wave, rect, head));
  changeInKernel([grid.data, tilesIn(rect), 3 * width, ...lattices], ([cells, pushes, row, ...params]) => {
    sums.forEach((octaves, n) => {
      if (n > 0) kernels.keepPush(cells, pushes, tilesIn(rect));
      for (const each of params.splice(0, octaves.length)) {
        kernels.addFractalOctave(cells, pushes, row, each, width, height);
      }
    });
  });
  return grid;
}

const shader = SIMPLEX_SHADER + source;

function sampleOnGpu(sums: Sums, rect: Rect): Dispatch[] {
  return sums.flatMap((octaves, n) =>
    octaves.map(({ wave, head }, k) => ({
      source: shader,
      dispatches: [...n > 0 && k === 0 ? ["keep_push"] : [], "add_fractal_octave"],
      params: lattice(wave, rect, head),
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
