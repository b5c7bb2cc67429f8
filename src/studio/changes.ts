// Edits as changes, so that two tabs can each make theirs.
import type { Mark, MarksChange, SettingName, ValueChanges, Values } from "./protocol.ts";
import { spellingOf } from "./spelling.ts";

export const isEmpty = (changes: ValueChanges): boolean => Object.keys(changes).length === 0;

export function changesBetween(before: Values, after: Values): ValueChanges {
  const names = Object.keys({ ...before, ...after }) as SettingName[];
  const changed = names.filter((name) => before[name] !== after[name]);
  return Object.fromEntries(changed.map((name) => [name, after[name] ?? null]));
}

export function withChanges(values: Values, changes: ValueChanges): Values {
  return Object.fromEntries(Object.entries({ ...values, ...changes }).filter(([, text]) => text !== null));
}

export function isSameMark(a?: Mark, b?: Mark): boolean {
  return a === b || (a instanceof Object && b instanceof Object && spellingOf(a) === spellingOf(b));
}

export function areSameMarks(a: readonly Mark[], b: readonly Mark[]): boolean {
  return a === b || (a.length === b.length && a.every((mark, i) => isSameMark(mark, b[i])));
}

/** All that lies between what the two lists begin with and what they end with. */
export function marksChange(before: readonly Mark[], after: readonly Mark[]): MarksChange {
  const shorter = Math.min(before.length, after.length);
  let head = 0, tail = 0;
  while (head < shorter && isSameMark(before[head], after[head])) head++;
  while (head + tail < shorter && isSameMark(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  return {
    at: head < before.length ? head : undefined,
    removed: before.slice(head, before.length - tail),
    added: after.slice(head, after.length - tail),
  };
}
