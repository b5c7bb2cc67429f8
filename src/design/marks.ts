// A design as its maker writes it: what is wanted, and where. docs/design.md describes each kind of mark.
import { quote } from "../base/text.ts";
import type { Species } from "../wurm/tiles.ts";
import type { BiomeName, GroundName, KingdomName, OreName, PavingName } from "./names.ts";

export const DESIGN_FORMAT = 1;

/** East and south, in fractions of the map's side. */
export type DesignPoint = readonly [x: number, y: number];

interface Line {
  points: readonly DesignPoint[];
  name?: string;
}

/** With a `width`, which is a fraction of the map's side, the points are a stroke. Without one they are a polygon. */
interface Area extends Line {
  width?: number;
}

interface Earthwork extends Area {
  /** How far beyond the mark it fades out, as a fraction of the map's side. */
  softness?: number;
}

interface Covering extends Area {
  edge?: "natural" | "exact";
}

interface Fields {
  land: Area;
  sea: Area;
  /** `height` is a share of mountainHeight. */
  mountains: Area & { height?: number };
  lowland: Area;

  /** `by` is in units of 0.1 m. */
  raise: Earthwork & { by: number };
  lower: Earthwork & { by: number };
  /** `height` is above the water. Default: the mean there. */
  flatten: Earthwork & { height?: number };
  smooth: Earthwork;
  /** From its source. `width` is that at its last point. */
  river: Area;

  biome: Covering & { biome: BiomeName };
  /** `cover` is a percentage. */
  forest: Covering & { species?: readonly Species[]; cover?: number };
  ground: Covering & { type: GroundName };
  /** The ore then lies nowhere but under its marks, unless they are all `extra`. */
  ore: Covering & { ore: OreName; percent: number; extra?: boolean };

  spawn: Line & { kingdom?: KingdomName | "all" };
  road: Line & { type?: PavingName };
  label: Line & { name: string };
}

export type MarkKind = keyof Fields;

export type Mark<Kind extends MarkKind = MarkKind> = { [K in Kind]: { kind: K } & Fields[K] }[Kind];

/** Later marks win. */
export interface Design {
  /** For editors: where docs/design.schema.json is. */
  $schema?: string;
  format: typeof DESIGN_FORMAT;
  marks: readonly Mark[];
}

/** A checked mark, with what messages call it: `mark 3 ("Starter Bay")`. */
export type Titled<Kind extends MarkKind = MarkKind> = Mark<Kind> & { title: string; isBuiltIn?: boolean };

export const LAYOUT_KINDS = ["land", "sea", "mountains", "lowland"] as const;
export const EARTHWORK_KINDS = ["raise", "lower", "flatten", "smooth"] as const;
export const COVER_KINDS = ["biome", "forest", "ground"] as const;

export function marksOf<Kind extends MarkKind>(marks: readonly Titled[] = [], ...kinds: Kind[]): Titled<Kind>[] {
  return marks.filter(({ kind }) => kinds.includes(kind as Kind)) as Titled<Kind>[];
}

export function hasMarks(marks: readonly Titled[] | undefined, ...kinds: MarkKind[]): boolean {
  return marksOf(marks, ...kinds).length > 0;
}

/** `name` may be anything, since a mark is also named in what is wrong with it. */
export function titleOf(index: number, name: unknown): string {
  return `mark ${index + 1}${typeof name === "string" && name !== "" ? ` (${quote(name)})` : ""}`;
}

/** As JSON, with a line for each mark. */
export function formatDesign({ marks }: Design): string {
  const lines = marks.map((mark) => `\n  ${JSON.stringify(mark)}`);
  return `{ "format": ${DESIGN_FORMAT}, "marks": [${lines.join(",")}\n] }\n`;
}
