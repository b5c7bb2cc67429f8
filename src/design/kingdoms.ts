// Which kingdoms start at which spawn marks.
import { InputError } from "../base/errors.ts";
import { type Titled, titlesOf } from "./marks.ts";
import { KINGDOM_NAMES, type KingdomName } from "./names.ts";

type SpawnMark = Titled<"spawn">;

/** Throws an InputError, which names the marks, unless each of them can have a kingdom. */
export function checkKingdoms(marks: readonly SpawnMark[]): void {
  const claims = Map.groupBy(marks, ({ kingdom }) => kingdom);
  const problems = [...claims].filter(([kingdom, rivals]) => kingdom && rivals.length > 1).map(([kingdom, rivals]) =>
    `the design's ${titlesOf(rivals)} are each the spawn of ${kingdom === "all" ? "all kingdoms" : kingdom}: ` +
    "give each a kingdom of its own, or leave kingdom out to have them share the three"
  );
  if (problems.length > 0) throw new InputError(problems);
  if (marks.length > KINGDOM_NAMES.length) {
    throw new InputError(`the design's ${titlesOf(marks)} are spawns, but there are only three kingdoms: keep three`);
  }
}

/**
 * The kingdoms that no mark names go one each, in order, to the marks that name none. Any left over go to the mark for
 * "all", or else to the first that names none.
 */
export function sharedMarkFor(wanted: KingdomName, marks: readonly SpawnMark[]): SpawnMark | undefined {
  const namedFor = (name: SpawnMark["kingdom"]): SpawnMark | undefined => marks.find(({ kingdom }) => kingdom === name);
  const unnamed = marks.filter(({ kingdom }) => kingdom === undefined);
  const turn = KINGDOM_NAMES.filter((name) => !namedFor(name)).indexOf(wanted);
  return namedFor(wanted) ?? unnamed[turn] ?? namedFor("all") ?? unnamed[0];
}

/** Before generator 3, a mark that named no kingdom was for all, and later marks won. */
export function lastMarkFor(wanted: KingdomName, marks: readonly SpawnMark[]): SpawnMark | undefined {
  return marks.findLast(({ kingdom = "all" }) => kingdom === "all" || kingdom === wanted);
}
