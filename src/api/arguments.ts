// The one check of what a script hands to the library. Every function that mod.ts exports with options starts here.
import { InputError } from "../base/errors.ts";
import { fromFileUrl, type Path } from "../base/paths.ts";
import { didYouMean, quote } from "../base/text.ts";
import { type Check, checkOptions, isPlainObject, readValue, shown } from "../base/values.ts";
import { type Message, RUN_OPTIONS, type RunOptions } from "../compute/options.ts";

/** A check for each option, so that none can be added without one. */
type Checks<Options> = { [Name in keyof Options]-?: Check };

/** Options whose file URLs have become paths. */
export type Checked<Options> = { [Name in keyof Options]: Exclude<Options[Name], URL> };

/** The one option that every function takes, to hear of the others that it does not. */
export type Listening = Pick<RunOptions, "onMessage">;

export const SWITCH = { type: "boolean" } as const;
export const TEXT: Check = { expected: "text", accepts: (value) => typeof value === "string" };
export const FOLDER: Check = {
  expected: "the path of a folder",
  accepts: (value) => value !== "" && "value" in readValue({ type: "path" }, value),
};

const CALLBACK: Check = { expected: "a function", accepts: (value) => value === null || typeof value === "function" };

export const LISTENING_CHECKS = { onMessage: CALLBACK };

export const RUN_CHECKS: Checks<RunOptions> = {
  ...RUN_OPTIONS,
  ...LISTENING_CHECKS,
  onProgress: CALLBACK,
  signal: { expected: "an AbortSignal", accepts: (value) => value === null || value instanceof AbortSignal },
};

/** The path that an argument gives, as a string or a file URL. */
export function pathOf(name: string, given: Path): string {
  const path = fromFileUrl(given);
  if (typeof path === "string") return path;
  throw new InputError(`${name} must be a path or a file URL, got ${shown(given)}`);
}

/** The same for a folder to write in, where an empty path would be taken for the current one. */
export function folderOf(name: string, given: Path): string {
  const path = pathOf(name, given);
  checkOptions({ [name]: path }, { [name]: FOLDER });
  return path;
}

export function seedOf(given: bigint | string | number = 0): bigint {
  const seed = readValue({ type: "seed" }, given);
  if ("problem" in seed) throw new InputError(`seed ${seed.problem}`);
  return seed.value as bigint;
}

/** A source of heights is an object in memory, or else a path. */
export function sourceOf<Source>(given: Source): Exclude<Source, URL> | string {
  return isPlainObject(given)
    ? given as Exclude<Source, URL>
    : pathOf("a source that is not a heightmap", given as Path);
}

/** Throws an InputError that lists the options of a wrong type, and warns of those that mean nothing. */
export function checked<Options extends Listening>(given: Options, checks: NoInfer<Checks<Options>>): Checked<Options> {
  if (!isPlainObject(given)) throw new InputError(`options must be an object, got ${shown(given)}`);
  const paths = Object.entries(given).filter(([, value]) => fromFileUrl(value) !== value)
    .map(([name, url]) => [name, fromFileUrl(url)]);
  // Not copied without need, as a copy would lose the methods of a class.
  const options = paths.length === 0 ? given : { ...given, ...Object.fromEntries(paths) };
  checkOptions(options, checks);
  for (const warning of unknownOptions(given, checks)) given.onMessage?.(warning);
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
