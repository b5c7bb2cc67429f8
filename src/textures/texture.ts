import type { Size } from "../grid/rect.ts";

/** Red, green, blue and alpha for each pixel, row by row from the north-west, as `ImageData` has them. */
export interface TextureData extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

export function blankTexture({ width, height }: Size): TextureData {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}
