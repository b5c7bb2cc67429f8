// A map's plateaus, canyons and volcanoes. Each is planned as a few lines and numbers, and laid in three phases.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type KindOf, marksOf, type Titled, titlesOf } from "../../design/marks.ts";
import { depthAt, outlineOf } from "../../design/outline.ts";
import type { Layer } from "../../grid/layer.ts";
import { Random, randomBits, randomKey } from "../../grid/random.ts";
import type { Point } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { octavesOf, type Wave } from "../../noise/waves.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import type { Course, River } from "../rivers/river.ts";
import { planCanyon } from "./canyon.ts";
import type { Site } from "./landform.ts";
import { type Landform, lay } from "./lay.ts";
import { type Bedrock, WAVE_COUNT } from "./patch.ts";
import { planPlateau, type Plateau } from "./plateau.ts";
import { planRamps } from "./ramps.ts";
import { lavaOf, planVolcano } from "./volcano.ts";

export const LANDFORM_SETTINGS = ["heightSeed", "mapHeight", "waterHeight", "dirtDropCount"] as const;
type LandformSettings = Only<typeof LANDFORM_SETTINGS>;

export type LandformMark = Titled<KindOf<"landforms">>;

/** A map's landforms, once they are planned. */
export interface Landforms extends Omit<Bedrock, "rock"> {
  /** In the order in which they are laid. */
  plans: readonly Landform[];
  waves: readonly Wave[];
  /** The floors of its canyons, for rivers to follow. */
  courses: readonly Course[];
  /** The ground that they ask for, such as lava in a crater. A design's own marks go over it. */
  cover: readonly Titled[];
}

/** The most that one landform's plan takes, with what waits to be collected. */
export const PLAN_BYTES_PER_LANDFORM = 2 ** 19;

/** A canyon's upland is at most this share of the height of a plateau that it crosses, which keeps its wall. */
const UNDER_PLATEAU = 0.6;

/** Measured ground keeps its surface when it gets its dirt. Any other rises by that. */
export function bedrockOf(
  rock: Layer<"i32">,
  spacing: number,
  settings: LandformSettings,
  isMeasured = false,
): Bedrock {
  return { rock, spacing, shore: Math.round(ROCK_UNIT * (isMeasured ? settings.waterHeight : shoreHeight(settings))) };
}

function ceilingOver(plateaus: readonly Plateau[], line: readonly Point[], side: number): number {
  const some = line.filter((_, k) => k % Math.ceil(line.length / 16) === 0);
  const crossed = plateaus.filter(({ drawn }) => some.some((point) => depthAt(outlineOf(drawn, side), point) > 0));
  return UNDER_PLATEAU * Math.min(...crossed.map(({ top }) => top));
}

function warnOf(engine: Engine, marks: readonly Titled[], [one, many]: [string, string], rest: string): void {
  const own = marks.filter(({ isBuiltIn }) => !isBuiltIn);
  if (own.length > 0) engine.warn(`The design's ${titlesOf(own)} ${own.length > 1 ? many : one} ${rest}.`);
}

async function planLandforms(
  engine: Engine,
  bedrock: Bedrock,
  marks: readonly LandformMark[],
  settings: LandformSettings,
): Promise<Landforms> {
  const { rock, shore, spacing } = bedrock;
  const side = rock.width * spacing;
  const room = Math.max(50, settings.mapHeight - settings.waterHeight);
  const key = randomKey(settings.heightSeed, "landforms");
  const siteOf = async ({ points: [[x, y]] }: LandformMark): Promise<Site> => {
    await nextTurn();
    engine.advance(0.2 / marks.length);
    // Its own place chooses its details, so that they stay when other marks come and go.
    return { ...bedrock, side, room, random: new Random(randomBits(key, Math.round(9973 * x), Math.round(9973 * y))) };
  };

  const raised: Landform[] = [], cover: Titled[] = [];
  for (const mark of marksOf(marks, "plateau", "volcano")) {
    const site = await siteOf(mark);
    const plan = mark.kind === "plateau" ? planPlateau(mark, site) : planVolcano(mark, site);
    raised.push(plan);
    if (plan.kind === "plateau") cover.push(mark);
    else if (!plan.crater.hasLake) cover.push({ ...lavaOf(plan, side), title: mark.title, isBuiltIn: true });
  }

  const plateaus = raised.filter((plan) => plan.kind === "plateau");
  const canyons: Landform[] = [], courses: Course[] = [], atSea: Titled[] = [];
  for (const mark of marksOf(marks, "canyon")) {
    const canyon = planCanyon(mark, await siteOf(mark), (line) => ceilingOver(plateaus, line, side));
    canyons.push(canyon);
    if (canyon.course) courses.push(canyon.course);
    else atSea.push(mark);
  }

  warnOf(engine, atSea, ["changes", "change"], "nothing: a canyon needs land to cut through");
  const tooHigh = marks.filter(({ height = 0 }) => height > room);
  warnOf(engine, tooHigh, ["is", "are"], `lowered to ${room}, the most that mapHeight leaves above the water`);
  // Canyons come last, so that nothing fills them.
  const plans = [...raised, ...canyons];
  return { shore, spacing, plans, waves: octavesOf(BigInt(key), 1, plans.length && WAVE_COUNT), courses, cover };
}

/** Plans the landforms, and adds their bulk to the rock. */
export async function raiseLandforms(
  engine: Engine,
  bedrock: Bedrock,
  marks: readonly LandformMark[],
  settings: LandformSettings,
): Promise<Landforms> {
  const landforms = await planLandforms(engine, bedrock, marks, settings);
  await lay(engine, { ...layingOf(landforms, bedrock.rock), mass: "bulk" }, 0.8);
  return landforms;
}

function layingOf(
  { shore, spacing, plans, waves }: Landforms,
  rock: Layer<"i32">,
): Bedrock & Pick<Landforms, "plans" | "waves"> {
  return { rock, shore, spacing, plans, waves };
}

export async function formLandforms(engine: Engine, rock: Layer<"i32">, landforms: Landforms): Promise<void> {
  await lay(engine, { ...layingOf(landforms, rock), mass: "form" }, 1);
}

export async function carveLandforms(
  engine: Engine,
  rock: Layer<"i32">,
  landforms: Landforms,
  rivers: readonly River[] = [],
): Promise<void> {
  const laying = layingOf(landforms, rock);
  await lay(engine, { ...laying, mass: "form", carves: true }, 0.8);
  const plateaus = landforms.plans.filter((plan) => plan.kind === "plateau");
  if (plateaus.length === 0) return;
  const water = [
    ...rivers.flatMap(({ x, y }) => Array.from(x, (_, k) => ({ x: x[k], y: y[k] }))),
    ...landforms.courses.flatMap(({ points }) => points),
  ];
  const plans = plateaus.flatMap((plateau) => planRamps(plateau, laying, water));
  await lay(engine, { ...laying, plans, carves: true }, 0.2);
}
