// Refusing a request, and wording a problem for the page.
import type { Owner } from "../api/folder_state.ts";
import { InputError, problemsOf } from "../base/errors.ts";
import { shortList } from "../base/text.ts";
import { SETTING_OF_FLAG } from "../settings/table.ts";

export class HttpError extends InputError {
  constructor(readonly status: number, problem: string) {
    super(problem);
  }
}

/** With the setting's own name, where a message gives both. */
const FLAG = /(?<=^|\s)--([a-z][a-z-]*)(?: \(\w+(?:=\w+)?\))?/g;
/** Advice that only the command line can follow, and a flag in brackets after its setting. */
const NEEDLESS = /, or choose another disk with --[^.]+|, and use --scratch [^.]+| \(--[a-z-]+\)/g;

/** The library's advice names flags, where the page has fields. */
export function withoutFlags(message: string): string {
  return message.replace(NEEDLESS, "").replace(FLAG, (all, flag) => SETTING_OF_FLAG.get(flag) ?? all);
}

export const problemsForPage = (error: unknown): string[] => problemsOf(error).map(withoutFlags);

/** Each follows a world's name. */
export const NOT_OURS: Record<Exclude<Owner, "ours">, string> = {
  changed: "has been played on or changed since its render",
  revised: "is a revision",
  server: "is a server's world",
  other: "is another tool's world",
};

export function notWritten(world: string, owner: keyof typeof NOT_OURS): string {
  return `${world} ${NOT_OURS[owner]}, so nothing is written there.`;
}

const MOST_NAMED = 3;

/** "the design, oreIron, oreTin and 2 more" */
export function inBrief(items: readonly string[]): string {
  return shortList(items, MOST_NAMED, (count) => `${count} more`);
}
