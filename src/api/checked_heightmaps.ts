// The `heightmaps` namespace as scripts get it: the three functions that take options have them checked.
import type { Path } from "../base/paths.ts";
import { CHECKED_LATER } from "../base/values.ts";
import type { Size } from "../grid/rect.ts";
import type { Heightmap } from "../heights/heightmap.ts";
import { SOURCE_OPTIONS } from "../heights/source.ts";
import { checked, type Listening, LISTENING_CHECKS, pathOf, RUN_CHECKS, sourceOf, SWITCH } from "./arguments.ts";
import * as heightmaps from "./heightmaps.ts";

export * from "./heightmaps.ts";

/** The heights of a world or of a heightmap file. */
export async function read(
  source: Parameters<typeof heightmaps.read>[0] | URL,
  options: heightmaps.ReadOptions = {},
): Promise<Heightmap> {
  const checks = { ...RUN_CHECKS, ...SOURCE_OPTIONS, size: CHECKED_LATER };
  return await heightmaps.read(sourceOf(source), checked(options, checks));
}

/** Saves a 16-bit grey PNG, with the lowest height black and the highest white. `force` replaces an existing file. */
export async function write(
  map: Parameters<typeof heightmaps.write>[0],
  path: Path,
  options: { force?: boolean } & Listening = {},
): Promise<void> {
  await heightmaps.write(map, pathOf("path", path), checked(options, { ...LISTENING_CHECKS, force: SWITCH }));
}

/** Level ground after some landslides, each of which moves a tile by 1. */
export function landslide(size: Size, options: heightmaps.LandslideOptions & Listening = {}): Heightmap {
  const checks = { ...LISTENING_CHECKS, seed: CHECKED_LATER, form: CHECKED_LATER, passes: CHECKED_LATER };
  return heightmaps.landslide(size, checked(options, checks));
}
