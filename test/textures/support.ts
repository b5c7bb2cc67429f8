import type { Surface, textures } from "../../mod.ts";
import type { gridOf } from "../support.ts";

export function pixelAt({ width, data }: textures.TextureData, x: number, y: number) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}

/** A world of one type of ground. */
export function worldOf({ width, height, data }: ReturnType<typeof gridOf>, type: number): Surface {
  const heights = Int16Array.from(data);
  const types = new Uint8Array(data.length).fill(type);
  return { width, height, heights, rockHeights: heights, types, data: new Uint8Array(data.length) };
}

/** What a script with no types could pass. */
export const untyped = (value: unknown) => value as never;
