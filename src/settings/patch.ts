// Changes some values of a settings file, and leaves every other byte as its author had it.
import { Buffer } from "../base/deps.ts";
import { COMMENT_AFTER_TEXT, impliedGenerator, settingNamed } from "./file.ts";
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
const COMMENT_AFTER_VALUE = /\s*(?:[#!;]|\/\/)/;

/** A value of null turns the setting's lines into comments, so that it follows its default. */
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
  const added: string[] = [];

  for (const [name, value] of changes) {
    const entries = properties.filter(({ key }) => settingNamed(key) === name).map(({ line }) => entryAt(lines, line));
    if (value === null) {
      for (const line of entries.flat()) line.text = `#${line.text}`;
    } else if (entries.length > 0) {
      for (const entry of entries) rewrite(entry, name, value);
    } else {
      const setting = `${name}=${escaped(value)}`;
      // As in the files that we write, where it stands under its explanation.
      const dormant = lines.find(({ text }) => text.startsWith(`#${name}=`));
      if (dormant) dormant.text = setting;
      else added.push(setting);
    }
  }
  append(lines, added);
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

function rewrite([first, ...rest]: Line[], name: SettingName, value: string): void {
  const [written = ""] = KEY_AND_SIGN.exec(first.text) ?? [];
  const start = /[=: \t]$/.test(written) ? written : `${name}=`;
  const comment = rest.length === 0 ? commentIn(first.text.slice(written.length), name) : "";
  first.text = start + escaped(value) + (value === "" ? "" : comment);
  for (const line of rest) line.text = line.end = "";
}

function commentIn(value: string, name: SettingName): string {
  const { type } = SETTING_SPECS[name];
  const at = type === "name" ? -1 : value.search(type === "path" ? COMMENT_AFTER_TEXT : COMMENT_AFTER_VALUE);
  return at < 0 ? "" : value.slice(at);
}

function append(lines: Line[], texts: readonly string[]): void {
  if (texts.length === 0) return;
  const end = lines[0]?.end || "\n";
  const last = lines.at(-1);
  if (last?.text) last.end ||= end;
  if (last && endsInEscape(last.text)) lines.push({ text: "", end });
  lines.push(...texts.map((text) => ({ text, end })));
}
