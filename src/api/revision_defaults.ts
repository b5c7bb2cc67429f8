import { inherited } from "../pipeline/revision.ts";
import type { Settings } from "../settings/table.ts";

/** What holds in a revision where `given` says nothing. `own` is what the world says of itself. */
export function revisionDefaults(own: Partial<Settings>, given: Partial<Settings>, mapSize: number): Partial<Settings> {
  // The old ore stays unless a seed is given.
  return { ...inherited(own, given, mapSize), oreSeed: 0n };
}
