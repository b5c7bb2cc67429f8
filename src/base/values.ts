// A rule describes a setting or a flag as plain data, for help, docs and forms. Here its text is parsed, and its schema
// is made. This loads valibot, so workers may import only its types.
import { messageOf } from "./errors.ts";
import { fromFileUrl } from "./paths.ts";
import {
  numberFrom,
  oneOf,
  parse,
  refusal,
  rule as testedBy,
  SWITCH,
  v,
  valueThat,
  wholeNumberFrom,
} from "./schema.ts";
import { isPlainObject, shown } from "./shown.ts";
import { list, printable, quote } from "./text.ts";

export type Rule =
  | { type: "integer" | "number" | "powerOfTwo"; min: number; max: number }
  | { type: "choice"; choices: readonly string[] }
  | { type: "boolean" }
  | { type: "seed" }
  | { type: "name" }
  | { type: "path" }
  /** An array, or JSON. Its value is the JSON, or "" if it is empty. The rows have a schema of their own. */
  | { type: "list"; most: number };

export type Value = string | number | bigint | boolean;

/** A problem is the rest of a sentence that starts with the setting's name. */
export type Reading = { value: Value } | { problem: string };

/** What a rule allows, to follow "must be". */
export function allowed(rule: Rule): string {
  switch (rule.type) {
    case "integer":
      return `a whole number from ${rule.min} to ${rule.max}`;
    case "number":
      return `a number from ${rule.min} to ${rule.max}`;
    case "powerOfTwo":
      return `a power of two from ${rule.min} to ${rule.max}`;
    case "choice":
      return list(rule.choices, "or");
    case "boolean":
      return "true or false";
    case "seed":
      return "a whole number of up to 64 bits";
    case "name":
      return "one plain folder name";
    case "path":
      return "the path of a file";
    case "list":
      return `a list of up to ${rule.most} rows, as an array or in JSON`;
  }
}

/** The values that a script may give for a rule. */
export function schemaOf(rule: Rule): v.GenericSchema<unknown, Value> {
  const wanted = allowed(rule);
  switch (rule.type) {
    case "number":
      return numberFrom(rule.min, rule.max, wanted);
    case "integer":
      return wholeNumberFrom(rule.min, rule.max, wanted);
    case "powerOfTwo":
      return v.pipe(wholeNumberFrom(rule.min, rule.max, wanted), hinted(wanted, nearestPowers));
    case "choice":
      return oneOf(rule.choices);
    case "boolean":
      return SWITCH;
    case "seed":
      return seedSchema(wanted);
    case "name":
      return v.pipe(v.string(wanted), v.regex(/^$|[^.\s]/, wanted), hinted(wanted, faultInName));
    case "path":
      return v.pipe(v.unknown(), v.transform(fromFileUrl), v.string(wanted), v.regex(/^\P{Cc}*$/u, wanted));
    case "list":
      return v.pipe(
        v.array(v.unknown(), wanted),
        v.maxLength(rule.most, ({ input }) => `${wanted}, got ${input.length} rows`),
        testedBy(problemsAsJson),
        v.transform((rows) => rows.length > 0 ? JSON.stringify(rows) : ""),
      );
  }
}

/** Reads a value that may have come as text, from a file or a flag. */
export function readValue(rule: Rule, given: unknown): Reading {
  const { value, hint } = typeof given === "string" ? fromText(rule, given) : { value: given, hint: undefined };
  const { output, problems: [problem] } = parse("", schemaOf(rule), value);
  return problem ? { problem: hint ? `${problem} (${hint})` : problem } : { value: output };
}

/** Text that cannot be parsed stays as it is, for the schema to refuse, and may come with a hint. */
function fromText(rule: Rule, given: string): { value: unknown; hint?: string } {
  const text = given.trim().replace(/^\u2212/, "-");
  switch (rule.type) {
    case "number":
    case "integer":
    case "powerOfTwo":
      if (!hasThousands(text, rule.type !== "number")) return { value: decimal(text) ?? given };
      return { value: given, hint: "write it with no thousands separator, and with a point before any decimals" };
    case "choice":
      return { value: rule.choices.find((choice) => choice === text.toLowerCase()) ?? given };
    case "boolean":
      return { value: BOOLEANS.get(text.toLowerCase()) ?? given };
    case "seed":
      return { value: text };
    case "list":
      try {
        return { value: JSON.parse(text || "[]") };
      } catch (error) {
        return { value: given, hint: printable(messageOf(error)) };
      }
    default:
      return { value: given };
  }
}

const BOOLEANS = new Map<string, boolean>([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

/** In a number that need not be whole, 1.000 is one. */
function hasThousands(text: string, isWhole: boolean): boolean {
  return /^[-+]?[1-9]\d{0,2}([,.'\s]\d{3})+$/.test(text) && (isWhole || !/^[^.]*\.\d+$/.test(text));
}

/** Java's number forms (`2.5f`, `1e3`), and a decimal comma. */
function decimal(text: string): number | undefined {
  const digits = /^([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)[fdl]?$/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}

/** Refuses a value for which `hintFor` has something to say. */
function hinted<Input>(wanted: string, hintFor: (value: Input) => string | undefined): v.RawCheckAction<Input> {
  return testedBy((value) => {
    const hint = hintFor(value);
    return hint ? [`must be ${refusal(wanted, value, hint)}`] : [];
  });
}

function nearestPowers(value: number): string | undefined {
  const below = 1 << (31 - Math.clz32(value));
  return below === value ? undefined : `try ${below} or ${2 * below}`;
}

/** A bigint, a safe integer, or digits, which may end in Java's L. */
function seedSchema(wanted: string): v.GenericSchema<unknown, bigint> {
  const lostDigits = "a number this large has lost digits: pass a bigint or a string";
  const range = `from ${-(2n ** 63n)} to ${2n ** 63n - 1n}`;
  return v.pipe(
    valueThat(wanted, (seed) => typeof seed !== "object" && /^[-+]?\d{1,30}l?$/i.test(String(seed)) || isUnsafe(seed)),
    hinted(wanted, (seed) => isUnsafe(seed) ? lostDigits : undefined),
    v.transform((seed) => BigInt(String(seed).replace(/l$/i, ""))),
    hinted(wanted, (seed) => BigInt.asIntN(64, seed) === seed ? undefined : range),
  );
}

function isUnsafe(value: unknown): boolean {
  return Number.isInteger(value) && !Number.isSafeInteger(value);
}

function faultInName(name: string): string | undefined {
  if (/[/\\\p{Cc}\p{Cs}]/u.test(name)) return "no slashes or control characters";
  if (new TextEncoder().encode(name).length > 255) return "at most 255 bytes";
  const isReserved = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);
  if (isReserved && Deno.build.os === "windows") return "Windows does not allow this one";
}

function problemsAsJson(rows: unknown[]): string[] {
  try {
    JSON.stringify(rows, onlyJson);
    return [];
  } catch (error) {
    return [`must be plain data: ${printable(messageOf(error).split("\n")[0])}`];
  }
}

/** Refuses what JSON would drop or change without a word, such as a function, a Map or NaN. */
function onlyJson(key: string, value: unknown): unknown {
  const isScalar = ["string", "boolean", "undefined"].includes(typeof value) || Number.isFinite(value);
  if (isScalar || value === null || Array.isArray(value) || isPlainObject(value)) return value;
  throw new TypeError(`${quote(key)} is ${typeof value === "bigint" ? "a bigint" : shown(value)}`);
}
