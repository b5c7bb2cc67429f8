// Water erosion. Drainage is a matter of the whole map, so a plan solves it; the tiles then take the plan's heights.
import { smoothstep } from "../../base/numbers.ts";
import type { Engine } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { blur } from "../../grid/blur.ts";
import { neighbours, spreadFrom } from "../../grid/flood.ts";
import { blank, type Grid } from "../../grid/grid.ts";
import { type Layer, read } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import { type Size, square, tilesIn, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { resampleField } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import { RULE_SETTINGS } from "../../settings/generators.ts";
import type { Only } from "../../settings/table.ts";
import { nodesAcross } from "../../shape/lattice.ts";
import { deposit, openCorners } from "./deposits.ts";
import { cutGullies } from "./gullies.ts";
import { type Level, SteadyState } from "./steady_state.ts";
import { type Wear, wearStage } from "./wear.ts";

export const WATER_EROSION_SETTINGS = [
  "waterErosion",
  "waterHeight",
  "heightSeed",
  "dirtDropCount",
  ...RULE_SETTINGS,
] as const;
type WaterErosionSettings = Only<typeof WATER_EROSION_SETTINGS>;

/** The finest grid has cells of at least so many tiles, and at most so many a side. It is no finer than the lattice. */
const FINEST = { tiles: 3, cells: 1024 };
/** A sketch must be quick, so it uses no grid with more cells than this for each sample along a side. */
const SKETCH_CELLS = 0.7;
/** The coarsest is the first that has cells of at least so many tiles, and at most so many a side. */
const COARSEST = { tiles: 10, cells: 128 };
/** The rounds on each grid, finest first. The coarsest always gets the last, since it places the large valleys. */
const ROUNDS = [4, 6, 10, 20];
/** A stream that drains more cells than this falls very little. The blur may lift it by GIVE more from cell to cell. */
const GENTLE_CELLS = 100, GIVE = 2;
/** On a larger map than this, valleys are wider. */
const USUAL_SIDE = 2048;

/** The arrays of the finest grid and of the one before, with those that wait to be collected. */
const PLAN_BYTES_PER_CELL = 64;

/** The grids, from the coarsest. `spacing` is the tiles from one sample of `size` to the next. */
function gridsOver(size: Size, spacing: number, settings: Only<typeof RULE_SETTINGS>): (Size & { rounds: number })[] {
  const side = spacing * Math.max(size.width, size.height);
  const of = (cells: number): Size => {
    const count = (length: number): number => Math.max(3, Math.round(cells * length * spacing / side));
    return { width: count(size.width), height: count(size.height) };
  };
  const series = [Math.min(side / FINEST.tiles, FINEST.cells, nodesAcross(side, settings))];
  while (series[0] > Math.min(COARSEST.cells, side / COARSEST.tiles)) series.unshift(series[0] / 2);
  const most = spacing === 1 ? Infinity : Math.max(series[0], SKETCH_CELLS * side / spacing);
  return series.filter((cells) => cells <= most).map((cells, n) => (
    { ...of(cells), rounds: n === 0 ? ROUNDS.at(-1)! : ROUNDS[series.length - 1 - n] }
  ));
}

export function waterPlanBytes(size: Size, spacing: number, settings: WaterErosionSettings): number {
  return PLAN_BYTES_PER_CELL * tilesIn(gridsOver(size, spacing, settings).at(-1)!);
}

/**
 * Turns rock into heights above the water. A pond that its dirt will fill becomes land: as an outlet, it would be left
 * as a dry pit with streams running into it.
 */
function fromWaterLine(ground: Grid<"f32">, { waterHeight, dirtDropCount }: WaterErosionSettings): void {
  const { data } = ground;
  const shallows: number[] = [];
  const isShallow = (cell: number): boolean => data[cell] <= 0 && data[cell] > -dirtDropCount;
  for (let cell = 0; cell < data.length; cell++) {
    data[cell] = data[cell] / ROCK_UNIT - waterHeight;
    if (isShallow(cell)) shallows.push(cell);
  }
  const around = new Int32Array(8);
  const isOpen = (cell: number): boolean =>
    neighbours(ground, cell, around) < 8 || around.some((other) => data[other] <= -dirtDropCount);
  const joined = spreadFrom(ground, shallows.filter(isOpen), isShallow);
  for (const cell of shallows) if (!joined[cell]) data[cell] = 1;
}

function inlandOf(heights: Grid<"f32">): Grid<"f32"> {
  const inland = blank("f32", heights);
  for (let i = 0; i < inland.data.length; i++) inland.data[i] = +(heights.data[i] > 0);
  blur(inland);
  return inland;
}

/** Blurs the grid's steps off the slopes, and leaves the streams most of their depth. */
function soften({ heights, network: { order, receivers, areas }, spacing }: Level): void {
  const { data } = heights;
  // Wide cells are smoothed again as they are enlarged.
  const kept = 0.6 + 0.25 * smoothstep(3, 8, spacing);
  const sharp = data.slice();
  blur(heights);
  for (let k = order.length - 1; k >= 0; k--) {
    const cell = order[k], next = receivers[cell];
    const lift = Math.max(0, data[cell] - sharp[cell]);
    data[cell] -= kept * smoothstep(3, 24, areas[cell]) * lift;
    // The blur lifts a bed most where its valley is narrowest, which would dam a gentle stream at every gorge.
    if (areas[cell] > GENTLE_CELLS) data[next] = Math.min(data[next], sharp[next] + lift + GIVE);
  }
}

async function solve(
  engine: Engine,
  rock: Layer<"i32">,
  tiles: number,
  settings: WaterErosionSettings,
): Promise<Level & Pick<Wear, "inland">> {
  const grids = gridsOver(rock, tiles, settings);
  const sampled = await resampleField(engine, { ...whole(rock), origin: "script", layer: rock }, grids.at(-1)!, 0.1);
  const grounds = [read(sampled, whole(sampled))];
  engine.release(sampled);
  fromWaterLine(grounds[0], settings);
  for (const size of grids.slice(0, -1).reverse()) {
    grounds.unshift({ ...whole(size), data: resampledGrid(grounds[0], size, whole(size)) });
  }

  const side = tiles * Math.max(rock.width, rock.height);
  const shrink = Math.sqrt(Math.max(1, side / USUAL_SIDE));
  const state = new SteadyState(grids[0], shrink, randomKey(settings.heightSeed, "drainage"));
  for (const [n, ground] of grounds.entries()) {
    state.refine(ground, side / Math.max(ground.width, ground.height));
    const { rounds } = grids[n];
    for (let round = 0; round < rounds; round++) {
      await nextTurn();
      engine.advance(0.45 / grounds.length / rounds);
      state.round();
    }
  }
  const { level } = state;
  const inland = inlandOf(level.heights);
  soften(level);
  deposit(level);
  // The blur and the fans leave hollows. Filled, they become a flat above each dam.
  level.network.fillDepressions(level.heights.data, 0.05 * level.spacing);
  openCorners(level);
  return { ...level, inland };
}

/** Uses up `rock`. `drained` is a coarse grid over the map: how many tiles' water crosses each cell. */
export async function erodeWater(
  engine: Engine,
  rock: Layer<"i32">,
  settings: WaterErosionSettings,
  tilesPerSample: number,
): Promise<{ rock: Layer<"i32">; drained: Grid<"f32"> }> {
  const { heights: worn, inland, network: { areas }, spacing } = await solve(engine, rock, tilesPerSample, settings);
  const drained = { ...worn, data: new Float32Array(areas).map((cells) => cells * spacing * spacing) };
  const water = settings.waterHeight * ROCK_UNIT;
  const strength = settings.waterErosion / 100;
  // Small chunks, so that many are all sea and are skipped.
  const chunk = square(Math.min(256, engine.chunkSide));
  await engine.sweep(wearStage, { rock, worn, inland, water, strength }, rock, { share: 0.15, chunk });
  if (tilesPerSample > 1) return { rock, drained };
  const key = randomKey(settings.heightSeed, "gullies");
  return { rock: await cutGullies(engine, rock, { key, water, strength, spacing }, 0.3), drained };
}
