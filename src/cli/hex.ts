import { writeHexFile } from "../api/hex_file.ts";
import { HEX_OPTIONS, SHEET_OPTIONS } from "../api/tool_options.ts";
import { extname } from "../base/deps.ts";
import { InputError } from "../base/errors.ts";
import { filesIn } from "../settings/table.ts";
import { command } from "./command.ts";
import { fileFlag, gatherSettings, REPLACE_FLAG, RUN_FLAGS } from "./shared.ts";

export const hexCommand = command({
  summary: "Make a hex map from landslides, a style, a heightmap or a world",
  operand: "[SOURCE]",
  takesSettings: true,
  flags: {
    out: fileFlag(".png, .svg, .json or .tmx"),
    ...HEX_OPTIONS,
    ...SHEET_OPTIONS,
    force: REPLACE_FLAG,
    ...RUN_FLAGS,
  },
  async run(args, terminal): Promise<void> {
    const { operand, flags } = args;
    const settingsFile = extname(operand ?? "") === ".properties" ? operand : undefined;
    const resolved = gatherSettings(args, settingsFile, terminal).resolve();
    const source = (settingsFile ? undefined : operand) ?? resolved.settings.heightmap;
    if (source === resolved.settings.heightmap && filesIn("heightmap", source).length > 1) {
      throw new InputError("hex does not join heightmaps: render a world from them, and give its folder as the source");
    }
    const result = await writeHexFile(resolved, { ...flags, source, settingsFile });
    const { files, width, height, levels } = result;
    const { fit, heightSeed } = resolved.settings;
    const seed = source === "" || fit !== "none" ? String(heightSeed) : undefined;
    const origin = [source, seed && `seed ${seed}`].filter(Boolean).join(" and ");
    const summary = `Made ${width} × ${height} hexes on ${levels} levels, from ${origin}`;
    terminal.result({ ...result, seed }, [summary, ...files.map((path) => `Wrote ${path}`)]);
  },
});
