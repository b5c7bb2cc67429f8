// Wears valleys into the rock, and decides where the rivers will run.
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Mark } from "../../design/marks.ts";
import { spreadFrom } from "../../grid/flood.ts";
import type { Layer } from "../../grid/layer.ts";
import { Random, randomKey } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import type { Point } from "../../grid/rect.ts";
import { drain } from "../../hydrology/drainage.ts";
import { hasRule, RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import { borderOf, cellAt, type Cells, cellsOver, distancesFrom, riverCells } from "./cells.ts";
import { CHANNEL_SETTINGS } from "./channels.ts";
import { traceRivers } from "./courses.ts";
import { addGullies } from "./gullies.ts";
import { addIslands } from "./islands.ts";
import { floodValleys } from "./lake_sites.ts";
import { Lakes, withShores } from "./lakes.ts";
import type { DrainedLand, Sea } from "./land.ts";
import { enlivened, laneOf } from "./living.ts";
import { cellHeights, lowerRock } from "./lowering.ts";
import { drainedInto, gorgeRivers, joinedTo, markedRivers } from "./marked.ts";
import { shapeMouths } from "./mouths.ts";
import { type Course, LEAST_DEPTH, type River } from "./river.ts";
import { Valleys } from "./valleys.ts";

export const VALLEY_SETTINGS = [
  "fit",
  "rivers",
  "riverDensity",
  "heightSeed",
  "waterErosion",
  ...CHANNEL_SETTINGS,
  ...RULE_SETTINGS,
] as const;
type ValleySettings = Only<typeof VALLEY_SETTINGS>;

/** Water is routed afresh after each round, so that the deeper valleys capture their neighbours' streams. */
const ROUNDS = 2;
const STEPS = 7;
/** Below this riverDensity there are fewer lakes too. */
const DENSITY_FOR_LAKES = 40;

/** All the arrays of the drainage, the valleys and the lakes, with those that wait to be collected. */
export const PLAN_BYTES_PER_CELL = 185;

/** Dirt washes down the sea floor, and lies deeper at the foot of a slope than it was dropped. */
const SILT = { share: 1.6, extra: 10 };

/**
 * The outlets are the deep water that is joined to the map's border, or if there is none, to the deepest cell. Water
 * that is not joined to those is an outlet only where it touches the border. `heights` count from the shore.
 */
function seaOf(cells: Cells, heights: Float32Array, settings: ValleySettings): Sea {
  const { waterHeight, dirtDropCount, riverDepth } = settings;
  const border = borderOf(cells);
  const { lowest } = rangeOf(heights);
  const cover = SILT.share * dirtDropCount + SILT.extra - (waterHeight - shoreHeight(settings));
  const depth = Math.min(riverDepth, Math.floor(-0.9 * lowest * cells.scale - cover));
  if (lowest >= 0) return { outlets: spreadFrom(cells, border, () => false), depth };

  const isDeep = (cell: number): boolean => heights[cell] * cells.scale <= -(depth + cover);
  const seeds = border.some(isDeep) ? border.filter(isDeep) : [heights.indexOf(lowest)];
  const outlets = spreadFrom(cells, seeds, isDeep), joined = spreadFrom(cells, seeds, (cell) => heights[cell] < 0);
  for (const cell of border) if (heights[cell] < 0 && !joined[cell]) outlets[cell] = 1;
  return { outlets, depth };
}

function checkFormed(engine: Engine, rivers: River[], depth: number, asked: Asked, settings: ValleySettings): void {
  const { riverDensity, riverDepth } = settings;
  if (rivers.length === 0 && riverDensity > 0 && !asked.isRevision) {
    engine.warn("No river formed: rivers need a sea, and wide low land beside it. A higher riverDensity may help.");
  } else if (rivers.length > 0 && depth < riverDepth) {
    engine.warn(`The sea is too shallow for a riverDepth of ${riverDepth}, so the rivers are at most ${depth} deep.`);
  }
}

/** The water that a design asks for. */
interface Asked {
  paint?: Layer<"u8">;
  marks: readonly Mark<"river">[];
  courses: readonly Course[];
  /** The land is then only new islands, which are often too small for a river. */
  isRevision?: boolean;
}

/** The marks' rivers, then the gorges', and then any that the land gives. With `lakes`, they are living ones. */
async function riversOf(
  engine: Engine,
  land: DrainedLand,
  asked: Asked,
  settings: ValleySettings,
  lakes?: Lakes,
): Promise<River[]> {
  const { cells, heights, outlets, depth } = land;
  const { marks, courses } = asked;
  const key = randomKey(settings.heightSeed, "rivers");
  const isLiving = lakes !== undefined;
  const rules = { riverWidth: settings.riverWidth, depth: Math.max(LEAST_DEPTH, depth), key: key + 3, isLiving };
  const isDry = ({ x, y }: Point): boolean => heights[cellAt(cells, x, y)] > 0;
  const given = [...markedRivers(marks, { ...land, isDry }, rules), ...gorgeRivers(courses, land, rules)];
  if (!settings.rivers) return given;

  const crossed = await riverCells(engine, cells, { rivers: given });
  const toGiven = given.length > 0 ? distancesFrom(crossed) : undefined;
  const rest = toGiven ? { ...land, drainage: drainedInto(crossed, toGiven, heights, outlets, key) } : land;
  let traced: River[] = [];
  if (depth >= LEAST_DEPTH) {
    const share = Math.min(1, settings.riverDensity / DENSITY_FOR_LAKES);
    const lakeStreams = lakes && floodValleys(lakes, rest, share, key + 4, toGiven);
    traced = traceRivers(rest, { ...settings, riverDepth: depth }, key + 1, lakeStreams);
  }
  const noise = new Random(key + 5).noise();
  const own = joinedTo(given, traced, cells, crossed.data).map((river) => {
    if (!isLiving) return river;
    const lane = laneOf(cells, key, { x: river.x[river.mouth], y: river.y[river.mouth] });
    return enlivened(river, (phase) => noise(phase, lane), { hasSpring: true });
  });
  const rivers = [...given, ...own];
  checkFormed(engine, rivers, depth, asked, settings);
  if (lakes) shapeMouths(lakes, land, rivers, given.length, settings.riverWidth, key + 6);
  return rivers;
}

/** The part of a river that has a flood plain, which is all of it below any gorge. */
function belowGorge(river: River): River {
  const { x, y, mouth, gorge } = river;
  return gorge ? { ...river, x: x.subarray(gorge), y: y.subarray(gorge), mouth: mouth - gorge } : river;
}

/** A real place's flood plains are so many times narrower, so that it keeps more of its own valleys. */
const NARROWING = 2;

/** Lowers `rock` in place, along its own drainage and any painted or marked rivers. Marked rivers are given first. */
export async function carveValleys(
  engine: Engine,
  rock: Layer<"i32">,
  asked: Asked,
  settings: ValleySettings,
  spacing = 1,
): Promise<River[]> {
  const cells = cellsOver(rock, spacing);
  const original = await cellHeights(engine, rock, cells, settings);
  const key = randomKey(settings.heightSeed, "rivers");
  const { outlets, depth } = seaOf(cells, original, settings);
  const valleys = new Valleys(cells, original, key + 2);
  let drainage = drain(cells, original, outlets, key);
  const { spill } = drainage;
  const isRealPlace = settings.fit === "island";
  // Water erosion has cut the valleys already, and so has the weather of a real place.
  const rounds = settings.waterErosion >= 50 || isRealPlace || !settings.rivers ? 0 : ROUNDS;
  for (let round = 0; round < rounds; round++) {
    await nextTurn();
    engine.advance(0.4 / ROUNDS);
    for (let step = 0; step < STEPS; step++) valleys.incise(drainage);
    drainage = drain(cells, valleys.heights, outlets, key);
  }

  const land = { cells, heights: valleys.heights, drainage, outlets, depth };
  const isLiving = hasRule(settings, "living rivers");
  const lakes = isLiving ? new Lakes(cells, land.heights, randomKey(settings.heightSeed, "lakes")) : undefined;
  const rivers = await riversOf(engine, land, asked, settings, lakes);
  if (lakes) addIslands(rivers, land, lakes, key + 7);
  const water = await riverCells(engine, cells, { rivers: rivers.map(belowGorge), paint: asked.paint });
  const shores = lakes?.shores();
  if (lakes) {
    const distances = withShores(distancesFrom(water), cells, shores);
    valleys.open(isRealPlace ? distances.map((way) => NARROWING * way) : distances);
    addGullies(rivers, land, valleys.kept, key + 8);
  } else {
    const hollows = valleys.lakes(spill, water.data);
    hollows.forEach((depth, cell) => water.data[cell] ||= Number(depth > 0));
    valleys.open(distancesFrom(water), hollows);
  }
  await lowerRock(engine, { rock, cells, kept: valleys.kept, shores, settings }, 0.4);
  // A river that is narrower than a sketch's samples would fall between them, as would its bars.
  return spacing === 1 ? rivers : rivers.map((river) => (
    { ...river, width: river.width.map((tiles) => Math.max(tiles, spacing)), bends: undefined }
  ));
}
