// Changes some values of a settings file, and leaves every other byte as its author had it.
import { Buffer } from "../base/deps.ts";
import { impliedGenerator, settingNamed } from "./file.ts";
import { NEWEST_GENERATOR } from "./groups.ts";
import { decodeText, endsInEscape, escaped, parseProperties, wideEncodingOf } from "./properties.ts";
import { SETTING_SPECS, type SettingName } from "./table.ts";

interface Line {
  text: string;
  end: string;
}

/** A byte-order mark, the lines, and the Ctrl-Z with which DOS editors end a file. */
// deno-lint-ignore no-control-regex
const PARTS = /^(\xef\xbb\xbf|\ufeff)?([^]*?)(\x1a?)$/;
const KEY_AND_SIGN = /^\s*(?:\\.|[^=:\s\\])+[ \t]*[=:]?[ \t]*/;
const COMMENT_SIGN = /[#!;]|\/\//;
/** Only spaces and tabs count, since \s would match a byte of a UTF-8 letter. */
const NOTE_AFTER_VALUE = /[ \t]*(?:[#!;]|\/\/).*|[ \t]*$/s;
const NOTE_AFTER_PATH = /[ \t]+(?:[#!;]|\/\/)[ \t].*|[ \t]*$/s;

/** A value of null turns the setting's lines into comments, so that it follows its default. No comment is changed. */
export function patchSettings(bytes: Uint8Array, changes: ReadonlyMap<SettingName, string | null>): Uint8Array {
  const patched = patchLines(bytes, changes);
  // Which lines a stored file has decides its generator, unless it names one. The patch must not change that unasked.
  const meant = changes.has("generator") ? undefined : impliedGenerator(decodeText(bytes));
  if (impliedGenerator(decodeText(patched)) === meant) return patched;
  return patchLines(patched, new Map([["generator", String(meant ?? NEWEST_GENERATOR)]]));
}

function patchLines(bytes: Uint8Array, changes: ReadonlyMap<SettingName, string | null>): Uint8Array {
  const { units, encode } = unitsOf(bytes);
  const [, mark = "", body, stop] = PARTS.exec(units)!;
  const lines = [...body.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)].filter(([all]) => all !== "")
    .map(([, text, end]): Line => ({ text, end }));
  const properties = parseProperties(decodeText(bytes));
  const newLines: { text: string; after?: Line }[] = [];

  for (const [name, value] of changes) {
    const entries = properties.filter(({ key }) => settingNamed(key) === name).map(({ line }) => entryAt(lines, line));
    // Of several, it is the last that counts.
    const last = entries.at(-1);
    if (value === null) {
      commentOut(entries.flat());
    } else if (!last || !rewrite(last, name, value)) {
      commentOut(last ?? []);
      // In the files that we write, a setting at its default is a comment under its explanation.
      const after = last?.at(-1) ?? lines.findLast(({ text }) => text.startsWith(`#${name}=`));
      newLines.push({ text: `${name}=${escaped(value)}`, after });
    }
  }
  for (const { text, after } of newLines) insert(lines, text, after);
  return encode(mark + lines.map(({ text, end }) => text + end).join("") + stop);
}

/** The file as a string of its bytes, or of its pairs of bytes. What we add is ASCII, so nothing need be decoded. */
function unitsOf(bytes: Uint8Array): { units: string; encode(units: string): Uint8Array } {
  const wide = wideEncodingOf(bytes);
  const encoding = wide ? "utf16le" : "latin1";
  const ordered = (buffer: Buffer): Buffer => wide === "utf-16be" ? buffer.swap16() : buffer;
  const whole = wide ? bytes.subarray(0, bytes.length & ~1) : bytes;
  return {
    units: ordered(Buffer.from(whole)).toString(encoding),
    encode: (units) => new Uint8Array(ordered(Buffer.from(units, encoding))),
  };
}

/** A line, counted from 1, and those that continue it. */
function entryAt(lines: readonly Line[], first: number): Line[] {
  let last = first;
  while (last < lines.length && endsInEscape(lines[last - 1].text)) last++;
  return lines.slice(first - 1, last);
}

function commentOut(entry: Line[]): void {
  for (const line of entry) line.text = `#${line.text}`;
}

/** Returns false, having changed nothing, if the entry may have a note that could not follow the new value. */
function rewrite([first, ...rest]: Line[], name: SettingName, value: string): boolean {
  const { type } = SETTING_SPECS[name];
  const [key = ""] = KEY_AND_SIGN.exec(first.text) ?? [];
  const old = first.text.slice(key.length);
  const [note] = (type === "path" ? NOTE_AFTER_PATH : NOTE_AFTER_VALUE).exec(old)!;
  const hasStrayWords = !["name", "path", "list"].includes(type) &&
    /\S[ \t]+\S/.test(old.slice(0, old.length - note.length));
  if (hasStrayWords) return false;
  const mayHaveNote = [first, ...rest].some(({ text }) => COMMENT_SIGN.test(text));
  // A note after a name, or after no value, would be read as the value. Quotes may hold what only looks like one.
  const isNoteClear = rest.length === 0 && type !== "name" && value !== "" && note.trim() !== "" &&
    /^[\w./[+-]/.test(old);
  if (mayHaveNote && !isNoteClear) return false;
  first.text = (/[=: \t]$/.test(key) ? key : `${name}=`) + escaped(value) + note;
  for (const line of rest) line.text = line.end = "";
  return true;
}

/** At the end, unless it is to be `after` a line. */
function insert(lines: Line[], text: string, after: Line | undefined = lines.at(-1)): void {
  const end = after?.end || lines[0]?.end || "\n";
  if (after?.text) after.end = end;
  const isContinued = after !== undefined && endsInEscape(after.text);
  const texts = isContinued ? ["", text] : [text];
  lines.splice(after ? lines.indexOf(after) + 1 : 0, 0, ...texts.map((text) => ({ text, end })));
}
