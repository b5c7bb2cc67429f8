// Figures of a finished world's sea shore, by no code of the product's.
import type { Surface } from "../../../mod.ts";
import { GROUND } from "../../../src/wurm/tiles.ts";
import { coastOf, pieces } from "../../shape/landforms.ts";

/** Steps from `starts` through the tiles that it `enters`, by their sides. The others stay at Infinity. */
export function stepsFrom(side: number, starts: number[], enters: (i: number) => boolean) {
  const steps = new Float32Array(side * side).fill(Infinity);
  const queue = [...starts];
  for (const i of starts) steps[i] = 0;
  for (const i of queue) {
    for (const next of [i - side, i + side, i % side > 0 ? i - 1 : -1, i % side < side - 1 ? i + 1 : -1]) {
      if (steps[next] === Infinity && enters(next)) steps[next] = steps[i] + 1, queue.push(next);
    }
  }
  return steps;
}

export function shoresOf({ width: side, heights, rockHeights, types }: Surface) {
  const sea = stepsFrom(side, [0], (i) => heights[i] < 0);
  const lands = pieces(side, (i) => heights[i] >= 0);
  const isMainland = new Uint8Array(heights.length);
  for (const land of lands) if (land.length >= 2000) land.forEach((i) => isMainland[i] = 1);
  const shore = coastOf(side, (i) => sea[i] === Infinity).filter((i) => isMainland[i]);
  const around = (i: number, reach: number) =>
    Array.from({ length: (2 * reach + 1) ** 2 }, (_, k) => {
      return i + (Math.floor(k / (2 * reach + 1)) - reach) * side + k % (2 * reach + 1) - reach;
    });
  const span = (i: number) => {
    const corners = [heights[i], heights[i + 1], heights[i + side], heights[i + side + 1]];
    return Math.max(...corners) - Math.min(...corners);
  };
  return {
    shore,
    /** With a bare face that is 100 high within three tiles. */
    isCliff: (i: number) => around(i, 3).some((j) => heights[j] >= 100 && heights[j] === rockHeights[j]),
    isBeach: (i: number) => around(i, 3).every((j) => heights[j] < 0 || heights[j] <= 25 && types[j] === GROUND.sand),
    stacks: lands.filter((land) => land.length <= 150 && land.some((i) => heights[i] >= 60)),

    /** For each tile of the shore, the steps by water to a place from which a cart gets 16 tiles inland. */
    waysToLand() {
      const inland = stepsFrom(side, shore, (i) => heights[i] >= 0);
      const isDrivable = (i: number) => heights[i] >= 0 && span(i) <= 40;
      const interior = [...inland.keys()].filter((i) => inland[i] === 16 && isDrivable(i));
      const driven = stepsFrom(side, interior, isDrivable);
      const isShore = new Set(shore);
      const ways = stepsFrom(side, shore.filter((i) => driven[i] < Infinity), (i) => heights[i] < 0 || isShore.has(i));
      return shore.map((i) => ways[i]);
    },
  };
}

export const shareOf = (tiles: number[], is: (i: number) => boolean) =>
  tiles.filter((i) => is(i)).length / tiles.length;
