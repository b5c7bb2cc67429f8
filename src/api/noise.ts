import { check, numberFrom, objectOf, oneOf, v, wholeNumberFrom } from "../base/schema.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { type Rect, tilesIn } from "../grid/rect.ts";
import { HEIGHT_RANGE, type Heightmap, POINT, SIZE } from "../heights/heightmap.ts";
import { fractalStage, heightsOf, NOISE_KINDS, sumsOf } from "../noise/fractal.ts";
import { checked, RUN_CHECKS, SEED, SWITCH } from "./arguments.ts";

/** Which noise. Two calls with the same of these are windows on the same plane. */
export interface NoiseSettings {
  /** Default 0. */
  seed?: bigint | string | number;
  /** Rolling hills (`simplex`, the default), mounds with creases between (`billow`), or hollows (`cellular`). */
  kind?: "simplex" | "billow" | "cellular";
  /** A period in samples, after which the noise repeats on both axes with no seam. Default: none. */
  repeat?: number;
  /** About how many samples it is from one of the first octave's hills to the next. Default 256, and at most ⅔ of `repeat`. */
  wavelength?: number;
  /** Default 6. */
  octaves?: number;
  /** Each octave's strength over the last's. Default 0.5. */
  gain?: number;
  /** Each octave's wavelength is the last's divided by this. Default 2. */
  lacunarity?: number;
  /** Sharp, rough crests over smooth valleys. */
  ridged?: boolean;
  /** Bends the plane, by pushing each point up to this many wavelengths. Default 0. */
  warp?: number;
  /** The heights that the noise stays within. Default: −1 to 1. */
  range?: readonly [min: number, max: number];
}

const NOISE = objectOf(
  {
    seed: v.optional(SEED, 0),
    kind: v.optional(oneOf(NOISE_KINDS), "simplex"),
    repeat: v.optional(wholeNumberFrom(2, 1e9)),
    wavelength: v.optional(numberFrom(1, 1e6), 256),
    octaves: v.optional(wholeNumberFrom(1, 16), 6),
    gain: v.optional(numberFrom(0, 1), 0.5),
    lacunarity: v.optional(numberFrom(1, 4), 2),
    ridged: v.optional(SWITCH, false),
    warp: v.optional(numberFrom(0, 4), 0),
    range: v.optional(HEIGHT_RANGE, [-1, 1]),
  } satisfies Record<keyof NoiseSettings, v.GenericSchema>,
);

/** The sums, and the heights that are made of them. There is no folder for scratch files. */
const BYTES_PER_SAMPLE = 8;
/** What one octave takes for one sample, on one core. */
const OCTAVE_SECONDS = 7e-9;
/** Less work than this is done sooner than workers could start. */
const WORKER_START_SECONDS = 0.1;

/**
 * Any rectangle of an endless plane of noise. A sample depends only on its place and the settings.
 * @example
 * ```ts
 * const hills = await noise({ x: -64, y: 0, width: 64, height: 64 }, { seed: 7, range: [0, 300] });
 * const tile = await noise({ x: 0, y: 0, width: 64, height: 64 }, { kind: "cellular", repeat: 64, wavelength: 16 });
 * ```
 */
export async function noise(rect: Rect, settings: NoiseSettings = {}, options: RunOptions = {}): Promise<Heightmap> {
  const runOptions = checked(options, RUN_CHECKS);
  check("rect", SIZE, rect);
  const origin = check("rect", POINT, rect);
  const { range: [min, max], ...fractal } = check("settings", NOISE, settings);
  const sums = sumsOf(fractal);

  const tiles = tilesIn(rect);
  const seconds = OCTAVE_SECONDS * sums.flat().length * tiles;
  const local = options.threads === 1 || seconds < WORKER_START_SECONDS;
  const plan = BYTES_PER_SAMPLE * tiles;
  using run = await Run.open(runOptions, { size: rect, costs: { noise: 1 }, shaders: { tiles, seconds }, local, plan });
  return await run.step("noise", async (engine) => {
    const output = engine.layer("i32", rect);
    const { width, height } = rect;
    await engine.sweep(fractalStage, { sums, origin, output }, output, { share: 1 });
    return { width, height, data: heightsOf(output, fractal.ridged ? min : (min + max) / 2, max) };
  });
}
