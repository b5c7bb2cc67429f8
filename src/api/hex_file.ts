// From a source of heights, a shape or landslides to the file of a hex map, in one call.
import type { RunOptions } from "../compute/options.ts";
import type { Size } from "../grid/rect.ts";
import { resampleField } from "../heights/field.ts";
import { fromLayer, type Heightmap } from "../heights/heightmap.ts";
import { withSource } from "../heights/source.ts";
import { DEFAULT_HEX_SIZE, hexMap, type HexOptions, sampledSize } from "../hex/hex_map.ts";
import { hexWriter, saveHexMapOf } from "../hex/save.ts";
import type { Resolved } from "../settings/resolve.ts";
import type { Settings } from "../settings/table.ts";
import { landslide } from "./landslide.ts";
import { sampleShape } from "./steps.ts";

/** A shape is sampled this finely, and then shrunk to the hexes, so that its fine detail averages out. */
const SHAPE_SIDE = 1024;

interface HexFileOptions extends RunOptions, Pick<HexOptions, "levels" | "smoothing" | "preset"> {
  out: string;
  size?: number;
  force?: boolean;
  /** A world or a heightmap. If it is empty, the settings make the heights. */
  source: string;
  /** Where the settings came from. A file always describes a shape, where flags must ask for one. */
  settingsFile?: string;
}

export async function writeHexFile(
  { given, settings }: Resolved,
  { out, size = DEFAULT_HEX_SIZE, levels, smoothing, preset, force, source, settingsFile, ...options }: HexFileOptions,
): Promise<{ files: string[]; size: number; levels: number }> {
  hexWriter(out); // A wrong extension is refused before any work.
  const isShape = (settingsFile ?? given.shape ?? given.style) !== undefined;
  const { heightSeed: seed, landslidePasses: passes } = settings;
  const slides = { seed, form: given.landslideForm ?? "circles", passes };
  const { heights, seaLevel } = source !== "" ? await sampled(source, sampledSize(size), out, settings, options) : {
    heights: isShape ? await sampleShape(given, SHAPE_SIDE, options) : landslide(sampledSize(size), slides),
  };
  const map = hexMap(heights, { size, levels, smoothing, preset, seaLevel });
  const files = await saveHexMapOf(source || settingsFile, map, out, { ...options, force });
  return { files, size, levels: map.levelCount };
}

/** A source's heights at another size, with its sea level if that is known. Scratch files go beside `out`. */
function sampled(
  source: string,
  size: Size,
  out: string,
  { heightEncoding, rawByteOrder, rawWidth, seaLevel }: Settings,
  options: RunOptions,
): Promise<{ heights: Heightmap; seaLevel?: number }> {
  const reading = { ...options, heightEncoding, rawByteOrder, rawWidth };
  return withSource(source, reading, { costs: { resampling: 1 }, out }, async (run, field) => ({
    heights: fromLayer(await run.step("resampling", (engine) => resampleField(engine, field, size)), 1),
    seaLevel: seaLevel || field.scale?.seaLevel,
  }));
}
