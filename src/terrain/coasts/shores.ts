// Cuts the planned cliffs and beaches, tile by tile, in the blocks that are near them.
import type { Engine, Stage } from "../../compute/stage.ts";
import { withArena } from "../../grid/arena.ts";
import { type Grid, indexIn } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { randomKey } from "../../grid/random.ts";
import { cut, grow, type Rect, square } from "../../grid/rect.ts";
import { isZeroUnder, resampledGrid } from "../../grid/resample.ts";
import { isSmall } from "../../heights/field.ts";
import type { Only } from "../../settings/table.ts";
import { type Capsule, capsulesNear, depthsInside } from "../capsules.ts";
import { type Lattice, latticeOver, nodesAround } from "../lattice.ts";
import type { Course } from "../rivers/river.ts";
import type { Terrain } from "../terrain.ts";
import { beachLayer, laySpits } from "./beaches.ts";
import { Block, type Nodes } from "./block.ts";
import type { Character } from "./character.ts";
import { cliffCutter } from "./cliffs.ts";
import { cliffHeightOn } from "./lift.ts";
import { seaNodesStage, waysAround } from "./nodes.ts";
import { type Coast, planShores, type ShorePlan } from "./plan.ts";
import { BEACH_INLAND, BEACH_SEAWARD, CLIFF_INLAND, CLIFF_SEAWARD, FLANK } from "./profile.ts";
import { STACK_RANGE, STACK_SIGHT, stackRaiser } from "./stacks.ts";

export const SHORE_SETTINGS = ["heightSeed", "waterHeight", "dirtDropCount"] as const;
export type ShoreSettings = Only<typeof SHORE_SETTINGS>;

const BLOCK = square(64);
/** A tile's distance from the shore is within this of that of each node around it. */
const SLACK = 6;

interface ShoreJob {
  terrain: Terrain;
  wet: Layer<"u8">;
  lattice: Lattice;
  plan: Omit<ShorePlan, "shore">;
  settings: ShoreSettings;
}

/** Whether a kind of shore has some share at any node of `area` that is within `reach` of the water's edge. */
function isNear(shares: Grid<"f32">, ways: Grid<"f32">, area: Rect, [seaward, inland]: readonly number[]): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let k = 0, i = indexIn(shares, area.x, y), j = indexIn(ways, area.x, y); k < area.width; k++, i++, j++) {
      if (shares.data[i] > 0 && ways.data[j] > -seaward - SLACK && ways.data[j] < inland + SLACK) return true;
    }
  }
  return false;
}

function nodesFor({ wet, lattice, plan }: ShoreJob, chunk: Rect): Nodes | undefined {
  const area = nodesAround(lattice, grow(chunk, STACK_SIGHT));
  if (isZeroUnder(plan.cliff, lattice, area) && isZeroUnder(plan.beach, lattice, area)) return undefined;
  const ways = waysAround(wet, lattice, area);
  const shares = (kind: keyof Character): Grid<"f32"> => ({ ...area, data: resampledGrid(plan[kind], lattice, area) });
  return ways && { lattice, ways, cliff: shares("cliff"), beach: shares("beach") };
}

export const shoreStage: Stage<ShoreJob> = {
  module: import.meta.url,
  name: "shores",
  start(job) {
    const { terrain, lattice, plan, settings } = job;
    const { spacing } = lattice;
    const cliffs = { seed: settings.heightSeed, height: cliffHeightOn(terrain.rock, spacing), spacing };
    const cutCliffs = cliffCutter(cliffs, plan.coves), raiseStacks = stackRaiser(cliffs, plan.coves);
    const layBeaches = beachLayer(cliffs.seed, spacing);

    function doBlock(rect: Rect, near: readonly Capsule[], nodes?: Nodes): void {
      const area = nodesAround(lattice, rect);
      const hasCliff = nodes && isNear(nodes.cliff, nodes.ways.rock, area, [CLIFF_SEAWARD, CLIFF_INLAND]);
      const hasBeach = nodes && isNear(nodes.beach, nodes.ways.sand, area, [BEACH_SEAWARD, BEACH_INLAND]);
      // They are smaller than a sketch's samples.
      const hasStacks = nodes && spacing === 1 &&
        isNear(nodes.cliff, nodes.ways.rock, nodesAround(lattice, grow(rect, STACK_SIGHT)), STACK_RANGE);
      const spits = depthsInside(near, rect, FLANK, spacing);
      if (!hasCliff && !hasStacks && !hasBeach && !spits) return;
      const block = new Block(read(terrain.rock, rect), read(terrain.dirt, rect), spacing, settings);
      if (hasBeach) layBeaches(block, nodes);
      if (hasCliff) cutCliffs(block, nodes);
      if (hasStacks) raiseStacks(block, nodes);
      if (spits) laySpits(block, spits);
      write(terrain.rock, block.rock);
      write(terrain.dirt, block.dirt);
    }

    return (chunk) => {
      const nodes = nodesFor(job, chunk);
      const spits = capsulesNear(plan.spits, chunk);
      if (!nodes && spits.length === 0) return;
      for (const rect of cut(chunk, BLOCK)) withArena(() => doBlock(rect, spits, nodes));
    };
  },
};

/** Changes the rock and the dirt in place. */
export async function cutShores(
  engine: Engine,
  terrain: Terrain & { courses: readonly Course[] },
  coast: Coast,
  settings: ShoreSettings,
): Promise<Coast> {
  const { waterHeight } = settings;
  const key = randomKey(settings.heightSeed, "coasts") + 2;
  const { shore, ...plan } = await planShores(engine, terrain, coast, { waterHeight, key });
  const ground = { rock: terrain.rock, dirt: terrain.dirt };
  const lattice = latticeOver(ground.rock, terrain.spacing ?? 1);
  const wet = engine.layer("u8", lattice);
  const nodeChunk = square(Math.ceil(engine.chunkSide / lattice.step));
  await engine.sweep(seaNodesStage, { terrain: ground, sea: coast.sea, lattice, waterHeight, wet }, wet, {
    share: 0.1,
    chunk: nodeChunk,
    local: isSmall(ground.rock),
  });
  // Small chunks, so that many have no shore and are skipped.
  const chunk = square(Math.min(256, engine.chunkSide));
  await engine.sweep(shoreStage, { terrain: ground, wet, lattice, plan, settings }, ground.rock, { share: 0.7, chunk });
  engine.release(wet);
  return { ...coast, shore };
}
