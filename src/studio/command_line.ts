// The command that makes the world which the studio would.
import { shellWord } from "../base/text.ts";
import { kebabCase } from "../settings/table.ts";
import type { Values } from "./protocol.ts";

export function commandLine(values: Values & { out?: string }): string {
  // Joined by =, so that a value which starts with a dash is not taken for a flag.
  const flags = Object.entries(values).map(([name, value]) => shellWord(`--${kebabCase(name)}=${value}`));
  return ["terrane render", ...flags].join(" ");
}
