import { settingGroups } from "../settings/format.ts";
import { kebabCase, SETTING_ALIASES, SETTING_SPECS } from "../settings/table.ts";
import type { Command, Flag } from "./command.ts";
import { table } from "./terminal.ts";

export function flagUsage(name: string, flag: Flag): string {
  const shown = "choices" in flag ? flag.choices.join("|") : { name: "NAME", path: "FILE" }[flag.type as string] ?? "N";
  return flag.type === "boolean" ? `--${kebabCase(name)}` : `--${kebabCase(name)} ${flag.shown ?? shown}`;
}

export function commandUsage(name: string, { operand }: Command): string {
  return ["terrane", name, operand, "[flags]"].filter(Boolean).join(" ");
}

export function overview(commands: Record<string, Command>): string {
  return [
    "Terrane makes Wurm Unlimited worlds and other terrain.",
    "",
    "Usage: terrane COMMAND [flags]",
    "",
    ...table(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
    "",
    "`terrane COMMAND --help` lists a command's flags, and `terrane --version` prints the version.",
  ].join("\n");
}

export function commandHelp(name: string, command: Command): string {
  const lines = [`${command.summary}.`, "", `Usage: ${commandUsage(name, command)}`, ""];
  lines.push(...table(Object.entries(command.flags).map(([name, flag]) => [flagUsage(name, flag), flag.help])));
  if (!command.takesSettings) return lines.join("\n");

  const aliases = Object.entries(SETTING_ALIASES).map(([alias, setting]) => `--${alias} is --${kebabCase(setting)}`);
  lines.push("", `Every setting is a flag, and beats the file. ${aliases.join(", ")}.`);
  lines.push("Turn a switch off with --no-NAME or --NAME=false. Defaults are in brackets.");
  for (const [group, names] of settingGroups()) {
    const rows = names.map((name) => {
      const spec = SETTING_SPECS[name];
      const fallback = spec.follows ? `as --${kebabCase(spec.follows)}` : String(spec.default);
      return [flagUsage(name, spec), `${spec.help}${fallback && ` [${fallback}]`}`] as const;
    });
    lines.push("", `${group}:`, ...table(rows));
  }
  return lines.join("\n");
}
