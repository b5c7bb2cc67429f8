// What a render or a revision said about particular marks.
import type { Message } from "../api/running.ts";
import type { Mark } from "../design/marks.ts";
import { spellingOf } from "./spelling.ts";

/** A status is sent whole and often. Warnings are kept before notes. */
const MOST_REMARKS = 500;

export interface Remark extends Pick<Message, "kind" | "text"> {
  /** From the fingerprint of each mark to the index that it had, which the text goes by. */
  marks: Record<string, number>;
}

/** FNV-1a. A remark follows a mark by this, and so outlasts a new name and any edit but a change to that mark. */
export function fingerprintOf({ name: _, ...mark }: Mark): string {
  let hash = 0x811c9dc5;
  for (const letter of spellingOf(mark)) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** `marks` are those that the run was given. */
export function remarksOn(marks: readonly Mark[], messages: readonly Message[]): Remark[] {
  const about = messages.filter((message) => message.marks);
  const warningsFirst = about.sort((a, b) => Number(b.kind === "warning") - Number(a.kind === "warning"));
  return warningsFirst.slice(0, MOST_REMARKS).map(({ kind, text, marks: indices = [] }) => (
    { kind, text, marks: Object.fromEntries(indices.map((index) => [fingerprintOf(marks[index]), index])) }
  ));
}

/** The text as it reads on one of its marks, whose number it then has no need of. */
export function wordsOn({ text, marks }: Remark, fingerprint: string): string {
  if (Object.keys(marks).length > 1) return text;
  const title = `mark ${marks[fingerprint] + 1}\\b(?: \\(".*?"\\))?`;
  // A spawn's place follows its title.
  const subject = new RegExp(`[Tt]he design's ${title}(?:, a spawn at .*?\\),)?`);
  const words = text.replace(new RegExp(`^${title}: `), "").replace(subject, "this mark");
  return words[0].toUpperCase() + words.slice(1).replace(/\.?$/, ".");
}
