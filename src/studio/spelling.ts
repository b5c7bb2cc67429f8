/** So that a stroke does not spell out every other mark again. */
const spellings = new WeakMap<object, string>();

/** A mark as text, which is the same whatever the order of its fields. */
export function spellingOf(mark: object): string {
  if (!spellings.has(mark)) spellings.set(mark, JSON.stringify(mark, Object.keys(mark).sort()));
  return spellings.get(mark)!;
}
