// How high the cliffs stand.
import type { Size } from "../../grid/rect.ts";

/** How high a sea cliff usually is. It grows more slowly than the mountains do, since players stand under it. */
export function cliffHeightOn({ width, height }: Size, spacing: number): number {
  const growth = spacing * Math.max(width, height) / 2048;
  return 300 * (growth < 0.25 ? Math.sqrt(8) * growth : Math.sqrt(Math.sqrt(growth)));
}
