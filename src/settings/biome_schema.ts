// The checks that a script's own biomes must pass.
import { boundsWithin, listOf, numberFrom, objectOf, oneOf, problemsIn, rule, v } from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { SPECIES_NAMES } from "../design/names.ts";
import { type Biome, BIOME_GROUNDS, MEASURES } from "./biome_row.ts";

function sumOf(percentages: Record<string, number | undefined>): number {
  return Object.values(percentages).reduce((sum: number, percent = 0) => sum + percent, 0);
}

function percentagesOf(names: readonly string[]): v.GenericSchema<Record<string, number | undefined>> {
  return objectOf(v.entriesFromList(names, v.optional(numberFrom(0, 100))));
}

const NAME = "letters, digits, spaces and hyphens";

const MIXED_GROUND = v.pipe(
  percentagesOf(BIOME_GROUNDS),
  rule((weights) => sumOf(weights) > 0 ? [] : ["must give some type a weight above 0"]),
);

const FIELDS = {
  name: v.pipe(v.string(NAME), v.regex(/^[\p{L}\d -]+$/u, NAME)),
  where: v.optional(objectOf(Object.fromEntries(
    Object.entries(MEASURES).map(([measure, [least, most]]) => [measure, v.optional(boundsWithin(least, most))]),
  ))),
  patches: v.optional(objectOf({ percent: numberFrom(0, 100), size: numberFrom(4, 10000) })),
  ground: v.lazy((ground) => isPlainObject(ground) ? MIXED_GROUND : oneOf(BIOME_GROUNDS)),
  plants: v.optional(v.pipe(
    percentagesOf(SPECIES_NAMES),
    rule((plants) => sumOf(plants) > 100 ? [`must add up to at most 100, and they come to ${sumOf(plants)}`] : []),
  )),
  stands: v.optional(listOf(listOf(oneOf(SPECIES_NAMES), 1, 3), 1, 32)),
  woods: v.optional(numberFrom(-100, 100)),
  dunes: v.optional(numberFrom(0, 100)),
} satisfies Record<keyof Biome, v.GenericSchema>;

const ROW = v.pipe(
  objectOf(FIELDS),
  rule(({ ground, where }) => {
    const isBare = ["rock", "cliff"].some((type) => typeof ground === "string" ? ground === type : ground[type]);
    return isBare && where?.soil?.max !== 0
      ? ["has rock or cliff, which the game allows only where there is no dirt: add soil: { max: 0 } to its where"]
      : [];
  }),
);

export function problemsInBiomes(rows: unknown): string[] {
  return problemsIn(v.array(ROW, "a list"), rows, "extraBiomes");
}
