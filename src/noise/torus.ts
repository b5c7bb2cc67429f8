// A lattice that repeats along both axes, for shaders/torus.wgsl and its CPU kernel, assembly/torus.ts.
//
// It repeats if one period east, and one south, each lead from a point of the lattice to another. No square has all its
// corners on a lattice of triangles, but at some angle one nearly does, so each octave's lattice is turned to fit.
import type { Random } from "../grid/random.ts";
import type { Rect } from "../grid/rect.ts";
import { blankLattice } from "./waves.ts";

/** A whole number of cells along each of the lattice's axes. */
type Step = readonly [u: number, v: number];

/** Where one period east leads on the lattice, and one south. */
interface Sides {
  east: Step;
  south: Step;
}

export interface Torus extends Sides {
  /** In samples. `repeat` is a whole number of these. */
  period: number;
  repeat: number;
  /** For the hash of each point. */
  key: number;
  /** Where the sample (0, 0) is, in periods. */
  phase: readonly [x: number, y: number];
}

/** The whole way round a torus, in Q32, so that a coordinate wraps as it overflows. */
export const TURN = 2 ** 32;
/** A period's most wavelengths. The CPU kernel numbers its points in 32-bit floats. */
const MOST_WAVES = 1024;
/** A period's fewest wavelengths. Fewer points than this gives could only lie in a stretched or square pattern. */
export const FEWEST_WAVES = 1.5;
const CANDIDATES = 128;

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestDivisor(b, a % b);
}

function pointsIn({ east, south }: Sides): number {
  return east[0] * south[1] - south[0] * east[1];
}

/** How far the sides are from a square of `waves` wavelengths. A stretch shows more than a wrong size does. */
function misfit({ east, south }: Sides, waves: number, skew: number): number {
  const unskew = skew / (1 + 2 * skew);
  const [[a, b], [c, d]] = [east, south].map(([u, v]) => [u - (u + v) * unskew, v - (u + v) * unskew]);
  const side = Math.sqrt((a + d) * (a + d) + (b - c) * (b - c)) / 2;
  const stretch = Math.sqrt((a - d) * (a - d) + (b + c) * (b + c)) / side;
  return 2 * stretch + Math.abs(side / waves - 1);
}

/** The best of some squares of about the right size, at random angles, with their corners moved onto the lattice. */
function fitSides(random: Random, waves: number, skew: number): Sides {
  const nearest = (x: number, y: number): Step => [Math.round(x + (x + y) * skew), Math.round(y + (x + y) * skew)];
  const candidates: Sides[] = [];
  while (candidates.length < CANDIDATES) {
    const { x, y } = random.direction();
    const side = waves + random.between(-0.5, 0.5);
    const sides = { east: nearest(side * x, side * y), south: nearest(-side * y, side * x) };
    // With no common divisor, no two points of a period are equally far east, so that distance can number them.
    if (greatestDivisor(...sides.south) === 1 && pointsIn(sides) > 1) candidates.push(sides);
  }
  const misfits = candidates.map((sides) => misfit(sides, waves, skew));
  return candidates[misfits.indexOf(Math.min(...misfits))];
}

/** `skew` is that of the lattice: 0 for squares. With no `repeat`, the period is the longest there can be. */
export function randomTorus(random: Random, wavelength: number, skew: number, repeat = MOST_WAVES * wavelength): Torus {
  const period = repeat / Math.ceil(repeat / (MOST_WAVES * wavelength));
  const sides = fitSides(random, period / wavelength, skew);
  const key = random.whole(0, 2 ** 31 - 1);
  return { ...sides, period, repeat, key, phase: [random.between(0, 1), random.between(0, 1)] };
}

/** Like a wave's `lattice`, with the torus in place of the table, and its coordinates in place of the skewed ones. */
export function torusLattice(torus: Torus, { x, y, width, height }: Rect, head: number[]): Int32Array {
  const { words, table, columns, rows } = blankLattice(head, { width, height });
  table.set([...torus.east, ...torus.south, pointsIn(torus), torus.key]);
  fillAxis(columns.u, x, torus, torus.phase[0]);
  fillAxis(rows.v, y, torus, torus.phase[1]);
  return words;
}

function fillAxis(axis: Int32Array, start: number, { period, repeat }: Torus, phase: number): void {
  for (let i = 0; i < axis.length; i++) {
    // The remainder comes first, so that every repeat is rounded alike.
    const within = ((start + i) % repeat + repeat) % repeat;
    axis[i] = Math.round((within / period + phase) * TURN);
  }
}
