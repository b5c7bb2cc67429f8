// What each generator turned on. A world's settings name the one that made it, so the styles can get better without
// changing any stored world, and without a setting for each change.
import type { NEWEST_GENERATOR } from "./groups.ts";
import { scaleOf } from "./styles.ts";
import type { Only, Settings } from "./table.ts";

interface Generator {
  /** The better rules that it brought to every style but `classic`. A step asks for one with `hasRule`. */
  rules: readonly string[];
  /** The faults in reading a user's input that it mended, in every style. A step asks for one with `hasMend`. */
  mends: readonly string[];
  /** Each default or style value that it changed, as it was before. */
  before(style: Settings["style"], scale: number): Partial<Settings>;
}

/** Generator 1 is release 0.1, and 2 is release 0.2. */
const GENERATORS = {
  2: {
    rules: [],
    mends: [],
    // It also tuned the styles' numbers. They need no entry, because the files of generator 1 name them all.
    before: () => ({
      scaledLayout: false,
      heightEncoding: "packed",
      waterErosion: 0,
      climate: "none",
      fullPaint: false,
      treeSpacing: false,
      oreMineable: false,
      freshWalls: false,
      forage: false,
    }),
  },
  3: {
    rules: [
      "bare walls",
      "open rivers",
      "low marsh",
      "measured ground",
      "room for peaks",
    ],
    mends: [
      "true units",
      "true proportions",
      "sea voids",
      "sketch colours",
      "strict designs",
      "shared kingdoms",
      "legal caves",
    ],
    before: () => ({}),
  },
  4: {
    rules: [
      "shaped coasts",
      "living rivers",
      "volcano mark",
      "distinct climates",
      "deep soil",
      "winding roads",
      "fair spawns",
    ],
    mends: [],
    before: () => ({ cliffShare: 0, landmarks: false }),
  },
  5: {
    rules: ["lattice"],
    mends: [],
    before: () => ({}),
  },
} as const satisfies Record<number, Generator> & Record<typeof NEWEST_GENERATOR, Generator>;

type RuleName = typeof GENERATORS[keyof typeof GENERATORS]["rules"][number];
type MendName = typeof GENERATORS[keyof typeof GENERATORS]["mends"][number];

/** What a step declares among its settings in order to call `hasRule`. */
export const RULE_SETTINGS = ["generator", "style"] as const;

export function hasRule({ generator, style }: Only<typeof RULE_SETTINGS>, rule: RuleName): boolean {
  return style !== "classic" && !newerThan(generator).some(({ rules }) => rules.includes(rule));
}

export function hasMend({ generator }: Pick<Settings, "generator">, mend: MendName): boolean {
  return !newerThan(generator).some(({ mends }) => mends.includes(mend));
}

/** The defaults and style values in which a generator differs from the newest. */
export function formerDefaults(generator: number, style: Settings["style"], mapSize: number): Partial<Settings> {
  const changes = newerThan(generator).map(({ before }) => before(style, scaleOf(mapSize)));
  // If two changed one value, the older of them knows what it was.
  return Object.assign({}, ...changes.reverse());
}

function newerThan(generator: number): Generator[] {
  return Object.entries(GENERATORS).filter(([number]) => Number(number) > generator).map(([, newer]) => newer);
}

/** A render wrote 80 settings or more. People write a few, and Kenabil's generator has about 50. */
const FEWEST_IN_STORED_FILE = 60;

/**
 * The generator that gives the world which release 0.2 made of a file of format 1, from the settings that it names and
 * whether it has the comment with which a render began it. None if the file is a user's own.
 */
export function storedGenerator(named: ReadonlySet<string>, hasHeading: boolean): number | undefined {
  if (!hasHeading) return named.size >= FEWEST_IN_STORED_FILE ? 2 : undefined;
  // Under the heading a missing line meant the first release's value, whichever release wrote the file.
  return Object.keys(GENERATORS[2].before()).every((name) => named.has(name)) ? 2 : 1;
}
