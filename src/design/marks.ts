// A design as its maker writes it: what is wanted, and where.
import { quote, shortList } from "../base/text.ts";
import type { Field, ValuesOf } from "./descriptor.ts";
import { DESCRIPTORS, KINDS } from "./kinds.ts";

export const DESIGN_FORMAT = 1;
export const LIMITS = { marks: 20000, pointsInMark: 10000, points: 250000, landforms: 200, name: 100 };

/** East and south, in fractions of the map's side, or in tiles in a design that has a `size`. */
export type DesignPoint = readonly [x: number, y: number];

export type MarkKind = keyof typeof KINDS;

export type Mark<Kind extends MarkKind = MarkKind> = {
  [K in Kind]: { kind: K; points: readonly DesignPoint[]; name?: string } & ValuesOf<typeof KINDS[K]["fields"]>;
}[Kind];

/** The rows of the table of steps that apply marks. */
export type MarkStep = NonNullable<typeof KINDS[MarkKind]["step"]>;

/** The kinds that a row applies. */
export type KindOf<Step> = { [K in MarkKind]: typeof KINDS[K]["step"] extends Step ? K : never }[MarkKind];

/** Later marks win. */
export interface Design {
  /** For editors: where docs/design.schema.json is. */
  $schema?: string;
  format: typeof DESIGN_FORMAT;
  /** With this, points, widths and other lengths are in tiles of a map of this side, and scale to any other. */
  size?: number;
  marks: readonly Mark[];
}

/** A checked mark, in fractions of the side, with what messages call it: `mark 3 ("Starter Bay")`. */
export type Titled<Kind extends MarkKind = MarkKind> = Mark<Kind> & {
  title: string;
  /** Its place in the user's design, if it is from there. */
  index?: number;
  isBuiltIn?: boolean;
};

export const MARK_KINDS = Object.keys(KINDS) as MarkKind[];

export function kindsOf<Step extends string>(step: Step): KindOf<Step>[] {
  return MARK_KINDS.filter((kind): kind is KindOf<Step> => KINDS[kind].step === step);
}

export const LAYOUT_KINDS = kindsOf("shape");
export const LANDFORM_KINDS = kindsOf("landforms");
export const EARTHWORK_KINDS = kindsOf("earthworks");
export const COVER_KINDS = kindsOf("biomes");

const NAME: Field = { type: "text", label: "Name", otherwise: "None" };

/** All that a mark may have but its `kind` and `points`. */
export function fieldsOf(kind: MarkKind): Record<string, Field> {
  return { name: NAME, ...DESCRIPTORS[kind].fields };
}

/** How many points a mark may have. An area with fewer than three needs a width. */
export function pointLimits(kind: MarkKind): { least: number; most: number } {
  const { geometry, mostPoints = LIMITS.pointsInMark } = DESCRIPTORS[kind];
  return { least: geometry === "line" ? 2 : 1, most: geometry === "point" ? 1 : mostPoints };
}

export function isPolygon(mark: Mark): boolean {
  return KINDS[mark.kind].geometry === "area" && Reflect.get(mark, "width") === undefined;
}

/** Whether the points are not all on one line. */
export function enclosesGround({ points }: Mark): boolean {
  const [x0, y0] = points[0];
  const [x1, y1] = points.find(([x, y]) => x !== x0 || y !== y0) ?? points[0];
  return points.some(([x, y]) => Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) > 1e-12);
}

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

/** How many marks a message names before it only counts the rest. */
const MOST_NAMED = 10;

/** "mark 1, mark 2 and 40 others" */
export function titlesOf(marks: readonly Titled[]): string {
  return shortList(marks.map(({ title }) => title), MOST_NAMED);
}

/** As JSON, with a line for each mark. */
export function formatDesign({ size, marks }: Design): string {
  const lines = marks.map((mark) => `\n  ${JSON.stringify(mark)}`);
  const unit = size === undefined ? "" : ` "size": ${size},`;
  return `{ "format": ${DESIGN_FORMAT},${unit} "marks": [${lines.join(",")}\n] }\n`;
}
