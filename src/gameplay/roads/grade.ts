// The heights of a road's corners. Call heights "gentle" if no tile of the road has two that differ by more than a
// road may have. The least, the greatest and the mean of gentle heights are all gentle, and the grade is made of
// nothing else, so it holds at every bend, crossing and junction without a case for each.
import type { Point } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import { cornerOf, keyOf, NEIGHBOURS } from "./line.ts";
import { DRY, ROAD_SLOPE } from "./rules.ts";

/** Heights by their corners' keys. */
export type RoadHeights = Map<number, number>;

/** Passes of a three-point blur along the road, which take out the bumps of a few tiles. */
const SMOOTHING = 6;
/** Stands for a corner that may have any height. */
const FREE = 2 ** 20;

/** A road's corners with the heights that would make it smooth and level across, and four corners for each tile. */
interface Bed {
  corners: Point[];
  wanted: Int32Array;
  tiles: number[];
}

interface Grade {
  heights: RoadHeights;
  /** Corners of earlier roads that this one would join too steeply. It can be laid only if there are none. */
  clashes: Point[];
}

export function gradeOf(land: Land, middle: Point[]): Grade {
  const { corners, wanted, tiles } = bedOf(land, middle);
  const groundWhere = (isFixed: (x: number, y: number) => boolean): Int32Array =>
    Int32Array.from(corners, ({ x, y }) => isFixed(x, y) ? land.height(x, y) : FREE);
  const level = groundWhere((x, y) => land.isLevel(x, y));
  const paved = groundWhere((x, y) => land.use(x, y) >= Use.edge);

  const [allFill, allCut] = limitsOf(wanted, tiles);
  let heights = allFill.map((height, i) => (height + allCut[i]) >> 1);
  // Earlier roads come last, and so win.
  for (const fixed of [level, paved]) {
    const [floors, ceilings] = limitsOf(fixed, tiles);
    heights = heights.map((height, i) => Math.min(Math.max(height, floors[i]), ceilings[i]));
  }
  return {
    heights: new Map(corners.map(({ x, y }, i) => [keyOf(x, y), heights[i]])),
    clashes: corners.filter((_, i) => paved[i] !== FREE && paved[i] !== heights[i]),
  };
}

function profileOf(land: Land, middle: Point[]): Float64Array {
  const profile = Float64Array.from(middle, ({ x, y }) => land.height(x, y));
  for (let pass = 0; pass < SMOOTHING; pass++) {
    for (let k = 1, before = profile[0]; k < profile.length - 1; k++) {
      const here = profile[k];
      profile[k] = (before + here + profile[k + 1]) / 3;
      before = here;
    }
  }
  return profile;
}

/** Leaves out what is shared with earlier roads. */
function bedOf(land: Land, middle: Point[]): Bed {
  const profile = profileOf(land, middle);
  const indices = new Map<number, number>();
  const sums: number[] = [], counts: number[] = [], tiles: number[] = [];
  const footprint = new Array<number>(9);
  middle.forEach(({ x, y }, k) => {
    if (land.use(x, y) === Use.middle) return;
    for (let n = 0; n < 9; n++) {
      const key = keyOf(x - 1 + n % 3, y - 1 + Math.floor(n / 3));
      const i = footprint[n] = indices.get(key) ?? indices.size;
      indices.set(key, i);
      sums[i] = (sums[i] ?? 0) + profile[k];
      counts[i] = (counts[i] ?? 0) + 1;
    }
    for (const n of [0, 1, 3, 4]) tiles.push(footprint[n], footprint[n + 1], footprint[n + 3], footprint[n + 4]);
  });
  const wanted = Int32Array.from(sums, (sum, i) => Math.round(sum / counts[i]));
  return { corners: Array.from(indices.keys(), cornerOf), wanted, tiles };
}

/** The lowest gentle heights that are nowhere under the given ones, and the highest that are nowhere over them. */
function limitsOf(heights: Int32Array, tiles: number[]): [floors: Int32Array, ceilings: Int32Array] {
  const depths = heights.map((height) => height === FREE ? FREE : -height);
  return [cutDown(depths, tiles).map((depth) => -depth), cutDown(heights.slice(), tiles)];
}

/** Lowers heights until they are gentle. Tiles are in the road's order, so a sweep each way does nearly all of it. */
function cutDown(heights: Int32Array, tiles: number[]): Int32Array {
  const ease = (t: number): number => {
    const lowest = Math.min(heights[tiles[t]], heights[tiles[t + 1]], heights[tiles[t + 2]], heights[tiles[t + 3]]);
    let cuts = 0;
    for (let k = t; k < t + 4; k++) {
      if (heights[tiles[k]] <= lowest + ROAD_SLOPE) continue;
      heights[tiles[k]] = lowest + ROAD_SLOPE;
      cuts++;
    }
    return cuts;
  };
  for (let cuts = 1; cuts > 0;) {
    cuts = 0;
    for (let t = 0; t < tiles.length; t += 4) cuts += ease(t);
    for (let t = tiles.length - 4; t >= 0; t -= 4) cuts += ease(t);
  }
  return heights;
}

/** How many corners out from the paving the ground may move. */
export const SHOULDER = 4;

/** Gives the road's corners their heights, and each corner of its shoulders a share of how far its neighbours moved. */
export function moveGround(land: Land, road: RoadHeights): void {
  const done = new Set(road.keys());
  let moves = new Map<number, number>();
  for (const [key, height] of road) {
    const { x, y } = cornerOf(key);
    if (land.use(x, y) < Use.edge) moves.set(key, height - land.height(x, y));
    land.setHeight(x, y, height);
  }
  for (let left = SHOULDER; left > 0; left--) {
    const ring = ringAround(land, moves, done);
    moves = new Map();
    for (const [key, { sum, count }] of ring) {
      const { x, y } = cornerOf(key);
      const move = Math.trunc(sum / count * left / (left + 1));
      done.add(key);
      if (move === 0 || land.isKept(x, y) || land.isLevel(x, y)) continue;
      land.setHeight(x, y, Math.max(DRY, land.height(x, y) + move));
      moves.set(key, move);
    }
  }
}

/** For each corner of a ring, the moves of its neighbours in the ring before. */
type Ring = Map<number, { sum: number; count: number }>;

/** The dry, unpaved corners next to those that have just moved. */
function ringAround(land: Land, moves: Map<number, number>, done: Set<number>): Ring {
  const ring: Ring = new Map();
  for (const [from, move] of moves) {
    const corner = cornerOf(from);
    for (const step of NEIGHBOURS) {
      const x = corner.x + step.x, y = corner.y + step.y;
      const key = keyOf(x, y);
      if (done.has(key) || land.height(x, y) < DRY || land.use(x, y) >= Use.edge) continue;
      const { sum, count } = ring.get(key) ?? { sum: 0, count: 0 };
      ring.set(key, { sum: sum + move, count: count + 1 });
    }
  }
  return ring;
}
