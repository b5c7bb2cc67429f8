// What a command declares, and how its arguments are read.
import { parseArgs } from "../base/deps.ts";
import { joinPaths } from "../base/paths.ts";
import { didYouMean, list, printable, quote } from "../base/text.ts";
import { readValue, type Rule, type Value } from "../base/values.ts";
import { kebabCase, SETTING_OF_FLAG, SETTING_SPECS, type SettingName } from "../settings/table.ts";
import type { Terminal } from "./terminal.ts";

/**
 * `shown` is what help calls the flag's value. `ifMissing` makes the flag required, and says what to give. `isText` is for a
 * value that is read as a path is, and names no file.
 */
export type Flag = Rule & { help: string; shown?: string; ifMissing?: string; isText?: true };
export type Flags = Record<string, Flag>;

type FlagValue<F> = F extends { choices: readonly (infer Choice)[] } ? Choice
  : F extends { min: number } ? number
  : F extends { type: "boolean" } ? boolean
  : F extends { type: "seed" } ? bigint
  : string;

type FlagValues<F> =
  & { [Name in keyof F]?: FlagValue<F[Name]> }
  & { [Name in keyof F as F[Name] extends { ifMissing: string } ? Name : never]: FlagValue<F[Name]> };

export interface Arguments<Values = Record<string, Value | undefined>> {
  /** The one argument that is not a flag. */
  operand?: string;
  flags: Values;
  /** Settings given as flags, in order and not yet checked. */
  settings: { name: SettingName; value: string; flag: string }[];
  /** What is wrong with the arguments. A command that takes settings reports these with the settings' problems. */
  problems: string[];
}

export interface Command<F extends Flags = Flags> {
  summary: string;
  /** What help calls the operand: in brackets if it may be left out. */
  operand?: string;
  /** By camel-case name. */
  flags: F;
  /** Whether every setting is a flag too. */
  takesSettings?: boolean;
  /** `flags` come with the terminal's hooks, ready to be a call's options. Returns the exit status if it is not 0. */
  run(args: Arguments<FlagValues<F> & Terminal["hooks"]>, terminal: Terminal): Promise<number | void>;
}

/** Checks `run` against `flags`, then forgets their types so that commands can share a table. */
export function command<const F extends Flags>(definition: Command<F>): Command {
  return definition as Command;
}

type Target = { rule: Rule } & ({ setting: SettingName } | { own: string });

function targetsOf({ flags, takesSettings }: Command): Map<string, Target> {
  return new Map<string, Target>([
    ...[...takesSettings ? SETTING_OF_FLAG : []].map(([flag, setting]) =>
      [flag, { rule: SETTING_SPECS[setting], setting }] as const
    ),
    ...Object.entries(flags).map(([own, rule]) => [kebabCase(own), { rule, own }] as const),
  ]);
}

export function readArguments(command: Command, args: string[]): Arguments {
  const targets = targetsOf(command);
  const operands: string[] = [];
  const result: Arguments = { flags: {}, settings: [], problems: [] };
  const paths = new Map<string, Set<string>>();
  const valued = [...targets.keys()].filter((flag) => targets.get(flag)!.rule.type !== "boolean");
  const options = Object.fromEntries(valued.map((flag) => [flag, { type: "string" } as const]));
  // parseArgs would take the next flag for a missing value. A NUL, which no real argument holds, stands in for it.
  const lacksValue = (arg: string, i: number): boolean =>
    valued.some((flag) => arg === `--${flag}`) && args[i + 1]?.startsWith("--") && !args.slice(0, i).includes("--");
  const marked = args.map((arg, i) => lacksValue(arg, i) ? `${arg}=\0` : arg);
  // Not strict, because strict parsing refuses `--seed -5` and stops at the first mistake.
  const { tokens } = parseArgs({ args: marked, options, strict: false, tokens: true });

  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i], next = tokens[i + 1];
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind !== "option") continue;
    const follower = token.value === undefined && next?.kind === "positional" ? next.value : undefined;
    const negated = token.value === undefined && targets.get(token.name.replace(/^no-/, ""))?.rule.type === "boolean" &&
      !targets.has(token.name);
    const target = targets.get(negated ? token.name.slice(3) : token.name);
    const flag = printable(token.rawName);
    if (!target) {
      result.problems.push(`${flag} is not a flag of this command${didYouMean(token.name, [...targets.keys()], "--")}`);
      // What follows is probably its value, and not a second mistake.
      if (follower !== undefined) i++;
      continue;
    }

    let value = token.value;
    if (negated) value = "false";
    else if (target.rule.type === "boolean" && follower !== undefined && "value" in readValue(target.rule, follower)) {
      value = follower;
      i++;
    } else if (target.rule.type === "boolean") value ??= "true";

    if (value === undefined || value === "\0") {
      result.problems.push(`${flag} needs a value`);
      continue;
    }

    // A later number may correct an earlier one, but a second file would be taken in place of the first without a word.
    const namesFile = target.rule.type === "path" && !("isText" in target.rule);
    const named = namesFile ? paths.getOrInsert(token.name, new Set()).add(value) : undefined;
    const isJoined = "setting" in target && target.setting === "heightmap";
    if (named && named.size > 1 && !isJoined) {
      result.problems.push(`${flag} is given as ${list([...named].map(quote), "and")}, and takes only one`);
    } else if ("setting" in target) {
      result.settings.push({ name: target.setting, value: isJoined ? joinPaths([...named!]) : value, flag });
    } else {
      const reading = readValue(target.rule, value);
      if ("problem" in reading) result.problems.push(`${flag} ${reading.problem}`);
      else result.flags[target.own] = reading.value;
    }
  }

  const extra = operands.slice(command.operand ? 1 : 0);
  result.problems.push(...extra.map((operand) => `${quote(operand)} is one argument too many`));
  const isNeeded = /^[^[]/.test(command.operand ?? "");
  if (isNeeded && operands.length === 0) result.problems.push(`${command.operand} is missing`);
  for (const [name, { ifMissing }] of Object.entries(command.flags)) {
    const flag = `--${kebabCase(name)}`;
    const isReported = result.problems.some((problem) => problem.startsWith(`${flag} `));
    if (ifMissing && !result.flags[name] && !isReported) result.problems.push(`${flag} is missing: ${ifMissing}`);
  }
  return { ...result, operand: operands[0] };
}
