// What the shapes that aim at a land share have in common.
import type { Settings } from "../settings/table.ts";

export const LAND_SETTINGS = [
  "mapSize",
  "mapHeight",
  "waterHeight",
  "heightSeed",
  "heightMapMinEdge",
  "landShare",
  "mountainHeight",
  "dirtDropCount",
] as const;

/** The side of the coarse sample of the map from which a shape finds its sea level. */
export const SAMPLE_SIDE = 192;

/** The level that `landShare` percent of `samples` are above. */
export function levelForLand(samples: Float32Array, { landShare }: Pick<Settings, "landShare">): number {
  return samples.toSorted()[Math.floor(samples.length * (1 - landShare / 100))];
}

/** The height of the rock at the shore: under the water, by the dirt that a gentle slope will get. */
export function shoreHeight({ waterHeight, dirtDropCount }: Pick<Settings, "waterHeight" | "dirtDropCount">): number {
  return Math.max(0, waterHeight - 0.8 * dirtDropCount);
}
