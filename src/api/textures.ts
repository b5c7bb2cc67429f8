// The `textures` namespace of mod.ts: pictures and masks of a heightmap or a world in memory.
import type { Path } from "../base/paths.ts";
import { CHECKED_LATER } from "../base/values.ts";
import type { Heightmap, HeightmapLike } from "../heights/heightmap.ts";
import { HEIGHT_RANGE } from "../heights/units.ts";
import { EXPORT_OPTIONS } from "../export/export.ts";
import type { TextureOptions } from "../textures/land.ts";
import { mask as maskOf, type MaskFilter } from "../textures/mask.ts";
import { type NormalOptions, normals as normalsOf } from "../textures/normals.ts";
import { saveTexture, type WriteOptions } from "../textures/save.ts";
import { shade as shadeOf, type ShadeOptions } from "../textures/shade.ts";
import type { TextureData } from "../textures/texture.ts";
import type { Surface } from "../wurm/world.ts";
import { checked, type Listening, LISTENING_CHECKS, pathOf, RUN_CHECKS, SWITCH } from "./arguments.ts";

export { splat } from "../textures/splat.ts";
export type { MaskFilter, NormalOptions, ShadeOptions, TextureData, TextureOptions, WriteOptions };

const { cellSize, heightScale, seaLevel } = EXPORT_OPTIONS;
const TEXTURE_CHECKS = { ...LISTENING_CHECKS, cellSize, heightScale, seaLevel, rect: CHECKED_LATER };

/** Shaded relief from straight above: a world in the colours of its ground, and a heightmap in tints by height. */
export function shade(map: HeightmapLike | Surface, options: ShadeOptions & Listening = {}): TextureData {
  return shadeOf(map, checked(options, { ...TEXTURE_CHECKS, range: HEIGHT_RANGE }));
}

/** A normal map: red is east, green is north unless `convention` says otherwise, and blue is up. */
export function normals(map: HeightmapLike | Surface, options: NormalOptions & Listening = {}): TextureData {
  const convention = { type: "choice", choices: ["opengl", "directx"] } as const;
  return normalsOf(map, checked(options, { ...TEXTURE_CHECKS, convention }));
}

/** A heightmap that is 1 where the land fits all the bounds of `where`, and fades to 0 beyond them. */
export function mask(
  map: HeightmapLike | Surface,
  where: MaskFilter,
  options: TextureOptions & Listening = {},
): Heightmap {
  return maskOf(map, where, checked(options, TEXTURE_CHECKS));
}

/** Saves a texture as an RGBA PNG, or a mask as a grey one from black at 0 to white at 1. */
export async function write(image: TextureData | HeightmapLike, path: Path, options: WriteOptions = {}): Promise<void> {
  await saveTexture(image, pathOf("path", path), checked(options, { ...RUN_CHECKS, force: SWITCH }));
}
