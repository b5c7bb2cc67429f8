// Chooses the cliffs and beaches, and lifts the land behind the cliffs. That comes before the water erodes it, so that a
// headland has valleys of its own, and rivers go round it.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { titlesOf } from "../../design/marks.ts";
import { type Grid, mapped } from "../../grid/grid.ts";
import { changeInKernel, kernels } from "../../grid/kernels.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { Random, randomKey } from "../../grid/random.ts";
import { isAnyAbove } from "../../grid/range.ts";
import { square } from "../../grid/rect.ts";
import { isZeroUnder, resampledGrid } from "../../grid/resample.ts";
import { isSmall } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import { heightsOn } from "../coarse.ts";
import { characterCells, chooseStretches, type CoastMark, type Stretches } from "./character.ts";
import { cliffHeightOn } from "./lift.ts";
import type { Coast } from "./plan.ts";

export const HEADLAND_SETTINGS = [
  "fit",
  "cliffShare",
  "biomeBeaches",
  "heightSeed",
  "waterHeight",
  "dirtDropCount",
  ...RULE_SETTINGS,
] as const;
type HeadlandSettings = Only<typeof HEADLAND_SETTINGS>;

/** All the grids of the choice, with those that wait to be collected. */
export const HEADLAND_BYTES = 4 << 20;

/** The share of the shore that is beach, for each point of biomeBeaches. */
const BEACH_PER_POINT = 0.004;
/** In the character's cells: a headland falls away inland between these, and toward any other shore within `side`. */
const HEADLAND = { crest: 1.5, foot: 8, side: 3.5, wavelength: 8 };

/** How far each cell's land is lifted. */
function liftsOf(heights: Grid<"f32">, { toCliff, toOther }: Stretches, cliffHeight: number, key: number): Grid<"f32"> {
  const { crest, foot, side, wavelength } = HEADLAND;
  const noise = new Random(key).noise();
  return mapped(heights, (height, cell) => {
    if (toCliff[cell] >= foot) return 0;
    const uneven = noise(cell % heights.width / wavelength, Math.floor(cell / heights.width) / wavelength);
    return cliffHeight * (0.5 + 0.25 * uneven) * smoothstep(foot, crest, toCliff[cell]) *
      smoothstep(0, side, toOther[cell]) * smoothstep(2 * cliffHeight, 0.7 * cliffHeight, height);
  });
}

export const headlandStage: Stage<{ rock: Layer<"i32">; lifts: Grid<"f32">; shore: number }> = {
  module: import.meta.url,
  name: "headlands",
  start: ({ rock, lifts, shore }) => (chunk) => {
    if (isZeroUnder(lifts, rock, chunk)) return;
    const window = read(rock, chunk);
    if (!isAnyAbove(window.data, shore)) return;
    const { data } = window;
    changeInKernel(
      [data, resampledGrid(lifts, rock, chunk)],
      ([at, by]) => kernels.liftLand(at, by, data.length, shore),
    );
    write(rock, window);
  },
};

/** Whether any shore gets a character without a mark. */
export function shapesCoasts(settings: HeadlandSettings): boolean {
  return settings.cliffShare > 0 || hasRule(settings, "shaped coasts") && settings.biomeBeaches > 0;
}

/** Changes `rock` in place. Measured ground has its own beaches, unless its coast was made for it. */
export async function raiseHeadlands(
  engine: Engine,
  { rock, marks = [], isMeasured }: { rock: Layer<"i32">; marks?: readonly CoastMark[]; isMeasured?: boolean },
  settings: HeadlandSettings,
  spacing: number,
): Promise<Coast> {
  const level = shoreHeight(settings);
  const heights = heightsOn(characterCells(rock), { rock }, level);
  const key = randomKey(settings.heightSeed, "coasts");
  const cliffHeight = cliffHeightOn(rock, spacing);
  const hasBeaches = hasRule(settings, "shaped coasts") && (!isMeasured || settings.fit === "island");
  const beaches = hasBeaches ? BEACH_PER_POINT * Math.max(0, settings.biomeBeaches) : 0;
  const stretches = chooseStretches(heights, { cliffs: settings.cliffShare / 100, beaches, cliffHeight, marks }, key);
  const { cliff, beach, sea, idle } = stretches;
  if (idle.length > 0) {
    engine.warn(`No sea shore lies inside the design's ${titlesOf(idle)}, so nothing is changed there.`, idle);
  }

  const job = { rock, lifts: liftsOf(heights, stretches, cliffHeight, key + 1), shore: Math.round(level * ROCK_UNIT) };
  // Small chunks, so that many have no headland and are skipped.
  await engine.sweep(headlandStage, job, rock, {
    share: 1,
    local: isSmall(rock),
    chunk: square(Math.min(256, engine.chunkSide)),
  });
  return { cliff, beach, sea };
}
