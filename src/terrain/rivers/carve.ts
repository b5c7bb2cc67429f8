// Wears valleys into the rock, and decides where the rivers will run.
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Mark } from "../../design/marks.ts";
import { spreadFrom } from "../../grid/flood.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import { rangeOf } from "../../grid/range.ts";
import { whole } from "../../grid/rect.ts";
import { resampleField } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { drain } from "../../hydrology/drainage.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import { type Cells, cellsOver, distancesFrom, enlarged, riverCells } from "./cells.ts";
import { CHANNEL_SETTINGS } from "./channels.ts";
import { traceRivers } from "./courses.ts";
import { drainedInto, joinedTo, markedRivers } from "./marked.ts";
import { LEAST_DEPTH, type River } from "./river.ts";
import { Valleys } from "./valleys.ts";

export const VALLEY_SETTINGS = ["rivers", "riverDensity", "heightSeed", "waterErosion", ...CHANNEL_SETTINGS] as const;
type ValleySettings = Only<typeof VALLEY_SETTINGS>;

/** Water is routed afresh after each round, so that the deeper valleys capture their neighbours' streams. */
const ROUNDS = 2;
const STEPS = 7;

/** All the arrays of the drainage and the valleys, with those that wait to be collected. */
export const PLAN_BYTES_PER_CELL = 160;

/** Where the rivers end, and how deep the sea lets them be. */
interface Sea {
  /** 1 for the cells at which water leaves the grid. */
  outlets: Uint8Array;
  /** The depth that the outlets will surely have once their dirt is on. It is negative if there is no sea. */
  depth: number;
}

/** Dirt washes down the sea floor, and lies deeper at the foot of a slope than it was dropped. */
const SILT = { share: 1.6, extra: 10 };

function borderOf({ width, height }: Cells): number[] {
  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, (y + 1) * width - 1);
  return border;
}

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

function lower(rock: Int32Array, kept: Float32Array, shore: number): void {
  for (let i = 0; i < rock.length; i++) {
    if (rock[i] > shore) rock[i] = shore + Math.floor((rock[i] - shore) * Math.min(1, kept[i]) + 0.5);
  }
}

export const valleyStage: Stage<{ rock: Layer<"i32">; cells: Cells; kept: Float32Array; shore: number }> = {
  module: import.meta.url,
  name: "valleys",
  start: ({ rock, cells, kept, shore }) => (chunk) => {
    const window = read(rock, chunk);
    if (!window.data.some((height) => height > shore)) return;
    lower(window.data, enlarged(cells, kept, chunk), shore);
    write(rock, window);
  },
};

function checkFormed(engine: Engine, rivers: River[], depth: number, settings: ValleySettings): void {
  const { riverDensity, riverDepth } = settings;
  if (rivers.length === 0 && riverDensity > 0) {
    engine.warn("No river formed: rivers need a sea, and wide low land beside it. A higher riverDensity may help.");
  } else if (rivers.length > 0 && depth < riverDepth) {
    engine.warn(`The sea is too shallow for a riverDepth of ${riverDepth}, so the rivers are at most ${depth} deep.`);
  }
}

/** Lowers `rock` in place, along its own drainage and any painted or marked rivers. Marked rivers are given first. */
export async function carveValleys(
  engine: Engine,
  rock: Layer<"i32">,
  { paint, marks }: { paint?: Layer<"u8">; marks: readonly Mark<"river">[] },
  settings: ValleySettings,
  spacing = 1,
): Promise<River[]> {
  const cells = cellsOver(rock, spacing);
  const shore = Math.round(shoreHeight(settings) * ROCK_UNIT);
  const coarse = await resampleField(engine, { ...cells.map, origin: "script", layer: rock }, cells, 0.2);
  const original = read(coarse, whole(cells)).data.map((height) => (height - shore) / ROCK_UNIT / cells.scale);
  engine.release(coarse);

  const key = randomKey(settings.heightSeed, "rivers");
  const { outlets, depth } = seaOf(cells, original, settings);
  const valleys = new Valleys(cells, original, key + 2);
  let drainage = drain(cells, original, outlets, key);
  const { spill } = drainage;
  // Water erosion has cut the valleys already.
  const rounds = settings.waterErosion >= 50 || !settings.rivers ? 0 : ROUNDS;
  for (let round = 0; round < rounds; round++) {
    await nextTurn();
    engine.advance(0.4 / ROUNDS);
    for (let step = 0; step < STEPS; step++) valleys.incise(drainage);
    drainage = drain(cells, valleys.heights, outlets, key);
  }

  const mouths = { riverWidth: settings.riverWidth, depth: Math.max(LEAST_DEPTH, depth) };
  const marked = markedRivers(marks, cells, drainage, mouths, key + 3);
  let rivers = marked;
  if (settings.rivers) {
    const crossed = await riverCells(engine, cells, { rivers: marked });
    if (marked.length > 0) drainage = drainedInto(crossed, valleys.heights, outlets, key);
    const traced = depth < LEAST_DEPTH
      ? []
      : traceRivers(cells, valleys.heights, drainage, { ...settings, riverDepth: depth }, key + 1);
    rivers = [...marked, ...joinedTo(marked, traced, cells, crossed.data)];
    checkFormed(engine, rivers, depth, settings);
  }
  const water = await riverCells(engine, cells, { rivers, paint });
  const lakes = valleys.lakes(spill, water.data);
  lakes.forEach((depth, cell) => water.data[cell] ||= Number(depth > 0));
  valleys.open(distancesFrom(water), lakes);
  await engine.sweep(valleyStage, { rock, cells, kept: valleys.kept, shore }, rock, { share: 0.4 });
  // A river that is narrower than a sketch's samples would fall between them.
  return spacing === 1
    ? rivers
    : rivers.map((river) => ({ ...river, width: river.width.map((tiles) => Math.max(tiles, spacing)) }));
}
