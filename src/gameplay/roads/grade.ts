// The heights of a road's corners. Call heights "gentle" if no tile of the road has two that differ by more than a
// road may have. The least, the greatest and the mean of gentle heights are all gentle, and the grade is made of
// nothing else, so it holds at every bend, crossing and junction without a case for each.
import type { Point } from "../../grid/rect.ts";
import { type Land, Use } from "./land.ts";
import { cornerOf, keyOf, NEIGHBOURS, pointsIn } from "./line.ts";
import { type Build, DRY, ROAD_SLOPE, STEEP_SLOPE, tilesAround } from "./rules.ts";

/** Heights by their corners' keys. */
export type RoadHeights = Map<number, number>;

/** Passes of a three-point blur along the road, which take out the bumps of a few tiles. */
const SMOOTHING = 6;
/** Stands for a corner that may have any height. */
const FREE = 2 ** 20;
/** A winding road is steep only where a gentle one would need more cut and fill than this, together. */
const STRAIN = 24;

/** Where a road goes, before it has heights. */
export interface Course {
  /** Its middle, in pieces that fords, bridges and tunnels part. */
  parts: Point[][];
  /** The heights that its crossings need. */
  pins: RoadHeights;
  /** The keys of the tiles beside its middle that it must not pave. */
  bare: Set<number>;
}

/** A road's corners with the heights that would make it smooth and level across. */
interface Bed {
  corners: Point[];
  wanted: Int32Array;
  /** Four corners for each tile. */
  tiles: number[];
  /** The most that each tile's corners may differ by. */
  slopes: Uint8Array;
}

interface Grade {
  heights: RoadHeights;
  /** Corners of earlier works, or pinned ones, that it would join too steeply. It can be laid only if there are none. */
  clashes: Point[];
}

export function gradeOf(land: Land, course: Course, build: Build): Grade {
  const bed = bedOf(land, course, build.lanes);
  const { corners, wanted } = bed;
  const pinned = Int32Array.from(corners, ({ x, y }) => course.pins.get(keyOf(x, y)) ?? FREE);
  const groundWhere = (isFixed: (x: number, y: number) => boolean): Int32Array =>
    Int32Array.from(corners, ({ x, y }, i) => pinned[i] === FREE && isFixed(x, y) ? land.height(x, y) : FREE);
  const level = groundWhere((x, y) => land.isLevel(x, y));
  const built = groundWhere((x, y) => land.use(x, y) >= Use.edge || land.isReserved(x, y));
  const required = pinned.map((height, i) => Math.min(height, built[i]));
  if (build.winds) steepen(bed, required);

  const [allFill, allCut] = limitsOf(wanted, bed);
  let heights = allFill.map((height, i) => (height + allCut[i]) >> 1);
  // What is required comes last, and so wins.
  for (const fixed of [level, required]) {
    const [floors, ceilings] = limitsOf(fixed, bed);
    heights = heights.map((height, i) => Math.min(Math.max(height, floors[i]), ceilings[i]));
  }
  return {
    heights: new Map(corners.map(({ x, y }, i) => [keyOf(x, y), heights[i]])),
    clashes: corners.filter((_, i) => required[i] !== FREE && required[i] !== heights[i]),
  };
}

/** Lets tiles be steep where that saves deep earthworks, or where gentle ones could not have the required heights. */
function steepen(bed: Bed, required: Int32Array): void {
  const [allFill, allCut] = limitsOf(bed.wanted, bed), [floors, ceilings] = limitsOf(required, bed);
  bed.tiles.forEach((i, k) => {
    if (allFill[i] - allCut[i] > STRAIN || floors[i] > ceilings[i]) bed.slopes[k >> 2] = STEEP_SLOPE;
  });
}

function profileOf(land: Land, middle: Point[], pins: RoadHeights): Float64Array {
  const profile = Float64Array.from(middle, ({ x, y }) => pins.get(keyOf(x, y)) ?? land.height(x, y));
  for (let pass = 0; pass < SMOOTHING; pass++) {
    for (let k = 1, before = profile[0]; k < profile.length - 1; k++) {
      const here = profile[k];
      profile[k] = (before + here + profile[k + 1]) / 3;
      before = here;
    }
  }
  return profile;
}

/** The tiles that a corner of the middle paves. */
export function tilesOf({ bare }: Course, corner: Point, lanes: number): Point[] {
  return pointsIn(tilesAround(corner, lanes)).filter(({ x, y }) => !bare.has(keyOf(x, y)));
}

/** Leaves out what is shared with earlier roads. */
function bedOf(land: Land, course: Course, lanes: number): Bed {
  const indices = new Map<number, number>(), paved = new Set<number>();
  const sums: number[] = [], counts: number[] = [], tiles: number[] = [];
  const indexOf = (key: number): number => indices.get(key) ?? indices.set(key, indices.size).size - 1;
  const footprint = new Set<number>();
  for (const middle of course.parts) {
    const profile = profileOf(land, middle, course.pins);
    middle.forEach((corner, k) => {
      if (land.use(corner.x, corner.y) === Use.middle) return;
      footprint.clear();
      for (const { x, y } of tilesOf(course, corner, lanes)) {
        const corners = [keyOf(x, y), keyOf(x + 1, y), keyOf(x, y + 1), keyOf(x + 1, y + 1)].map(indexOf);
        for (const i of corners) footprint.add(i);
        if (!paved.has(keyOf(x, y))) tiles.push(...corners);
        paved.add(keyOf(x, y));
      }
      for (const i of footprint) {
        sums[i] = (sums[i] ?? 0) + profile[k];
        counts[i] = (counts[i] ?? 0) + 1;
      }
    });
  }
  const keys = [...indices.keys()];
  const wanted = Int32Array.from(
    keys,
    (key, i) => course.pins.get(key) ?? Math.max(DRY, Math.round(sums[i] / counts[i])),
  );
  return { corners: keys.map(cornerOf), wanted, tiles, slopes: new Uint8Array(paved.size).fill(ROAD_SLOPE) };
}

/** The lowest gentle heights that are nowhere under the given ones, and the highest that are nowhere over them. */
function limitsOf(heights: Int32Array, bed: Bed): [floors: Int32Array, ceilings: Int32Array] {
  const depths = heights.map((height) => height === FREE ? FREE : -height);
  return [cutDown(depths, bed).map((depth) => -depth), cutDown(heights.slice(), bed)];
}

/** Lowers heights until they are gentle. Tiles are in the road's order, so a sweep each way does nearly all of it. */
function cutDown(heights: Int32Array, { tiles, slopes }: Bed): Int32Array {
  const ease = (t: number): number => {
    const lowest = Math.min(heights[tiles[t]], heights[tiles[t + 1]], heights[tiles[t + 2]], heights[tiles[t + 3]]);
    const highest = lowest + slopes[t >> 2];
    let cuts = 0;
    for (let k = t; k < t + 4; k++) {
      if (heights[tiles[k]] <= highest) continue;
      heights[tiles[k]] = highest;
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
    // What a ford adds to a river's bed is no reason to raise its banks.
    if (land.use(x, y) < Use.edge && land.height(x, y) >= DRY) moves.set(key, height - land.height(x, y));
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
