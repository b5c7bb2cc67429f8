// Measuring landforms on a finished surface, by no code of the product's.
import type { Mark } from "../../../mod.ts";
import { insideBy, OCEAN } from "../../design/support.ts";

export interface Surface {
  side: number;
  heights: ArrayLike<number>;
}

export const PLATEAU = {
  kind: "plateau",
  height: 900,
  points: [[0.16, 0.18], [0.42, 0.16], [0.42, 0.38], [0.17, 0.38]],
} as const;
export const CANYON = { kind: "canyon", points: [[0.34, 0.34], [0.28, 0.24], [0.27, 0.11]], width: 0.03 } as const;
export const VOLCANO = { kind: "volcano", height: 1500, crater: "lake", points: [[0.84, 0.74]], width: 0.2 } as const;
const MAINLAND: Mark = { kind: "land", points: [[0.1, 0.14], [0.62, 0.1], [0.7, 0.42], [0.66, 0.84], [0.14, 0.86]] };
/** A plateau with a canyon through it to the sea, and a volcano off the coast. */
export const COUNTRY: Mark[] = [OCEAN, MAINLAND, PLATEAU, CANYON, VOLCANO];

type Outlined = { points: readonly (readonly [number, number])[]; width?: number };

function depthIn(mark: Outlined, side: number, i: number) {
  return insideBy({ ...mark, kind: "land" }, i % side / side, Math.floor(i / side) / side);
}

export function heightAt({ side, heights }: Surface, x: number, y: number) {
  return heights[Math.round(y * side) * side + Math.round(x * side)];
}

/** Between a tile's highest and lowest corners. */
function slopeOf({ side, heights }: Surface, i: number) {
  const corners = [heights[i], heights[i + 1], heights[i + side], heights[i + side + 1]];
  return Math.max(...corners) - Math.min(...corners);
}

/** The tiles inside a mark, but for those within a canyon's width of its stroke. At most 512 a side are looked at. */
export function tilesInside({ side }: Surface, mark: Outlined, canyon?: Required<Outlined>) {
  const tiles: number[] = [], step = Math.max(1, side / 512);
  for (let y = 0; y < side; y += step) {
    for (let i = y * side; i < (y + 1) * side; i += step) {
      if (depthIn(mark, side, i) > 0 && !(canyon && depthIn(canyon, side, i) > -canyon.width / 2)) tiles.push(i);
    }
  }
  return tiles;
}

/** Those of some tiles that are flat, and within 150 of a height. */
export function levelTiles(surface: Surface, tiles: number[], height: number) {
  return tiles.filter((i) => slopeOf(surface, i) <= 20 && Math.abs(surface.heights[i] - height) <= 150);
}

/** 1 for each tile that can be reached from `start` through those that it `enters`, side by side. */
export function flood({ side }: Surface, start: number, enters: (i: number) => boolean) {
  const reached = new Uint8Array(side * side), open = [start];
  for (let i = open.pop(); i !== undefined; i = open.pop()) {
    if (reached[i] !== 0 || i % side === side - 1 || i >= side * (side - 1) || !enters(i)) continue;
    reached[i] = 1;
    open.push(i - 1, i + 1, i - side, i + side);
  }
  return reached;
}

/** The share of a top's tiles from which a cart can get down to ground under `low`, on no slope over `steepest`. */
export function cartShare(surface: Surface, top: number[], low: number, steepest: number) {
  const { heights } = surface;
  const [left, sizes] = [new Set(top), [0]];
  // Patches smaller than a twentieth are not worth a flood each.
  for (const start of top.filter((_, k) => k % Math.ceil(top.length / 20) === 0)) {
    if (!left.has(start)) continue;
    let isDown = false;
    const reached = flood(surface, start, (i) => {
      const isFit = slopeOf(surface, i) <= steepest;
      isDown ||= isFit && heights[i] < low;
      return isFit && heights[i] >= low;
    });
    const joined = top.filter((i) => reached[i] && left.delete(i));
    if (isDown) sizes.push(joined.length);
  }
  return sizes.reduce((a, b) => a + b) / top.length;
}

/** The highest ground on each of 72 rays from a volcano's middle. */
export function rimHeights(surface: Surface, { points: [[x, y]], width }: Required<Outlined>) {
  return Array.from({ length: 72 }, (_, k) => {
    const [east, south] = [Math.cos(k * Math.PI / 36), Math.sin(k * Math.PI / 36)];
    let highest = -Infinity;
    for (let way = 0; way < width / 3; way += 0.5 / surface.side) {
      highest = Math.max(highest, heightAt(surface, x + way * east, y + way * south));
    }
    return highest;
  });
}

/** The tiles of water that are joined to a place. */
export function waterAt(surface: Surface, [x, y]: readonly number[]) {
  const { side, heights } = surface;
  const start = Math.round(y * side) * side + Math.round(x * side);
  return flood(surface, start, (i) => heights[i] < 0).reduce((a, b) => a + b, 0);
}

/** Cuts across a canyon from a fifth of the way down to four fifths: the floor of each, and its depth under the lower rim. */
export function crossSections(surface: Surface, { points, width }: Required<Outlined>) {
  return Array.from({ length: 13 }, (_, k) => {
    const along = (0.2 + 0.05 * k) * (points.length - 1);
    const [[ax, ay], [bx, by]] = points.slice(Math.floor(along));
    const [x, y] = [ax + along % 1 * (bx - ax), ay + along % 1 * (by - ay)];
    const length = Math.hypot(bx - ax, by - ay), reach = Math.round(1.5 * width * surface.side);
    const heights = Array.from({ length: 2 * reach + 1 }, (_, n) => {
      const aside = (n - reach) / surface.side / length;
      return heightAt(surface, x - aside * (by - ay), y + aside * (bx - ax));
    });
    const floor = Math.min(...heights), middle = heights.indexOf(floor);
    const rim = Math.min(Math.max(...heights.slice(0, middle + 1)), Math.max(...heights.slice(middle)));
    return { floor, depth: rim - Math.max(0, floor) };
  });
}
