// The landslide shape: each pass raises the ground on one side of a fault and lowers it on the other.
import { clamp, smoothstep } from "../base/numbers.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import { blur } from "../grid/blur.ts";
import { blank, type Grid } from "../grid/grid.ts";
import { type Layer, write } from "../grid/layer.ts";
import { Random, randomKey } from "../grid/random.ts";
import { type Extremes, rangeOf } from "../grid/range.ts";
import { grow, overlap, type Point, type Rect, type Size, square, whole } from "../grid/rect.ts";
import type { Only, Settings } from "../settings/table.ts";
import { LAND_SETTINGS, levelForLand, SAMPLE_SIDE, shoreHeight } from "./sea_level.ts";
import { toShape } from "./to_shape.ts";

export const LANDSLIDE_SETTINGS = [...LAND_SETTINGS, "landslideForm", "landslidePasses", "landslideSmoothing"] as const;
type LandslideSettings = Only<typeof LANDSLIDE_SETTINGS>;

/** Positions are shares of the map's width and height. */
export type Fault =
  /** A line through `at`. The side that `normal` points to goes up by 1, and the other down by 1. */
  | { at: Point; normal: Point }
  /** A circle around `at`, whose inside changes by `lift`. */
  | { at: Point; radius: number; lift: number };

const RADII = { least: 0.03, most: 0.35 };

/** The first `passes` faults of a seed. More passes add to the list, and change none of it. */
export function faultsOf(seed: bigint, form: Settings["landslideForm"], passes: number): Fault[] {
  const random = new Random(randomKey(seed, "landslides"));
  return Array.from({ length: passes }, (_, pass): Fault => {
    const at = { x: random.between(0, 1), y: random.between(0, 1) };
    const sign = random.sign();
    if (form === "circles") return { at, radius: random.between(RADII.least, RADII.most), lift: sign };
    return {
      at,
      normal: form === "lines" ? random.direction() : pass % 2 === 0 ? { x: 0, y: sign } : { x: sign, y: 0 },
    };
  });
}

/**
 * The sum of the faults over `rect` of a map of `size`, taken at the centres of the tiles. A fault changes a row at
 * two columns at most, so only those changes are noted, and each row is summed once.
 */
export function slipped(faults: readonly Fault[], size: Size, rect: Rect): Grid<"f32"> {
  const out = blank("f32", rect);
  const stride = rect.width + 1;
  const changes = allocate("i32", stride * rect.height);
  /** The first column whose centre is beyond `x`. */
  const column = (x: number): number => clamp(Math.floor(x * size.width - 0.5) + 1 - rect.x, 0, rect.width);
  for (const fault of faults) {
    const { at } = fault;
    for (let row = 0, start = 0; row < rect.height; row++, start += stride) {
      const dy = (rect.y + row + 0.5) / size.height - at.y;
      if ("radius" in fault) {
        if (Math.abs(dy) >= fault.radius) continue;
        const half = Math.sqrt(fault.radius * fault.radius - dy * dy);
        changes[start + column(at.x - half)] += fault.lift;
        changes[start + column(at.x + half)] -= fault.lift;
      } else if (fault.normal.x === 0) {
        changes[start] += dy * fault.normal.y > 0 ? 1 : -1;
      } else {
        const east = Math.sign(fault.normal.x);
        changes[start] -= east;
        changes[start + column(at.x - dy * fault.normal.y / fault.normal.x)] += 2 * east;
      }
    }
  }
  for (let row = 0; row < rect.height; row++) {
    for (let x = 0, sum = 0; x < rect.width; x++) out.data[row * rect.width + x] = sum += changes[row * stride + x];
  }
  return out;
}

/** The range of the sums. */
interface SumRange extends Extremes {
  settings: LandslideSettings;
}

interface LandslideJob extends SumRange {
  /** The levels of the shore and the highest point, once the sums are faded. */
  shore: number;
  top: number;
  shape: Layer<"u16">;
}

/** Scales sums to run from 0 to 1 and fades them toward the border, in place. */
function fade(sums: Grid<"f32">, side: number, { settings, lowest, highest }: SumRange): void {
  const reach = 0.5 - settings.heightMapMinEdge / settings.mapSize;
  // The lowest sum is kept above the border's 0, so that any share of the map can be land.
  const span = 1.1 * (highest - lowest || 1);
  const floor = highest - span;
  for (let y = sums.y, i = 0; y < sums.y + sums.height; y++) {
    const south = ((y + 0.5) / side - 0.5) / reach;
    const across = 1 - south * south;
    for (let x = sums.x; x < sums.x + sums.width; x++, i++) {
      // Round in the middle and square only at the very edge, so that the coast does not copy the map's outline.
      const east = ((x + 0.5) / side - 0.5) / reach;
      const dome = across > 0 ? across * (1 - east * east) : 0;
      sums.data[i] = Math.max(0, sums.data[i] - floor) / span * smoothstep(0, 0.7, dome);
    }
  }
}

function smoothingAt({ landslideSmoothing, mapSize }: LandslideSettings, side: number): number {
  return Math.round(landslideSmoothing * side / mapSize * side / mapSize);
}

export const landslideStage: Stage<LandslideJob> = {
  module: import.meta.url,
  name: "landslide",
  margin: ({ settings, shape }) => smoothingAt(settings, shape.width) / 4,
  start(job) {
    const { settings, shore, top, shape } = job;
    const base = shoreHeight(settings);
    const faults = faultsOf(settings.heightSeed, settings.landslideForm, settings.landslidePasses);
    const smoothing = smoothingAt(settings, shape.width);
    const peak = Math.min(settings.mountainHeight, 0.95 * (settings.mapHeight - base));
    return (chunk) => {
      const heights = slipped(faults, shape, overlap(grow(chunk, smoothing), whole(shape)));
      const { data } = heights;
      for (let pass = 0; pass < smoothing; pass++) blur(heights);
      fade(heights, shape.width, job);
      for (let i = 0; i < data.length; i++) {
        // Land starts gently and steepens toward the top.
        const up = (data[i] - shore) / (top - shore || 1);
        const down = data[i] / shore;
        data[i] = data[i] > shore ? base + peak * up * (0.3 + 0.7 * up) : base * down * down;
      }
      write(shape, toShape(heights, settings.mapHeight), chunk);
    };
  },
};

export async function landslideIsland(
  engine: Engine,
  settings: LandslideSettings,
  side: number,
): Promise<Layer<"u16">> {
  const faults = faultsOf(settings.heightSeed, settings.landslideForm, settings.landslidePasses);
  const sample = slipped(faults, square(SAMPLE_SIDE), whole(square(SAMPLE_SIDE)));
  const range = { settings, ...rangeOf(sample.data) };
  fade(sample, SAMPLE_SIDE, range);
  const shore = Math.max(1e-6, levelForLand(sample.data, settings));
  const top = rangeOf(sample.data).highest;
  const shape = engine.layer("u16", square(side));
  await engine.sweep(landslideStage, { ...range, shore, top, shape }, shape, { share: 1 });
  return shape;
}
