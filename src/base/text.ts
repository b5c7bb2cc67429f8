// Small helpers for messages.
import { closest, distance } from "./deps.ts";

/** A user's text in quotes, cut short, with control characters escaped so that it cannot drive a terminal. */
export function quote(text: string): string {
  const short = text.length > 80 ? `${text.slice(0, 77)}...` : text;
  return `"${printable(short)}"`;
}

export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** "a, b or c" */
export function list(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "a, b and 40 others": at most `most` of the items, and what `rest` says of how many are left. */
export function shortList(
  items: readonly string[],
  most: number,
  rest: (count: number) => string = (count) => counted(count, "other"),
): string {
  return list(items.length > most ? [...items.slice(0, most), rest(items.length - most)] : items, "and");
}

/** "1 tile", "2,048 tiles" */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export const MIB = 2 ** 20;

export function byteSize(bytes: number): string {
  return bytes >= 1024 * MIB ? `${(bytes / 1024 / MIB).toFixed(1)} GiB` : `${Math.ceil(bytes / MIB)} MiB`;
}

/** " (did you mean …?)" with the candidate nearest to `word`, ignoring case; or nothing, if none is like it. */
export function didYouMean(word: string, candidates: readonly string[], prefix = ""): string {
  const typed = word.slice(0, 64).toLowerCase();
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  const nearest = closest(typed, lowered);
  const isSlip = distance(typed, nearest) <= Math.ceil(typed.length / 3);
  const index = lowered.findIndex((candidate) => isSlip ? candidate === nearest : candidate.includes(typed));
  return index < 0 ? "" : ` (did you mean ${prefix}${candidates[index]}?)`;
}

/** Text that stays text inside an XML, SVG or HTML element or attribute. */
export function escapeXml(text: string): string {
  // XML has no way to write the last two.
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\uFFFE\uFFFF]/g, unicodeEscape);
}

/**
 * Text that stays one argument of a command. On Windows that takes double quotes, the only kind that cmd.exe knows.
 * The few characters that PowerShell acts on inside them get its escape, which does no harm in cmd.exe.
 */
export function shellWord(text: string, os: string = Deno.build.os): string {
  if (/^[\w./+=-]+$/.test(text)) return text;
  if (os !== "windows") return `'${text.replaceAll("'", `'\\''`)}'`;
  const escaped = text.replace(/[$`“”„]/g, "`$&").replaceAll('"', '""');
  // A backslash before a quote would escape it.
  return `"${escaped.replace(/\\+(?="|$)/g, "$&$&")}"`;
}
