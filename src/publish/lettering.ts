// Finding room for names, so that none is written over another, or over a spawn point's star.
import { clamp } from "../base/numbers.ts";
import { enclosing, grow, holds, overlap, type Point, type Rect, square, tilesIn } from "../grid/rect.ts";
import type { Landmark, Side } from "./annotations.ts";

/** In the order that they are tried. */
const SIDES: Record<Landmark["kind"], Side[]> = {
  spawn: ["below", "above", "right", "left"],
  label: ["middle", "above", "below", "right", "left"],
  work: ["right", "left", "above", "below"],
  deed: ["above", "below", "right", "left", "middle"],
};

/** A name beside a tunnel that runs east and west would hide it. */
function sidesFor({ kind, course }: Landmark): Side[] {
  const [from, to] = [course?.[0], course?.at(-1)];
  const liesAcross = from && to && Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  return liesAcross ? SIDES[kind].toReversed() : SIDES[kind];
}

/** The height of each kind's letters, against a deed's. */
export const LETTER_HEIGHTS: Record<Landmark["kind"], number> = { spawn: 1.1, label: 1.45, work: 0.9, deed: 1 };

/** From a tile to the near edge of a name beside it, in heights of a deed's letters. */
const GAP = 0.9;
/** A label is moved when another name covers its place, and its leader line must show beyond that name. */
const LABEL_GAP = 1.8;

/** Browsers differ in their typefaces, so this is a generous guess, in heights of a letter. */
export function widthOf(name: string): number {
  const isWide = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}MW@]/u;
  return [...name].reduce((sum, letter) => sum + (isWide.test(letter) ? 1 : /\p{Lu}/u.test(letter) ? 0.7 : 0.52), 0);
}

/** How a map is drawn: pixels to a tile, and to the height of a deed's letters. */
export interface Zoom {
  tile: number;
  letter: number;
}

export function pixelOf({ x, y }: Point, { tile }: Zoom): Point {
  return { x: (x + 0.5) * tile, y: (y + 0.5) * tile };
}

/** The pixels that a name covers. */
export function boxOf(landmark: Landmark, side: Side, scale: Zoom): Rect {
  const height = LETTER_HEIGHTS[landmark.kind] * scale.letter;
  const width = widthOf(landmark.name) * height;
  const { x, y } = pixelOf(landmark, scale);
  const gap = (landmark.kind === "label" ? LABEL_GAP : GAP) * scale.letter;
  return {
    x: side === "right" ? x + gap : side === "left" ? x - gap - width : x - width / 2,
    y: side === "below" ? y + gap : side === "above" ? y - gap - height : y - height / 2,
    width,
    height,
  };
}

/** A label has no symbol, so one that is moved aside has a line from its place to the near edge of its name. */
export function leaderOf(landmark: Landmark, side: Side, scale: Zoom): [from: Point, to: Point] | undefined {
  if (landmark.kind !== "label" || side === "middle") return undefined;
  const from = pixelOf(landmark, scale);
  const { x, y, width, height } = boxOf(landmark, side, scale);
  return [from, { x: clamp(from.x, x, x + width), y: clamp(from.y, y, y + height) }];
}

/** The boxes that are taken, filed by the squares of a lattice that they touch. */
class BoxIndex {
  readonly #squares = new Map<string, Rect[]>();

  constructor(private readonly pitch: number) {}

  add(box: Rect): void {
    for (const key of this.#keysOf(box)) this.#squares.getOrInsert(key, []).push(box);
  }

  hasRoomFor(box: Rect): boolean {
    return this.#keysOf(box).every((key) => !this.#squares.get(key)?.some((other) => tilesIn(overlap(other, box)) > 0));
  }

  *#keysOf({ x, y, width, height }: Rect): Generator<string> {
    const { pitch } = this;
    for (let row = Math.floor(y / pitch); row * pitch < y + height; row++) {
      for (let column = Math.floor(x / pitch); column * pitch < x + width; column++) yield `${column},${row}`;
    }
  }
}

/** Gives each landmark its side, or null if those before it leave no room. Names stay within `frame`. */
export function arrangeNames(landmarks: readonly Landmark[], scale: Zoom, frame: Rect): (Side | null)[] {
  const taken = new BoxIndex(8 * scale.letter);
  for (const spawn of landmarks.filter(({ kind }) => kind === "spawn")) {
    taken.add(grow({ ...pixelOf(spawn, scale), ...square(0) }, 0.9 * GAP * scale.letter));
  }
  const isInside = ({ x, y, width, height }: Rect): boolean =>
    holds(frame, { x, y }) && holds(frame, { x: x + width, y: y + height });
  return landmarks.map((landmark) => {
    for (const side of sidesFor(landmark)) {
      const box = boxOf(landmark, side, scale);
      if (!isInside(box) || !taken.hasRoomFor(box)) continue;
      taken.add(grow(box, scale.letter / 8));
      const ends = leaderOf(landmark, side, scale)?.map((end) => ({ ...end, ...square(0) }));
      if (ends) taken.add(grow(enclosing(ends), scale.letter / 8));
      return side;
    }
    return null;
  });
}
