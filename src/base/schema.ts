// The one way to check a value: against a valibot schema, with each mistake worded here. A schema's message says what
// it allows, to follow "must be".
//
// Valibot takes about 10 ms to load, so it is not in deps.ts, and no module with a stage in it may import this one.
import * as v from "npm:valibot@1.6.0";
import { InputError } from "./errors.ts";
import { isPlainObject, shown } from "./shown.ts";
import { didYouMean, list, printable, quote } from "./text.ts";

export { v };

export const SWITCH = v.boolean("true or false");

export function numberFrom(
  min: number,
  max: number,
  wanted = `a number from ${min} to ${max}`,
): v.GenericSchema<number> {
  return v.pipe(v.number(wanted), v.minValue(min, wanted), v.maxValue(max, wanted));
}

export function wholeNumberFrom(
  min: number,
  max: number,
  wanted = `a whole number from ${min} to ${max}`,
): v.GenericSchema<number> {
  return v.pipe(numberFrom(min, max, wanted), v.integer(wanted));
}

/** For a value that one test says all there is to say about. */
export function valueThat<T = unknown>(wanted: string, accepts: (value: unknown) => boolean): v.GenericSchema<T> {
  return v.custom<T>(accepts, wanted);
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(
    names,
    ({ input }) => refusal(list(names, "or"), input) + (typeof input === "string" ? hint(input, names) : ""),
  );
}

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  least: number,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  const wrongLength = ({ input }: { input: unknown[] }): string =>
    `a list of ${least} to ${most} entries, got ${input.length}`;
  return v.pipe(v.array(item, "a list"), v.minLength(least, wrongLength), v.maxLength(most, wrongLength));
}

/** Unlike valibot's strictObject, this refuses an array or a Map, and names every unknown key and not only the first. */
export function objectOf<Entries extends v.ObjectEntries>(
  entries: Entries,
  wanted = "an object",
): v.GenericSchema<
  v.InferInput<v.ObjectSchema<Entries, undefined>>,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
> {
  const known = Object.keys(entries);
  const advice = known.length > 0 ? `use ${list(known, "or")}` : "leave it out";
  const exact = v.object(entries);
  const stranger = (key: string): [string, v.GenericSchema] => [
    key,
    v.pipe(v.unknown(), rule(() => [`is not known: ${advice}${hint(key, known)}`])),
  ];
  return v.lazy((input) => {
    if (!isPlainObject(input)) return v.never(wanted);
    const strangers = Object.keys(input as object).filter((key) => !Object.hasOwn(entries, key));
    return strangers.length === 0 ? exact : v.object({ ...Object.fromEntries(strangers.map(stranger)), ...entries });
  });
}

/** The same for a small object that a script makes, whose message can show every field. */
export function objectLike<Entries extends v.ObjectEntries>(entries: Entries): ReturnType<typeof objectOf<Entries>> {
  return objectOf(entries, `an object like { ${Object.keys(entries).join(", ")} }`);
}

/** An object with a `min` and a `max`, either of which may be left out, and any `others`. */
export function boundsWithin(
  least: number,
  most: number,
  others: v.ObjectEntries = {},
): v.GenericSchema<{ min?: number; max?: number }> {
  const bound = v.optional(numberFrom(least, most));
  return v.pipe(
    objectLike({ min: bound, max: bound, ...others as Record<never, never> }),
    rule(({ min = least, max = most }) =>
      min > max ? [`fits nothing: its min of ${min} is above its max of ${max}`] : []
    ),
  );
}

/** For a pipe: tests a value whose parts are each right. A problem is the rest of a sentence that starts with its path. */
export function rule<Input>(problemsOf: (value: Input) => readonly string[]): v.RawCheckAction<Input> {
  return v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed && !dataset.issues) { for (const message of problemsOf(dataset.value)) addIssue({ message }); }
  });
}

/**
 * What the schema makes of `value`, which means nothing unless there are no problems; and those, a sentence each.
 * `name` is what they call the value, and may be empty for a file's root.
 */
export function parse<Output>(
  name: string,
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): { output: Output; problems: string[] } {
  const { output, issues = [] } = v.safeParse(schema, value, { message: fallback });
  // A number that is both a fraction and too large is one mistake.
  const problems = new Set(issues.map((issue) => `${pathOf(issue, name)} ${complaint(issue)}`.trimStart()));
  return { output: output as Output, problems: [...problems] };
}

export function problemsIn(schema: v.GenericSchema, value: unknown, name: string): string[] {
  return parse(name, schema, value).problems;
}

/** What the schema makes of `value`. Throws an InputError that lists every problem. */
export function check<Output>(name: string, schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const { output, problems } = parse(name, schema, value);
  if (problems.length > 0) throw new InputError(problems);
  return output;
}

/** What is allowed and what arrived, to follow "must be". */
export function refusal(wanted: string, input: unknown, hint?: string): string {
  return `${wanted}, got ${shown(input)}${hint ? ` (${hint})` : ""}`;
}

/** For the schemas that have no message of their own. */
function fallback({ expected, type }: v.BaseIssue<unknown>): string {
  return expected ?? `a valid ${type}`;
}

function hint(word: string, candidates: readonly string[]): string {
  return word === "" || candidates.length === 0 ? "" : didYouMean(word, candidates);
}

function pathOf({ path }: v.BaseIssue<unknown>, name: string): string {
  const steps = (path ?? []).map(({ key }) => typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 80)}`);
  return printable(name + steps.join("")).replace(/^\./, "");
}

function complaint({ type, message, input, path }: v.BaseIssue<unknown>): string {
  if (type === "raw_check") return message;
  if (type === "non_optional" || (type === "object" && path?.at(-1)?.origin === "key")) return "is missing";
  // It would be shown just as the number is.
  const isNumeral = ["number", "literal"].includes(type) && typeof input === "string" &&
    String(Number(input)) === input;
  if (isNumeral) return `must be ${message}, got the text ${quote(input)}`;
  return `must be ${message.includes(", got ") ? message : refusal(message, input)}`;
}
