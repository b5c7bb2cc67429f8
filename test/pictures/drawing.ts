import { withArena } from "../../src/grid/arena.ts";
import type { Rect } from "../../src/grid/rect.ts";
import type { Picture } from "../../src/png/writer.ts";
import { decodePng } from "../packages.ts";

/** Rows of a picture's colours as 0xRRGGBB, or of its greys. */
export function drawn<Job>(picture: Picture<Job>, job: Job, rect: Rect) {
  const { format } = picture;
  const values = withArena(() => [...picture.draw(job, rect)]);
  const pixels = typeof format === "object" ? values.map((entry) => format.palette[entry]) : values;
  return Array.from({ length: rect.height }, (_, y) => pixels.slice(y * rect.width, (y + 1) * rect.width));
}

/** A PNG's width, and its colour at any pixel. */
export function coloursOf(png: Uint8Array) {
  const { width, data, palette } = decodePng(png, { checkCrc: true });
  const at = (x: number, y: number) => {
    const i = y * width + x;
    const [red, green, blue] = palette ? palette[data[i]] : data.subarray(3 * i, 3 * i + 3);
    return red << 16 | green << 8 | blue;
  };
  return { width, at };
}

export const brightness = (colour: number) => (colour >> 16) + (colour >> 8 & 255) + (colour & 255);

/** How far blue exceeds red. */
export const blueness = (colour: number) => (colour & 255) - (colour >> 16);
