import { createHash } from "../base/deps.ts";
import { type Arrays, bytesOf, type Kind } from "./arena.ts";

/** Gives what `make` gives, or what it gave before for the same `name` and `key`. Nothing may change that afterwards. */
export type Memo = <T>(name: string, key: string, make: () => T) => T;

export const NO_MEMO: Memo = (_name, _key, make) => make();

/** A key for what some arrays hold. */
export function digestOf(...arrays: Arrays[Kind][]): string {
  return arrays.reduce((hash, array) => hash.update(bytesOf(array)), createHash("sha256")).digest("hex");
}

/** Keeps only the latest under each name. */
export function latestMemo(): Memo {
  const kept = new Map<string, { key: string; value: unknown }>();
  return <T>(name: string, key: string, make: () => T): T => {
    if (kept.get(name)?.key !== key) kept.set(name, { key, value: make() });
    return kept.get(name)!.value as T;
  };
}
