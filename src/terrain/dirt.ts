// Dropping dirt: the rule is in assembly/dirt.ts.
import type { Engine, Stage } from "../compute/stage.ts";
import { type Grid, indexIn, unfilled } from "../grid/grid.ts";
import { fillInKernel, kernels } from "../grid/kernels.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { even, grow, type Rect } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const DIRT_SETTINGS = [
  "dirtDropCount",
  "maxDirtSlope",
  "maxDirtDiagSlope",
  "cliffRatio",
  "dirtHeight",
  "snowHeight",
] as const;
export type DirtSettings = Only<typeof DIRT_SETTINGS>;

/** `rock` reaches at least one tile beyond `area` on each side. */
function droppedDirt(rock: Grid<"i32">, area: Rect, settings: DirtSettings): Grid<"i32"> {
  const { dirtDropCount: drops, cliffRatio } = settings;
  const slope = (settings.maxDirtSlope + settings.maxDirtDiagSlope) / 2 * ROCK_UNIT;
  const top = (settings.dirtHeight - (drops >> 1)) * ROCK_UNIT;
  const snowLine = settings.snowHeight * ROCK_UNIT;
  const dirt = unfilled("i32", area);
  fillInKernel([dirt.data], [rock.data], ([out, window]) => {
    const first = window + 4 * indexIn(rock, area.x, area.y);
    kernels.dropDirt(out, first, 4 * rock.width, area.width, area.height, drops, slope, cliffRatio, top, snowLine);
  });
  return dirt;
}

export const dirtStage: Stage<{ rock: Layer<"i32">; dirt: Layer<"i32">; settings: DirtSettings }> = {
  module: import.meta.url,
  name: "dirt",
  margin: () => 1,
  start: ({ rock, dirt, settings }) => (chunk) =>
    write(dirt, droppedDirt(read(rock, grow(chunk, even(1)), WALL), chunk, settings)),
};

export async function dropDirt(engine: Engine, rock: Layer<"i32">, settings: DirtSettings): Promise<Layer<"i32">> {
  const dirt = engine.layer("i32", rock);
  await engine.sweep(dirtStage, { rock, dirt, settings }, rock, { share: 1 });
  return dirt;
}
