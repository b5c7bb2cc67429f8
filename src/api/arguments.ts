// The one check of what a script hands to the library. Every function that mod.ts exports with options starts here.
import { fromFileUrl, type Path } from "../base/paths.ts";
import { check, SWITCH, v, valueThat } from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { didYouMean, quote } from "../base/text.ts";
import { type Rule, schemaOf } from "../base/values.ts";
import { type Message, RUN_OPTIONS, type RunOptions } from "../compute/options.ts";

export { SWITCH };

/**
 * A schema for each option, or the rule of its flag, so that none can be added without one. Only one that is
 * `v.nonOptional` must be given.
 */
export type Checks<Options> = { [Name in keyof Options]-?: v.GenericSchema | Rule };

/** Options whose file URLs have become paths. */
export type Checked<Options> = { [Name in keyof Options]: Exclude<Options[Name], URL> };

/** The one option that every function takes, to hear of the others that it does not. */
export type Listening = Pick<RunOptions, "onMessage">;

const PATH = v.pipe(v.unknown(), v.transform(fromFileUrl), v.string("a path or a file URL"));

/** An empty path would be taken for the current folder. */
export const FOLDER = v.message(v.pipe(v.string(), v.regex(/^\P{Cc}+$/u)), "the path of a folder");

export const SEED = schemaOf({ type: "seed" }) as v.GenericSchema<unknown, bigint>;

const OPTIONS = valueThat("an object", isPlainObject);
const CALLBACK = v.nullable(v.function("a function"));

export const LISTENING_CHECKS = { onMessage: CALLBACK };

export const RUN_CHECKS: Checks<RunOptions> = {
  ...RUN_OPTIONS,
  ...LISTENING_CHECKS,
  onProgress: CALLBACK,
  signal: v.nullable(v.instance(AbortSignal, "an AbortSignal")),
};

/** The path that an argument gives, as a string or a file URL. */
export function pathOf(name: string, given: Path): string {
  return check(name, PATH, given);
}

/** The same for a folder to write in. */
export function folderOf(name: string, given: Path): string {
  return check(name, FOLDER, pathOf(name, given));
}

/** A source of heights is an object in memory, or else a path. */
export function sourceOf<Source>(given: Source): Exclude<Source, URL> | string {
  return isPlainObject(given)
    ? given as Exclude<Source, URL>
    : pathOf("a source that is not a heightmap", given as Path);
}

/** Warns of the options that mean nothing, and throws an InputError that lists those that are wrong. */
export function checked<Options extends Listening>(
  given: Options,
  checks: NoInfer<Checks<Options>>,
): Checked<Options> {
  check("options", OPTIONS, given);
  if (typeof given.onMessage === "function") {
    for (const warning of unknownOptions(given, checks)) given.onMessage(warning);
  }
  const paths = Object.entries(given).filter(([, value]) => fromFileUrl(value) !== value)
    .map(([name, url]) => [name, fromFileUrl(url)]);
  // Not copied without need, as a copy would lose the methods of a class.
  const options = paths.length === 0 ? given : { ...given, ...Object.fromEntries(paths) };
  const entries = Object.entries<v.GenericSchema | Rule>(checks).map(([name, each]) => {
    const schema = "kind" in each ? each : schemaOf(each);
    return [name, schema.type === "non_optional" ? schema : v.optional(schema)];
  });
  check("", v.object(Object.fromEntries(entries)), options);
  return options;
}

/** Like `checked`, for work whose result lists its messages: the warnings come first among them. */
export async function withChecked<Options extends Listening, Result extends { messages: Message[] }>(
  given: Options,
  checks: NoInfer<Checks<Options>>,
  work: (options: Checked<Options>) => Promise<Result>,
): Promise<Result> {
  const result = await work(checked(given, checks));
  return { ...result, messages: [...unknownOptions(given, checks), ...result.messages] };
}

function unknownOptions(given: object, checks: object): Message[] {
  const known = Object.keys(checks);
  return Object.entries(given).filter(([name, value]) => value !== undefined && !known.includes(name)).map(([name]) => (
    { kind: "warning", text: `${quote(name)} is not an option here and is ignored${didYouMean(name, known)}` }
  ));
}
