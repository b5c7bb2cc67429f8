// A biome as plain data, and the checks that a script's own must pass.
import { didYouMean, list } from "../base/text.ts";
import { isPlainObject, shown } from "../base/values.ts";

/** What is known of a place, each with the least and the most that it can be. */
export const MEASURES = {
  /** The year's mean in °C, which falls with height. */
  temperature: [-50, 50],
  /** From the driest desert to the wettest fen. */
  moisture: [0, 100],
  /** Of the tile's lowest corner, above the water. */
  height: [-200, 32767],
  /** From the tile's lowest corner to its highest. */
  slope: [0, 1000],
  /** The depth of dirt, which is 0 only if all four corners are bare. */
  soil: [0, 1000],
  /** 100 on a river's flood plain, and 0 beyond its valley. */
  river: [0, 100],
  /** 0 on a headland that faces the wind, and 100 at the head of a bay. */
  shelter: [0, 100],
  /** Positive in valleys and at the foot of a slope, and negative on ridges. */
  hollow: [-100, 100],
} as const;

// deno-fmt-ignore
export const BIOME_GROUNDS = [
  "grass", "steppe", "tundra", "moss", "marsh", "mycelium", "sand", "dirt", "packedDirt", "gravel",
  "clay", "peat", "tar", "snow", "reed", "kelp", "rock", "cliff",
] as const;

// deno-fmt-ignore
export const BIOME_PLANTS = [
  "birch", "pine", "oak", "cedar", "willow", "maple", "chestnut", "walnut", "fir", "linden",
  "apple", "lemon", "olive", "cherry", "orange",
  "lavender", "rose", "thorn", "grape", "camellia", "oleander", "hazelnut", "raspberry", "blueberry", "lingonberry",
] as const;

export type Measure = keyof typeof MEASURES;
type GroundName = typeof BIOME_GROUNDS[number];
type PlantName = typeof BIOME_PLANTS[number];

/** A filter, and what it places. A tile belongs to the first row that it fits. */
export interface Biome {
  name: string;
  /** Both bounds are included. A row that leaves out `height` is for dry land, and one that leaves out `soil` needs some. */
  where?: { [Name in Measure]?: { min?: number; max?: number } };
  /** Keeps the row to patches about `size` tiles across, which cover `percent` of the places that fit. */
  patches?: { percent: number; size: number };
  /** One type, or several that are mixed by weight. */
  ground: GroundName | { [Name in GroundName]?: number };
  /** Plants that stand singly, each on this percentage of the tiles at the default biomePlantDensity. */
  plants?: { [Name in PlantName]?: number };
  /** The kinds of wood that grow here, at equal odds. Each has one to three species, the commonest first. */
  stands?: readonly (readonly PlantName[])[];
  /** How readily woods take the ground, from −100 to 100. Default 0. */
  woods?: number;
  /** The height of its dunes. */
  dunes?: number;
}

/** A set of rows is the bits of one word. */
export const MOST_BIOMES = 32;

/** Gives what is wrong with a value, as a sentence that starts with `path`, or nothing. */
type Inspector = (value: unknown, path: string) => string | undefined;

function expecting(expected: string, accepts: (value: unknown) => boolean): Inspector {
  return (value, path) => accepts(value) ? undefined : `${path} must be ${expected}, got ${shown(value)}`;
}

function numberFrom(min: number, max: number): Inspector {
  return expecting(
    `a number from ${min} to ${max}`,
    (value) => typeof value === "number" && value >= min && value <= max,
  );
}

function oneOf(names: readonly string[]): Inspector {
  return (value, path) => {
    if (names.includes(value as string)) return undefined;
    const hint = typeof value === "string" ? didYouMean(value, names) : "";
    return `${path} must be ${list(names, "or")}, got ${shown(value)}${hint}`;
  };
}

function listOf(most: number, item: Inspector): Inspector {
  return (value, path) => {
    if (!Array.isArray(value)) return `${path} must be a list, got ${shown(value)}`;
    if (value.length < 1 || value.length > most) return `${path} must have 1 to ${most} entries, got ${value.length}`;
    return Array.from(value, (each, i) => item(each, `${path}[${i}]`)).find(Boolean);
  };
}

function objectOf(fields: Record<string, Inspector>, required: readonly string[] = []): Inspector {
  return (value, path) => {
    if (!isPlainObject(value)) return `${path} must be an object, got ${shown(value)}`;
    const given = value as Record<string, unknown>;
    const keys = new Set([...Object.keys(given).filter((key) => given[key] !== undefined), ...required]);
    const isKnown = oneOf(Object.keys(fields));
    return [...keys].map((key) => isKnown(key, `each key of ${path}`) ?? fields[key](given[key], `${path}.${key}`))
      .find(Boolean);
  };
}

function percentagesOf(names: readonly string[]): Inspector {
  return objectOf(Object.fromEntries(names.map((name) => [name, numberFrom(0, 100)])));
}

const FIELDS: Record<keyof Biome, Inspector> = {
  name: expecting(
    "letters, digits, spaces and hyphens",
    (name) => typeof name === "string" && /^[\p{L}\d -]+$/u.test(name),
  ),
  where: objectOf(Object.fromEntries(
    Object.entries(MEASURES).map(([measure, [least, most]]) => [
      measure,
      objectOf({ min: numberFrom(least, most), max: numberFrom(least, most) }),
    ]),
  )),
  patches: objectOf({ percent: numberFrom(0, 100), size: numberFrom(4, 10000) }, ["percent", "size"]),
  ground: (value, path) => (isPlainObject(value) ? percentagesOf : oneOf)(BIOME_GROUNDS)(value, path),
  plants: percentagesOf(BIOME_PLANTS),
  stands: listOf(32, listOf(3, oneOf(BIOME_PLANTS))),
  woods: numberFrom(-100, 100),
  dunes: numberFrom(0, 100),
};

/** A row's ground as weights, however it was given. */
export function groundWeights({ ground }: Biome): { [Name in GroundName]?: number } {
  return typeof ground === "string" ? { [ground]: 1 } : ground;
}

/** What is wrong with a row whose fields are each right. */
function contradictionIn(row: Biome, path: string): string | undefined {
  const { where = {}, plants = {} } = row;
  for (const [measure, { min = -Infinity, max = Infinity } = {}] of Object.entries(where)) {
    if (min > max) return `${path}.where.${measure} fits nothing: its min of ${min} is above its max of ${max}`;
  }
  const ground = groundWeights(row);
  if (!Object.values(ground).some(Boolean)) return `${path}.ground must give some type a weight above 0`;
  if ((ground.rock || ground.cliff) && where.soil?.max !== 0) {
    return `${path}.ground has rock or cliff, which the game allows only where there is no dirt: add soil: { max: 0 } to its where`;
  }
  const planted = Object.values(plants).reduce((sum, percent = 0) => sum + percent, 0);
  return planted > 100 ? `${path}.plants must add up to at most 100, and they come to ${planted}` : undefined;
}

export function problemInBiome(row: unknown, path: string): string | undefined {
  return objectOf(FIELDS, ["name", "ground"])(row, path) ?? contradictionIn(row as Biome, path);
}
