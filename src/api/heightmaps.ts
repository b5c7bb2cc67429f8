// The `heightmaps` namespace of mod.ts.
import { loadFastPng } from "../base/deps.ts";
import { createFile } from "../base/drafts.ts";
import type { Path } from "../base/paths.ts";
import { type Size, tilesIn } from "../grid/rect.ts";
import { resampleField } from "../heights/field.ts";
import { fromField, fromLayer, type Heightmap, type Heights, SIZE } from "../heights/heightmap.ts";
import { normalize } from "../heights/operators.ts";
import { type Source, SOURCE_OPTIONS, type SourceOptions, withSource } from "../heights/source.ts";
import { SHAPE_TOP } from "../heights/units.ts";
import { checked, type Listening, LISTENING_CHECKS, pathOf, RUN_CHECKS, sourceOf, SWITCH } from "./arguments.ts";

export {
  add,
  blend,
  create,
  crop,
  map,
  max,
  min,
  multiply,
  normalize,
  type Operand,
  paste,
  resample,
  smooth,
  terrace,
  warp,
} from "../heights/operators.ts";
export { landslide, type LandslideOptions } from "./landslide.ts";

export interface ReadOptions extends SourceOptions {
  /** Resamples the heights to this size as they are read. */
  size?: Size;
}

/**
 * A source's heights in its own units: a world's with water at 0, a picture's from 0 to 65535, or metres.
 * @example
 * ```ts
 * const small = await heightmaps.read("maps/Avalon/heightmap.png", { size: { width: 64, height: 64 } });
 * ```
 */
export async function read(source: Source | URL, options: ReadOptions = {}): Promise<Heightmap> {
  const { size } = checked(options, { ...RUN_CHECKS, ...SOURCE_OPTIONS, size: SIZE });
  // Resampled heights pass through a layer on their way into the array.
  const result = (whole: Size): number => size ? 8 * tilesIn(size) : 4 * tilesIn(whole);
  const setup = { costs: { resampling: size ? 1 : 0 }, result };
  return await withSource(sourceOf(source), options, setup, async (run, field) => {
    if (size) return fromLayer(await run.step("resampling", (engine) => resampleField(engine, field, size)), 1);
    return fromField(field);
  });
}

/**
 * Saves a 16-bit grey PNG, with the lowest height black and the highest white. `force` replaces an existing file.
 * @example
 * ```ts
 * await heightmaps.write("maps/Avalon", "heights.png");
 * ```
 */
export async function write(map: Heights, path: Path, options: { force?: boolean } & Listening = {}): Promise<void> {
  const { force = false } = checked(options, { ...LISTENING_CHECKS, force: SWITCH });
  const { width, height, data } = normalize(map, 0, SHAPE_TOP);
  const { encode } = await loadFastPng();
  const png = encode({ width, height, depth: 16, channels: 1, data: Uint16Array.from(data, Math.round) });
  await createFile(pathOf("path", path), (put) => put(png), { replace: force });
}
