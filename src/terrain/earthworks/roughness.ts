// What a smooth mark takes away: how far each tile stands above a blur of the ground around it.
import type { Engine, Stage } from "../../compute/stage.ts";
import { crop } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { grow } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Terrain } from "../terrain.ts";
import { type Work, workChunk, workedPart } from "./effects.ts";

interface RoughnessJob extends Terrain {
  roughness: Layer<"i32">;
  works: Work[];
}

/** The radius of each of the two box blurs. It grows with the map, as its hills do. */
function radiusFor({ rock }: Terrain): number {
  return Math.ceil(Math.sqrt(rock.width) / 5);
}

/** Replaces each value by the mean of the `span` that start at it. Integer sums are the same in any window. */
function boxLine(data: Int32Array, start: number, stride: number, count: number, span: number): void {
  let sum = 0;
  for (let k = 0; k < span - 1; k++) sum += data[start + k * stride];
  for (let k = 0, i = start; k + span <= count; k++, i += stride) {
    sum += data[i + (span - 1) * stride];
    const own = data[i];
    data[i] = sum / span + 0.5 | 0;
    sum -= own;
  }
}

function addTimes(sums: Int32Array, factor: number, values: Int32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += factor * values[i];
}

export const roughnessStage: Stage<RoughnessJob> = {
  module: import.meta.url,
  name: "roughness",
  margin: (job) => 2 * radiusFor(job),
  start: (job) => (chunk) => {
    const part = workedPart(job.works, chunk);
    if (!part) return;
    const radius = radiusFor(job);
    const surface = read(job.rock, grow(part, 2 * radius), "nearest");
    const { data, width, height } = surface;
    addTimes(data, ROCK_UNIT, read(job.dirt, surface, "nearest").data);
    const roughness = crop(surface, part);
    for (let pass = 0; pass < 2; pass++) {
      for (let row = 0; row < height; row++) boxLine(data, row * width, 1, width, 2 * radius + 1);
      for (let column = 0; column < width; column++) boxLine(data, column, width, height, 2 * radius + 1);
    }
    // The blurs have moved the part to the window's corner.
    addTimes(roughness.data, -1, crop({ ...surface, x: part.x, y: part.y }, part).data);
    write(job.roughness, roughness);
  },
};

/** In ROCK_UNITs. It is known only near `works`. */
export async function roughnessNear(engine: Engine, { rock, dirt }: Terrain, works: Work[]): Promise<Layer<"i32">> {
  const roughness = engine.layer("i32", rock);
  await engine.sweep(roughnessStage, { rock, dirt, roughness, works }, rock, { share: 0.3, chunk: workChunk(engine) });
  return roughness;
}
