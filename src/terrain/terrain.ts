import type { Layer } from "../grid/layer.ts";
import type { River } from "./rivers/river.ts";

/** The ground, once its dirt is on. */
export interface Terrain {
  rock: Layer<"i32">;
  dirt: Layer<"i32">;
  rivers?: readonly River[];
  /** Tiles from one sample to the next. It is 1 except in a sketch. */
  spacing?: number;
}
