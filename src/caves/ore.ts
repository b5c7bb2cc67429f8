// The cave layer: solid throughout, each tile plain wall or an ore.
import type { Engine, Stage } from "../compute/stage.ts";
import type { Titled } from "../design/marks.ts";
import { type Grid, rowOf, rowsOf, unfilled } from "../grid/grid.ts";
import { read, write } from "../grid/layer.ts";
import { randomBits, randomKey } from "../grid/random.ts";
import { type Rect, square } from "../grid/rect.ts";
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
/** A vein can be mined 90 to 15089 times. */
export const VEIN_ACTIONS = { fewest: 90, spread: 15000 };

/** How many times a tile can be mined, by its type. */
interface Actions {
  key: number;
  fewest: Int32Array;
  perHash: Float64Array;
}

/** Plain wall has 40 to 59, unless freshWalls is set. */
function actionsOf({ oreSeed, freshWalls }: OreSettings): Actions {
  return {
    key: randomKey(oreSeed, "mining"),
    fewest: new Int32Array(256).fill(VEIN_ACTIONS.fewest).with(CAVE.wall, freshWalls ? NEVER_MINED : 40),
    perHash: new Float64Array(256).fill(VEIN_ACTIONS.spread / 2 ** 31).with(CAVE.wall, freshWalls ? 0 : 20 / 2 ** 31),
  };
}

/** Gives a function for how many times a tile can be mined, as the ore step would choose for that type. */
export function miningActionsOf(settings: OreSettings): (type: number, x: number, y: number) => number {
  const { key, fewest, perHash } = actionsOf(settings);
  return (type, x, y) => fewest[type] + (randomBits(key, x, y) * perHash[type] | 0);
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
  for (const [row, y] of rowsOf(types)) scatterRow(row, types.x, y, key, wall, shares);
  if (mineable) read(mineable.layer, rect).data.forEach((isOpen, i) => isOpen || (types.data[i] = CAVE.wall));
  return types;
}

function scatterRow(types: Uint8Array, x: number, y: number, key: number, wall: number, shares: Float64Array): void {
  // Nearly every tile is plain wall, which a comparison of whole numbers settles.
  const lastWall = Math.ceil(wall * 2 ** 31) - 1 | 0;
  for (let k = 0; k < types.length; k++) {
    const bits = randomBits(key, x + k, y);
    if (bits > lastWall) types[k] = oreAt(bits / 2 ** 31 - wall, shares);
  }
}

function oreAt(left: number, shares: Float64Array): number {
  let ore = 0;
  while (left >= 0 && ore < shares.length) left -= shares[ore++];
  return left < 0 ? TYPES_IN_ORDER[ore] : CAVE.wall;
}

function caveRow(types: Uint8Array, x: number, y: number, actions: Actions, [cave, resources]: Int32Array[]): void {
  const { key, fewest, perHash } = actions;
  const solid = tileWord(0, 0, SOLID_CAVE_HEIGHT);
  for (let k = 0; k < types.length; k++) {
    const type = types[k];
    cave[k] = (type << 24) | solid;
    resources[k] = (fewest[type] + (randomBits(key, x + k, y) * perHash[type] | 0)) << 16;
  }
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
    const actions = actionsOf(job.settings);
    const typesOf = oreVeinSize > 0
      ? veinLayer(oresOf(job.settings), mapSize, oreVeinSize, randomKey(oreSeed, "veins"), job.mineable)
      : (chunk: Rect): Grid<"u8"> => scatteredOre(chunk, job);
    const addMarked = job.marked && markedVeinLayer(job.marked);
    return (chunk) => {
      const types = typesOf(chunk);
      addMarked?.(types);
      const cave = unfilled("i32", chunk), resources = unfilled("i32", chunk);
      for (const [row, y] of rowsOf(types)) caveRow(row, chunk.x, y, actions, [rowOf(cave, y), rowOf(resources, y)]);
      write(job.cave, cave);
      write(job.resources, resources);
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
  const chunk = settings.oreVeinSize > 0 || marked ? square(BLOCK) : undefined;
  await engine.sweep(oreStage, { ...job, marked }, job.cave, { share: 1, chunk });
}
