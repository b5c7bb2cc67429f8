// Writes the parts of docs/ that come from the code's own tables: `deno task docs`.
import { toJsonSchema } from "npm:@valibot/to-json-schema@1.8.1";
import { listOf, v } from "../src/base/schema.ts";
import { list } from "../src/base/text.ts";
import { allowed } from "../src/base/values.ts";
import { SETTING_ALIASES } from "../src/cli/command.ts";
import { commandUsage, flagUsage } from "../src/cli/help.ts";
import { COMMANDS } from "../src/cli/main.ts";
import type { Field } from "../src/design/descriptor.ts";
import { DESCRIPTORS } from "../src/design/kinds.ts";
import { LIMITS, MARK_KINDS, type MarkKind } from "../src/design/marks.ts";
import { HEAD, markEntries } from "../src/design/schema.ts";
import { settingGroups } from "../src/settings/format.ts";
import { kebabCase, SETTING_SPECS, type SettingName } from "../src/settings/table.ts";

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
  return [`\`${name}\``, flags, fallback, allowed(spec), prose(spec.help)];
}

function settingSections(): string[] {
  return [...settingGroups()].flatMap(([group, names]) => [
    `## ${group}`,
    table(["Setting", "Flag", "Default", "Allowed", "Meaning"], names.map(settingRow)),
  ]);
}

function commandSections(): string[] {
  return Object.entries(COMMANDS).flatMap(([name, command]) => [
    `### ${name}`,
    `\`${commandUsage(name, command)}\``,
    `${command.summary}.${command.takesSettings ? " Every [setting](settings.md) is a flag too." : ""}`,
    table(
      ["Flag", "Meaning"],
      Object.entries(command.flags).map(([name, flag]) => [`\`${flagUsage(name, flag)}\``, prose(flag.help)]),
    ),
  ]);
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

/** For editors, from the fields that a design is checked against. */
function designSchema(): string {
  const marks = MARK_KINDS.map((kind) => v.strictObject({ kind: v.literal(kind), ...markEntries(kind) }));
  const design = v.strictObject({ ...HEAD, marks: listOf(v.union(marks), 0, LIMITS.marks) });
  return JSON.stringify({ title: "Terrane design", ...toJsonSchema(design) }) + "\n";
}

/** Each file that has a generated part, with the text that it should have. */
export function currentPages(): { url: URL; text: string }[] {
  return [...markdownPages(), { url: new URL("../docs/design.schema.json", import.meta.url), text: designSchema() }];
}

function markdownPages(): { url: URL; text: string }[] {
  const pages = { "settings.md": settingSections(), "cli.md": commandSections(), "design.md": markSections() };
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
