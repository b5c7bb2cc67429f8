// The pixels of a hex map. Each kind of hex and each digit is drawn once, as a sprite, and then stamped.
import { blend, channels } from "../base/colour.ts";
import { blank, type Grid, indexIn } from "../grid/grid.ts";
import { overlap, type Point, type Size, whole } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";
import { painted, strokeCover } from "./figures.ts";
import {
  digitSize,
  HEX,
  hexBox,
  hexesIn,
  hexOrigin,
  INK,
  inPixels,
  type Label,
  labelsIn,
  OUTLINE,
  PAPER,
  type Sheet,
} from "./sheet.ts";
import type { Tile } from "./tiles.ts";

/** Pixels as 0xRRGGBBAA. */
export type Sprite = Size & { data: Int32Array };

/** Round their own middles. A PNG has no typeface to call on. */
const DIGITS = [
  "M0 -2Q-1.1 -2 -1.1 0Q-1.1 2 0 2Q1.1 2 1.1 0Q1.1 -2 0 -2",
  "M-0.7 -1.2L0.3 -2L0.3 2",
  "M-1 -1.2Q-0.8 -2 0 -2Q1 -2 1 -1Q1 -0.3 -1.1 2L1.1 2",
  "M-1 -1.6Q-0.6 -2 0 -2Q0.9 -2 0.9 -1.1Q0.9 -0.2 -0.2 -0.1Q1.1 -0.1 1.1 0.9Q1.1 2 0 2Q-0.7 2 -1.1 1.5",
  "M0.6 2L0.6 -2L-1.2 0.9L1.2 0.9",
  "M0.9 -2L-0.8 -2L-0.9 -0.3Q1.1 -0.9 1.1 0.8Q1.1 2 -0.1 2Q-0.7 2 -1.1 1.6",
  "M0.7 -2Q-1.1 -2 -1.1 0.6Q-1.1 2 0 2Q1.1 2 1.1 0.8Q1.1 -0.4 0 -0.4Q-0.8 -0.4 -1.1 0.4",
  "M-1.1 -2L1.1 -2L-0.4 2",
  "M0 -0.1Q-0.9 -0.3 -0.9 -1.1Q-0.9 -2 0 -2Q0.9 -2 0.9 -1.1Q0.9 -0.3 0 -0.1Q-1.1 0.1 -1.1 1Q-1.1 2 0 2Q1.1 2 1.1 1Q1.1 0.1 0 -0.1",
  "M-0.7 2Q1.1 2 1.1 -0.6Q1.1 -2 0 -2Q-1.1 -2 -1.1 -0.8Q-1.1 0.4 0 0.4Q0.8 0.4 1.1 -0.4",
];
/** The box of a digit. The next one's touches it. */
const DIGIT = { width: 3.25, height: 5 };

/** `pixelAt` is given the place of each pixel's centre from the sprite's, in units of `scale` pixels. */
function sprite({ width, height }: Size, scale: number, pixelAt: (point: Point) => number): Sprite {
  const placeOf = (pixel: number, side: number): number => (pixel + 0.5 - side / 2) / scale;
  const data = new Int32Array(width * height).map((_, i) =>
    pixelAt({ x: placeOf(i % width, width), y: placeOf(Math.floor(i / width), height) })
  );
  return { width, height, data };
}

/** How far inside a hex a point is: negative if it is outside. */
function inset({ orientation }: Sheet, { x, y }: Point): number {
  const [toSide, toCorner] = (orientation === "flat" ? [y, x] : [x, y]).map(Math.abs);
  const slant = (HEX.acrossCorners - HEX.side) / HEX.acrossSides;
  const fromSlant = (HEX.acrossCorners / 2 - toCorner - toSide * slant) / Math.sqrt(1 + slant * slant);
  return Math.min(HEX.acrossSides / 2 - toSide, fromSlant);
}

/** Every pixel is in one hex alone, and is opaque, so that any program puts the same picture together. */
export function hexSprite({ tint, symbol = [] }: Tile, sheet: Sheet): Sprite {
  const colourAt = painted(tint, symbol, sheet.scale);
  const outline = channels(OUTLINE);
  // The outline is finer and darker where there are the pixels for it.
  const [fade, strength] = sheet.scale === 1 ? [1.2, 0.3] : [0.75, 0.55];
  return sprite(inPixels(hexBox(sheet), sheet), sheet.scale, (point) => {
    const depth = inset(sheet, point);
    if (depth < 0) return 0;
    const line = strength * Math.max(0, 1 - depth / fade);
    const [red, green, blue] = channels(colourAt(point)).map((value, c) => value * (1 - line) + outline[c] * line);
    return (red << 24) | (green << 16) | (blue << 8) | 255;
  });
}

export function digitSprites(sheet: Sheet): Sprite[] {
  const scale = sheet.scale * digitSize(sheet);
  const box = { width: Math.round(DIGIT.width * scale), height: Math.ceil(DIGIT.height * scale) };
  return DIGITS.map((path) => {
    const coverAt = strokeCover(path, scale);
    return sprite(box, scale, (point) => (INK << 8) | Math.round(255 * coverAt(point)));
  });
}

/** A sheet's margin and numbers, and its hexes if there are `cells`, each the place of one of the `sprites`. */
export interface Drawing {
  sheet: Sheet;
  digits: Sprite[];
  hexes?: { cells: Uint8Array; sprites: Sprite[] };
}

export const hexPicture: Picture<Drawing> = {
  module: import.meta.url,
  name: "hexes",
  format: "rgba",
  draw({ sheet, digits, hexes }, rect) {
    const { scale } = sheet;
    const canvas = blank("i32", rect);
    const part = { x: rect.x / scale, y: rect.y / scale, width: rect.width / scale, height: rect.height / scale };
    if (sheet.numbers === "margin") canvas.data.fill((PAPER << 8) | 255);
    for (const hex of hexes ? hexesIn(sheet, part) : []) {
      const { x, y } = hexOrigin(sheet, hex.x, hex.y);
      stamp(canvas, hexes!.sprites[hexes!.cells[hex.y * sheet.width + hex.x]], { x: x * scale, y: y * scale });
    }
    for (const label of labelsIn(sheet, part)) write(canvas, label, digits, scale);
    return canvas.data;
  },
};

/** Sprites of one size, side by side. */
export const tilesetPicture: Picture<Sprite[]> = {
  module: import.meta.url,
  name: "tileset",
  format: "rgba",
  draw(sprites, rect) {
    const canvas = blank("i32", rect);
    sprites.forEach((sprite, n) => stamp(canvas, sprite, { x: n * sprite.width, y: 0 }));
    return canvas.data;
  },
};

function write(canvas: Grid<"i32">, { x, y, text }: Label, digits: Sprite[], scale: number): void {
  const [{ width, height }] = digits;
  const left = Math.round(x * scale - text.length * width / 2), top = Math.round(y * scale - height / 2);
  [...text].forEach((digit, n) => stamp(canvas, digits[Number(digit)], { x: left + n * width, y: top }));
}

function stamp(canvas: Grid<"i32">, sprite: Sprite, corner: Point): void {
  const box = { ...whole(sprite), ...corner };
  const part = overlap(box, canvas);
  for (let y = part.y; y < part.y + part.height; y++) {
    const from = indexIn(box, part.x, y), to = indexIn(canvas, part.x, y);
    for (let i = 0; i < part.width; i++) canvas.data[to + i] = over(sprite.data[from + i], canvas.data[to + i]);
  }
}

/** `under` is opaque or clear. */
function over(pixel: number, under: number): number {
  const alpha = pixel & 255;
  if (alpha === 0) return under;
  if (alpha === 255 || under === 0) return pixel;
  return (blend(under >>> 8, pixel >>> 8, alpha / 255) << 8) | 255;
}
