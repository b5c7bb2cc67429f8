// What works.json may hold.
import { listOf, oneOf, parse, v, wholeNumberFrom } from "../base/schema.ts";
import { type Work, WORK_NAMES } from "../design/works.ts";

/** The works in a file that should be of this `format`, for a map of this side, or else none, and its mistakes. */
export function parseWorks(given: unknown, format: number, side: number): { works: Work[]; problems: string[] } {
  const newer = v.object({ format: v.pipe(v.number(), v.gtValue(format)) });
  if (v.is(newer, given)) return { works: [], problems: [`format ${given.format} needs a newer Terrane`] };
  const tile = wholeNumberFrom(0, side - 1);
  const work = v.object({
    kind: oneOf(Object.keys(WORK_NAMES) as Work["kind"][]),
    name: v.optional(v.string("text")),
    lanes: wholeNumberFrom(1, 4),
    length: wholeNumberFrom(0, 2 ** 30),
    points: listOf(v.object({ x: tile, y: tile }, "an object like { x, y }"), 1, 100_000),
  }, "an object like { kind, lanes, length, points }");
  const entries = { format: v.literal(format, String(format)), works: v.array(work, "a list") };
  const { output, problems } = parse("", v.object(entries, "an object like { format, works }"), given);
  return { works: problems.length > 0 ? [] : output.works as Work[], problems };
}
