// The syntax of Java properties files, in the encodings that Java and Notepad save.
import { unicodeEscape } from "../base/text.ts";

export interface Property {
  /** Counted from 1. */
  line: number;
  key: string;
  /** As written, with its backslashes: see `unescaped`. Spaces at either end are dropped. */
  written: string;
}

/** Which UTF-16 a file is in, if either, with or without a byte-order mark. */
export function wideEncodingOf([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
}

/** UTF-8 or UTF-16, with or without a byte-order mark; else Latin-1, as Java reads these files. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder("utf-8", { fatal: !marked }).decode(bytes);
  } catch {
    // Notepad's "ANSI". It differs from Latin-1 only in having ’, “ and the like for control codes that no value allows.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function parseProperties(text: string): Property[] {
  // DOS editors end a file with Ctrl-Z.
  const lines = (text.endsWith("\x1a") ? text.slice(0, -1) : text).split(/\r\n|\r|\n/);
  const properties: Property[] = [];
  for (let next = 0; next < lines.length;) {
    const line = next + 1;
    let part = lines[next++].trimStart();
    let entry = "";
    if (part === "" || part[0] === "#" || part[0] === "!") continue;
    for (; endsInEscape(part); part = lines[next++]?.trimStart() ?? "") entry += part.slice(0, -1);
    entry += part;

    let end = 0;
    while (end < entry.length && !/[=:\s]/.test(entry[end])) end += entry[end] === "\\" ? 2 : 1;
    const key = entry.slice(0, end);
    const rest = entry.slice(end).replace(/^\s*[=:]?\s*/, "");
    const value = rest.trimEnd();
    const written = endsInEscape(value) ? rest.slice(0, value.length + 1) : value;
    if (entry !== "") properties.push({ line, key: unescaped(key) ?? key, written });
  }
  return properties;
}

export function endsInEscape(text: string): boolean {
  let count = 0;
  while (text[text.length - 1 - count] === "\\") count++;
  return count % 2 === 1;
}

const ESCAPES: Record<string, string> = { t: "\t", n: "\n", r: "\r", f: "\f" };

/** The text that `written` stands for, or undefined if a \u is not followed by four hexadecimal digits. */
export function unescaped(written: string): string | undefined {
  let valid = true;
  const text = written.replace(/\\(u[\da-fA-F]{4}|[^])/g, (_, code: string) => {
    if (code === "u") valid = false;
    return code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : ESCAPES[code] ?? code;
  });
  return valid ? text : undefined;
}

/** A value in plain ASCII, written so that no part of it can be taken for padding, a quote or a comment. */
export function escaped(value: string): string {
  return value.replaceAll("\\", "\\\\").replace(/[^ -~]|^[ "']| $|(?<= )(?:[#!;]|\/(?=\/))/g, unicodeEscape);
}
