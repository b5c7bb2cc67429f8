// Water erosion. Drainage is a matter of the whole map, so a plan solves it; the tiles then take the plan's heights.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { blur } from "../../grid/blur.ts";
import { diceKey } from "../../grid/dice.ts";
import { blank, type Grid, rowOf, rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { rangeOf } from "../../grid/range.ts";
import { type Size, square, tilesIn, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import { resampleField } from "../../heights/field.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Only } from "../../settings/table.ts";
import { deposit, fillHollows } from "./deposits.ts";
import { cutGullies } from "./gullies.ts";
import { type Level, SteadyState } from "./steady_state.ts";

export const WATER_EROSION_SETTINGS = ["waterErosion", "waterHeight", "heightSeed"] as const;
export type WaterErosionSettings = Only<typeof WATER_EROSION_SETTINGS>;

/** The finest grid has cells of at least so many tiles, and at most so many a side. */
const FINEST = { tiles: 3, cells: 1024 };
/** A sketch has no time for more. */
const SKETCH_CELLS = 192;
/** The coarsest is the first that has cells of at least so many tiles, and at most so many a side. */
const COARSEST = { tiles: 10, cells: 128 };
/** From the finest grid back. The coarsest, where the large valleys find their places, always gets the last. */
const ROUNDS = [4, 6, 10, 20];
/** On a larger map than this, valleys are wider. */
const USUAL_SIDE = 2048;
/** Land this high above the water may double its height. */
const SHORE_RISE = 20;

/** The arrays of the finest grid and of the one before, with those that wait to be collected. */
const PLAN_BYTES_PER_CELL = 64;

/** The sizes of the grids, from the coarsest. `spacing` is the tiles from one sample of `size` to the next. */
function gridsOver(size: Size, spacing: number): Size[] {
  const side = spacing * Math.max(size.width, size.height);
  const of = (cells: number): Size => {
    const count = (length: number): number => Math.max(3, Math.round(cells * length * spacing / side));
    return { width: count(size.width), height: count(size.height) };
  };
  const series = [Math.min(side / FINEST.tiles, FINEST.cells)];
  while (series[0] > Math.min(COARSEST.cells, side / COARSEST.tiles)) series.unshift(series[0] / 2);
  return series.filter((cells) => spacing === 1 || cells <= SKETCH_CELLS).map(of);
}

export function waterPlanBytes(size: Size, spacing: number): number {
  return PLAN_BYTES_PER_CELL * tilesIn(gridsOver(size, spacing).at(-1)!);
}

/** Heights above the water, and 0 for the sea. */
function landOf(rock: Float32Array, size: Size, water: number): Grid<"f32"> {
  const land = blank("f32", whole(size));
  for (let i = 0; i < rock.length; i++) land.data[i] = Math.max(0, (rock[i] - water) / ROCK_UNIT);
  return land;
}

/** Blurs the grid's steps off the slopes, and leaves the streams most of their depth. */
function soften({ heights, network: { order, areas } }: Level): void {
  const { data } = heights;
  const sharp = data.slice();
  blur(heights);
  for (let k = 0; k < order.length; k++) {
    const cell = order[k];
    data[cell] -= 0.6 * smoothstep(3, 24, areas[cell]) * Math.max(0, data[cell] - sharp[cell]);
  }
}

async function solve(
  engine: Engine,
  rock: Layer<"i32">,
  tiles: number,
  settings: WaterErosionSettings,
): Promise<Level> {
  const grids = gridsOver(rock, tiles);
  const sampled = await resampleField(engine, { ...whole(rock), origin: "script", layer: rock }, grids.at(-1)!, 0.1);
  const grounds = [read(sampled, whole(sampled))];
  engine.release(sampled);
  for (const size of grids.slice(0, -1).reverse()) {
    grounds.unshift({ ...whole(size), data: resampledGrid(grounds[0], size, whole(size)) });
  }

  const side = tiles * Math.max(rock.width, rock.height);
  const state = new SteadyState(
    grids[0],
    Math.sqrt(Math.max(1, side / USUAL_SIDE)),
    diceKey(settings.heightSeed, "drainage"),
  );
  for (const [n, ground] of grounds.entries()) {
    state.refine(
      landOf(ground.data, ground, settings.waterHeight * ROCK_UNIT),
      side / Math.max(ground.width, ground.height),
    );
    const rounds = n === 0 ? ROUNDS.at(-1)! : ROUNDS[grounds.length - 1 - n];
    for (let round = 0; round < rounds; round++) {
      await nextTurn();
      engine.advance(0.45 / grounds.length / rounds);
      state.round();
    }
  }
  const { level } = state;
  soften(level);
  deposit(level);
  fillHollows(level);
  return level;
}

interface WearJob {
  rock: Layer<"i32">;
  worn: Grid<"f32">;
  water: number;
  strength: number;
}

function wearRow(rock: Int32Array, worn: Float32Array, water: number, strength: number): void {
  for (let i = 0; i < rock.length; i++) {
    const height = rock[i] - water;
    if (height <= 0) continue;
    const given = height / ROCK_UNIT;
    // Land may sink almost to the water, but beside the shore it rises only by degrees.
    const wanted = clamp(worn[i], given / (1 + given), given * (1 + given / SHORE_RISE));
    rock[i] += Math.floor(strength * (ROCK_UNIT * wanted - height) + 0.5);
  }
}

export const wearStage: Stage<WearJob> = {
  module: import.meta.url,
  name: "wear",
  start: ({ rock, worn, water, strength }) => (chunk) => {
    const window = read(rock, chunk);
    if (rangeOf(window.data).highest <= water) return;
    const heights: Grid<"f32"> = { ...chunk, data: resampledGrid(worn, rock, chunk) };
    for (const [row, y] of rowsOf(window)) wearRow(row, rowOf(heights, y), water, strength);
    write(rock, window);
  },
};

/** Uses up `rock`. `drained` is a coarse grid over the map: how many tiles' water crosses each cell. */
export async function erodeWater(
  engine: Engine,
  rock: Layer<"i32">,
  settings: WaterErosionSettings,
  tilesPerSample: number,
): Promise<{ rock: Layer<"i32">; drained: Grid<"f32"> }> {
  const { heights: worn, network: { areas }, spacing } = await solve(engine, rock, tilesPerSample, settings);
  const drained = { ...worn, data: new Float32Array(areas).map((cells) => cells * spacing * spacing) };
  const water = settings.waterHeight * ROCK_UNIT;
  const strength = settings.waterErosion / 100;
  // Small, so that many are all sea.
  const chunk = square(Math.min(256, engine.chunkSide));
  await engine.sweep(wearStage, { rock, worn, water, strength }, rock, { share: 0.15, chunk });
  if (tilesPerSample > 1) return { rock, drained };
  const key = diceKey(settings.heightSeed, "gullies");
  return { rock: await cutGullies(engine, rock, { key, water, strength, spacing }, 0.3), drained };
}
