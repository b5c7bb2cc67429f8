// What a road must be, checked from the meshes' words alone.
import type { Message } from "../../../src/compute/options.ts";
import { read } from "../../../src/grid/layer.ts";
import { type Point, whole } from "../../../src/grid/rect.ts";
import { dataOf, heightOf, type Meshes, typeOf } from "../../../src/wurm/mesh.ts";

export interface Words {
  side: number;
  top: Int32Array;
  rock: Int32Array;
}

export function wordsOf({ top, rock }: Pick<Meshes, "top" | "rock">): Words {
  return { side: top.width, top: read(top, whole(top)).data, rock: read(rock, whole(rock)).data };
}

export function placeOf({ side }: Words, i: number): Point {
  return { x: i % side, y: Math.floor(i / side) };
}

export function tilesOf({ top }: Words, ...types: number[]) {
  const tiles: number[] = [];
  for (let i = 0; i < top.length; i++) if (types.includes(typeOf(top[i]))) tiles.push(i);
  return tiles;
}

/** Everything that is wrong with the tiles of some pavings, and with the rock. With `before`, also with the shores. */
export function roadFaults(words: Words, types: number[], before?: Words) {
  const { side, top, rock } = words;
  const faults: string[] = [];
  const fault = (i: number, what: string) => faults.push(`(${i % side}, ${Math.floor(i / side)}) ${what}`);
  const paved = new Set(tilesOf(words, ...types));
  const squareAt = (i: number) => [i, i + 1, i + side, i + side + 1];
  for (const i of paved) {
    const heights = squareAt(i).map((corner) => heightOf(top[corner]));
    if (Math.min(...heights) <= 0) fault(i, "is wet");
    if (Math.max(...heights) - Math.min(...heights) > 20) fault(i, "is steep");
    if (squareAt(i).some((corner) => heightOf(top[corner]) <= heightOf(rock[corner]))) fault(i, "has no dirt");
    if (dataOf(top[i]) !== 0) fault(i, "has data");
    if (!squareAt(i - side - 1).some((first) => squareAt(first).every((tile) => paved.has(tile)))) {
      fault(i, "is narrow");
    }
  }
  for (let i = 0; i < top.length; i++) {
    if (heightOf(top[i]) < heightOf(rock[i])) fault(i, "is under the rock");
    if (before && Math.sign(heightOf(top[i])) !== Math.sign(heightOf(before.top[i]))) {
      fault(i, "has crossed the water line");
    }
  }
  return faults;
}

/** Whether one piece of paving, joined by tiles' sides, comes within `reach` tiles of every point. */
export function joins(words: Words, types: number[], points: Point[], reach = 2) {
  const { side } = words;
  const left = new Set(tilesOf(words, ...types));
  const isNear = (i: number, { x, y }: Point) => Math.hypot(i % side - x, Math.floor(i / side) - y) <= reach;
  for (const seed of left) {
    const piece = [seed];
    left.delete(seed);
    for (const i of piece) piece.push(...[i - side, i - 1, i + 1, i + side].filter((next) => left.delete(next)));
    if (points.every((point) => piece.some((i) => isNear(i, point)))) return true;
  }
  return false;
}

/** The most that any corner has been cut or filled. */
export function deepestMove(before: Words, after: Words) {
  return after.top.reduce((most, word, i) => Math.max(most, Math.abs(heightOf(word) - heightOf(before.top[i]))), 0);
}

export function textsOf(messages: Message[], kind: Message["kind"]) {
  return messages.filter((message) => message.kind === kind).map(({ text }) => text);
}
