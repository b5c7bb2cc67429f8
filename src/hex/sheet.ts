// Where the hexes and their numbers are on the page. Lengths are in pixels at a scale of 1.
import { overlap, type Point, type Rect, type Size, whole } from "../grid/rect.ts";
import type { Lattice } from "./lattice.ts";

export const NUMBERINGS = ["margin", "hex"] as const;

export interface Sheet extends Lattice {
  numbers?: typeof NUMBERINGS[number];
  /** Pixels to a unit of length. */
  scale: number;
}

/** A line of hexes starts `pitch` after the one before, so that its corners sit in that line's notches. */
export const HEX = { acrossSides: 28, acrossCorners: 32, side: 16, pitch: 24 };
export const OUTLINE = 0x3a3a30;
export const INK = 0x141410;
export const PAPER = 0xffffff;

const MARGIN = 20;
/** From a hex's centre up to that of its number. */
const NUMBER_RISE = { pointy: 8, flat: 9 };
/** The size of a number's digits, against that of those on a hex. */
const DIGIT_SIZES = { hex: 1, margin: 1.5 };

/** The box around a hex. */
export function hexBox({ orientation }: Lattice): Size {
  const { acrossSides, acrossCorners } = HEX;
  return orientation === "flat"
    ? { width: acrossCorners, height: acrossSides }
    : { width: acrossSides, height: acrossCorners };
}

/** From one column to the next, and from one row to the next. */
function pitchOf({ orientation }: Lattice): Point {
  return orientation === "flat" ? { x: HEX.pitch, y: HEX.acrossSides } : { x: HEX.acrossSides, y: HEX.pitch };
}

export function marginOf({ numbers }: Sheet): number {
  return numbers === "margin" ? MARGIN : 0;
}

export function digitSize({ numbers = "hex" }: Sheet): number {
  return DIGIT_SIZES[numbers];
}

/** The top left of the box around a hex. */
export function hexOrigin(sheet: Sheet, x: number, y: number): Point {
  const pitch = pitchOf(sheet), margin = marginOf(sheet);
  const [column, row] = sheet.orientation === "flat" ? [x, y + (x & 1) / 2] : [x + (y & 1) / 2, y];
  return { x: margin + column * pitch.x, y: margin + row * pitch.y };
}

export function hexCentre(sheet: Sheet, x: number, y: number): Point {
  const origin = hexOrigin(sheet, x, y), box = hexBox(sheet);
  return { x: origin.x + box.width / 2, y: origin.y + box.height / 2 };
}

export function pageSize(sheet: Sheet): Size {
  const box = hexBox(sheet), margin = marginOf(sheet);
  return {
    width: hexOrigin(sheet, sheet.width - 1, 1).x + box.width + margin,
    height: hexOrigin(sheet, 1, sheet.height - 1).y + box.height + margin,
  };
}

export function inPixels({ width, height }: Size, { scale }: Sheet): Size {
  return { width: width * scale, height: height * scale };
}

/** The hexes that may reach into a part of the page. */
export function* hexesIn(sheet: Sheet, part: Rect): Generator<Point> {
  const pitch = pitchOf(sheet), margin = marginOf(sheet);
  // A hex reaches into the cell of the lattice to its right, and into the one below.
  const { x: left, y: top, width, height } = overlap(whole(sheet), {
    x: Math.floor((part.x - margin) / pitch.x) - 1,
    y: Math.floor((part.y - margin) / pitch.y) - 1,
    width: Math.ceil(part.width / pitch.x) + 2,
    height: Math.ceil(part.height / pitch.y) + 2,
  });
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) yield { x, y };
}

/** Digits, and where their middle is. */
export interface Label extends Point {
  text: string;
}

/** At least those that reach into a part of the page. As in a wargame, 0312 is the third column's twelfth hex. */
export function* labelsIn(sheet: Sheet, part: Rect): Generator<Label> {
  const digits = Math.max(sheet.width, sheet.height) > 99 ? 3 : 2;
  const number = (index: number): string => String(index + 1).padStart(digits, "0");
  if (sheet.numbers === "hex") {
    const rise = NUMBER_RISE[sheet.orientation ?? "pointy"];
    for (const hex of hexesIn(sheet, part)) {
      const { x, y } = hexCentre(sheet, hex.x, hex.y);
      yield { x, y: y - rise, text: number(hex.x) + number(hex.y) };
    }
  } else if (sheet.numbers === "margin") {
    // Each is in line with the hex that is beside it.
    const page = pageSize(sheet);
    for (let column = 0; column < sheet.width; column++) {
      yield { x: hexCentre(sheet, column, 0).x, y: MARGIN / 2, text: number(column) };
      yield { x: hexCentre(sheet, column, sheet.height - 1).x, y: page.height - MARGIN / 2, text: number(column) };
    }
    for (let row = 0; row < sheet.height; row++) {
      yield { x: MARGIN / 2, y: hexCentre(sheet, 0, row).y, text: number(row) };
      yield { x: page.width - MARGIN / 2, y: hexCentre(sheet, sheet.width - 1, row).y, text: number(row) };
    }
  }
}
