// Which kingdoms start at which spawn marks.
import { InputError } from "../base/errors.ts";
import { distance } from "../grid/rect.ts";
import { type Titled, titlesOf } from "./marks.ts";
import { KINGDOM_NAMES, type KingdomName } from "./names.ts";
import { inTiles } from "./outline.ts";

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

/**
 * A layout's spawns give way to a design's `own`. Each of those takes the homeland that it is nearest to, and the
 * kingdoms that they leave out get the others. With `isShared` there is one start at the most.
 */
export function remainingSpawns(
  builtIn: readonly SpawnMark[],
  own: readonly SpawnMark[],
  isShared: boolean,
): SpawnMark[] {
  if (isShared) return own.length > 0 ? [] : builtIn.slice(0, 1).map((mark) => ({ ...mark, kingdom: "all" }));
  let free = builtIn;
  for (const { points: [taken] } of own) {
    const wayTo = ({ points: [point] }: SpawnMark): number => distance(inTiles(point, 1), inTiles(taken, 1));
    free = free.toSorted((a, b) => wayTo(a) - wayTo(b)).slice(1);
  }
  const unplaced = KINGDOM_NAMES.filter((kingdom) => !sharedMarkFor(kingdom, own));
  return builtIn.filter((mark) => free.includes(mark)).slice(0, unplaced.length)
    .map((mark, i) => ({ ...mark, kingdom: unplaced[i] }));
}

/** Before generator 3, a mark that named no kingdom was for all, and later marks won. */
export function lastMarkFor(wanted: KingdomName, marks: readonly SpawnMark[]): SpawnMark | undefined {
  return marks.findLast(({ kingdom = "all" }) => kingdom === "all" || kingdom === wanted);
}
