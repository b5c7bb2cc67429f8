// A normal map in tangent space, for a flat square that lies under the land.
import type { HeightmapLike } from "../heights/heightmap.ts";
import type { Surface } from "../wurm/world.ts";
import { landOf, type SlopeRow, slopeRows, type TextureOptions } from "./land.ts";
import { blankTexture, type TextureData } from "./texture.ts";

export interface NormalOptions extends TextureOptions {
  /** Green is north in `opengl`, the default, for three.js, Blender, Godot and Unity. It is south in `directx`, for Unreal. */
  convention?: "opengl" | "directx";
}

export function normals(map: HeightmapLike | Surface, options: NormalOptions): TextureData {
  const land = landOf(map, options);
  const texture = blankTexture(land.rect);
  const northward = options.convention === "directx" ? -1 : 1;
  for (const row of slopeRows(land)) normalRow(row, northward, texture.data);
  return texture;
}

/** The array rounds each channel, which runs from 0 for −1 to 255 for 1. */
function normalRow({ pixel, east, south }: SlopeRow, northward: number, rgba: Uint8ClampedArray): void {
  for (let i = 0, at = 4 * pixel; i < east.length; i++, at += 4) {
    const up = 127.5 / Math.sqrt(east[i] * east[i] + south[i] * south[i] + 1);
    rgba[at] = 127.5 - east[i] * up;
    rgba[at + 1] = 127.5 + northward * south[i] * up;
    rgba[at + 2] = 127.5 + up;
    rgba[at + 3] = 255;
  }
}
