// The public works that a design's marks lead to, as they were made. Places are tiles, or their north-west corners.
import { distance, type Point, type Rect, type Spot } from "../grid/rect.ts";

/** Where a tunnel meets the open air. */
export interface Portal {
  /** A corner on its lip: the middle one, or for an odd number of lanes the one to the north or west of the middle. */
  lip: Spot;
  /** One step along an axis, away from the hill. */
  outward: Point;
  /** A corner a few tiles out from `lip`, on the level ground or open water from which it is entered. */
  forecourt: Point;
}

/** A tunnel, a canal or a mine that has been dug. */
export interface Passage {
  kind: "tunnel" | "canal" | "mine";
  name?: string;
  lanes: number;
  /** One for a mine, and otherwise two. */
  portals: Portal[];
  /** The corners at which it starts, turns and ends. */
  course: Point[];
  /** In tiles. */
  length: number;
  /** The tiles whose corners no later step may move: its portals, and wherever little rock lies over it. */
  keeps: Rect[];
}

/** Where a road crosses a river. */
export interface Crossing {
  /** For a bridge, only its abutments are made. */
  kind: "ford" | "bridge";
  /** The road's. */
  name?: string;
  lanes: number;
  /** The corners at the middle of the road on each bank. A bridge's are on the edges of its abutments. */
  ends: [Spot, Spot];
  /** In tiles. */
  span: number;
}

/** What each kind is called if its mark has no name. */
export const WORK_NAMES = { tunnel: "Tunnel", canal: "Canal", mine: "Mine", ford: "Ford", bridge: "Bridge site" };

/** A tunnel, canal, mine or river crossing that was made. It tells nothing of ore. */
export interface Work {
  /** For a `bridge`, only its abutments are made. */
  kind: keyof typeof WORK_NAMES;
  /** That of its mark, or of its road's. */
  name?: string;
  /** Its width and its length, in tiles. A bridge's length is the span to build. */
  lanes: number;
  length: number;
  /** The corners at which it starts, turns and ends. A mine has only its entrance. */
  points: Point[];
}

export function worksOf(
  { passages = [], crossings = [] }: { passages?: readonly Passage[]; crossings?: readonly Crossing[] },
): Work[] {
  const work = ({ kind, name, lanes }: Passage | Crossing, length: number, points: Point[]): Work => (
    { kind, ...name && { name }, lanes, length: Math.round(length), points: points.map(({ x, y }) => ({ x, y })) }
  );
  return [
    ...passages.map((passage) =>
      work(passage, passage.length, passage.kind === "mine" ? [passage.portals[0].lip] : passage.course)
    ),
    ...crossings.map((crossing) => work(crossing, crossing.span, crossing.ends)),
  ];
}

/** A crossing is not called after its road. */
export function nameOf({ kind, name }: Work): string {
  return name && kind !== "ford" && kind !== "bridge" ? name : WORK_NAMES[kind];
}

/** The tile that is half way along. */
export function middleOf({ points }: Work): Point {
  let left = points.slice(1).reduce((sum, point, k) => sum + distance(points[k], point), 0) / 2;
  for (let k = 1; k < points.length; k++) {
    const from = points[k - 1], to = points[k];
    const share = left / distance(from, to);
    if (share <= 1) {
      return { x: Math.round(from.x + share * (to.x - from.x)), y: Math.round(from.y + share * (to.y - from.y)) };
    }
    left -= distance(from, to);
  }
  return points[0];
}

/** Where a map shows it: at each portal, or in the middle of a crossing. */
export function sitesOf(work: Work): Point[] {
  const { kind, points } = work;
  return kind === "ford" || kind === "bridge" ? [middleOf(work)] : [...new Set([points[0], points.at(-1)!])];
}

export function movedWorks(works: readonly Work[], by: Point): Work[] {
  return works.map((work) => ({ ...work, points: work.points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })) }));
}
