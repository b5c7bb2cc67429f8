// The cave layer: solid throughout, each tile plain wall or an ore.
import type { Engine, Stage } from "../compute/stage.ts";
import { diceKey, roll } from "../grid/dice.ts";
import { type Grid, rowOf, rowsOf, unfilled } from "../grid/grid.ts";
import { write } from "../grid/layer.ts";
import { type Rect, square } from "../grid/rect.ts";
import type { Only } from "../settings/table.ts";
import { type Meshes, SOLID_CAVE_HEIGHT, tileWord } from "../wurm/mesh.ts";
import { CAVE } from "../wurm/tiles.ts";
import { BLOCK, type Ore, veinedBlock } from "./veins.ts";

export const ORE_SETTINGS = [
  "mapSize",
  "biomeSeed",
  "oreIron",
  "oreGold",
  "oreSilver",
  "oreZinc",
  "oreCopper",
  "oreLead",
  "oreTin",
  "oreAddy",
  "oreGlimmer",
  "oreMarble",
  "oreSlate",
  "oreSandstone",
  "oreRocksalt",
  "oreVeinSize",
] as const;
export type OreSettings = Only<typeof ORE_SETTINGS>;

/** In the order in which their percentages are taken off the roll. */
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

const ROLLED = Uint8Array.of(CAVE.wall, ...Object.values(ORES));
/** By type: plain wall can be mined 40 to 59 times, and a vein 90 to 15089. */
const FEWEST_ACTIONS = new Int32Array(256).fill(90).with(CAVE.wall, 40);
const ACTIONS_PER_ROLL = new Float64Array(256).fill(15000 / 2 ** 31).with(CAVE.wall, 20 / 2 ** 31);

function oresOf(settings: OreSettings): Ore[] {
  return Object.entries(ORES).map(([name, type]) => ({ type, share: settings[name as keyof typeof ORES] / 100 }));
}

/** Rolls each tile by itself. */
function scatteredOre(rect: Rect, settings: OreSettings): Grid<"u8"> {
  const types = unfilled("u8", rect);
  types.data.fill(CAVE.wall);
  const key = diceKey(settings.biomeSeed, "ore");
  const shares = Float64Array.from(oresOf(settings), ({ share }) => share);
  const wall = shares.reduce((left, share) => left - share, 1);
  for (const [row, y] of rowsOf(types)) scatterRow(row, types.x, y, key, wall, shares);
  return types;
}

function scatterRow(types: Uint8Array, x: number, y: number, key: number, wall: number, shares: Float64Array): void {
  // Nearly every tile is plain wall, which a comparison of whole numbers settles.
  const lastWall = Math.ceil(wall * 2 ** 31) - 1 | 0;
  for (let k = 0; k < types.length; k++) {
    const rolled = roll(key, x + k, y);
    if (rolled > lastWall) types[k] = rolledOre(rolled / 2 ** 31 - wall, shares);
  }
}

function rolledOre(left: number, shares: Float64Array): number {
  let ore = 0;
  while (left >= 0 && ore < shares.length) left -= shares[ore++];
  return left < 0 ? ROLLED[ore] : CAVE.wall;
}

function caveRow(types: Uint8Array, x: number, y: number, key: number, cave: Int32Array, resources: Int32Array): void {
  const solid = tileWord(0, 0, SOLID_CAVE_HEIGHT);
  for (let k = 0; k < types.length; k++) {
    const type = types[k];
    cave[k] = (type << 24) | solid;
    resources[k] = (FEWEST_ACTIONS[type] + (roll(key, x + k, y) * ACTIONS_PER_ROLL[type] | 0)) << 16;
  }
}

type CaveMeshes = Pick<Meshes, "cave" | "resources">;

export const oreStage: Stage<CaveMeshes & { settings: OreSettings }> = {
  module: import.meta.url,
  name: "ore",
  start: (job) => (chunk) => {
    const { mapSize, oreVeinSize, biomeSeed } = job.settings;
    const key = diceKey(biomeSeed, "mining");
    const types = oreVeinSize > 0
      ? veinedBlock(chunk, oresOf(job.settings), mapSize, oreVeinSize, diceKey(biomeSeed, "veins"))
      : scatteredOre(chunk, job.settings);
    const cave = unfilled("i32", chunk), resources = unfilled("i32", chunk);
    for (const [row, y] of rowsOf(types)) caveRow(row, chunk.x, y, key, rowOf(cave, y), rowOf(resources, y));
    write(job.cave, cave);
    write(job.resources, resources);
  },
};

export async function placeOre(engine: Engine, { cave, resources }: CaveMeshes, settings: OreSettings): Promise<void> {
  const chunk = settings.oreVeinSize > 0 ? square(BLOCK) : undefined;
  await engine.sweep(oreStage, { cave, resources, settings }, cave, { share: 1, chunk });
}
