import { InputError } from "./errors.ts";
import { didYouMean, list, quote } from "./text.ts";
import { type Check, checkOptions, isPlainObject, shown } from "./values.ts";

/**
 * Throws an InputError unless `given` is an object whose fields keep their rules, and that has those `needed`. Unlike an
 * unknown option, an unknown field is refused: without it the rest would mean something else.
 */
export function checkFields(
  name: string,
  given: unknown,
  rules: Record<string, Check>,
  needed: readonly string[] = [],
): void {
  const known = Object.keys(rules);
  if (!isPlainObject(given)) {
    throw new InputError(`${name} must be an object like { ${known.join(", ")} }, got ${shown(given)}`);
  }
  const fields = given as Record<string, unknown>;
  const stray = Object.keys(fields).find((field) => !known.includes(field));
  if (stray !== undefined) {
    throw new InputError(`${name} may have ${list(known, "and")}, got ${quote(stray)}${didYouMean(stray, known)}`);
  }
  const missing = needed.filter((field) => fields[field] === undefined);
  if (missing.length > 0) throw new InputError(`${name} lacks its ${list(missing, "and")}`);
  const byPath = <T>(of: Record<string, T>): Record<string, T> =>
    Object.fromEntries(known.map((field) => [`${name}.${field}`, of[field]]));
  checkOptions(byPath(fields), byPath(rules));
}
