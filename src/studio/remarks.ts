// What a render or a revision said about particular marks.
import type { Message } from "../api/running.ts";
import type { Mark } from "../design/marks.ts";

/** A status is sent whole and often. Warnings are kept before notes. */
const MOST_REMARKS = 500;

export interface Remark extends Pick<Message, "kind" | "text"> {
  /** From the fingerprint of each mark to the index that it had, which the text goes by. */
  marks: Record<string, number>;
}

/** The same whatever the order of its fields. */
export const spellingOf = (mark: Mark): string => JSON.stringify(mark, Object.keys(mark).sort());

/** FNV-1a. A remark follows a mark by this, so that it survives any edit of the list but one of that mark. */
export function fingerprintOf(mark: Mark): string {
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
