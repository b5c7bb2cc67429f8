// Writing SVG as text.
import { escapeXml } from "./text.ts";

export type Attributes = Record<string, string | number>;

export function short(value: number): number {
  return Math.round(100 * value) / 100;
}

export function openTag(name: string, attributes: Attributes): string {
  const pairs = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? short(value) : value}"`);
  return `<${name}${pairs.join("")}>`;
}

/** `text` may be the user's. The attributes are always our own. */
export function element(name: string, attributes: Attributes, text?: string): string {
  const tag = openTag(name, attributes);
  return text === undefined ? `${tag.slice(0, -1)}/>\n` : `${tag}${escapeXml(text)}</${name}>\n`;
}

export function* group(attributes: Attributes, contents: Iterable<string>): Generator<string> {
  yield `${openTag("g", attributes)}\n`;
  yield* contents;
  yield "</g>\n";
}
