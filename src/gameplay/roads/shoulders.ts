// Blends a road's cut and fill into the ground beside it, one ring of corners after another.
import type { RoadHeights } from "./grade.ts";
import { type Land, Use } from "./land.ts";
import { cornerOf, keyOf, NEIGHBOURS } from "./line.ts";
import { DRY } from "./rules.ts";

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

/** The dry, unpaved corners next to those that have just moved, with those moves. */
function ringAround(
  land: Land,
  moves: Map<number, number>,
  done: Set<number>,
): Map<number, { sum: number; count: number }> {
  const ring = new Map<number, { sum: number; count: number }>();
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
