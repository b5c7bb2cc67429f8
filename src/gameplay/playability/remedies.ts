// What would help a world that lacks something. A setting is named only where it has that effect, which depends on how
// the world was made. A mark works on any world: in its design, or in a revision.
import { ORES } from "../../caves/ore.ts";
import { LAYOUT_KINDS, marksOf, type Titled } from "../../design/marks.ts";
import { ORE_NAMES } from "../../design/names.ts";
import { type Only, SETTING_SPECS, type SettingName, type Settings } from "../../settings/table.ts";
import { ARRIVAL_BAND } from "../../wurm/checks.ts";
import { CAVE, tileName } from "../../wurm/tiles.ts";
import type { Material } from "./materials.ts";
import { SHIP_DEPTH } from "./band.ts";
import type { Advice } from "./types.ts";

// deno-fmt-ignore
export const REMEDY_SETTINGS = [
  "shape", "layout", "mapHeight", "waterHeight", "heightMapMinEdge", "dirtDropCount", "landShare", "continents",
  "mountainHeight", "hillHeight", "mapResolution", "landscapeResolution", "forestCover", "biomeClayPits",
  "biomeBeaches", "cliffRatio",
] as const;

/** How a world was rendered, if rendering it again with other settings would change it. */
export interface Making {
  settings: Only<typeof REMEDY_SETTINGS>;
  marks: readonly Titled[];
  /** Whether a heightmap or a script gave its shape, a sketch its layout, or a picture its caves. */
  hasOwnShape: boolean;
  hasSketch: boolean;
  hasOwnCaves: boolean;
}

export type Need = Material | keyof typeof OPTIONS;
export type Remedy = Pick<Advice, "raise" | "lower" | "edit">;

/** What decides whether a setting works. */
interface Facts extends Pick<Making, "marks" | "hasOwnCaves"> {
  shape: Settings["shape"] | "own";
  /** Whether it makes `landShare` of land, wherever the water is. */
  keepsShare: boolean;
  /** Whether the floor of the generator's sea, with its dirt, is too high for ships. */
  hasShallowSea: boolean;
  hasNarrowBorder: boolean;
}

/** Each setting that may help, and whether it does. */
type Settable = Partial<Record<SettingName, boolean>>;

interface Options {
  mark: string;
  raise?: Settable;
  lower?: Settable;
}

const LEVEL_LAND = "a flatten mark with a height of 20";
const DEEP_WATER = "a flatten mark with a height of -30";

const groundMark = (type: string): string => `a ground mark of ${type}`;

const OPTIONS = {
  "more land": ({ shape, keepsShare }) => ({
    mark: LEVEL_LAND,
    raise: { landShare: keepsShare },
    lower: { waterHeight: shape === "noise" },
  }),
  "flatter land": ({ shape }) => ({
    mark: LEVEL_LAND,
    raise: { mapResolution: shape === "noise", landscapeResolution: shape === "noise" },
    lower: {
      mapHeight: shape === "noise",
      mountainHeight: shape === "continents" || shape === "landslide",
      hillHeight: shape === "continents",
    },
  }),
  "joined land": ({ shape, keepsShare }) => ({
    mark: `${LEVEL_LAND} across each strait`,
    raise: { landShare: keepsShare },
    lower: { waterHeight: shape === "noise", continents: keepsShare && shape === "continents" },
  }),
  "deep border": ({ hasNarrowBorder, hasShallowSea }) => ({
    mark: `${DEEP_WATER} along the edge`,
    raise: { heightMapMinEdge: hasNarrowBorder, waterHeight: hasShallowSea },
  }),
  "deep water": ({ hasShallowSea }) => ({
    mark: `${DEEP_WATER} over the shallows`,
    raise: { waterHeight: hasShallowSea },
  }),
  "a way out": () => ({ mark: "a road mark from there, which fords rivers and grades slopes, or a tunnel mark" }),
  "a way between": () => ({ mark: "a road mark between them, which fords rivers, with a tunnel mark under any range" }),
  "water": ({ shape, hasShallowSea }) => ({
    mark: DEEP_WATER,
    raise: { waterHeight: shape === "noise" || hasShallowSea },
  }),
  "trees": () => ({ mark: "a forest mark", raise: { forestCover: true } }),
  "clay": () => ({ mark: groundMark("clay"), raise: { biomeClayPits: true } }),
  "sand": () => ({ mark: groundMark("sand"), raise: { biomeBeaches: true } }),
  "rock": () => ({ mark: groundMark("rock"), raise: { cliffRatio: true }, lower: { dirtDropCount: true } }),
  "tar": () => ({ mark: groundMark("tar") }),
  "peat": () => ({ mark: groundMark("peat") }),
} satisfies Record<string, (facts: Facts) => Options>;

function oreOptions(ore: Need, { marks, hasOwnCaves }: Facts): Options {
  const name = ORE_NAMES.find((name) => tileName(CAVE[name]) === ore)!;
  const [setting] = Object.entries(ORES).find(([, type]) => type === CAVE[name])!;
  // Such a mark keeps its ore from everywhere else.
  const isConfined = marksOf(marks, "ore").some((mark) => mark.ore === name && !mark.extra);
  return { mark: `an ore mark of ${name} with extra`, raise: { [setting]: !isConfined && !hasOwnCaves } };
}

function factsOf({ settings, ...making }: Making): Facts {
  const shape = making.hasOwnShape ? "own" : settings.shape;
  const isGuided = making.hasSketch || settings.layout !== "none" || marksOf(making.marks, ...LAYOUT_KINDS).length > 0;
  return {
    ...making,
    shape,
    keepsShare: (shape === "continents" || shape === "landslide") && !isGuided,
    hasShallowSea: shape !== "own" && settings.waterHeight - settings.dirtDropCount < SHIP_DEPTH,
    hasNarrowBorder: shape !== "own" && settings.heightMapMinEdge <= ARRIVAL_BAND,
  };
}

/** Stands in for a world that settings would not change, which is advised only a mark. */
const UNKNOWN: Facts = {
  shape: "own",
  marks: [],
  hasOwnCaves: true,
  keepsShare: false,
  hasShallowSea: false,
  hasNarrowBorder: false,
};

export function remedyFor(need: Need, making?: Making): Remedy {
  const facts = making ? factsOf(making) : UNKNOWN;
  const options: Options = need in OPTIONS ? OPTIONS[need as keyof typeof OPTIONS](facts) : oreOptions(need, facts);
  if (!making) return { raise: [], lower: [], edit: `terrane revise with ${options.mark}` };
  const values: Partial<Settings> = making.settings;
  const usable = (settable: Settable = {}, limit: "min" | "max"): SettingName[] =>
    (Object.keys(settable) as SettingName[]).filter((name) =>
      settable[name] && values[name] !== (SETTING_SPECS[name] as Partial<Record<typeof limit, number>>)[limit]
    );
  return { raise: usable(options.raise, "max"), lower: usable(options.lower, "min"), edit: options.mark };
}
