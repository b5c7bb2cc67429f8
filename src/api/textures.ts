// The `textures` namespace of mod.ts: pictures and masks of a heightmap or a world in memory.
import type { Path } from "../base/paths.ts";
import {
  boundsWithin,
  check,
  listOf,
  numberFrom,
  objectLike,
  oneOf,
  refusal,
  rule,
  v,
  valueThat,
} from "../base/schema.ts";
import { isPlainObject } from "../base/shown.ts";
import { EXPORT_FLAGS } from "../export/export.ts";
import { HEIGHT, HEIGHT_RANGE, type Heightmap, type HeightmapLike, rectWithin, SIZE } from "../heights/heightmap.ts";
import { LARGEST_HEIGHT } from "../heights/units.ts";
import type { TextureData, TextureOptions } from "../textures/land.ts";
import { mask as maskOf, type MaskFilter } from "../textures/mask.ts";
import { saveTexture, type WriteOptions } from "../textures/save.ts";
import { type NormalOptions, normals as normalsOf, shade as shadeOf, type ShadeOptions } from "../textures/shade.ts";
import type { Surface } from "../wurm/world.ts";
import { checked, type Checks, type Listening, LISTENING_CHECKS, pathOf, RUN_CHECKS, SWITCH } from "./arguments.ts";

export { splat } from "../textures/splat.ts";
export type { MaskFilter, NormalOptions, ShadeOptions, TextureData, TextureOptions, WriteOptions };

const IN_MEMORY = v.custom(isPlainObject, ({ input }) => {
  const hint = typeof input === "string" ? "read it first, with openWorld or heightmaps.read" : undefined;
  return refusal("a heightmap or a world in memory", input, hint);
});

const FILTER = objectLike(
  {
    slope: softBounds(0, 90),
    height: softBounds(-LARGEST_HEIGHT, LARGEST_HEIGHT),
    drainedArea: softBounds(0, LARGEST_HEIGHT),
  } satisfies Record<keyof MaskFilter, v.GenericSchema>,
);

const SUN = objectLike({ azimuth: v.optional(numberFrom(-360, 360)), altitude: v.optional(numberFrom(0, 90)) });

const COLOUR = valueThat<string>(
  'a colour like "#2f6f3f"',
  (text) => typeof text === "string" && /^#[\da-f]{6}$/i.test(text),
);

const RAMP = v.pipe(
  listOf(v.strictTuple([HEIGHT, COLOUR], "a pair of a height and a colour"), 1, 256),
  rule((stops) =>
    stops.every(([height], k) => k === 0 || height >= stops[k - 1][0])
      ? []
      : ["must go from the lowest height to the highest"]
  ),
);

function softBounds(least: number, most: number): v.GenericSchema {
  return v.optional(boundsWithin(least, most, { fade: v.optional(numberFrom(0, most)) }));
}

/** Checks the map first, since `rect` must be within it. */
function checksFor(map: HeightmapLike | Surface): Checks<TextureOptions & Listening> {
  check("the map", IN_MEMORY, map);
  const { cellSize, heightScale, seaLevel } = EXPORT_FLAGS;
  const rect = rectWithin(check("the heightmap", SIZE, map));
  return { ...LISTENING_CHECKS, memory: RUN_CHECKS.memory, cellSize, heightScale, seaLevel, rect };
}

/**
 * Shaded relief from straight above: a world in the colours of its ground, and a heightmap in tints by height.
 * @example
 * ```ts
 * const { width, height, data } = textures.shade(openWorld("maps/Avalon").read());
 * ```
 */
export function shade(map: HeightmapLike | Surface, options: ShadeOptions & Listening = {}): TextureData {
  return shadeOf(map, checked(options, { ...checksFor(map), range: HEIGHT_RANGE, sun: SUN, ramp: RAMP }));
}

/**
 * A normal map: red is east, green is north unless `convention` says otherwise, and blue is up.
 * @example
 * ```ts
 * const forUnreal = textures.normals(openWorld("maps/Avalon").read(), { convention: "directx" });
 * ```
 */
export function normals(map: HeightmapLike | Surface, options: NormalOptions & Listening = {}): TextureData {
  return normalsOf(map, checked(options, { ...checksFor(map), convention: oneOf(["opengl", "directx"]) }));
}

/**
 * A heightmap that is 1 where the land fits all the bounds of `where`, and fades to 0 beyond them.
 * @example
 * ```ts
 * const steep = textures.mask(openWorld("maps/Avalon").read(), { slope: { min: 30, fade: 5 } });
 * ```
 */
export function mask(
  map: HeightmapLike | Surface,
  where: MaskFilter,
  options: TextureOptions & Listening = {},
): Heightmap {
  check("where", FILTER, where);
  return maskOf(map, where, checked(options, checksFor(map)));
}

/**
 * Saves a texture as an RGBA PNG, or a mask as a grey one from black at 0 to white at 1.
 * @example
 * ```ts
 * await textures.write(textures.shade(openWorld("maps/Avalon").read()), "relief.png");
 * ```
 */
export async function write(image: TextureData | HeightmapLike, path: Path, options: WriteOptions = {}): Promise<void> {
  await saveTexture(image, pathOf("path", path), checked(options, { ...RUN_CHECKS, force: SWITCH }));
}
