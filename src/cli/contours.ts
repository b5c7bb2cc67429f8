import { InputError } from "../base/errors.ts";
import { counted } from "../base/text.ts";
import { SOURCE_OPTIONS } from "../heights/source.ts";
import { SAVE_CONTOURS_OPTIONS, saveContours } from "../contours/save.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, REPLACE_FLAG, runOptions } from "./shared.ts";

export const contoursCommand = command({
  summary: "Draw a contour map of a world or a heightmap",
  operand: "SOURCE",
  flags: {
    out: { type: "path", help: "The file to write: .png, .svg or .geojson" },
    ...SAVE_CONTOURS_OPTIONS,
    title: { type: "path", shown: "TEXT", help: "The title of an SVG (default: the source's name)" },
    ...SOURCE_OPTIONS,
    force: REPLACE_FLAG,
    ...CPU_FLAGS,
  },
  async run(args, terminal): Promise<number> {
    const { out } = args.flags;
    if (!out) throw new InputError("--out is missing: name a .png, .svg or .geojson file");
    const result = await saveContours(args.operand!, out, { ...args.flags, ...runOptions(args, terminal) });
    const { levels, interval, lines, points } = result;
    const range = levels.length > 1 ? `, every ${interval} from ${levels[0]} to ${levels.at(-1)}` : "";
    const size = lines && points ? `: ${counted(lines, "line")} of ${counted(points, "point")} in all` : "";
    terminal.result(result, [`Drew ${counted(levels.length, "level")}${range}${size}`, `Wrote ${out}`]);
    return 0;
  },
});
