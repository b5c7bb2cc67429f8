// Wears valleys into the rock, and decides where the rivers will run.
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import type { Mark } from "../../design/marks.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import { whole } from "../../grid/rect.ts";
import { resampleField } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { drain } from "../../hydrology/drainage.ts";
import type { Only } from "../../settings/table.ts";
import { shoreHeight } from "../../shape/sea_level.ts";
import { type Cells, cellsOver, distancesFrom, enlarged, riverCells } from "./cells.ts";
import { traceRivers } from "./courses.ts";
import { drainedInto, joinedTo, markedRivers } from "./marked.ts";
import { LEAST_DEPTH, type River } from "./river.ts";
import { seaOf } from "./sea.ts";
import { Valleys } from "./valleys.ts";

export const VALLEY_SETTINGS = [
  "rivers",
  "waterHeight",
  "heightSeed",
  "dirtDropCount",
  "riverDensity",
  "riverWidth",
  "riverDepth",
  "waterErosion",
] as const;
type ValleySettings = Only<typeof VALLEY_SETTINGS>;

/** Water is routed afresh after each round, so that the deeper valleys capture their neighbours' streams. */
const ROUNDS = 2;
const STEPS = 7;

/** All the arrays of the drainage and the valleys, with those that wait to be collected. */
export const PLAN_BYTES_PER_CELL = 160;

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

function checkFormed(
  engine: Engine,
  rivers: River[],
  depth: number,
  { riverDensity, riverDepth }: ValleySettings,
): void {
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
