// The library's advice names flags, where the page has fields.
import { kebabCase, SETTING_NAMES } from "../../settings/table.ts";

const SETTING_OF_FLAG = new Map<string, string>([
  ...SETTING_NAMES.map((name) => [kebabCase(name), name] as const),
  ["name", "mapName"],
  ["seed", "heightSeed"],
  ["size", "mapSize"],
]);

/** With the setting's own name, where a message gives both. */
const FLAG = /(?<=^|\s)--([a-z][a-z-]*)(?: \(\w+(?:=\w+)?\))?/g;
/** Advice that only the command line can follow, and a flag in brackets after its setting. */
const NEEDLESS = /, or choose another disk with --[^.]+|, and use --scratch [^.]+| \(--[a-z-]+\)/g;

export function withoutFlags(message: string): string {
  return message.replace(NEEDLESS, "").replace(FLAG, (all, flag) => SETTING_OF_FLAG.get(flag) ?? all);
}
