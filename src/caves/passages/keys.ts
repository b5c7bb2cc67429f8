// A tile, or its north-west corner, as one number. A step is then an addition, on a map of any size.
import type { Point } from "../../grid/rect.ts";

const BITS = 15;
export const EAST = 1, SOUTH = 1 << BITS;
export const SIDES = [EAST, SOUTH, -EAST, -SOUTH];
export const AROUND = [...SIDES, SOUTH + EAST, SOUTH - EAST, -SOUTH - EAST, -SOUTH + EAST];

export function keyOf(x: number, y: number): number {
  return y * SOUTH + x;
}

export function xOf(key: number): number {
  return key & (SOUTH - 1);
}

export function yOf(key: number): number {
  return key >> BITS;
}

export function pointOf(key: number): Point {
  return { x: xOf(key), y: yOf(key) };
}

/** One of SIDES as a vector. */
export function vectorOf(side: number): Point {
  return Math.abs(side) === EAST ? { x: side, y: 0 } : { x: 0, y: side / SOUTH };
}

/** East or south, at a right angle to one of SIDES. */
export function across(side: number): number {
  return Math.abs(side) === EAST ? SOUTH : EAST;
}

/** Of one of AROUND. */
export function lengthOfStep(step: number): number {
  return Math.abs(step) === EAST || Math.abs(step) === SOUTH ? 1 : Math.SQRT2;
}

export function cornersOf(tile: number): number[] {
  return [tile, tile + EAST, tile + SOUTH, tile + SOUTH + EAST];
}

export function tilesAt(corner: number): number[] {
  return cornersOf(corner - SOUTH - EAST);
}

/** The least rectangle that holds two keys, with `before` more to the north and west and `after` to the south and east. */
export function keysBetween(a: number, b: number, before: number, after: number): number[] {
  const keys: number[] = [];
  const left = Math.min(xOf(a), xOf(b)) - before, right = Math.max(xOf(a), xOf(b)) + after;
  const top = Math.min(yOf(a), yOf(b)) - before, bottom = Math.max(yOf(a), yOf(b)) + after;
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) keys.push(keyOf(x, y));
  return keys;
}

/** For messages. */
export function placeOf(key: number): string {
  return `(${xOf(key)}, ${yOf(key)})`;
}

/** Keys as bits, 32 to an entry. */
export class KeySet {
  readonly #runs = new Map<number, number>();

  has(key: number): boolean {
    return ((this.#runs.get(key >> 5) ?? 0) & (1 << key)) !== 0;
  }

  add(key: number): void {
    this.#runs.set(key >> 5, (this.#runs.get(key >> 5) ?? 0) | (1 << key));
  }
}
