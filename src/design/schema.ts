// What a design may hold.
import { listOf, numberFrom, objectOf, oneOf, problemsIn, v, wholeNumberFrom } from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { type Field, isOptional } from "./descriptor.ts";
import {
  type Design,
  DESIGN_FORMAT,
  enclosesGround,
  fieldsOf,
  isPolygon,
  LANDFORM_KINDS,
  LIMITS,
  type Mark,
  MARK_KINDS,
  type MarkKind,
  pointLimits,
  titleOf,
} from "./marks.ts";

/** Past this many, no more are looked for. */
const MOST_PROBLEMS = 100;
/** Each wrong value takes a kilobyte to describe, so a mark with more than could be meant is not looked into. */
const MOST_VALUES_IN_MARK = 3 * LIMITS.pointsInMark + 100;

const FRACTION = "a fraction of the map's side, from 0 to 1";
const COORDINATE = v.pipe(v.number(FRACTION), v.minValue(0, FRACTION), v.maxValue(1, FRACTION));
const PAIR = "a pair of numbers, [x, y]";
const POINT = v.pipe(v.array(COORDINATE, PAIR), v.length(2, ({ input }) => `${PAIR}, got ${input.length}`));
const SHORT = `text of at most ${LIMITS.name} characters`;
const TEXT = v.pipe(v.string(SHORT), v.maxLength(LIMITS.name, SHORT));
const KIND = oneOf(MARK_KINDS);

function valueSchema(field: Field): v.GenericSchema {
  switch (field.type) {
    case "number":
    case "share":
      return numberFrom(field.min, field.max);
    case "count":
      return wholeNumberFrom(field.min, field.max);
    case "width": {
      const allowed = `a fraction of the map's side, above 0 and at most ${field.max}`;
      return v.pipe(v.number(allowed), v.gtValue(0, allowed), v.maxValue(field.max, allowed));
    }
    case "choice":
      return oneOf(field.choices);
    case "choices":
      return listOf(oneOf(field.choices), 1, 32);
    case "boolean":
      return v.boolean("true or false");
    case "text":
      return isOptional(field) ? TEXT : v.pipe(TEXT, v.nonEmpty("some text"));
  }
}

/** All but `kind`. */
export function markEntries(kind: MarkKind): v.ObjectEntries {
  const { least, most } = pointLimits(kind);
  const fields = Object.entries(fieldsOf(kind)).map((
    [key, field],
  ) => [key, isOptional(field) ? v.optional(valueSchema(field)) : valueSchema(field)]);
  return { points: listOf(POINT, least, most), ...Object.fromEntries(fields) };
}

/** All but the marks, which are checked one by one so that each mistake can name its own. */
export const HEAD = {
  $schema: v.optional(v.string("text")),
  format: v.literal(DESIGN_FORMAT, String(DESIGN_FORMAT)),
};

const MARKS = Object.fromEntries(MARK_KINDS.map((kind) => [kind, objectOf({ kind: KIND, ...markEntries(kind) })]));

/** How many values are in a list and in its own lists. */
function valuesIn(field: unknown): number {
  return Array.isArray(field) ? field.reduce((sum, item) => sum + (Array.isArray(item) && item.length || 1), 0) : 1;
}

function problemsInMark(given: unknown): string[] {
  if (!isPlainObject(given)) return problemsIn(objectOf({}), given, "it");
  const mark = given as Mark;
  const wrongKind = problemsIn(KIND, mark.kind, "kind");
  if (wrongKind.length > 0) return wrongKind;
  const values = Object.values(mark).reduce((sum: number, field) => sum + valuesIn(field), 0);
  if (values > MOST_VALUES_IN_MARK) {
    return [`it holds ${values} values, and may have ${pointLimits(mark.kind).most} points of two numbers each`];
  }
  const problems = problemsIn(MARKS[mark.kind], mark, "");
  if (isPolygon(mark) && !problems.some((problem) => problem.startsWith("points")) && !enclosesGround(mark)) {
    problems.push("points must enclose some ground: give a polygon of three or more, or a width to make them a stroke");
  }
  return problems;
}

/** Counts before anything is looked into, so that too large a design is refused at once. */
function excessIn(marks: readonly Partial<Mark | null>[]): string | undefined {
  if (marks.length > LIMITS.marks) return `a design may have ${LIMITS.marks} marks, and this has ${marks.length}`;
  const points = marks.reduce((sum, mark) => sum + (Array.isArray(mark?.points) ? mark.points.length : 0), 0);
  if (points > LIMITS.points) return `a design may have ${LIMITS.points} points in all, and this has ${points}`;
  const landforms = marks.filter((mark) => LANDFORM_KINDS.some((kind) => kind === mark?.kind)).length;
  if (landforms > LIMITS.landforms) {
    return `a design may have ${LIMITS.landforms} plateaus, canyons and volcanoes in all, and this has ${landforms}`;
  }
}

/** Everything that is wrong with a design, a sentence each. */
export function problemsInDesign(given: unknown): string[] {
  if (!isPlainObject(given)) return [`a design must be an object, such as { "format": ${DESIGN_FORMAT}, "marks": [] }`];
  const { format, marks } = given as Design;
  if (Number.isInteger(format) && format > DESIGN_FORMAT) return [`format ${format} needs a newer Terrane`];
  const excess = Array.isArray(marks) && excessIn(marks);
  if (excess) return [excess];

  const problems = problemsIn(objectOf({ ...HEAD, marks: v.array(v.unknown(), "a list") }), given, "");
  for (const [index, mark] of Array.isArray(marks) ? marks.entries() : []) {
    for (const problem of problemsInMark(mark)) problems.push(`${titleOf(index, mark?.name)}: ${problem}`);
    if (problems.length > MOST_PROBLEMS) return [...problems.slice(0, MOST_PROBLEMS), "and more mistakes after these"];
  }
  return problems;
}
