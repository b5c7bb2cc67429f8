// Contours as pixels: black lines, on white or on tinted bands.
import type { Extremes } from "../grid/range.ts";
import { bandsOf, contourPixels } from "../pictures/contour_pixels.ts";
import type { Picture } from "../png/writer.ts";
import { cornersOf, type Sampling } from "./levels.ts";
import { tint, tintPosition } from "./tints.ts";

/** The palette has white, black, and this many tints to each side of the shore's. */
const TINTS = 126;
const SHORE_ENTRY = 2 + TINTS;

export const contourPicture: Picture<Sampling & { fill?: Extremes }> = {
  module: import.meta.url,
  name: "contours",
  format: { palette: [0xffffff, 0x000000, ...Array.from({ length: 2 * TINTS + 1 }, (_, i) => tint(i / TINTS - 1))] },
  draw(job, rect) {
    const { interval, fill } = job;
    const { width, height } = rect;
    const { heights } = cornersOf(job, rect);
    const pixels = contourPixels(bandsOf(heights, interval), width, height);
    if (!fill) return pixels;
    const bands = { lowest: Math.floor(fill.lowest / interval), highest: Math.floor(fill.highest / interval) };
    for (let y = 0; y < height; y++) {
      tintRow(heights.subarray(y * (width + 1)), interval, bands, pixels.subarray(y * width, (y + 1) * width));
    }
    return pixels;
  },
};

function tintRow(heights: Float32Array, interval: number, bands: Extremes, pixels: Uint8Array): void {
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] ||= SHORE_ENTRY + Math.floor(TINTS * tintPosition(Math.floor(heights[i] / interval), bands));
  }
}
