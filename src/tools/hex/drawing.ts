// Where hexes are in a picture, and their pixels.
import { ramp } from "../../base/colour.ts";
import type { Size } from "../../grid/rect.ts";

/** In pixels. A row starts `pitch` below the one before, so that its points sit in that row's notches. */
export const HEX = { width: 28, height: 32, side: 16, pitch: 24 };
export const OUTLINE = 0x3a3a30;

const TINTS = [[0, 0x4f86a8], [0.25, 0x8fb862], [0.5, 0xd2cf86], [0.75, 0xb08a58], [1, 0xf2eee6]] as const;

export function levelColour(level: number, levelCount: number): number {
  return ramp(TINTS, level / (levelCount - 1));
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

/** Four bytes a pixel, transparent until drawn on. */
export class Canvas {
  readonly data: Uint8Array;

  constructor(readonly width: number, readonly height: number) {
    this.data = new Uint8Array(4 * width * height);
  }

  drawHex(left: number, top: number, colour: number): void {
    for (let y = 0; y < HEX.height; y++) {
      for (let x = 0; x < HEX.width; x++) {
        const depth = inset(x, y);
        const line = 0.3 * Math.max(0, 1 - depth / 1.2);
        const pixel = 4 * ((top + y) * this.width + left + x);
        if (depth < 0) continue;
        for (let c = 0, shift = 16; c < 3; c++, shift -= 8) {
          this.data[pixel + c] = (colour >> shift & 255) * (1 - line) + (OUTLINE >> shift & 255) * line;
        }
        this.data[pixel + 3] = 255;
      }
    }
  }
}
