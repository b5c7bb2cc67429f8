// The cave layer: solid throughout, each tile plain wall or an ore.
import type { Engine, Stage } from "../compute/stage.ts";
import { chance, diceKey, pick } from "../grid/dice.ts";
import { blank, type Grid, rowOf, rowsOf } from "../grid/grid.ts";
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
const WALL_ACTIONS = { fewest: 40, count: 20 };
const VEIN_ACTIONS = { fewest: 90, count: 15000 };

function oresOf(settings: OreSettings): Ore[] {
  return Object.entries(ORES).map(([name, type]) => ({ type, share: settings[name as keyof typeof ORES] / 100 }));
}

/** Rolls each tile by itself. */
function scatteredOre(rect: Rect, settings: OreSettings): Grid<"u8"> {
  const types = blank("u8", rect);
  const key = diceKey(settings.biomeSeed, "ore");
  const shares = Float64Array.from(oresOf(settings), ({ share }) => share);
  const wall = shares.reduce((left, share) => left - share, 1);
  for (const [row, y] of rowsOf(types)) scatterRow(row, types.x, y, key, wall, shares);
  return types;
}

function scatterRow(types: Uint8Array, x: number, y: number, key: number, wall: number, shares: Float64Array): void {
  for (let k = 0; k < types.length; k++) {
    let left = chance(key, x + k, y) - wall;
    let ore = 0;
    while (left >= 0 && ore < shares.length) left -= shares[ore++];
    types[k] = left < 0 ? ROLLED[ore] : CAVE.wall;
  }
}

function caveRow(types: Uint8Array, x: number, y: number, key: number, cave: Int32Array, resources: Int32Array): void {
  for (let k = 0; k < types.length; k++) {
    const { fewest, count } = types[k] === CAVE.wall ? WALL_ACTIONS : VEIN_ACTIONS;
    cave[k] = tileWord(types[k], 0, SOLID_CAVE_HEIGHT);
    resources[k] = fewest + pick(key, x + k, y, count) << 16;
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
    const cave = blank("i32", chunk), resources = blank("i32", chunk);
    for (const [row, y] of rowsOf(types)) caveRow(row, chunk.x, y, key, rowOf(cave, y), rowOf(resources, y));
    write(job.cave, cave);
    write(job.resources, resources);
  },
};

export async function placeOre(engine: Engine, { cave, resources }: CaveMeshes, settings: OreSettings): Promise<void> {
  const chunk = settings.oreVeinSize > 0 ? square(BLOCK) : undefined;
  await engine.sweep(oreStage, { cave, resources, settings }, cave, { share: 1, chunk });
}
