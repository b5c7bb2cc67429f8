// Ground that is not square keeps its proportions in the middle of the map, and falls off to the sea on two sides.
import { clamp, smoothstep } from "../../base/numbers.ts";
import type { Stage } from "../../compute/stage.ts";
import { rowsOf } from "../../grid/grid.ts";
import { type Layer, read, write } from "../../grid/layer.ts";
import { overlap, type Rect, tilesIn } from "../../grid/rect.ts";
import { octavesOf, ONE, sampleOctaves } from "../../noise/waves.ts";

/** The ground falls over this share of a margin, and over so much of the map's side at the least and the most. */
const FALL = { share: 0.7, least: 0.08, most: 0.2 };
/** For each tile away from the edge: how far along it heights are averaged, and how far noise moves them. */
const BLUR = 0.4, SWAY = 0.5;
/** How much noise lengthens or shortens the fall, which makes spurs and coves. */
const RAGGEDNESS = 0.2;

/** The mean of a row of heights within `radius` of any place along it. */
function meansOf(heights: Uint16Array): (place: number, radius: number) => number {
  const { length } = heights;
  const sums = new Float64Array(length + 1);
  for (let i = 0; i < length; i++) sums[i + 1] = sums[i] + heights[i];
  const sumTo = (place: number): number => {
    const i = clamp(Math.floor(place), 0, length - 1);
    return sums[i] + (place - i) * heights[i];
  };
  return (place, radius) => (sumTo(place + 0.5 + radius) - sumTo(place + 0.5 - radius)) / (2 * radius);
}

/** Fills all of `shape` but `ground`. `floor` is the level of the open sea's bed. */
export const marginsStage: Stage<{ shape: Layer<"u16">; ground: Rect; floor: number }> = {
  module: import.meta.url,
  name: "margins",
  start({ shape, ground, floor }) {
    const side = shape.width;
    const isWide = ground.width === side;
    const first = isWide ? ground.y : ground.x;
    const last = first + Math.min(ground.width, ground.height) - 1;
    const [before, after] = [first, last].map((at) =>
      meansOf(read(shape, isWide ? { ...ground, y: at, height: 1 } : { ...ground, x: at, width: 1 }).data)
    );
    const fall = clamp(FALL.share * first, FALL.least * side, FALL.most * side);
    const waves = octavesOf(1n, side / 6, Math.log2(side) - 5);

    return (chunk) => {
      if (tilesIn(overlap(chunk, ground)) === tilesIn(chunk)) return;
      const grid = read(shape, chunk);
      const noises = rowsOf(sampleOctaves(waves, chunk));
      for (const [row, y] of rowsOf(grid)) {
        const [noiseRow] = noises[y - chunk.y];
        for (let i = 0, x = chunk.x; i < row.length; i++, x++) {
          const along = isWide ? x : y, across = isWide ? y : x;
          const way = Math.max(first - across, across - last);
          if (way <= 0) continue;
          const noise = noiseRow[i] / ONE;
          const edge = (across < first ? before : after)(along + SWAY * way * noise, BLUR * way);
          row[i] = Math.round(edge + (floor - edge) * smoothstep(0, fall, way * (1 + RAGGEDNESS * noise)));
        }
      }
      write(shape, grid);
    };
  },
};
