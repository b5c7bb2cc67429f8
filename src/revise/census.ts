// The settings that a world's meshes show, for one that does not say how it was made.
import { ORES } from "../caves/ore.ts";
import type { Engine, Stage } from "../compute/stage.ts";
import { read } from "../grid/layer.ts";
import type { Settings } from "../settings/table.ts";
import { heightOf, type Meshes, TOO_DEEP_TO_MINE, typeOf } from "../wurm/mesh.ts";
import { CAVE, IS_PLANT, tileName } from "../wurm/tiles.ts";

/** Counts of tiles by type. */
interface Census {
  /** The surface from the water line up to LOWLAND, since any climate is cold on its peaks. */
  lowland: Float64Array;
  /** The caves in rock that is high enough to mine, and in the rest. */
  mineable: Float64Array;
  deep: Float64Array;
  /** The cave tiles with another of their type to the east. */
  paired: Float64Array;
}

type CensusJob = Pick<Meshes, "top" | "rock"> & Partial<Pick<Meshes, "cave">>;

const LOWLAND = 300;
const USUAL_VEIN_SIZE = 12;

const OF_THE_COLD = /pine|fir|birch|blueberry|lingonberry|tundra|snow/;
const OF_THE_HEAT = /cedar|chestnut|walnut|olive|lemon|orange|camellia|oleander|grape/;

function emptyCensus(): Census {
  const [lowland, mineable, deep, paired] = Array.from({ length: 4 }, () => new Float64Array(256));
  return { lowland, mineable, deep, paired };
}

export const censusStage: Stage<CensusJob, Census> = {
  module: import.meta.url,
  name: "census",
  start: (meshes) => (chunk) => {
    const census = emptyCensus();
    for (const word of read(meshes.top, chunk).data) {
      if (heightOf(word) >= 0 && heightOf(word) < LOWLAND) census.lowland[typeOf(word)]++;
    }
    if (!meshes.cave) return census;
    const rock = read(meshes.rock, chunk).data;
    const cave = read(meshes.cave, chunk).data;
    const east = read(meshes.cave, { ...chunk, x: chunk.x + 1 }).data;
    for (let i = 0; i < cave.length; i++) {
      const type = typeOf(cave[i]);
      (heightOf(rock[i]) > TOO_DEEP_TO_MINE ? census.mineable : census.deep)[type]++;
      if (type === typeOf(east[i])) census.paired[type]++;
    }
    return census;
  },
};

function total(counts: Float64Array, wanted: (type: number) => boolean): number {
  return counts.reduce((sum, count, type) => wanted(type) ? sum + count : sum, 0);
}

/** A world with every species, as other tools make them, is temperate. */
function climateOf({ lowland }: Census): Settings["climate"] {
  const [cold, hot] = [OF_THE_COLD, OF_THE_HEAT].map((signs) => total(lowland, (type) => signs.test(tileName(type))));
  const all = total(lowland, (type) => IS_PLANT[type] === 1 || OF_THE_COLD.test(tileName(type)));
  return cold > 0.85 * all ? "cold" : hot > 4 * cold ? "tropical" : "temperate";
}

function oreOf({ mineable, deep, paired }: Census): Partial<Settings> {
  const ores: number[] = Object.values(ORES);
  const isOre = (type: number): boolean => ores.includes(type);
  const isSolid = (type: number): boolean => type === CAVE.wall || isOre(type);
  const richness = (counts: Float64Array): number => total(counts, isOre) / (total(counts, isSolid) || 1);
  // The server turns a few walls to sandstone and rock salt at any depth, so those two say nothing of this.
  const isMetal = (type: number): boolean => isOre(type) && type !== CAVE.sandstone && type !== CAVE.rockSalt;
  const deepMetal = total(deep, isMetal) / (total(deep, isSolid) || 1);
  const oreMineable = deepMetal < total(mineable, isMetal) / (total(mineable, isSolid) || 1) / 4;
  const counts = oreMineable ? mineable : mineable.map((count, type) => count + deep[type]);
  // Rounded down, so that they cannot add up to over 100.
  const percent = (type: number): number => Math.floor(1e8 * counts[type] / (total(counts, isSolid) || 1)) / 1e6;
  // Scattered ore has its like beside it only by chance.
  const hasVeins = total(paired, isMetal) > (0.2 + richness(counts)) * total(counts, isMetal);
  return {
    ...Object.fromEntries(Object.entries(ORES).map(([name, type]) => [name, percent(type)])),
    oreMineable,
    oreVeinSize: hasVeins ? USUAL_VEIN_SIZE : 0,
  };
}

/** Its climate, and its ore if it has caves. */
export async function measureSettings(engine: Engine, meshes: CensusJob): Promise<Partial<Settings>> {
  const census = emptyCensus();
  const { top, rock, cave } = meshes;
  await engine.sweep(censusStage, { top, rock, cave }, top, {
    share: 1,
    consume(part) {
      for (const name of Object.keys(census) as (keyof Census)[]) {
        part[name].forEach((count, type) => census[name][type] += count);
      }
    },
  });
  return { climate: climateOf(census), ...cave && oreOf(census) };
}
