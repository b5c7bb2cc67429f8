// What a players' map shows besides the ground. The site's page reads these types too.
import type { Point, Rect } from "../grid/rect.ts";

/** Something with a name, at a tile. A deed's tile is the middle of its `area`, and a public work's of its `course`. */
export interface Landmark extends Point {
  kind: "spawn" | "label" | "work" | "deed";
  name: string;
  area?: Rect;
  course?: Point[];
}

/** Where a name is written, from its tile. */
export type Side = "middle" | "above" | "below" | "right" | "left";

export type TileView = "terrain" | "ore";

export interface Annotations {
  title: string;
  /** Tiles a side. */
  size: number;
  /** The grid's letters from the west. It has as many rows, numbered from 1 in the north. */
  columns: string[];
  /** The most important first. */
  landmarks: Landmark[];
}

/** At zoom 0 a tile is a pixel, and each step doubles it. */
export interface SiteData extends Annotations {
  /** The side of the square pictures that the ground is cut into. */
  pixels: number;
  tileMetres: number;
  zooms: { least: number; most: number };
  /** For each whole zoom from the least, where each landmark's name goes, if there is room for it. */
  sides: (Side | null)[][];
  /** Only if the ore is published. */
  ores?: { name: string; colour: string }[];
}
