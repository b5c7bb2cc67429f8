// The `landSlide` setting: dropped dirt keeps moving downhill until it lies on a slope that holds it.
import { type Round, runPasses } from "../compute/passes.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { allocate } from "../grid/arena.ts";
import type { Grid } from "../grid/grid.ts";
import { type Layer, read, write } from "../grid/layer.ts";
import { pick, randomKey } from "../grid/random.ts";
import { grow, type Point } from "../grid/rect.ts";
import { ROCK_UNIT, WALL } from "../heights/units.ts";
import type { Only } from "../settings/table.ts";

export const SLIDE_SETTINGS = ["biomeSeed", "maxDirtSlope", "maxDirtDiagSlope", "snowHeight"] as const;
type SlideSettings = Only<typeof SLIDE_SETTINGS>;

/** The farthest that dirt slides, in tiles. */
const STEPS = 64;
const REACH = 2;
/** How far the whole slide sees, in tiles. */
export const SLIDE_REACH = REACH * STEPS;

interface Slide {
  rock: Layer<"i32">;
  settings: SlideSettings;
  origin: Point;
}

function slide(rock: Grid<"i32">, { data: dirt }: Grid<"i32">, job: Slide & Round): void {
  const { settings, origin, first, passes } = job;
  const { width, height } = rock;
  const key = randomKey(settings.biomeSeed, "landSlide");
  const offsets = Int32Array.of(-width, -1, 1, width, -width - 1, -width + 1, width - 1, width + 1);
  const limits = offsets.map((_, k) => ROCK_UNIT * (k < 4 ? settings.maxDirtSlope : settings.maxDirtDiagSlope));
  const snowLine = settings.snowHeight * ROCK_UNIT;
  const steep = new Int32Array(8);
  const surface = allocate("i32", dirt.length).fill(WALL);
  // Only a tile that gave dirt, or is beside one whose dirt changed, can have anything to give at the next step.
  let restless = allocate("u8", dirt.length).fill(1);
  let next = allocate("u8", dirt.length);
  const disturb = (i: number): void => {
    for (let row = i - width; row <= i + width; row += width) next[row - 1] = next[row] = next[row + 1] = 1;
  };

  for (let step = 0; step < passes; step++) {
    for (let i = restless.indexOf(1); i >= 0; i = restless.indexOf(1, i + 1)) {
      surface[i] = rock.data[i] + dirt[i] * ROCK_UNIT;
    }
    for (let i = restless.indexOf(1); i >= 0; i = restless.indexOf(1, i + 1)) {
      const y = i / width | 0;
      const x = i - y * width;
      if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) continue;
      // The last unit stays on a peak, for the snow to lie on.
      const loose = (surface[i] - rock.data[i]) / ROCK_UNIT - (rock.data[i] >= snowLine ? 1 : 0);
      if (loose <= 0) continue;
      let count = 0;
      for (let k = 0; k < 8; k++) if (surface[i] - surface[i + offsets[k]] >= limits[k]) steep[count++] = k;
      if (count === 0) continue;

      const k = steep[pick(key + first + step | 0, origin.x + rock.x + x, origin.y + rock.y + y, count)];
      const taker = i + offsets[k];
      // As many units as would go one by one: each takes two off the drop.
      const moved = Math.min(loose, Math.floor((surface[i] - surface[taker] - limits[k]) / (2 * ROCK_UNIT)) + 1);
      dirt[i] -= moved;
      dirt[taker] += moved;
      disturb(i);
      disturb(taker);
    }
    [restless, next] = [next, restless.fill(0)];
  }
}

export const dirtSlideStage: Stage<Slide & Round> = {
  module: import.meta.url,
  name: "dirt slide",
  margin: ({ passes }) => REACH * passes,
  start: (job) => (chunk) => {
    const window = grow(chunk, REACH * job.passes);
    const dirt = read(job.from, window);
    slide(read(job.rock, window, WALL), dirt, job);
    write(job.to, dirt, chunk);
  },
};

export async function slideDirt(
  engine: Engine,
  rock: Layer<"i32">,
  dirt: Layer<"i32">,
  settings: SlideSettings,
  origin: Point = { x: 0, y: 0 },
): Promise<Layer<"i32">> {
  return (await runPasses(engine, dirtSlideStage, { rock, settings, origin }, dirt, { passes: STEPS, reach: REACH }))
    .layer;
}
