// Setting a place in the sea: its edges sink by the plan of its coast, and the sea gets a bed.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Engine, Stage } from "../../compute/stage.ts";
import { nextTurn } from "../../compute/sweep.ts";
import { type Grid, rowsOf, unfilled } from "../../grid/grid.ts";
import { type Layer, read, subsample, write } from "../../grid/layer.ts";
import { type Rect, square, whole } from "../../grid/rect.ts";
import { resampledGrid } from "../../grid/resample.ts";
import type { Only } from "../../settings/table.ts";
import { toShape } from "../to_shape.ts";
import { type CoastPlan, planCoast } from "./coast_plan.ts";

export const SINKING_SETTINGS = ["mapHeight", "waterHeight", "heightSeed"] as const;
type SinkingSettings = Only<typeof SINKING_SETTINGS>;

/** Cells a side at any map size, so that a source has one coast. */
const PLAN_SIDE = 512;
export const ISLAND_PLAN_BYTES = 56 * PLAN_SIDE * PLAN_SIDE;

/** The sea's bed, in cells from the land and shares of waterHeight: a shelf, and then a slope down to the floor. */
const SHELF = { cells: 6, depth: 0.3 }, SLOPE = { from: 2, to: 17 }, FLOOR = 0.88;
/** Drowned ground keeps its form between the bed, and the bed as it is so many cells farther out. */
const OWN_CELLS = 3;
/** Within so many cells of the frame it gives way to the bed, or the frame would show. */
const FADE_CELLS = 10;

/** A level stands (level − `seaLevel`) × `factor` units above the water. */
interface Measure {
  seaLevel: number;
  factor: number;
}

function bedAt(offshore: number): number {
  const way = Math.max(0, offshore), slope = smoothstep(SLOPE.from, SLOPE.to, way);
  return SHELF.depth * way / (way + SHELF.cells) * (1 - slope) + FLOOR * slope;
}

/** Ground's own depth, kept between the bed's at `offshore` and at `freedom` cells nearer to the land. */
function depthOf(own: number, offshore: number, freedom: number, waterHeight: number): number {
  return clamp(own, waterHeight * bedAt(offshore - freedom), waterHeight * bedAt(offshore));
}

interface Sinking extends Measure, CoastPlan, SinkingSettings {
  shape: Layer<"u16">;
  ground: Rect;
}

export const sinkingStage: Stage<Sinking> = {
  module: import.meta.url,
  name: "sinking",
  start: ({ shape, ground, seaLevel, factor, mapHeight, waterHeight, ...plan }) => (chunk) => {
    const levels = read(shape, chunk).data;
    const sinking = resampledGrid(plan.sinking, shape, chunk), offshore = resampledGrid(plan.offshore, shape, chunk);
    const heights = unfilled("f32", chunk);
    const fade = FADE_CELLS * shape.width / PLAN_SIDE;
    let i = 0;
    for (const [row, y] of rowsOf(heights)) {
      const insideRow = Math.min(y - ground.y, ground.y + ground.height - 1 - y);
      for (let k = 0; k < row.length; k++, i++) {
        const x = chunk.x + k - ground.x, inside = Math.min(x, ground.width - 1 - x, insideRow);
        const height = inside < 0 ? -Infinity : (levels[i] - seaLevel) * factor - sinking[i];
        const freedom = (OWN_CELLS + 1) * smoothstep(0, fade, inside);
        row[k] = waterHeight +
          (height >= 0 ? height : -depthOf(-height, offshore[i] + OWN_CELLS, freedom, waterHeight));
      }
    }
    write(shape, toShape(heights, mapHeight));
  },
};

/** The heights at the plan's cells, with the edge of `ground` repeated beyond it. */
function planHeights(shape: Layer<"u16">, ground: Rect, { seaLevel, factor }: Measure): Grid<"f32"> {
  const places = (first: number, length: number): Int32Array =>
    new Int32Array(PLAN_SIDE).map((_, cell) =>
      clamp(Math.round(cell * (shape.width - 1) / (PLAN_SIDE - 1)), first, first + length - 1)
    );
  const levels = subsample(shape, places(ground.x, ground.width), places(ground.y, ground.height));
  return { ...whole(square(PLAN_SIDE)), data: new Float32Array(levels).map((level) => (level - seaLevel) * factor) };
}

/** Turns `shape`, which has a place's levels over `ground`, into that of an island. */
export async function setInSea(
  engine: Engine,
  { shape, ground, ...measure }: Measure & { shape: Layer<"u16">; ground: Rect },
  { mapHeight, waterHeight, heightSeed }: SinkingSettings,
): Promise<void> {
  const cells = (tiles: number): number => tiles * PLAN_SIDE / shape.width;
  const inCells = { x: cells(ground.x), y: cells(ground.y), width: cells(ground.width), height: cells(ground.height) };
  const plan = planCoast(planHeights(shape, ground, measure), inCells, heightSeed);
  await nextTurn();
  const job = { shape, ground, ...measure, ...plan, mapHeight, waterHeight, heightSeed };
  await engine.sweep(sinkingStage, job, shape, { share: 0.2 });
}
