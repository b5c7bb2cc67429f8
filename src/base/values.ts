// Reads one value by its rule, whether it arrives as text (from a file or a flag) or as a JavaScript value.
import { InputError, messageOf } from "./errors.ts";
import { fromFileUrl } from "./paths.ts";
import { list, printable, quote } from "./text.ts";

export type Rule =
  | { type: "integer" | "number" | "powerOfTwo"; min: number; max: number }
  | { type: "choice"; choices: readonly string[] }
  | { type: "boolean" }
  | { type: "seed" }
  | { type: "name" }
  | { type: "path" }
  | ListRule;

/**
 * An array from a script, or JSON from a file or a flag. Its value is the JSON, or "" if it is empty. What is in the rows
 * is left to a schema.
 */
interface ListRule {
  type: "list";
  most: number;
}

/** What an option must be: a rule, or a test for what no file or flag could give. */
export type Check = Rule | { expected: string; accepts(value: unknown): boolean };

/** For an option whose function has more to say about it than a rule could. */
export const CHECKED_LATER: Check = { expected: "anything", accepts: () => true };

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

/** Why a value was refused, where its rule alone would not make that plain. */
class Unreadable {
  constructor(readonly hint?: string) {}
}

export function readValue(rule: Rule, given: unknown): Reading {
  if (rule.type === "list") return readList(rule, given);
  const value = interpret(rule, given);
  if (!(value instanceof Unreadable)) return { value };
  return { problem: `must be ${allowed(rule)}, got ${shown(given)}${value.hint ? ` (${value.hint})` : ""}` };
}

function readList(rule: ListRule, given: unknown): Reading {
  let rows = given;
  try {
    if (typeof given === "string") rows = JSON.parse(given.trim() || "[]");
  } catch (error) {
    return { problem: `must be ${allowed(rule)}, got ${shown(given)} (${printable(messageOf(error))})` };
  }
  if (!Array.isArray(rows)) return { problem: `must be ${allowed(rule)}, got ${shown(rows)}` };
  if (rows.length > rule.most) return { problem: `must be ${allowed(rule)}, got ${rows.length} rows` };
  try {
    return { value: rows.length > 0 ? JSON.stringify(rows, onlyJson) : "" };
  } catch (error) {
    return { problem: `must be plain data: ${printable(messageOf(error).split("\n")[0])}` };
  }
}

/** Refuses what JSON would drop or change without a word, such as a function, a Map or NaN. */
function onlyJson(key: string, value: unknown): unknown {
  const isScalar = ["string", "boolean", "undefined"].includes(typeof value) || Number.isFinite(value);
  if (isScalar || value === null || Array.isArray(value) || isPlainObject(value)) return value;
  throw new TypeError(`${quote(key)} is ${typeof value === "bigint" ? "a bigint" : shown(value)}`);
}

/** The kind of an object as the language names it: Object, Map, Promise. */
function tagOf(given: unknown): string {
  return Object.prototype.toString.call(given).slice("[object ".length, -1);
}

/** Whether its properties are all there is to it, as they are not for a Map, a URL or a promise. */
export function isPlainObject(given: unknown): boolean {
  return ["Object", "Module"].includes(tagOf(given));
}

/** What arrived, to follow "got". */
export function shown(given: unknown): string {
  if (typeof given === "string") return given === "" ? "nothing" : /^[-+\d.]{1,40}$/.test(given) ? given : quote(given);
  if (typeof given === "function") return "a function";
  if (given === null || typeof given !== "object") return String(given);
  if (Array.isArray(given) && given.length === 2 && given.every((item) => typeof item === "number")) {
    return `[${given.join(", ")}]`;
  }
  if (given instanceof URL) return `the URL ${quote(given.href)}`;
  if (given instanceof Promise) return "a promise (await it first)";
  return isPlainObject(given) ? "an object" : `${/^[AEIO]/.test(tagOf(given)) ? "an" : "a"} ${tagOf(given)}`;
}

function interpret(rule: Exclude<Rule, ListRule>, given: unknown): Value | Unreadable {
  const text = typeof given === "string" ? given.trim().replace(/^\u2212/, "-") : undefined;
  switch (rule.type) {
    case "boolean":
      return typeof given === "boolean" ? given : BOOLEANS.get(text?.toLowerCase()) ?? new Unreadable();
    case "choice":
      return rule.choices.find((choice) => choice === text?.toLowerCase()) ?? new Unreadable();
    case "seed":
      return seed(text ?? given);
    case "name":
      return typeof given === "string" ? folderName(given) : new Unreadable();
    case "path":
      return filePath(fromFileUrl(given));
    default:
      return inRange(rule, text === undefined ? given : decimal(text, rule.type !== "number"));
  }
}

const BOOLEANS = new Map<string | undefined, boolean>([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

/** Java's number forms (`2.5f`, `1e3`), and a decimal comma where it cannot be a thousands separator. */
function decimal(text: string, whole: boolean): number | Unreadable {
  if (/^[-+]?[1-9]\d{0,2}([,.'\s]\d{3})+$/.test(text) && (whole || !/^[^.]*\.\d+$/.test(text))) {
    return new Unreadable("write it with no thousands separator, and with a point before any decimals");
  }
  const digits = /^([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?)[fdl]?$/i.exec(text)?.[1];
  return digits === undefined ? new Unreadable() : Number(digits.replace(",", "."));
}

function inRange(rule: Extract<Rule, { min: number }>, value: unknown): number | Unreadable {
  if (typeof value !== "number") return value instanceof Unreadable ? value : new Unreadable();
  if (!(value >= rule.min && value <= rule.max)) return new Unreadable();
  if (rule.type !== "number" && !Number.isInteger(value)) return new Unreadable();
  if (rule.type === "powerOfTwo" && (value & value - 1) !== 0) {
    const below = 1 << 31 - Math.clz32(value);
    return new Unreadable(`try ${below} or ${2 * below}`);
  }
  return value;
}

function seed(given: unknown): bigint | Unreadable {
  if (typeof given === "number" && Number.isInteger(given) && !Number.isSafeInteger(given)) {
    return new Unreadable("a number this large has lost digits: pass a bigint or a string");
  }
  const digits = /^([-+]?\d{1,30})l?$/i.exec(typeof given === "object" ? "" : String(given))?.[1];
  if (digits === undefined) return new Unreadable();
  const value = BigInt(digits);
  return BigInt.asIntN(64, value) === value ? value : new Unreadable(`from ${-(2n ** 63n)} to ${2n ** 63n - 1n}`);
}

function filePath(given: unknown): string | Unreadable {
  return typeof given === "string" && !/\p{Cc}/u.test(given) ? given : new Unreadable();
}

function folderName(name: string): string | Unreadable {
  if (/[/\\\p{Cc}\p{Cs}]/u.test(name)) return new Unreadable("no slashes or control characters");
  if (/^[.\s]+$/.test(name)) return new Unreadable();
  if (new TextEncoder().encode(name).length > 255) return new Unreadable("at most 255 bytes");
  if (Deno.build.os === "windows" && /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) {
    return new Unreadable("Windows does not allow this one");
  }
  return name;
}

/** Throws an InputError that lists each of `options` that breaks its rule. */
export function checkOptions<Options extends object>(
  options: Options,
  rules: { [Name in keyof Options]?: Check },
): void {
  const problems = (Object.entries(rules) as [string, Check][]).flatMap(([name, rule]) => {
    const value = options[name as keyof Options];
    if (value === undefined) return [];
    if ("accepts" in rule) return rule.accepts(value) ? [] : [`${name} must be ${rule.expected}, got ${shown(value)}`];
    const reading = readValue(rule, value);
    if ("problem" in reading) return [`${name} ${reading.problem}`];
    return reading.value === value
      ? []
      : [`${name} must be given as ${typeof reading.value === "string" ? quote(reading.value) : reading.value}`];
  });
  if (problems.length > 0) throw new InputError(problems);
}
