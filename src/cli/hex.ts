import { read } from "../api/heightmap_io.ts";
import { landslide } from "../api/landslide.ts";
import { sketchShape } from "../api/steps.ts";
import { extname } from "../base/deps.ts";
import { DEFAULT_HEX_SIZE, HEX_OPTIONS, hexMap, sampledSize } from "../tools/hex/hex_map.ts";
import { hexWriter, saveHexMap } from "../tools/hex/save.ts";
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
    const heights = source !== ""
      ? await read(source, { ...options, rawByteOrder: settings.rawByteOrder, size: sampledSize(size) })
      : isShape
      ? await sketchShape(given, SHAPE_SIDE, options)
      : landslide(sampledSize(size), slides);

    const map = hexMap(heights, { size, levels, smoothing, preset: args.flags.preset });
    const files = await saveHexMap(map, out!, { force });
    const seed = source === "" ? String(settings.heightSeed) : undefined;
    const summary = `Made ${size} × ${size} hexes on ${map.levelCount} levels, from ${source || `seed ${seed}`}`;
    terminal.result({ files, size, levels: map.levelCount, seed }, [summary, ...files.map((path) => `Wrote ${path}`)]);
    return 0;
  },
});
