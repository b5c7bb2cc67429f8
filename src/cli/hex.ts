import { landslide } from "../api/landslide.ts";
import { sketchShape } from "../api/steps.ts";
import { extname } from "../base/deps.ts";
import type { RunOptions } from "../compute/options.ts";
import type { Size } from "../grid/rect.ts";
import { resampleField } from "../heights/field.ts";
import { fromLayer, type Heightmap } from "../heights/heightmap.ts";
import { withSource } from "../heights/source.ts";
import type { Settings } from "../settings/table.ts";
import { DEFAULT_HEX_SIZE, HEX_OPTIONS, hexMap, sampledSize } from "../hex/hex_map.ts";
import { hexWriter, saveHexMapOf } from "../hex/save.ts";
import { command } from "./command.ts";
import { gatherSettings, REPLACE_FLAG, RUN_FLAGS, runOptions } from "./shared.ts";

/** A shape is sampled this finely, and then shrunk to the hexes, so that its fine detail averages out. */
const SHAPE_SIDE = 1024;

export const hexCommand = command({
  summary: "Make a hex map from landslides, a shape, a heightmap or a world",
  operand: "[SOURCE]",
  takesSettings: true,
  flags: {
    out: { type: "path", help: "The file to write: .png, .svg, .json or .tmx" },
    ...HEX_OPTIONS,
    force: REPLACE_FLAG,
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { out, force, size = DEFAULT_HEX_SIZE, levels, smoothing } = args.flags;
    const { operand } = args;
    if (out === undefined) args.problems.push("--out is missing: name a .png, .svg, .json or .tmx file");
    const file = extname(operand ?? "") === ".properties" ? operand : undefined;
    const { given, settings } = gatherSettings(args, file, terminal).resolve();
    const options = runOptions(args, terminal);
    hexWriter(out!);

    const source = (file ? undefined : operand) ?? settings.heightmap;
    const isShape = source === "" && (file ?? given.shape ?? given.style) !== undefined;
    const slides = {
      seed: settings.heightSeed,
      form: given.landslideForm ?? "circles",
      passes: settings.landslidePasses,
    };
    const { heights, seaLevel } = source !== "" ? await sampled(source, sampledSize(size), out!, settings, options) : {
      heights: isShape ? await sketchShape(given, SHAPE_SIDE, options) : landslide(sampledSize(size), slides),
    };

    const map = hexMap(heights, { size, levels, smoothing, preset: args.flags.preset, seaLevel });
    const files = await saveHexMapOf(source || file, map, out!, { ...options, force });
    const seed = source === "" ? String(settings.heightSeed) : undefined;
    const summary = `Made ${size} × ${size} hexes on ${map.levelCount} levels, from ${source || `seed ${seed}`}`;
    terminal.result({ files, size, levels: map.levelCount, seed }, [summary, ...files.map((path) => `Wrote ${path}`)]);
    return 0;
  },
});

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
