// Where carts and boats can go, and what players can build, by the game's rules and from the meshes' words alone.
import type { Crossing } from "../../../src/design/works.ts";
import type { Point } from "../../../src/grid/rect.ts";
import { heightOf, typeOf } from "../../../src/wurm/mesh.ts";
import { GROUND, IS_PLANT } from "../../../src/wurm/tiles.ts";
import { placeOf, tilesOf, type Words } from "./support.ts";

export function cornerHeights({ side, top }: Words, tile: number) {
  return [tile, tile + 1, tile + side, tile + side + 1].map((i) => heightOf(top[i]));
}

export function slopeOf(words: Words, tile: number) {
  const heights = cornerHeights(words, tile);
  return Math.max(...heights) - Math.min(...heights);
}

/** The tiles that floated a small boat, and no longer do. With none, every voyage can still be made. */
export function lostToBoats(before: Words, after: Words) {
  const floats = (words: Words, tile: number) => Math.max(...cornerHeights(words, tile)) <= -5;
  const lost = [];
  for (let i = 0; i < before.top.length - before.side - 1; i++) {
    if (heightOf(before.top[i]) <= -5 && floats(before, i) && !floats(after, i)) lost.push(placeOf(after, i));
  }
  return lost;
}

/** The paved tiles that are too steep for walkers or too deep for carts, and rock that stands over the ground. */
export function pavingFaults(words: Words) {
  const faults = tilesOf(words, GROUND.cobblestone).flatMap((i) => [
    ...slopeOf(words, i) > 24 ? [{ ...placeOf(words, i), fault: "steep" }] : [],
    ...Math.min(...cornerHeights(words, i)) < -6 ? [{ ...placeOf(words, i), fault: "deep" }] : [],
  ]);
  const bare = words.top.findIndex((word, i) => heightOf(word) < heightOf(words.rock[i]));
  return bare < 0 ? faults : [...faults, { ...placeOf(words, bare), fault: "under the rock" }];
}

/** The tiles of a bridge, from `before` tiles ahead of its first end to as many past its last. */
function bridgeTiles({ ends: [from, to], lanes }: Crossing, before = 0): Point[] {
  const [along, aside] = from.y === to.y ? ["x", "y"] as const : ["y", "x"] as const;
  const tiles = [];
  for (let a = from[along] - before; a < to[along] + before; a++) {
    for (let b = 0; b < lanes; b++) tiles.push({ x: 0, y: 0, [along]: a, [aside]: from[aside] - (lanes >> 1) + b });
  }
  return tiles;
}

/** Whatever would keep players from building a bridge. */
export function bridgeFaults({ side, top }: Words, bridge: Crossing) {
  const { ends: [from, to], span, lanes } = bridge;
  const along = from.y === to.y ? "x" : "y";
  const faults = new Set<string>();
  if (from.x !== to.x && from.y !== to.y) faults.add("slanted");
  if (span !== to[along] - from[along] || span < 2 || span > 38 || lanes > 3) faults.add("of a wrong size");
  if (from.height !== to.height || from.height < 1) faults.add("uneven or wet");
  for (const { x, y } of bridgeTiles(bridge)) {
    if (IS_PLANT[typeOf(top[y * side + x])]) faults.add("over a tree");
    for (const corner of [{ x, y }, { x: x + 1, y }, { x, y: y + 1 }, { x: x + 1, y: y + 1 }]) {
      const height = heightOf(top[corner.y * side + corner.x]);
      const isEnd = corner[along] === from[along] || corner[along] === to[along];
      if (isEnd ? height !== from.height : height > from.height - 10) faults.add(isEnd ? "not level" : "too low");
    }
  }
  return [...faults];
}

/**
 * Whether a square of `lanes` tiles can slide over paving from near one point to near all of the others. It may also
 * pass over the `bridges`, as if they were built.
 */
export function slides(words: Words, lanes: number, points: Point[], bridges: Crossing[] = [], reach = 4) {
  const { side } = words;
  const paved = new Set(tilesOf(words, GROUND.cobblestone));
  for (const { x, y } of bridges.flatMap((bridge) => bridgeTiles({ ...bridge, lanes: 4 }))) paved.add(y * side + x);
  const square = Array.from({ length: lanes * lanes }, (_, k) => Math.floor(k / lanes) * side + k % lanes);
  const left = new Set([...paved].filter((i) => square.every((offset) => paved.has(i + offset))));
  // Single tiles that meet by a corner are no road.
  const steps = lanes === 1 ? [1, side] : [1, side, side - 1, side + 1];
  const isNear = (i: number, { x, y }: Point) => Math.hypot(i % side - x, Math.floor(i / side) - y) <= reach;
  for (const seed of left) {
    const piece = [seed];
    left.delete(seed);
    for (const i of piece) {
      piece.push(...steps.flatMap((step) => [i - step, i + step]).filter((next) => left.delete(next)));
    }
    if (points.every((point) => piece.some((i) => isNear(i, point)))) return true;
  }
  return false;
}
