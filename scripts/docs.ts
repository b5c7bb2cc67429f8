// Writes the parts of docs/ that come from the code's own tables: `deno task docs`.
import { toJsonSchema } from "npm:@valibot/to-json-schema@1.8.1";
import { listOf, v } from "../src/base/schema.ts";
import { allowed } from "../src/base/values.ts";
import { SETTING_ALIASES } from "../src/cli/command.ts";
import { commandUsage, flagUsage } from "../src/cli/help.ts";
import { COMMANDS } from "../src/cli/main.ts";
import { FIELDS, HEAD, LIMITS } from "../src/design/schema.ts";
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

/** For editors, from the fields that a design is checked against. */
function designSchema(): string {
  const marks = Object.entries(FIELDS).map(([kind, fields]) => v.strictObject({ kind: v.literal(kind), ...fields }));
  const design = v.strictObject({ ...HEAD, marks: listOf(v.union(marks), 0, LIMITS.marks) });
  return JSON.stringify({ title: "Terrane design", ...toJsonSchema(design) }) + "\n";
}

/** Each file that has a generated part, with the text that it should have. */
export function currentPages(): { url: URL; text: string }[] {
  return [...markdownPages(), { url: new URL("../docs/design.schema.json", import.meta.url), text: designSchema() }];
}

function markdownPages(): { url: URL; text: string }[] {
  return Object.entries({ "settings.md": settingSections(), "cli.md": commandSections() }).map(([name, sections]) => {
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
