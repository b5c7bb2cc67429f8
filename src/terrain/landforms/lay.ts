// Laying planned landforms on the rock, in the blocks that they reach.
import type { Engine, Stage } from "../../compute/stage.ts";
import { withArena } from "../../grid/arena.ts";
import { unfilled } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { rangeOf } from "../../grid/range.ts";
import { cut, grow, overlap, type Rect, square, tilesIn } from "../../grid/rect.ts";
import { ROCK_UNIT } from "../../heights/units.ts";
import type { Wave } from "../../noise/waves.ts";
import { latticeOver, nodesAround, spread } from "../lattice.ts";
import { BASINS, type Basins } from "./basins.ts";
import { CANYON, type Canyon } from "./canyon.ts";
import type { Mass, Phases } from "./landform.ts";
import { type Bedrock, type Patch, smoothMax } from "./patch.ts";
import { PLATEAU, type Plateau } from "./plateau.ts";
import { RAMP, type Ramp } from "./ramps.ts";
import { VOLCANO, type Volcano } from "./volcano.ts";

type Landform = Plateau | Canyon | Volcano | Basins | Ramp;

const KINDS: Record<Landform["kind"], Phases<Landform>> = {
  plateau: PLATEAU,
  canyon: CANYON,
  volcano: VOLCANO,
  basins: BASINS,
  ramp: RAMP,
};

const BLOCK = 64;
/** On fewer tiles than this, one thread is done before several would have compiled the code. */
const LITTLE_WORK = 2 ** 20;
/** A mass meets the ground in a curve, over this difference of height. */
const FILLET = 40;

export interface Plans extends Omit<Bedrock, "rock"> {
  /** In the order in which they are laid. */
  plans: readonly Landform[];
  waves: readonly Wave[];
}

/** Every landform gets its mass before any is carved. */
interface Pass {
  mass?: "bulk" | "form";
  carves?: boolean;
}

type Laying = Bedrock & Plans & Pass;

function plansNear(plans: readonly Landform[], { x, y, width, height }: Rect, spacing: number): Landform[] {
  const tiles = { x: x * spacing, y: y * spacing, width: width * spacing, height: height * spacing };
  // A mass reaches as far as the next node.
  const around = grow(tiles, 2 * Math.max(4, spacing));
  return plans.filter(({ bounds }) => tilesIn(overlap(bounds, around)) > 0);
}

function raise(patch: Patch, mass: Mass): void {
  if (rangeOf(mass.weights).highest > 0) {
    addMass(patch.heights(), patch.spread(mass.heights), patch.spread(mass.weights));
  }
}

function addMass(ground: Float32Array, heights: Float32Array, weights: Float32Array): void {
  for (let i = 0; i < ground.length; i++) {
    ground[i] += weights[i] * (smoothMax(ground[i], heights[i], FILLET) - ground[i]);
  }
}

function toHeights(rock: Int32Array, shore: number, heights: Float32Array): void {
  for (let i = 0; i < rock.length; i++) heights[i] = (rock[i] - shore) / ROCK_UNIT;
}

function toRock(heights: Float32Array, shore: number, rock: Int32Array): void {
  for (let i = 0; i < rock.length; i++) rock[i] = shore + Math.floor(heights[i] * ROCK_UNIT);
}

function layBlock(job: Laying, block: Rect): void {
  const { rock, shore, spacing, plans, mass, carves, waves } = job;
  const lattice = latticeOver(rock, spacing);
  const nodes = { ...nodesAround(lattice, block), spacing: lattice.step * spacing, waves };
  // Made here, so that it outlasts the arrays of each landform.
  const heights = unfilled("f32", block).data;
  let isRead = false;
  const patch: Patch = {
    ...block,
    spacing,
    waves,
    nodes,
    spread: (data) =>
      spread({ x: nodes.x, y: nodes.y, width: nodes.width, height: nodes.height, data }, lattice, block),
    heights() {
      if (!isRead) toHeights(read(rock, block).data, shore, heights);
      isRead = true;
      return heights;
    },
  };
  for (const plan of plans) {
    withArena(() => {
      const added = mass && KINDS[plan.kind][mass]?.(plan, nodes);
      if (added) raise(patch, added);
    });
  }
  if (carves) { for (const plan of plans) withArena(() => KINDS[plan.kind].carve(plan, patch)); }
  if (!isRead) return;
  const window = unfilled("i32", block);
  toRock(heights, shore, window.data);
  write(rock, window);
}

export const landformStage: Stage<Laying> = {
  module: import.meta.url,
  name: "landforms",
  start: (job) => (chunk) => {
    const near = plansNear(job.plans, chunk, job.spacing);
    for (const block of near.length > 0 ? cut(chunk, square(BLOCK)) : []) {
      const plans = plansNear(near, block, job.spacing);
      if (plans.length > 0) withArena(() => layBlock({ ...job, plans }, block));
    }
  },
};

/** Changes the rock in place. */
export async function lay(
  engine: Engine,
  rock: Layer<"i32">,
  { plans, waves, shore, spacing }: Plans,
  pass: Pass,
  share: number,
): Promise<void> {
  if (plans.length === 0) return;
  // Whole blocks, so that they are the same ones in every run, and few enough that the idle chunks cost nothing.
  const chunk = square(BLOCK * Math.max(2, Math.ceil(rock.width / BLOCK / 16)));
  const isLittle = plans.reduce((sum, { bounds }) => sum + tilesIn(bounds), 0) < LITTLE_WORK;
  const job = { rock, shore, spacing, plans, waves, ...pass };
  await engine.sweep(landformStage, job, rock, { share, chunk, local: isLittle });
}
