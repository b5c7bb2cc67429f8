import type { Titled } from "../../design/marks.ts";
import type { Course } from "../rivers/river.ts";

/** A map's landforms, once they are planned. */
export interface Landforms {
  /** The floors of its canyons, for rivers to follow. */
  courses: readonly Course[];
  /** The ground that they ask for, such as lava in a crater. A design's own marks go over it. */
  cover: readonly Titled[];
}
