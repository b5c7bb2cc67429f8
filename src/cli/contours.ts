import { SAVE_CONTOURS_OPTIONS, SOURCE_OPTIONS } from "../api/tool_options.ts";
import { saveContours } from "../api/tools.ts";
import { counted } from "../base/text.ts";
import { command } from "./command.ts";
import { CPU_FLAGS, fileFlag, REPLACE_FLAG } from "./shared.ts";

export const contoursCommand = command({
  summary: "Draw a contour map of a world or a heightmap",
  operand: "SOURCE",
  flags: {
    out: fileFlag(".png, .svg or .geojson"),
    ...SAVE_CONTOURS_OPTIONS,
    title: { type: "path", isText: true, shown: "TEXT", help: "The title of an SVG (default: the source's name)" },
    ...SOURCE_OPTIONS,
    force: REPLACE_FLAG,
    ...CPU_FLAGS,
  },
  async run({ operand, flags: { out, ...options } }, terminal): Promise<void> {
    const result = await saveContours(operand!, out, options);
    const { levels, interval, lines, points } = result;
    const range = levels.length > 1 ? `, every ${interval} from ${levels[0]} to ${levels.at(-1)}` : "";
    const size = lines && points ? `: ${counted(lines, "line")} of ${counted(points, "point")} in all` : "";
    terminal.result(result, [`Drew ${counted(levels.length, "level")}${range}${size}`, `Wrote ${out}`]);
  },
});
