// The public works that a run made, for the terminal.
import { counted, quote } from "../base/text.ts";
import { type Work, WORK_NAMES } from "../design/works.ts";
import { labelled, type Row } from "./terminal.ts";

const MOST_LISTED = 20;

function described({ kind, name, lanes, length, points }: Work): string {
  const [from, to] = [points[0], points.at(-1)!].map(({ x, y }) => `(${x}, ${y})`);
  const title = name ? `${WORK_NAMES[kind]} (${quote(name)})` : WORK_NAMES[kind];
  if (kind === "mine") return `${title} at ${from}`;
  return `${title} from ${from} to ${to}: ${kind === "bridge" ? "a span of " : ""}${
    counted(length, "tile")
  }, ${lanes} wide`;
}

export function workRows(works: readonly Work[]): Row[] {
  const rest = works.length - MOST_LISTED;
  return labelled("Works", [
    ...works.slice(0, MOST_LISTED).map(described),
    ...rest > 0 ? [`and ${rest} more, in works.json`] : [],
  ]);
}
