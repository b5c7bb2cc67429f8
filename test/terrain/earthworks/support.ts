import { type Mark, type Message, type SettingValues, type ShapeFunction, tileName } from "../../../mod.ts";
import { designOf } from "../../design/support.ts";
import { pieces } from "../../shape/landforms.ts";
import { generate } from "../local.ts";

export const SIDE = 256;

/** Rolling land, a sea along the south, and a valley down the middle that gathers a river. */
const downs: ShapeFunction = (heights, { x: left, y: top, width }) =>
  heights.forEach((_, i) => {
    const x = left + i % width, y = top + Math.floor(i / width);
    const rolls = Math.abs(x % 40 - 20) + Math.abs(y % 32 - 16);
    heights[i] = 500 + Math.min(10 * (215 - y), 0.3 * (215 - y) + 1.5 * Math.abs(x - 128) + rolls);
  });

export const DOWNS = {
  style: "continents",
  heightSeed: 1,
  mapSize: SIDE,
  mapHeight: 2000,
  shape: downs,
  refit: "never",
  waterErosion: 0,
  rivers: false,
  cliffShare: 0,
  forestCover: 0,
  spawnPoints: false,
} satisfies SettingValues;

export const RIVER: Mark = { kind: "river", points: [[0.5, 0.2], [0.5, 0.9]], width: 0.03 };

/** A raised block, a pit and a platform, each with sheer sides. */
export const WALLED: Mark[] = [
  { kind: "raise", by: 800, points: [[0.2, 0.2]], width: 0.1, softness: 0.012 },
  { kind: "lower", by: 400, points: [[0.8, 0.2]], width: 0.1, softness: 0 },
  { kind: "flatten", height: 600, points: [[0.7, 0.5], [0.9, 0.5], [0.8, 0.6]], softness: 0.01 },
];
export const MARSH: Mark = { kind: "biome", biome: "marsh", points: [[0.2, 0.5]], width: 0.15 };

export async function downsWith(marks: Mark[], more: SettingValues = {}) {
  const messages: Message[] = [];
  const onMessage = (message: Message) => messages.push(message);
  const world = await generate({ ...DOWNS, design: designOf(...marks), ...more }, { onMessage });
  return { ...world, messages };
}

export function rangeAt(heights: ArrayLike<number>, i: number) {
  const corners = [i, i + 1, i + SIDE, i + SIDE + 1].map((corner) => heights[corner]);
  return Math.max(...corners) - Math.min(...corners);
}

/** The tiles steeper than 100, and the names of those among them that are not bare. */
export function wallsOf({ heights, types }: { heights: ArrayLike<number>; types: ArrayLike<number> }) {
  const walls = Array.from({ length: SIDE * (SIDE - 1) }, (_, i) => i)
    .filter((i) => i % SIDE < SIDE - 1 && rangeAt(heights, i) > 100);
  return { walls, covers: walls.map((i) => tileName(types[i])).filter((name) => name !== "rock" && name !== "cliff") };
}

/** How far north a boat gets from the sea, as a row. */
export function headOfNavigation(heights: ArrayLike<number>) {
  const [sea] = pieces(SIDE, (i) => heights[i] <= -5);
  return Math.floor(sea.reduce((first, i) => Math.min(first, i)) / SIDE);
}

/** Each warning of a dam, as the mark's number and the place. */
export function damsIn(messages: readonly Message[]) {
  return messages.flatMap(({ kind, text }) => {
    const found = kind === "warning" && text.match(/mark (\d+) dams .* tile \((\d+), (\d+)\)/);
    return found ? [{ mark: +found[1], x: +found[2], y: +found[3] }] : [];
  });
}
