// Checks nested data against a valibot schema, and words the mistakes as our other messages are worded. A schema's
// message says what it allows, to follow "must be".
//
// Valibot takes about 10 ms to load, so it is not in deps.ts. Keep a schema in a file of its own, and reach that only
// by a dynamic import: a run that has nothing to check, and every worker, then goes without.
import * as v from "npm:valibot@1.6.0";
import { didYouMean, list, printable } from "./text.ts";
import { allowed, isPlainObject, shown } from "./values.ts";

export { v };

export function numberFrom(min: number, max: number): v.GenericSchema<number> {
  const message = allowed({ type: "number", min, max });
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(
    names,
    ({ input }) => `${list(names, "or")}, got ${shown(input)}${typeof input === "string" ? hint(input, names) : ""}`,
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
): v.GenericSchema<
  v.InferInput<v.ObjectSchema<Entries, undefined>>,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
> {
  const known = Object.keys(entries);
  const refusal = (key: string): v.GenericSchema =>
    v.pipe(v.unknown(), rule(() => [`is not known: use ${list(known, "or")}${hint(key, known)}`]));
  return v.lazy((input) => {
    if (!isPlainObject(input)) return v.never("an object");
    const strangers = Object.keys(input as object).filter((key) => !known.includes(key));
    return v.object({ ...Object.fromEntries(strangers.map((key) => [key, refusal(key)])), ...entries });
  });
}

/** For a pipe: tests a value whose parts are each right. A problem is the rest of a sentence that starts with its path. */
export function rule<Input>(problemsOf: (value: Input) => readonly string[]): v.RawCheckAction<Input> {
  return v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed && !dataset.issues) { for (const message of problemsOf(dataset.value)) addIssue({ message }); }
  });
}

/** Everything that is wrong with `value`, a sentence each. `name` is what they call it, and may be empty for a file's root. */
export function problemsIn(schema: v.GenericSchema, value: unknown, name: string): string[] {
  // For the schemas that have no message of their own.
  const message = ({ expected, type }: v.BaseIssue<unknown>): string => expected ?? `a valid ${type}`;
  const { issues = [] } = v.safeParse(schema, value, { message });
  return issues.map((issue) => `${pathOf(issue, name)} ${complaint(issue)}`.trimStart());
}

function hint(word: string, candidates: readonly string[]): string {
  return word === "" ? "" : didYouMean(word, candidates);
}

function pathOf({ path }: v.BaseIssue<unknown>, name: string): string {
  const steps = (path ?? []).map(({ key }) => typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 80)}`);
  return printable(name + steps.join("")).replace(/^\./, "");
}

function complaint({ type, message, input, path }: v.BaseIssue<unknown>): string {
  if (type === "raw_check") return message;
  if (type === "object" && path?.at(-1)?.origin === "key") return "is missing";
  return message.includes(", got ") ? `must be ${message}` : `must be ${message}, got ${shown(input)}`;
}
