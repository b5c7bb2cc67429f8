// The public works that a design's marks lead to, as they were made. Places are tiles, or their north-west corners.
import type { Point, Rect, Spot } from "../grid/rect.ts";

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
