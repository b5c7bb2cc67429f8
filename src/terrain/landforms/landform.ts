// What every kind of landform has in common.
import type { Mark } from "../../design/marks.ts";
import type { Random } from "../../grid/random.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Area, Bedrock, Patch } from "./patch.ts";

/** What a landform is planned from. */
export interface Site extends Bedrock {
  /** The map's, in tiles. */
  side: number;
  /** The greatest height that the map allows. A height that is left out is a share of it. */
  room: number;
  /** The landform's own. */
  random: Random;
}

/** Where a mark lies, in shares of the map's side. */
export type Drawn = Pick<Mark<"plateau">, "points" | "width">;

export interface Planned {
  /** It changes no tile outside these. */
  bounds: Rect;
}

/** Ground that is lower than a node's height is raised toward it, by its weight from 0 to 1. */
export interface Mass {
  heights: Float32Array;
  weights: Float32Array;
}

/** How a kind changes the ground in each phase. */
export interface Phases<Plan> {
  /** Before water erosion, so that the land around drains away from it. It gives nothing far from the landform. */
  bulk?(plan: Plan, nodes: Area): Mass | undefined;
  /** After water erosion, which rounds it off, and again after the valleys, which flatten whatever is near a river. */
  form?(plan: Plan, nodes: Area): Mass | undefined;
  /** Last, once every landform has its form: all that is sharp. */
  carve(plan: Plan, patch: Patch): void;
}
