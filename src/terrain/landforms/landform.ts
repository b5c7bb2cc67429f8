// What every kind of landform has in common.
import type { Random } from "../../grid/random.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Bedrock, Patch } from "./patch.ts";

/** What a landform is planned from. */
export interface Site extends Bedrock {
  /** The map's, in tiles. */
  side: number;
  /** The greatest height that the map allows. A height that is left out is a share of it. */
  room: number;
  /** The landform's own. */
  random: Random;
}

export interface Planned {
  /** It changes no tile outside these. */
  bounds: Rect;
}

/** How a kind changes the ground in each phase. What it does to a tile must not depend on the patch around that. */
export interface Phases<Plan> {
  /** Before water erosion: its rough mass, so that the land around drains away from it. */
  bulk?(plan: Plan, patch: Patch): void;
  /** After water erosion, which rounds it off, and again after the valleys, which flatten whatever is near a river. */
  form?(plan: Plan, patch: Patch): void;
  /** Last, once every landform has its form: what is cut into it. */
  carve?(plan: Plan, patch: Patch): void;
}
