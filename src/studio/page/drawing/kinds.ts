// Each kind of mark as a tool: how it looks, how it is drawn, and what can be set. A test holds it to the schema.
import type { MarkKind } from "../../../design/marks.ts";
import { BIOME_NAMES, GROUND_NAMES, KINGDOM_NAMES, ORE_NAMES, PAVING_NAMES, SPECIES_NAMES } from "./names.ts";

export const LIMITS = { marks: 20000, pointsInMark: 10000, points: 250000, name: 100 };

/** A `brush` and a `line` both make strokes, but a click of the one is a disc, and of the other a bend. */
export type Manner = "brush" | "line" | "outline" | "point";

export type FieldValue = string | number | boolean | readonly string[] | undefined;
/** A mark's fields, by key. */
export type Properties = Readonly<Record<string, FieldValue>>;

interface Labelled {
  key: string;
  label: string;
  help?: string;
  /** What it means to leave the field out. Without this it is required. */
  otherwise?: string;
}

/** A `share` is a fraction of the map's side, which is shown as a percentage. */
export type NumberField = Labelled & { type: "number" | "share" | "size"; min: number; max: number; unit?: string };
export type ChoiceField = Labelled & { type: "choice" | "choices"; choices: readonly string[] };
export type MarkField = NumberField | ChoiceField | Labelled & { type: "text" | "switch" };

export interface KindTool {
  label: string;
  help: string;
  /** Lies on the map's own colours, which are the same in light and dark. */
  colour: string;
  /** A path in a box of 16. */
  icon: string;
  manners: readonly Manner[];
  fields: readonly MarkField[];
  /** What its tool is set to at first. */
  initial: Properties;
  mostPoints?: number;
}

export const NAME: MarkField = { key: "name", label: "Name", type: "text", otherwise: "None" };

const SIZE: NumberField = {
  key: "width",
  label: "Size",
  help: "Its width, as a share of the map's side",
  type: "size",
  min: 0.0001,
  max: 2,
  unit: "%",
};
const SOFTNESS: MarkField = {
  key: "softness",
  label: "Fade",
  help: "How far beyond the mark it fades out, as a share of the map's side",
  type: "share",
  min: 0,
  max: 0.25,
  unit: "%",
  otherwise: "auto",
};
const BY: MarkField = { key: "by", label: "By", help: "In units of 0.1 m", type: "number", min: 0, max: 30000 };

const choice = (key: string, label: string, choices: readonly string[], otherwise?: string): MarkField => ({
  key,
  label,
  type: "choice",
  choices,
  otherwise,
});
const edge = (otherwise: string): MarkField => choice("edge", "Edge", ["natural", "exact"], otherwise);

function area(
  width: number,
  fields: MarkField[] = [],
  initial: Properties = {},
): Pick<KindTool, "manners" | "fields" | "initial"> {
  return { manners: ["brush", "line", "outline"], fields: [SIZE, ...fields], initial: { ...initial, width } };
}

export const KINDS: Record<MarkKind, KindTool> = {
  land: {
    label: "Land",
    help: "Land, with the generator's own hills",
    colour: "#8fd14f",
    icon: "M2.5 8c0-3 2-5 4.5-5S10 5 12 5.5s2 3 .5 5S9 11 7 12.5 2.5 11 2.5 8z",
    ...area(0.15),
  },
  sea: {
    label: "Sea",
    help: "Open water",
    colour: "#4aa8ff",
    icon: "M2 4.5q1.5-2 3 0t3 0 3 0 3 0M2 8q1.5-2 3 0t3 0 3 0 3 0M2 11.5q1.5-2 3 0t3 0 3 0 3 0",
    ...area(0.1),
  },
  mountains: {
    label: "Mountains",
    help: "Land with a range and its foothills",
    colour: "#e08a55",
    icon: "M1.5 13L6 3.5l3 6 2-3 3.5 6.5z",
    ...area(0.1, [{
      key: "height",
      label: "Height",
      help: "A share of mountainHeight",
      type: "number",
      min: 0,
      max: 2,
      unit: "×",
      otherwise: "1",
    }]),
  },
  lowland: {
    label: "Lowland",
    help: "Land with no mountains",
    colour: "#d3de5a",
    icon: "M2 12.5h12M2 9q3-3 6-1t6-1",
    ...area(0.15),
  },

  raise: {
    label: "Raise",
    help: "Ground that is so much higher",
    colour: "#ffb066",
    icon: "M2 13.5h12M8 10.5v-8M5 5.5l3-3 3 3",
    ...area(0.04, [BY, SOFTNESS], { by: 100 }),
  },
  lower: {
    label: "Lower",
    help: "Ground that is so much lower",
    colour: "#a99bff",
    icon: "M2 13.5h12M8 2.5v8M5 7.5l3 3 3-3",
    ...area(0.04, [BY, SOFTNESS], { by: 100 }),
  },
  flatten: {
    label: "Flatten",
    help: "Level ground, with dirt to dig",
    colour: "#f2d49b",
    icon: "M1.5 12.5l3-6h7l3 6M4.5 3.5h7",
    ...area(0.03, [{
      key: "height",
      label: "Height",
      help: "Above the water, in units of 0.1 m",
      type: "number",
      min: -30000,
      max: 30000,
      otherwise: "mean",
    }, SOFTNESS]),
  },
  smooth: {
    label: "Smooth",
    help: "Ground without its small bumps",
    colour: "#9fe0d0",
    icon: "M1.5 12C5 12 5 4.5 8 4.5s3 7.5 6.5 7.5",
    ...area(0.05, [SOFTNESS]),
  },
  river: {
    label: "River",
    help: "A river, from its source down",
    colour: "#5fe0ff",
    icon: "M6 2C1 7 11 8 4 14M10 2c-4 4 7 7 0 12",
    manners: ["line"],
    fields: [{
      ...SIZE,
      help: "Its width at the last point, as a share of the map's side",
      max: 0.05,
      otherwise: "auto",
    }],
    initial: {},
  },

  biome: {
    label: "Biome",
    help: "A region's ground and plants, in any climate",
    colour: "#ffd84d",
    icon: "M8 14V2.5M8 10H6Q4 10 4 8V6M8 8h2q2 0 2-2V4.5M4.5 14h7",
    ...area(0.12, [choice("biome", "Biome", BIOME_NAMES), edge("natural")], { biome: "desert" }),
  },
  forest: {
    label: "Forest",
    help: "A wood with clearings",
    colour: "#2fc273",
    icon: "M8 2l3.5 5H10l3 4.5H3L6 7H4.5zM8 11.5V14",
    ...area(0.08, [
      { key: "species", label: "Species", type: "choices", choices: SPECIES_NAMES, otherwise: "what suits" },
      { key: "cover", label: "Cover", type: "number", min: 0, max: 100, unit: "%", otherwise: "50" },
      edge("natural"),
    ]),
  },
  ground: {
    label: "Ground",
    help: "One type of tile, where the ground can bear it",
    colour: "#d9a3a3",
    icon: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
    ...area(0.02, [choice("type", "Type", GROUND_NAMES), edge("natural")], { type: "clay" }),
  },
  ore: {
    label: "Ore",
    help: "Veins of an ore, which is then found nowhere else",
    colour: "#ee82ee",
    icon: "M5 3h6l3 3.5L8 13.5 2 6.5zM2 6.5h12",
    ...area(0.08, [
      choice("ore", "Ore", ORE_NAMES),
      { key: "percent", label: "Veins", help: "Of the cave tiles there", type: "number", min: 0, max: 100, unit: "%" },
      { key: "extra", label: "Extra", help: "Keep the ore elsewhere too", type: "switch" },
      edge("exact"),
    ], { ore: "iron", percent: 2 }),
  },

  spawn: {
    label: "Spawn",
    help: "A start on cleared, level ground",
    colour: "#ff6a3d",
    icon: "M8 14S3.5 9.5 3.5 6.5a4.5 4.5 0 0 1 9 0C12.5 9.5 8 14 8 14zM8 6v1",
    manners: ["point"],
    fields: [choice("kingdom", "Kingdom", ["all", ...KINGDOM_NAMES], "all")],
    initial: { kingdom: "all" },
  },
  road: {
    label: "Road",
    help: "A graded road through some points",
    colour: "#e3d5b8",
    icon: "M5.5 2.5l-3 11M10.5 2.5l3 11M8 3v1.5M8 7.25v1.5M8 11.5V13",
    manners: ["line"],
    fields: [choice("type", "Paving", PAVING_NAMES, "cobblestone")],
    initial: {},
    mostPoints: 1000,
  },
  label: {
    label: "Label",
    help: "A place name, which changes no tile",
    colour: "#b8c4d0",
    icon: "M3.5 5V3h9v2M8 3v10M6 13h4",
    manners: ["point"],
    fields: [{ ...NAME, otherwise: undefined }],
    initial: { name: "Place" },
  },
};

export const GROUPS: Record<string, readonly MarkKind[]> = {
  Layout: ["land", "sea", "mountains", "lowland"],
  Terrain: ["raise", "lower", "flatten", "smooth", "river"],
  Cover: ["biome", "forest", "ground", "ore"],
  Places: ["spawn", "road", "label"],
};

/** An outline has no size. */
export function fieldsOf(kind: MarkKind, isOutline: boolean): MarkField[] {
  return KINDS[kind].fields.filter(({ type }) => !(isOutline && type === "size"));
}

/** Leaves out a field that is `undefined`. */
export function withField<T extends object>(properties: T, key: string, value: FieldValue): T {
  return Object.fromEntries(
    Object.entries({ ...properties, [key]: value }).filter(([, one]) => one !== undefined),
  ) as T;
}
