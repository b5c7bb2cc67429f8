// What kind of water lies at a place, told from heights alone.
import { clamp } from "../../base/numbers.ts";
import type { Point } from "../../grid/rect.ts";
import { NEIGHBOURS, stepped } from "./line.ts";
import { DRY } from "./rules.ts";

export type Heights = (x: number, y: number) => number;

export const EAST_WEST: Point = { x: 1, y: 0 }, NORTH_SOUTH: Point = { x: 0, y: 1 };

/** The widest water that counts as a river, in tiles. */
export const WIDEST_RIVER = 48;
/** The farthest along a channel, and to its side, that it is followed. */
const FOLLOWED = { along: 64, aside: 24 };
const STRIDE = 4;
/** A river seldom runs straight for so many tiles. */
const RULED = 16;
/** No test here reads a corner that is farther from the one that it is asked about. */
export const WATER_REACH = FOLLOWED.along + WIDEST_RIVER;

export function across({ x, y }: Point): Point {
  return { x: y, y: x };
}

/** How many corners are wet, one after the other, beyond this one in a direction. It stops counting at `most`. */
function wetRun(heightAt: Heights, { x, y }: Point, dx: number, dy: number, most: number): number {
  let count = 0;
  while (count < most && heightAt(x + (count + 1) * dx, y + (count + 1) * dy) < DRY) count++;
  return count;
}

/** The water's extent along an axis through a wet corner, and how far along that axis its middle is from there. */
export function chordAt(
  heightAt: Heights,
  corner: Point,
  axis: Point,
  most = WIDEST_RIVER,
): { width: number; middle: number } {
  const back = wetRun(heightAt, corner, -axis.x, -axis.y, most), on = wetRun(heightAt, corner, axis.x, axis.y, most);
  return { width: back + 1 + on, middle: (on - back) >> 1 };
}

/** The lesser of the two chords through a wet corner. */
export function widthAt(heightAt: Heights, corner: Point, most = WIDEST_RIVER): number {
  return Math.min(chordAt(heightAt, corner, EAST_WEST, most).width, chordAt(heightAt, corner, NORTH_SOUTH, most).width);
}

/** On how many sides water of some width along an axis soon opens out: 1 at a mouth, and 2 in a strait or a lake's waist. */
export function openSides(heightAt: Heights, middle: Point, axis: Point, width: number): number {
  const reach = Math.min(FOLLOWED.along, 20 + 3 * width), open = Math.min(2 * WIDEST_RIVER, 20 + 1.6 * width);
  return [-1, 1].filter((side) => {
    for (let along = STRIDE, aside = 0; along <= reach && Math.abs(aside) <= FOLLOWED.aside; along += STRIDE) {
      const corner = stepped(stepped(middle, across(axis), side * along), axis, aside);
      if (heightAt(corner.x, corner.y) >= DRY) return false;
      const chord = chordAt(heightAt, corner, axis);
      if (chord.width > open && chordAt(heightAt, corner, across(axis)).width > open) return true;
      aside += clamp(chord.middle, -STRIDE, STRIDE);
    }
    return false;
  }).length;
}

/** Whether the water keeps its width and one of the eight directions for a while, as a dug channel does. */
export function isRuled(heightAt: Heights, middle: Point, axis: Point): boolean {
  const first = chordAt(heightAt, middle, axis);
  return NEIGHBOURS.filter(({ x, y }) => x * axis.y + y * axis.x !== 0).some((along) => {
    for (let k = 1; k <= RULED; k++) {
      const chord = chordAt(heightAt, stepped(middle, along, k), axis);
      if (Math.abs(chord.width - first.width) > 1 || Math.abs(chord.middle - first.middle) > 1) return false;
    }
    return true;
  });
}
