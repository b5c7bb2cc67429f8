// The manual's pages, and the fenced blocks in them.
import { globSync } from "node:fs";
import { join } from "../deps.ts";
import { ROOT } from "../support.ts";

export interface Sample {
  /** Such as `docs/hex.md:3`. */
  place: string;
  language: string;
  code: string;
  /** From "Save this as `NAME`" in the paragraph above. */
  fileName?: string;
  /** From `<!-- Not run: REASON -->` above. */
  whyNotRun?: string;
}

export const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: ROOT }).map((path) => path.replaceAll("\\", "/")).sort();

export const FENCED = /^( *)(`{3,}|~{3,})(.*)\n([^]*?)^\1\2$/gm;

/** A file's Markdown. That of a module is in its comments. */
export function textOf(page: string): string {
  const text = Deno.readTextFileSync(join(ROOT, page)).replaceAll("\r\n", "\n");
  return page.endsWith(".ts") ? text.replace(/^ \*( |$)/gm, "") : text;
}

export function samplesIn(page: string): Sample[] {
  const text = textOf(page);
  return [...text.matchAll(FENCED)].map(({ 3: language, 4: code, index }) => {
    const before = text.slice(0, index);
    const above = before.trimEnd().split("\n\n").at(-1)!;
    return {
      place: `${page}:${before.split("\n").length}`,
      language,
      code,
      fileName: /save\sthis\sas\s`(.+?)`/i.exec(above)?.[1],
      whyNotRun: /<!-- Not run: ([^]+) -->$/.exec(above)?.[1],
    };
  });
}
