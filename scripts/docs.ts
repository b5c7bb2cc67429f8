// Writes the parts of docs/ that come from the code's own tables: `deno task docs`.
import { toJsonSchema } from "npm:@valibot/to-json-schema@1.8.1";
import { listOf, v } from "../src/base/schema.ts";
import { list } from "../src/base/text.ts";
import { allowed } from "../src/base/values.ts";
import type { Flag } from "../src/cli/command.ts";
import { commandUsage, flagUsage } from "../src/cli/help.ts";
import { allCommands } from "../src/cli/main.ts";
import type { Field } from "../src/design/descriptor.ts";
import { DESCRIPTORS } from "../src/design/kinds.ts";
import { LIMITS, MARK_KINDS, type MarkKind } from "../src/design/marks.ts";
import { HEAD, markEntries, SIZES } from "../src/design/schema.ts";
import { FORMATS } from "../src/export/formats.ts";
import { settingGroups } from "../src/settings/format.ts";
import { kebabCase, SETTING_ALIASES, SETTING_SPECS, type SettingName } from "../src/settings/table.ts";

const COMMANDS = await allCommands();

// The formatter would pad every cell, and the pages would then differ from what is made here.
const START = "<!-- Made by `deno task docs`, down to the end mark. -->\n<!-- deno-fmt-ignore-start -->\n";
const END = "<!-- deno-fmt-ignore-end -->";

function table(heading: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [heading, heading.map(() => "---"), ...rows].map(line).join("\n");
}

/** Help text as Markdown, in which `<mapName>` would be a tag. */
function prose(help: string): string {
  return help.replaceAll("<", "\\<");
}

function settingRow(name: SettingName): string[] {
  const spec = SETTING_SPECS[name];
  const aliases = Object.keys(SETTING_ALIASES).filter((alias) => SETTING_ALIASES[alias] === name);
  const flags = [kebabCase(name), ...aliases].map((flag) => `\`--${flag}\``).join(", ");
  const fallback = spec.follows ? `as \`${spec.follows}\`` : String(spec.default) || "none";
  // A range is plain without "a number from", and a whole one needs only that word.
  const values = allowed(spec).replace(/^a number from /, "").replace(/^a whole number from (.*)/, "$1, whole");
  return [`\`${name}\`<br>${flags}`, fallback, values, prose(spec.help)];
}

function settingSections(): string[] {
  return [...settingGroups()].flatMap(([group, names]) => [
    `## ${group}`,
    table(["Setting and flag", "Default", "Allowed", "Meaning"], names.map(settingRow)),
  ]);
}

/** A flag that means the same in this many commands is listed once. */
const FEWEST_SHARING = 3;

function flagCells(name: string, flag: Flag): string[] {
  return [`\`${flagUsage(name, flag)}\``, prose(flag.help)];
}

/** Some of the commands, in as few words as will do. */
function whichCommands(names: string[]): string {
  const others = Object.keys(COMMANDS).filter((name) => !names.includes(name));
  if (others.length === 0) return "all";
  return others.length <= 2 ? `all but ${others.join(", ")}` : names.join(", ");
}

function commandSections(): string[] {
  const uses = Object.entries(COMMANDS).flatMap(([command, { flags }]) =>
    Object.entries(flags).map(([name, flag]) => ({ command, cells: flagCells(name, flag) }))
  );
  const alike = [...Map.groupBy(uses, ({ cells }) => cells.join()).values()];
  const shared = alike.filter((group) => group.length >= FEWEST_SHARING);
  const own = uses.filter((use) => !shared.flat().includes(use));
  return [
    "### Shared flags",
    table(
      ["Flag", "Meaning", "Commands"],
      shared.map((group) => [...group[0].cells, whichCommands(group.map(({ command }) => command))]),
    ),
    ...Object.entries(COMMANDS).flatMap(([name, command]) => [
      `### ${name}`,
      `\`${commandUsage(name, command)}\``,
      `${command.summary}.${command.takesSettings ? " It takes every [setting](settings.md)." : ""}`,
      table(["Flag", "Meaning"], own.filter((use) => use.command === name).map(({ cells }) => cells)),
    ]),
  ];
}

/** Past this many choices, a field's cell gives the first few, and the schema has them all. */
const MOST_CHOICES = 13;

function valuesOf(field: Field): string {
  if (field.type === "width") return `up to ${field.max}`;
  if ("min" in field) return `${field.min} to ${field.max}${field.unit === "%" ? "%" : ""}`;
  if (!("choices" in field)) return field.type === "text" ? "text" : "true or false";
  const names = field.choices.map((choice) => `\`${choice}\``);
  const some = names.length > MOST_CHOICES ? [...names.slice(0, 4), `${names.length - 4} others`] : names;
  return (field.type === "choices" ? "a list of " : "") + list(some, "or");
}

function markRow(kind: MarkKind): string[] {
  const { geometry, fields, help } = DESCRIPTORS[kind];
  const own = Object.entries(fields).filter(([, { type }]) => type !== "width" || geometry !== "area");
  const cells = own.map(([key, field]) =>
    [`**${key}**: ${valuesOf(field)}`, field.help, field.otherwise && `Default: ${field.otherwise}`].filter(Boolean)
      .join(". ")
  );
  return [`\`${kind}\``, geometry, help, cells.join("<br>")];
}

function markSections(): string[] {
  return [...Map.groupBy(MARK_KINDS, (kind) => DESCRIPTORS[kind].group)].flatMap(([group, kinds]) => [
    `### ${group}`,
    table(["Kind", "Points", "Gives", "Fields"], kinds.map(markRow)),
  ]);
}

function formatSections(): string[] {
  const rows = Object.entries(FORMATS).map(([name, { extension, help, options }]) => {
    const taken = options.map((option) => `\`${option}\``).join(", ");
    return [`\`${name}\``, `\`${extension}\``, help, taken];
  });
  return [table(["`--format`", "File", "Is", "Options that not every format takes"], rows)];
}

/** For editors, from the fields that a design is checked against. */
function designSchema(): string {
  const marksIn = (size?: number): object => {
    const marks = MARK_KINDS.map((kind) => v.strictObject({ kind: v.literal(kind), ...markEntries(kind, size) }));
    const { $schema: _, ...items } = toJsonSchema(v.union(marks));
    return { properties: { marks: { items } } };
  };
  const design = toJsonSchema(v.strictObject({ ...HEAD, marks: listOf(v.unknown(), 0, LIMITS.marks) }));
  const byUnit = { if: { required: ["size"] }, then: marksIn(SIZES.at(-1)), else: marksIn() };
  return JSON.stringify({ title: "Terrane design", ...design, ...byUnit }) + "\n";
}

/** Each file that has a generated part, with the text that it should have. */
export function currentPages(): { url: URL; text: string }[] {
  return [...markdownPages(), { url: new URL("../docs/design.schema.json", import.meta.url), text: designSchema() }];
}

function markdownPages(): { url: URL; text: string }[] {
  const pages = {
    "settings.md": settingSections(),
    "cli.md": commandSections(),
    "design.md": markSections(),
    "export.md": formatSections(),
  };
  return Object.entries(pages).map(([name, sections]) => {
    const url = new URL(`../docs/${name}`, import.meta.url);
    const old = Deno.readTextFileSync(url);
    const start = old.indexOf(START);
    const end = old.indexOf(END, start);
    if (start < 0 || end < 0) throw new Error(`docs/${name} has lost the marks around its generated part`);
    return { url, text: `${old.slice(0, start)}${START}\n${sections.join("\n\n")}\n\n${old.slice(end)}` };
  });
}

if (import.meta.main) {
  for (const { url, text } of currentPages()) Deno.writeTextFileSync(url, text);
}
