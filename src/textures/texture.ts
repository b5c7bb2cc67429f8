import { type Layer, read } from "../grid/layer.ts";
import type { Size } from "../grid/rect.ts";
import type { Picture } from "../png/writer.ts";

/** Red, green, blue and alpha for each pixel, row by row from the north-west, as `ImageData` has them. */
export interface TextureData extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

export function blankTexture({ width, height }: Size): TextureData {
  return { width, height, data: new Uint8ClampedArray(4 * width * height) };
}

export type PixelLayer = Layer<"u8" | "i32">;

export const texturePicture: Picture<PixelLayer> = {
  module: import.meta.url,
  name: "texture",
  format: "rgba",
  draw: (pixels, rect) => read(pixels, rect).data,
};

export const weightPicture: Picture<PixelLayer> = { ...texturePicture, name: "weight", format: "grey8" };
