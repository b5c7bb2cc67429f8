// Laying planned landforms on the rock, in the blocks that they reach.
import type { Engine, Stage } from "../../compute/stage.ts";
import { withArena } from "../../grid/arena.ts";
import { unfilled } from "../../grid/grid.ts";
import { read, write } from "../../grid/layer.ts";
import { cut, enclosing, overlap, type Rect, square, tilesIn } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Wave } from "../../noise/waves.ts";
import { CANYON, type Canyon } from "./canyon.ts";
import type { Phases } from "./landform.ts";
import type { Bedrock } from "./patch.ts";
import { PLATEAU, type Plateau } from "./plateau.ts";
import { RAMP, type Ramp } from "./ramps.ts";
import { VOLCANO, type Volcano } from "./volcano.ts";

export type Landform = Plateau | Canyon | Volcano | Ramp;

const KINDS: Record<Landform["kind"], Phases<Landform>> = {
  plateau: PLATEAU,
  canyon: CANYON,
  volcano: VOLCANO,
  ramp: RAMP,
};

const BLOCK = square(96);

interface Laying extends Bedrock {
  plans: readonly Landform[];
  /** Every plan goes through one before any goes through the next. */
  phases: readonly (keyof Phases<Landform>)[];
  waves: readonly Wave[];
}

/** The samples of `rect` that a plan may change. */
function partIn({ bounds }: Landform, rect: Rect, spacing: number): Rect {
  const x = Math.ceil(bounds.x / spacing), y = Math.ceil(bounds.y / spacing);
  const width = Math.ceil((bounds.x + bounds.width) / spacing) - x;
  const height = Math.ceil((bounds.y + bounds.height) / spacing) - y;
  return overlap(rect, { x, y, width, height });
}

function layBlock({ rock, shore, spacing, plans, phases, waves }: Laying, block: Rect): void {
  const near = plans.filter((plan) => tilesIn(partIn(plan, block, spacing)) > 0);
  if (near.length === 0) return;
  const window = read(rock, block);
  const patch = { ...unfilled("f32", block), spacing, waves };
  const { data } = patch;
  for (let i = 0; i < data.length; i++) data[i] = (window.data[i] - shore) / ROCK_UNIT;
  for (const phase of phases) for (const plan of near) withArena(() => KINDS[plan.kind][phase]?.(plan, patch));
  for (let i = 0; i < data.length; i++) window.data[i] = shore + Math.round(data[i] * ROCK_UNIT);
  write(rock, window);
}

export const landformStage: Stage<Laying> = {
  module: import.meta.url,
  name: "landforms",
  start: (job) => (chunk) => {
    const parts = job.plans.map((plan) => partIn(plan, chunk, job.spacing)).filter((part) => tilesIn(part) > 0);
    if (parts.length === 0) return;
    for (const block of cut(enclosing(parts), BLOCK)) withArena(() => layBlock(job, block));
  },
};

/** Changes the rock in place. */
export async function lay(engine: Engine, job: Laying, share: number): Promise<void> {
  if (job.plans.length > 0) await engine.sweep(landformStage, job, job.rock, { share });
}
