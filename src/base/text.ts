// Small helpers for messages.
import { closest } from "./deps.ts";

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

/** "1 tile", "2,048 tiles" */
export function counted(count: number, noun: string): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}

export const MIB = 2 ** 20;

export function byteSize(bytes: number): string {
  return bytes >= 1024 * MIB ? `${(bytes / 1024 / MIB).toFixed(1)} GiB` : `${Math.ceil(bytes / MIB)} MiB`;
}

/** The candidate that takes the fewest edits to reach from `word`, ignoring case. */
export function nearest(word: string, candidates: readonly string[]): string {
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  return candidates[lowered.indexOf(closest(word.slice(0, 64).toLowerCase(), lowered))];
}

/** Text that stays text inside an XML, SVG or HTML element or attribute. */
export function escapeXml(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In single quotes, sh and PowerShell take everything as it is, except for what each counts as such a quote. */
export function shellWord(text: string, os: string = Deno.build.os): string {
  if (/^[\w./+=-]+$/.test(text)) return text;
  return `'${os === "windows" ? text.replace(/['‘’‚‛]/g, "$&$&") : text.replaceAll("'", `'\\''`)}'`;
}
