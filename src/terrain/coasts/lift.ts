// How high the cliffs stand.
import { smoothstep } from "../../base/numbers.ts";
import type { Size } from "../../grid/rect.ts";

/** How high a sea cliff usually is. It grows more slowly than the mountains do, since players stand under it. */
export function cliffHeightOn({ width, height }: Size, spacing: number): number {
  const growth = spacing * Math.max(width, height) / 2048;
  return 300 * (growth < 0.25 ? Math.sqrt(8) * growth : Math.sqrt(Math.sqrt(growth)));
}

/** The tiles from the sea at which a cliff's own lift, which comes after the erosion, has faded out. */
export const LIFT_REACH = 56;

/** That lift, on average. */
export function liftAt(way: number, cliffHeight: number): number {
  return 0.66 * cliffHeight * smoothstep(LIFT_REACH, 4, way);
}
