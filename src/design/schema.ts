// What a design may hold.
import { listOf, numberFrom, objectOf, oneOf, problemsIn, v, wholeNumberFrom } from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { list } from "../base/text.ts";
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
import { lengthsOf } from "./units.ts";

/** Past this many, no more are looked for. */
const MOST_PROBLEMS = 100;
/** Each wrong value takes a kilobyte to describe, so a mark with more than could be meant is not looked into. */
const MOST_VALUES_IN_MARK = 3 * LIMITS.pointsInMark + 100;

const PAIR = "a pair of numbers, [x, y]";
const SHORT = `text of at most ${LIMITS.name} characters`;
const TEXT = v.pipe(v.string(SHORT), v.maxLength(LIMITS.name, SHORT));
const KIND = oneOf(MARK_KINDS);

/** The sides that a map may have. */
export const SIZES = [256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
const SIDE = `the side of a map: ${list(SIZES.map(String), "or")}`;

/** Here and below, `size` is the design's. */
function unitOf(size?: number): string {
  return size === undefined ? "a fraction of the map's side" : "a number of tiles";
}

function pointSchema(size?: number): v.GenericSchema {
  const coordinate = numberFrom(0, size ?? 1, `${unitOf(size)}, from 0 to ${size ?? 1}`);
  return v.pipe(v.array(coordinate, PAIR), v.length(2, ({ input }) => `${PAIR}, got ${input.length}`));
}

function valueSchema(field: Field, size?: number): v.GenericSchema {
  const side = size ?? 1;
  switch (field.type) {
    case "number":
      return numberFrom(field.min, field.max);
    case "share": {
      const [min, max] = [side * field.min, side * field.max];
      return numberFrom(min, max, `${unitOf(size)}, from ${min} to ${max}`);
    }
    case "count":
      return wholeNumberFrom(field.min, field.max);
    case "width": {
      const allowed = `${unitOf(size)}, above 0 and at most ${side * field.max}`;
      return v.pipe(v.number(allowed), v.gtValue(0, allowed), v.maxValue(side * field.max, allowed));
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
export function markEntries(kind: MarkKind, size?: number): v.ObjectEntries {
  const { least, most } = pointLimits(kind);
  const fields = Object.entries(fieldsOf(kind)).map((
    [key, field],
  ) => [key, isOptional(field) ? v.optional(valueSchema(field, size)) : valueSchema(field, size)]);
  return { points: listOf(pointSchema(size), least, most), ...Object.fromEntries(fields) };
}

/** All but the marks, which are checked one by one so that each mistake can name its own. */
export const HEAD = {
  $schema: v.optional(v.string("text")),
  format: v.literal(DESIGN_FORMAT, String(DESIGN_FORMAT)),
  size: v.optional(v.pipe(v.number(SIDE), v.values(SIZES, SIDE))),
};

const MARK_SCHEMAS = new Map<string, v.GenericSchema>();

function markSchema(kind: MarkKind, size?: number): v.GenericSchema {
  const key = `${kind} ${size}`;
  if (!MARK_SCHEMAS.has(key)) MARK_SCHEMAS.set(key, objectOf({ kind: KIND, ...markEntries(kind, size) }));
  return MARK_SCHEMAS.get(key)!;
}

const isNumber = (value: unknown): value is number => typeof value === "number";

/** A fraction that has slipped off the map, or is too wide, is still below this. */
const FEWEST_TILES = 3;

/** Whether a mark that may have any mistake in its fields seems to be in tiles. */
function hasTiles(mark: Mark): boolean {
  const coordinates = Array.isArray(mark.points) ? mark.points.flat() : [];
  const numbers = [...coordinates, ...lengthsOf(mark.kind).map((key) => Reflect.get(mark, key))];
  return numbers.filter(isNumber).some((value) => value >= FEWEST_TILES);
}

/** What seems to be a fraction in a mark that should be in tiles. Taken as it stands, it would shrink to nothing. */
function fractionsIn(mark: Mark): string[] {
  const coordinates = mark.points.flat();
  const isOneTile = mark.points.length === 1 && coordinates.every(Number.isInteger);
  return [
    ...coordinates.every((value) => value <= 1) && !isOneTile ? ["points"] : [],
    ...lengthsOf(mark.kind).filter((key) => Reflect.get(mark, key) > 0 && Reflect.get(mark, key) < 1),
  ];
}

/** How many values are in a list and in its own lists. */
function valuesIn(field: unknown): number {
  return Array.isArray(field) ? field.reduce((sum, item) => sum + (Array.isArray(item) && item.length || 1), 0) : 1;
}

function problemsInMark(given: unknown, size?: number): string[] {
  if (!isPlainObject(given)) return problemsIn(objectOf({}), given, "it");
  const mark = given as Mark;
  const wrongKind = problemsIn(KIND, mark.kind, "kind");
  if (wrongKind.length > 0) return wrongKind;
  const values = Object.values(mark).reduce((sum: number, field) => sum + valuesIn(field), 0);
  if (values > MOST_VALUES_IN_MARK) {
    return [`it holds ${values} values, and may have ${pointLimits(mark.kind).most} points of two numbers each`];
  }
  const problems = problemsIn(markSchema(mark.kind, size), mark, "");
  if (size === undefined && hasTiles(mark)) {
    problems.push('it seems to be in tiles: for that, put the side of their map beside "marks", as in "size": 2048');
  }
  const fractions = size === undefined || problems.length > 0 ? [] : fractionsIn(mark);
  if (fractions.length > 0) {
    problems.push(
      `${list(fractions, "and")} must be in tiles, since the design has a size, and not in fractions of the side: ` +
        `multiply by ${size}, or leave size out`,
    );
  }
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
  const { format, size, marks } = given as Design;
  if (Number.isInteger(format) && format > DESIGN_FORMAT) return [`format ${format} needs a newer Terrane`];
  const excess = Array.isArray(marks) && excessIn(marks);
  if (excess) return [excess];

  const problems = problemsIn(objectOf({ ...HEAD, marks: v.array(v.unknown(), "a list") }), given, "");
  // Without their unit, nothing can be said of the marks' numbers.
  if (size !== undefined && !SIZES.includes(size)) return problems;
  for (const [index, mark] of Array.isArray(marks) ? marks.entries() : []) {
    for (const problem of problemsInMark(mark, size)) problems.push(`${titleOf(index, mark?.name)}: ${problem}`);
    if (problems.length > MOST_PROBLEMS) return [...problems.slice(0, MOST_PROBLEMS), "and more mistakes after these"];
  }
  return problems;
}
