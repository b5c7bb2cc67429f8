// What the page makes of a kind's descriptor: the ways to draw it, and the fields to offer.
import { type Field, isOptional } from "../../../design/descriptor.ts";
import { DESCRIPTORS } from "../../../design/kinds.ts";
import type { Mark, MarkKind } from "../../../design/marks.ts";

/** A `brush` and a `line` both make strokes, but a click of the one is a disc, and of the other a bend. */
export type Manner = "brush" | "line" | "outline" | "point";

export type FieldValue = string | number | boolean | readonly string[] | undefined;
/** A mark's fields, by key. */
export type Properties = Readonly<Record<string, FieldValue>>;
export type KeyedField = readonly [key: string, field: Field];

export type NumberField = Extract<Field, { max: number }>;

export const AREA_MANNERS: readonly Manner[] = ["brush", "line", "outline"];

export function mannersOf(kind: MarkKind): readonly Manner[] {
  const { geometry, fields } = DESCRIPTORS[kind];
  if (geometry !== "area") return [geometry];
  return fields.width ? AREA_MANNERS : ["outline"];
}

/** An outline has no width. */
export function offered(fields: Readonly<Record<string, Field>>, isOutline: boolean): KeyedField[] {
  return Object.entries(fields).filter(([, { type }]) => !(isOutline && type === "width"));
}

/** Every round number that a menu may have, from a thousandth up. */
const ROUND = [-3, -2, -1, 0, 1, 2, 3, 4].flatMap((power) =>
  [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9].map((digits) => Number(`${digits}e${power}`))
);

/** The values in a number's menu, from the least up. */
export function usualValues(field: NumberField): readonly number[] {
  const { max } = field;
  if (field.type === "width") return ROUND.filter((value) => value <= max);
  if (field.usual) return field.usual;
  // Near 0 they would crowd the menu, and hardly differ.
  const sizes = ROUND.filter((value) => value >= Math.min(10, max / 100));
  const all = [...sizes.map((value) => -value).reverse(), 0, ...sizes];
  return all.filter((value) => value >= field.min && value <= max && (field.type !== "count" || value % 1 === 0));
}

/** What a kind's tool is set to at first. */
export function initialOf(kind: MarkKind): Properties {
  const fields = Object.entries(DESCRIPTORS[kind].fields).filter(([, { initial }]) => initial !== undefined);
  return Object.fromEntries(fields.map(([key, { initial }]) => [key, initial]));
}

export const propertiesOf = ({ points: _, ...fields }: Mark): Properties => fields;

/** The field that best tells a mark from others of its kind: its first choice, or number that must be given. */
export function detailOf(mark: Mark): { value?: FieldValue; field?: Field } {
  const isTelling = (field: Field): boolean => "choices" in field || ("min" in field && !isOptional(field));
  const found = Object.entries(DESCRIPTORS[mark.kind].fields).find(([, field]) => isTelling(field));
  return found ? { value: propertiesOf(mark)[found[0]], field: found[1] } : {};
}

/** That field in words, as in "Crater: lake", unless it has its default. */
export function captionOf(mark: Mark): string | undefined {
  const { value, field } = detailOf(mark);
  return field && value !== undefined && value !== field.otherwise ? `${field.label}: ${value}` : undefined;
}

/** Leaves out a field that is `undefined`. */
export function withField<T extends object>(properties: T, key: string, value: FieldValue): T {
  const entries = Object.entries({ ...properties, [key]: value });
  return Object.fromEntries(entries.filter(([, one]) => one !== undefined)) as T;
}
