// What spawns.json may hold.
import { oneOf, parse, rule, v, wholeNumberFrom } from "../../base/schema.ts";
import { list } from "../../base/text.ts";
import { KINGDOM_NAMES } from "../../design/names.ts";
import type { Spawn } from "../playability/types.ts";

const TILE = wholeNumberFrom(0, 32767);
const SPAWN = v.object({ kingdom: oneOf(KINGDOM_NAMES), x: TILE, y: TILE }, "an object like { kingdom, x, y }");

function repeatsIn(spawns: Spawn[]): string[] {
  return [...Map.groupBy(spawns, ({ kingdom }) => kingdom)].filter(([, own]) => own.length > 1).map(([kingdom, own]) =>
    `has ${own.length} points for ${kingdom}, ${list(own.map(({ x, y }) => `(${x}, ${y})`), "and")}: keep one`
  );
}

const SPAWNS = v.pipe(v.array(SPAWN, "a list"), v.nonEmpty("a list of one point or more, got none"), rule(repeatsIn));

/** The points in a file that should be of this `format`, or else none, and its mistakes. */
export function parseSpawns(given: unknown, format: number): { spawns: Spawn[]; problems: string[] } {
  const newer = v.object({ format: v.pipe(v.number(), v.gtValue(format)) });
  if (v.is(newer, given)) return { spawns: [], problems: [`format ${given.format} needs a newer Terrane`] };
  const entries = { format: v.literal(format, String(format)), spawns: SPAWNS };
  const { output, problems } = parse("", v.object(entries, "an object like { format, spawns }"), given);
  return { spawns: problems.length > 0 ? [] : output.spawns, problems };
}
