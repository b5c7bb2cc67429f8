import type { HeightmapLike } from "../../../mod.ts";
import { gridOf } from "../../support.ts";
import { at } from "../support.ts";

/** The mean of each square of `side` tiles. */
export function coarsened(map: HeightmapLike, side: number) {
  return gridOf(Math.floor(map.width / side), Math.floor(map.height / side), (x, y) => {
    let total = 0;
    for (let k = 0; k < side * side; k++) total += at(map, x * side + k % side, y * side + Math.floor(k / side));
    return total / (side * side);
  });
}

/** The share of the land on which rain would stand over 1 m deep, if it left only by the sea and the map's edge. */
export function pondedShare(map: HeightmapLike, sea: number) {
  const { width, height, data } = coarsened(map, 4);
  const isInside = (i: number) => i % width > 0 && i % width < width - 1 && i > width && i < (height - 1) * width;
  const land = [...data.keys()].filter((i) => isInside(i) && data[i] > sea);
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const levels = data.slice();
  for (const i of land) levels[i] = Infinity;
  for (let isFalling = true; isFalling; land.reverse()) {
    isFalling = false;
    for (const i of land) {
      const level = Math.max(data[i], around.reduce((lowest, step) => Math.min(lowest, levels[i + step]), levels[i]));
      isFalling ||= level < levels[i];
      levels[i] = level;
    }
  }
  return land.filter((i) => levels[i] - data[i] > 10).length / land.length;
}
