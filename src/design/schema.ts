// What a design may hold. It is slow to load, so it is reached by a dynamic import.
import { listOf, numberFrom, objectOf, oneOf, problemsIn, v } from "../base/schema.ts";
import { counted } from "../base/text.ts";
import { isPlainObject } from "../base/values.ts";
import { type Design, DESIGN_FORMAT, type Mark, type MarkKind, titleOf } from "./marks.ts";
import { BIOME_NAMES, GROUND_NAMES, KINGDOM_NAMES, ORE_NAMES, PAVING_NAMES, SPECIES_NAMES } from "./names.ts";

export const LIMITS = { marks: 20000, pointsInMark: 10000, points: 250000, name: 100 };
/** Past this many, the rest are only counted. */
const MOST_PROBLEMS = 100;

const FRACTION = "a fraction of the map's side, from 0 to 1";
const COORDINATE = v.pipe(v.number(FRACTION), v.minValue(0, FRACTION), v.maxValue(1, FRACTION));
const PAIR = "a pair of numbers, [x, y]";
const POINT = v.pipe(v.array(COORDINATE, PAIR), v.length(2, ({ input }) => `${PAIR}, got ${input.length}`));
const NAME_RULE = `text of at most ${LIMITS.name} characters`;
const NAME = v.pipe(v.string(NAME_RULE), v.maxLength(LIMITS.name, NAME_RULE));

function line(least: number, most: number = LIMITS.pointsInMark): v.ObjectEntries {
  return { points: listOf(POINT, least, most), name: v.optional(NAME) };
}

function widthUpTo(most: number): v.GenericSchema<number> {
  const allowed = `a fraction of the map's side, above 0 and at most ${most}`;
  return v.pipe(v.number(allowed), v.gtValue(0, allowed), v.maxValue(most, allowed));
}

const AREA = { ...line(1), width: v.optional(widthUpTo(2)) };
const EARTHWORK = { ...AREA, softness: v.optional(numberFrom(0, 0.25)) };
const COVERING = { ...AREA, edge: v.optional(oneOf(["natural", "exact"])) };

/** All but `kind`. */
export const FIELDS: Record<MarkKind, v.ObjectEntries> = {
  land: AREA,
  sea: AREA,
  mountains: { ...AREA, height: v.optional(numberFrom(0, 2)) },
  lowland: AREA,
  raise: { ...EARTHWORK, by: numberFrom(0, 30000) },
  lower: { ...EARTHWORK, by: numberFrom(0, 30000) },
  flatten: { ...EARTHWORK, height: v.optional(numberFrom(-30000, 30000)) },
  smooth: EARTHWORK,
  river: { ...line(2), width: v.optional(widthUpTo(0.05)) },
  biome: { ...COVERING, biome: oneOf(BIOME_NAMES) },
  forest: {
    ...COVERING,
    species: v.optional(listOf(oneOf(SPECIES_NAMES), 1, 32)),
    cover: v.optional(numberFrom(0, 100)),
  },
  ground: { ...COVERING, type: oneOf(GROUND_NAMES) },
  ore: {
    ...COVERING,
    ore: oneOf(ORE_NAMES),
    percent: numberFrom(0, 100),
    extra: v.optional(v.boolean("true or false")),
  },
  spawn: { ...line(1, 1), kingdom: v.optional(oneOf([...KINGDOM_NAMES, "all"])) },
  road: { ...line(2, 1000), type: v.optional(oneOf(PAVING_NAMES)) },
  label: { ...line(1, 1), name: v.pipe(NAME, v.nonEmpty("some text")) },
};

const KIND = oneOf(Object.keys(FIELDS) as MarkKind[]);

/** All but the marks, which are checked one by one so that each mistake can name its own. */
export const HEAD = {
  $schema: v.optional(v.string("text")),
  format: v.literal(DESIGN_FORMAT, String(DESIGN_FORMAT)),
};

const MARKS = Object.fromEntries(
  Object.entries(FIELDS).map(([kind, fields]) => [kind, objectOf({ kind: KIND, ...fields })]),
);

/** Whether the points are not all on one line. */
function enclosesGround({ points }: Mark): boolean {
  const [x0, y0] = points[0];
  const [x1, y1] = points.find(([x, y]) => x !== x0 || y !== y0) ?? points[0];
  return points.some(([x, y]) => Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) > 1e-12);
}

function problemsInMark(given: unknown): string[] {
  if (!isPlainObject(given)) return problemsIn(objectOf({}), given, "it");
  const mark = given as Mark;
  const wrongKind = problemsIn(KIND, mark.kind, "kind");
  if (wrongKind.length > 0) return wrongKind;
  const problems = problemsIn(MARKS[mark.kind], mark, "");
  const isPolygon = "width" in FIELDS[mark.kind] && mark.kind !== "river" && Reflect.get(mark, "width") === undefined;
  if (isPolygon && !problems.some((problem) => problem.startsWith("points")) && !enclosesGround(mark)) {
    problems.push("points must enclose some ground: give a polygon of three or more, or a width to make them a stroke");
  }
  return problems;
}

/** Counts before anything is looked into, so that too large a design is refused at once. */
function excessIn(marks: readonly Partial<Mark | null>[]): string | undefined {
  if (marks.length > LIMITS.marks) return `a design may have ${LIMITS.marks} marks, and this has ${marks.length}`;
  const points = marks.reduce((sum, mark) => sum + (Array.isArray(mark?.points) ? mark.points.length : 0), 0);
  if (points > LIMITS.points) return `a design may have ${LIMITS.points} points in all, and this has ${points}`;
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
  }
  const untold = problems.length - MOST_PROBLEMS;
  return untold > 0 ? [...problems.slice(0, MOST_PROBLEMS), `and ${counted(untold, "more mistake")}`] : problems;
}
