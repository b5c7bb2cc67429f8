// Where hexes are in a picture, and their pixels.
import { channels, ramp } from "../base/colour.ts";
import { blank, type Grid, indexIn } from "../grid/grid.ts";
import { overlap, type Size } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";
import type { HexMap } from "./hex_map.ts";

/** In pixels. A row starts `pitch` below the one before, so that its points sit in that row's notches. */
export const HEX = { width: 28, height: 32, side: 16, pitch: 24 };
export const OUTLINE = 0x3a3a30;

const TINTS = [[0, 0x4f86a8], [0.25, 0x8fb862], [0.5, 0xd2cf86], [0.75, 0xb08a58], [1, 0xf2eee6]] as const;
const LOWLAND = TINTS[1][0];

export function levelColour(level: number, { levelCount, hasSea }: HexMap): number {
  if (!hasSea || level === 0) return ramp(TINTS, level / (levelCount - 1));
  // However many levels there are, only the water is blue.
  return ramp(TINTS, LOWLAND + (1 - LOWLAND) * (level - 1) / Math.max(1, levelCount - 2));
}

export function pictureSize({ width, height }: Size): Size {
  return { width: (width + 0.5) * HEX.width, height: (height - 1) * HEX.pitch + HEX.height };
}

/** The top left of the box around a hex. */
export function hexOrigin(x: number, y: number): [left: number, top: number] {
  return [(x + (y & 1) / 2) * HEX.width, y * HEX.pitch];
}

/** How far inside a hex the centre of a pixel of its box is: negative if it is outside. */
function inset(x: number, y: number): number {
  const across = Math.abs(x + 0.5 - HEX.width / 2), down = Math.abs(y + 0.5 - HEX.height / 2);
  const point = (HEX.height - HEX.side) / HEX.width;
  return Math.min(HEX.width / 2 - across, (HEX.height / 2 - down - across * point) / Math.sqrt(1 + point * point));
}

/** The box around a hex as 0xRRGGBBAA, which is 0 outside the hex. */
function sprite(colour: number): Int32Array {
  const [fill, outline] = [colour, OUTLINE].map(channels);
  return new Int32Array(HEX.width * HEX.height).map((_, i) => {
    const depth = inset(i % HEX.width, Math.floor(i / HEX.width));
    if (depth < 0) return 0;
    const line = 0.3 * Math.max(0, 1 - depth / 1.2);
    const [red, green, blue] = fill.map((value, c) => value * (1 - line) + outline[c] * line);
    return (red << 24) | (green << 16) | (blue << 8) | 255;
  });
}

/** A level for each hex, row by row, and a sprite for each level. */
export interface Hexes extends Size {
  levels: Uint8Array;
  sprites: Int32Array[];
}

export function hexesOf(map: HexMap): Hexes {
  const { width, height, levels } = map;
  const sprites = Array.from({ length: map.levelCount }, (_, level) => sprite(levelColour(level, map)));
  return { width, height, levels, sprites };
}

export const hexPicture: Picture<Hexes> = {
  module: import.meta.url,
  name: "hexes",
  format: "rgba",
  draw({ width, height, levels, sprites }, rect) {
    const canvas = blank("i32", rect);
    // A hex reaches into the cell of the lattice to its right, and into the one below.
    const top = Math.max(0, Math.floor(rect.y / HEX.pitch) - 1), left = Math.max(0, Math.floor(rect.x / HEX.width) - 1);
    for (let y = top; y < height && y * HEX.pitch < rect.y + rect.height; y++) {
      for (let x = left; x < width && x * HEX.width < rect.x + rect.width; x++) {
        stamp(canvas, sprites[levels[y * width + x]], ...hexOrigin(x, y));
      }
    }
    return canvas.data;
  },
};

function stamp(canvas: Grid<"i32">, sprite: Int32Array, left: number, top: number): void {
  const box = { x: left, y: top, width: HEX.width, height: HEX.height };
  const part = overlap(box, canvas);
  for (let y = part.y; y < part.y + part.height; y++) {
    const from = indexIn(box, part.x, y), to = indexIn(canvas, part.x, y);
    for (let i = 0; i < part.width; i++) if (sprite[from + i] !== 0) canvas.data[to + i] = sprite[from + i];
  }
}
