// Rock from a shape, and the rescaling of rock.
import type { Engine, Stage } from "../compute/stage.ts";
import { blank, type Grid, rowsOf } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { ROCK_UNIT, SHAPE_TOP } from "../heights/units.ts";

interface Scale {
  factor: number;
  ceiling: number;
}

export function scaled(from: Grid<"u16" | "i32">, { factor, ceiling }: Scale): Grid<"i32"> {
  const out = blank("i32", from);
  out.data.set(from.data);
  for (const [row] of rowsOf(out)) scaleRow(row, factor, ceiling);
  return out;
}

function scaleRow(heights: Int32Array, factor: number, ceiling: number): void {
  for (let i = 0; i < heights.length; i++) heights[i] = Math.min(ceiling, Math.floor(heights[i] * factor + 0.5) | 0);
}

export function shapeToRock(mapHeight: number): Scale {
  return { factor: mapHeight * ROCK_UNIT / SHAPE_TOP, ceiling: mapHeight * ROCK_UNIT };
}

export const scaleStage: Stage<Scale & { from: Layer<"u16" | "i32">; to: Layer<"i32"> }> = {
  module: import.meta.url,
  name: "scale",
  start: (job) => (chunk) => write(job.to, scaled(read(job.from, chunk), job)),
};

export async function rockFromShape(engine: Engine, shape: Layer<"u16">, mapHeight: number): Promise<Layer<"i32">> {
  const rock = engine.layer("i32", shape);
  await engine.sweep(scaleStage, { from: shape, to: rock, ...shapeToRock(mapHeight) }, shape);
  return rock;
}
