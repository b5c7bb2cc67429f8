// A map's plateaus, canyons and volcanoes. Each is planned as a few lines and numbers, and laid in three phases.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type KindOf, marksOf, type Titled, titlesOf } from "../../design/marks.ts";
import { depthAt, outlineOf } from "../../design/outline.ts";
import type { Layer } from "../../grid/layer.ts";
import { Random, randomBits, randomKey } from "../../grid/random.ts";
import { holds, type Point } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { octavesOf } from "../../noise/waves.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import type { Course, River } from "../rivers/river.ts";
import { findBasins } from "./basins.ts";
import { planCanyon } from "./canyon.ts";
import type { Site } from "./landform.ts";
import { lay, type Plans } from "./lay.ts";
import { type Bedrock, WAVE_COUNT } from "./patch.ts";
import { planPlateau, type Plateau } from "./plateau.ts";
import { planRamps } from "./ramps.ts";
import { lavaOf, planVolcano, type Volcano } from "./volcano.ts";

export const LANDFORM_SETTINGS = ["heightSeed", "mapHeight", "waterHeight", "dirtDropCount"] as const;
type LandformSettings = Only<typeof LANDFORM_SETTINGS>;

export type LandformMark = Titled<KindOf<"landforms">>;

/** A map's landforms, once they are planned. */
export interface Landforms extends Plans {
  /** The floors of its canyons, for rivers to follow. */
  courses: readonly Course[];
  /** The ground that they ask for, such as lava in a crater. A design's own marks go over it. */
  cover: readonly Titled[];
}

/** The most that one landform's plan takes, with what waits to be collected. */
export const PLAN_BYTES_PER_LANDFORM = 2 ** 19;

/** Measured ground keeps its surface when it gets its dirt. Any other rises by that. */
export function bedrockOf(
  rock: Layer<"i32">,
  spacing: number,
  settings: LandformSettings,
  isMeasured = false,
): Bedrock {
  return { rock, spacing, shore: Math.round(ROCK_UNIT * (isMeasured ? settings.waterHeight : shoreHeight(settings))) };
}

function warnOf(engine: Engine, marks: readonly Titled[], [one, many]: [string, string], rest: string): void {
  const own = marks.filter(({ isBuiltIn }) => !isBuiltIn);
  if (own.length > 0) engine.warn(`The design's ${titlesOf(own)} ${own.length > 1 ? many : one} ${rest}.`, own);
}

/** Gives a function for the top of the last landform that stands on a place. */
function topFinder(raised: readonly (Plateau | Volcano)[], side: number): (point: Point) => number | undefined {
  const tops = raised.map(({ drawn, top }) => ({ outline: outlineOf(drawn, side), top }));
  return (point) => tops.findLast(({ outline }) => holds(outline.bounds, point) && depthAt(outline, point) > 0)?.top;
}

/** Plans the landforms, and adds their bulk to the rock. A revision finds for itself which marks did nothing. */
export async function raiseLandforms(
  engine: Engine,
  bedrock: Bedrock,
  { marks, isRevision }: { marks: readonly LandformMark[]; isRevision: boolean },
  settings: LandformSettings,
): Promise<Landforms> {
  const { rock, shore, spacing } = bedrock;
  const side = rock.width * spacing;
  const room = Math.max(1, settings.mapHeight - settings.waterHeight);
  const tooHigh = marks.filter(({ height = 0 }) => height > room);
  warnOf(engine, tooHigh, ["is", "are"], `lowered to ${room}, the most that mapHeight leaves above the water`);

  const key = randomKey(settings.heightSeed, "landforms");
  async function planEach<M extends LandformMark, P>(some: M[], plan: (mark: M, site: Site) => P): Promise<P[]> {
    const plans = [];
    for (const mark of some) {
      // Its own place chooses its details, so that they stay when other marks come and go.
      const [x, y] = mark.points[0].map((share) => Math.round(10000 * share));
      plans.push(plan(mark, { ...bedrock, side, room, random: new Random(randomBits(key, x, y)) }));
      await nextTurn();
      engine.advance(0.2 / marks.length);
    }
    return plans;
  }
  const raised = await planEach(
    marksOf(marks, "plateau", "volcano"),
    (mark, site) => mark.kind === "plateau" ? planPlateau(mark, site) : planVolcano(mark, site),
  );
  const topAt = topFinder(raised, side);
  const canyonMarks = marksOf(marks, "canyon");
  const canyons = await planEach(canyonMarks, (mark, site) => planCanyon(mark, site, topAt));
  const atSea = canyonMarks.filter((_, k) => !canyons[k].course);
  if (!isRevision) warnOf(engine, atSea, ["changes", "change"], "nothing: a canyon needs land to cut through");

  const lava = raised.flatMap((plan) => plan.kind === "volcano" && !plan.crater.hasLake ? lavaOf(plan, side) : []);
  const landforms = {
    shore,
    spacing,
    // Canyons come last, so that nothing fills them.
    plans: [...raised, ...canyons.filter(({ course }) => course)],
    waves: octavesOf(BigInt(key), 1, WAVE_COUNT),
    courses: canyons.flatMap(({ course }) => course ?? []),
    cover: [...marksOf(marks, "plateau"), ...lava],
  };
  await lay(engine, rock, landforms, { mass: "bulk" }, 0.8);
  return landforms;
}

export function formLandforms(engine: Engine, rock: Layer<"i32">, landforms: Landforms): Promise<void> {
  return lay(engine, rock, landforms, { mass: "form" }, 1);
}

/** One at a time, since the basins of two landforms may be the same. */
async function fillBasins(
  engine: Engine,
  rock: Layer<"i32">,
  landforms: Landforms,
  rivers: readonly River[],
): Promise<void> {
  const { shore, spacing, plans, courses } = landforms;
  const outlets: Point[] = [
    ...rivers.flatMap(({ x, y }) => Array.from(x, (_, k) => ({ x: x[k], y: y[k] }))),
    ...courses.flatMap(({ points }) => points),
    ...plans.filter((plan) => plan.kind === "volcano"),
  ];
  for (const { kind, bounds } of plans) {
    const basins = kind === "volcano" ? undefined : findBasins({ rock, shore, spacing }, bounds, outlets);
    if (basins) await lay(engine, rock, { ...landforms, plans: [basins] }, { carves: true }, 0);
    await nextTurn();
    engine.advance(0.1 / plans.length);
  }
}

/**
 * Gives them their form again, cuts all that is sharp, and then makes the plateaus' ramps. Ground that `isDrained` had no
 * basins before, so any that it has now are filled.
 */
export async function carveLandforms(
  engine: Engine,
  rock: Layer<"i32">,
  landforms: Landforms,
  { rivers = [], isDrained }: { rivers?: readonly River[]; isDrained: boolean },
): Promise<void> {
  await lay(engine, rock, landforms, { mass: "form", carves: true }, 0.7);
  if (isDrained) await fillBasins(engine, rock, landforms, rivers);
  const { shore, spacing, courses } = landforms;
  const plateaus = landforms.plans.filter((plan) => plan.kind === "plateau");
  const ramps = [];
  for (const plateau of plateaus) {
    ramps.push(...planRamps(plateau, { rock, shore, spacing }, rivers, courses));
    await nextTurn();
    engine.advance(0.1 / plateaus.length);
  }
  await lay(engine, rock, { ...landforms, plans: ramps }, { carves: true }, 0.1);
}
