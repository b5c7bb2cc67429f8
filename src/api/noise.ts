import { checkFields } from "../base/fields.ts";
import { CHECKED_LATER } from "../base/values.ts";
import type { RunOptions } from "../compute/options.ts";
import { Run } from "../compute/run.ts";
import { type Rect, tilesIn } from "../grid/rect.ts";
import { checkSize, type Heightmap } from "../heights/heightmap.ts";
import { HEIGHT_RANGE } from "../heights/units.ts";
import { fractalStage, heightsOf, sumsOf } from "../noise/fractal.ts";
import { checked, RUN_CHECKS, seedOf, SWITCH } from "./arguments.ts";
import { checkPoint } from "./tiles.ts";

/** Which noise. Two calls with the same of these are windows on the same plane. */
export interface NoiseSettings {
  /** Default 0. */
  seed?: bigint | string | number;
  /** About how many samples it is from one of the first octave's hills to the next. Default 256. */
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

const CHECKS = {
  seed: CHECKED_LATER,
  wavelength: { type: "number", min: 1, max: 1e6 },
  octaves: { type: "integer", min: 1, max: 16 },
  gain: { type: "number", min: 0, max: 1 },
  lacunarity: { type: "number", min: 1, max: 4 },
  ridged: SWITCH,
  warp: { type: "number", min: 0, max: 4 },
  range: HEIGHT_RANGE,
} as const;

/** What one octave takes for one sample, on one core. */
const OCTAVE_SECONDS = 7e-9;
/** Less work than this is done sooner than workers could start. */
const BRIEF_SECONDS = 0.1;

/** Any rectangle of an endless plane of simplex noise. A sample depends only on its place and the settings. */
export async function noise(rect: Rect, settings: NoiseSettings = {}, options: RunOptions = {}): Promise<Heightmap> {
  const runOptions = checked(options, RUN_CHECKS);
  checkSize("rect", rect);
  checkPoint("rect", rect);
  checkFields("settings", settings, CHECKS);
  const seed = seedOf(settings.seed);
  const { wavelength = 256, octaves = 6, gain = 0.5, lacunarity = 2, ridged = false, warp = 0 } = settings;
  const [min, max] = settings.range ?? [-1, 1];
  const sums = sumsOf({ seed, wavelength, octaves, gain, lacunarity, ridged, warp });

  const tiles = tilesIn(rect);
  const seconds = OCTAVE_SECONDS * sums.flat().length * tiles;
  const local = options.threads === 1 || seconds < BRIEF_SECONDS;
  using run = await Run.open(runOptions, { size: rect, costs: { noise: 1 }, shaders: { tiles, seconds }, local });
  return await run.step("noise", async (engine) => {
    const output = engine.layer("i32", rect);
    const { x, y, width, height } = rect;
    await engine.sweep(fractalStage, { sums, origin: { x, y }, output }, output, { share: 1 });
    return { width, height, data: heightsOf(output, ridged ? min : (min + max) / 2, max) };
  });
}
