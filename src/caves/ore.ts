// The cave layer: solid throughout, each tile plain wall or an ore.
import type { Engine, Stage } from "../compute/stage.ts";
import type { Titled } from "../design/marks.ts";
import { inBands, withArena } from "../grid/arena.ts";
import { copyRect, type Grid, unfilled } from "../grid/grid.ts";
import { fillInKernel, kernels, listInKernel } from "../grid/kernels.ts";
import { read, write } from "../grid/layer.ts";
import { chance, pick, randomKey } from "../grid/random.ts";
import { cut, type Rect, square, tilesIn } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import { type Meshes, SOLID_CAVE_HEIGHT, tileWord } from "../wurm/mesh.ts";
import { CAVE, typeSet } from "../wurm/tiles.ts";
import { BLOCK, type Mineable, type Ore } from "./blocks.ts";
import { allotMarkedOre, type MarkedOre, markedVeinLayer } from "./marked_ore.ts";
import { veinLayer } from "./veins.ts";

/** The order decides which ore a random number gives, so worlds depend on it. */
export const ORES = {
  oreIron: CAVE.iron,
  oreGold: CAVE.gold,
  oreSilver: CAVE.silver,
  oreZinc: CAVE.zinc,
  oreCopper: CAVE.copper,
  oreLead: CAVE.lead,
  oreTin: CAVE.tin,
  oreAddy: CAVE.adamantine,
  oreGlimmer: CAVE.glimmersteel,
  oreMarble: CAVE.marble,
  oreSlate: CAVE.slate,
  oreSandstone: CAVE.sandstone,
  oreRocksalt: CAVE.rockSalt,
} as const;

const ORE_SHARES = Object.keys(ORES) as (keyof typeof ORES)[];
export const ORE_SETTINGS = ["mapSize", "oreSeed", "oreVeinSize", "freshWalls", ...ORE_SHARES] as const;
export type OreSettings = Only<typeof ORE_SETTINGS>;

const TYPES_IN_ORDER = Uint8Array.of(CAVE.wall, ...Object.values(ORES));
/** Rock that nobody has dug, strengthened or faced, and that may become any ore. */
export const IS_PLAIN_ROCK = typeSet((_, id) => TYPES_IN_ORDER.includes(id));
/** Leaves the server to choose a tile's mining actions when it is first mined. */
export const NEVER_MINED = 65535;
/** Blocks side by side, because a mesh file takes long rows much sooner than short ones. */
const BLOCK_ROW = { width: 8 * BLOCK, height: BLOCK };
/** A vein can be mined 90 to 15089 times. */
export const VEIN_ACTIONS = { fewest: 90, spread: 15000 };

/** Plain wall can be mined 40 to 59 times, unless freshWalls is set. */
function wallActions({ freshWalls }: OreSettings): typeof VEIN_ACTIONS {
  return freshWalls ? { fewest: NEVER_MINED, spread: 0 } : { fewest: 40, spread: 20 };
}

/** Gives a function for how many times a tile can be mined, as the ore step would choose for that type. */
export function miningActionsOf(settings: OreSettings): (type: number, x: number, y: number) => number {
  const key = randomKey(settings.oreSeed, "mining");
  const wall = wallActions(settings);
  return (type, x, y) => {
    const { fewest, spread } = type === CAVE.wall ? wall : VEIN_ACTIONS;
    return fewest + pick(key, x, y, spread);
  };
}

function oresOf(settings: OreSettings): Ore[] {
  return ORE_SHARES.map((name) => ({ type: ORES[name], share: settings[name] / 100 }));
}

/** Chooses each tile's ore at random, with no veins. */
function scatteredOre(rect: Rect, { settings, mineable }: OreJob): Grid<"u8"> {
  const types = unfilled("u8", rect);
  types.data.fill(CAVE.wall);
  const key = randomKey(settings.oreSeed, "ore");
  const shares = Float64Array.from(oresOf(settings), ({ share }) => share);
  const wall = shares.reduce((left, share) => left - share, 1);
  // Nearly every tile is plain wall, which a comparison of whole numbers settles.
  const lastWall = Math.ceil(wall * 2 ** 31) - 1 | 0;
  const { x, y, width, height } = rect;
  const lucky = listInKernel(tilesIn(rect), [], ([out]) => kernels.findLucky(out, x, y, width, height, key, lastWall));
  const isOpen = mineable && read(mineable.layer, rect).data;
  for (let k = 0; k < lucky.length; k++) {
    const i = lucky[k];
    if (!isOpen || isOpen[i]) types.data[i] = oreAt(chance(key, x + i % width, y + (i / width | 0)) - wall, shares);
  }
  return types;
}

function oreAt(left: number, shares: Float64Array): number {
  let ore = 0;
  while (left >= 0 && ore < shares.length) left -= shares[ore++];
  return left < 0 ? TYPES_IN_ORDER[ore] : CAVE.wall;
}

function writeWords(types: Grid<"u8">, { settings, ...meshes }: OreJob): void {
  const wall = wallActions(settings);
  const actions = [CAVE.wall, wall.fewest, wall.spread, VEIN_ACTIONS.fewest, VEIN_ACTIONS.spread] as const;
  const key = randomKey(settings.oreSeed, "mining");
  const solid = tileWord(0, 0, SOLID_CAVE_HEIGHT);
  inBands(types, (band, first) => {
    const { x, y, width, height } = band;
    const cave = unfilled("i32", band), resources = unfilled("i32", band);
    fillInKernel(
      [cave.data, resources.data],
      [types.data.subarray(first, first + tilesIn(band))],
      ([words, counts, at]) => kernels.fillCaveWords(words, counts, at, x, y, width, height, solid, key, ...actions),
    );
    write(meshes.cave, cave);
    write(meshes.resources, resources);
  });
}

interface OreJob extends Pick<Meshes, "cave" | "resources"> {
  settings: OreSettings;
  /** If ore is to go nowhere else. */
  mineable?: Mineable;
  marked?: MarkedOre;
}

export const oreStage: Stage<OreJob> = {
  module: import.meta.url,
  name: "ore",
  start(job) {
    const { mapSize, oreVeinSize, oreSeed } = job.settings;
    const typesOf = oreVeinSize > 0
      ? veinLayer(oresOf(job.settings), mapSize, oreVeinSize, randomKey(oreSeed, "veins"), job.mineable)
      : (chunk: Rect): Grid<"u8"> => scatteredOre(chunk, job);
    const addMarked = job.marked && markedVeinLayer(job.marked);
    return (chunk) => {
      const types = unfilled("u8", chunk);
      for (const block of cut(chunk, square(BLOCK))) {
        withArena(() => {
          const own = typesOf(block);
          addMarked?.(own);
          copyRect(own, types, block);
        });
      }
      writeWords(types, job);
    };
  },
};

export async function placeOre(
  engine: Engine,
  job: Omit<OreJob, "marked">,
  marks: readonly Titled<"ore">[] = [],
): Promise<void> {
  const { settings, mineable } = job;
  const marked = marks.length > 0
    ? await allotMarkedOre(engine, { marks, settings, mineable: mineable?.layer })
    : undefined;
  await engine.sweep(oreStage, { ...job, marked }, job.cave, { share: 1, chunk: BLOCK_ROW });
}
